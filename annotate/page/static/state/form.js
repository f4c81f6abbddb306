// The controls for the current problem that Solve and Check share. They hold nothing themselves.

import { h, refill } from "../dom.js";
import { iconButton } from "../icons.js";
import { current } from "./current.js";
import { tidy, withPrinted } from "./problem.js";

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
  input.addEventListener("input", () => current.type({ [field]: input.value }));
  current.addEventListener("change", show);
  show();
  return input;
}

export const questionBox = (rows = 4) =>
  bound("question", h("textarea.input", { rows, placeholder: "Find x.", maxlength: 10_000 }));

export const choicesBox = () =>
  bound("choices", h("input.input", { placeholder: "30; 45; 60; 90" }));

/** What there is to say beside the question: where it came from, and the way back. */
export function notes() {
  const element = h("div.notes", { role: "status" });
  const show = () => refill(element, printedNote(), wayBack());
  current.addEventListener("change", show);
  show();
  return element;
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
