// The controls for the current problem that Solve and Check share. They hold nothing themselves.

import { h, labelled, refill } from "../dom.js";
import { iconButton } from "../icons.js";
import { current } from "./current.js";
import { reworded, tidy, withPrinted } from "./problem.js";
import { marked, wordNotes } from "./words.js";

/** @import { Reply } from "./current.js" */

/**
 * Make an input show and change one field of the current problem.
 * @template {HTMLInputElement | HTMLTextAreaElement} Input
 * @param {"question" | "choices" | "key" | "solution"} field
 * @param {Input} input
 */
export function bound(field, input) {
  const show = () => {
    if (input.value !== current.problem[field]) input.value = current.problem[field];
  };
  input.addEventListener("input", () => {
    const { value } = input;
    current.type(field === "question" ? reworded(current.problem, value) : { [field]: value });
  });
  current.addEventListener("change", show);
  show();
  return input;
}

export const choicesBox = () =>
  bound("choices", h("input.input", { placeholder: "30; 45; 60; 90" }));

/**
 * The question's `field`, with its unread words marked, and the `notes` that go beside it.
 * @param {number} rows
 */
export function questionForm(rows) {
  const attributes = { rows, placeholder: "Find x.", maxlength: 10_000, "aria-label": "Question" };
  const box = bound("question", h("textarea.input", attributes));
  const notes = h("div.notes", { role: "status" });
  const show = () => refill(notes, wordNotes(box), printedNote(), wayBack());
  current.addEventListener("change", show);
  show();
  return { field: labelled("Question", marked(box)), notes };
}

function printedNote() {
  const { printed, question, isUnconfirmed } = current.problem;
  if (isUnconfirmed) return h("p.note", {}, "Read from the picture. Check its signs and numbers.");
  if (!printed || tidy(printed.question) === tidy(question)) return null;
  const onclick = () => current.type(withPrinted(current.problem));
  const use = h("button.link", { onclick, title: printed.question }, "Use the picture's question");
  return h("p.note", {}, use);
}

function wayBack() {
  const [problem] = current.aside.slice(-1);
  if (!problem) return null;
  const title = problem.question.trim() || problem.picture?.name || problem.solution;
  return h(
    "p.note.way-back",
    {},
    h("button.link", { onclick: () => current.bringBack() }, "Go back to your problem"),
    iconButton("close", "Forget your earlier problem", () => current.dropAside()),
    h("span.name.muted", { title }, title),
  );
}

/**
 * A person's facts: those that an answer came from, or those of a question that is no longer asked.
 * @param {Reply} reply
 */
export function ownFacts({ facts, stored }) {
  if (facts) {
    const items = facts.map((/** @type {string} */ fact) => h("li", {}, fact));
    const title = h("h3", {}, "Facts, as you corrected them");
    return h("section.section", {}, title, h("ul.assumed", {}, items));
  }
  if (!stored?.facts) return null;
  const onclick = () => current.ask({ question: stored.question, isUnconfirmed: false });
  return h(
    "p.remark",
    {},
    `Your corrected facts are not used. They belong to “${stored.question}”`,
    h("button.link", { onclick }, "Ask that again"),
  );
}
