// One student's lines with their verdicts, and a class's table.

import { lighting } from "../answer.js";
import { h } from "../dom.js";
import { ANSWERS } from "./grading.js";

export const VERDICTS = {
  true: ["✓", "True"],
  false: ["✗", "False"],
  unknown: ["?", "Unknown"],
  unread: ["–", "Unread"],
};

/** What sets a wrong line apart: that it is the first, a new one, or only follows from another. */
export function tagOf(check, n) {
  const { verdict, follows } = check.lines[n];
  if (verdict !== "false") return "";
  if (check.first_error === n + 1) return "First error";
  return follows ? "Follow-through" : "New error";
}

/** `overrule` gets a line's index and the teacher's verdict. */
export function markedLines(check, figure, overrule, question) {
  const rows = check.lines.map((line, n) => {
    if (!line.text.trim()) return null;
    const options = Object.entries(VERDICTS).map(([value, words]) =>
      h("option", { value, selected: value === line.verdict }, words.join(" ")),
    );
    const lit = lighting(figure, line.elements);
    const choice = {
      "aria-label": `Verdict on line ${n + 1}`,
      "data-key": `verdict-${question}-${n}`,
      title: "Choose another verdict to overrule this one",
      onchange: ({ target }) => overrule(n, target.value),
      onfocus: lit.onfocus,
      onblur: lit.onblur,
    };
    const tag = tagOf(check, n);
    return h(
      "li.marked",
      { ...lit, "data-verdict": line.follows ? "follows" : line.verdict },
      h("span.number", {}, n + 1),
      h("span.text", {}, line.text),
      h("select.input", choice, options),
      h("span.comment", {}, tag && h("strong", {}, `${tag}. `), line.comment),
    );
  });
  return [
    h("p.summary", { "data-verdict": toneOf(check) }, check.summary),
    h("ol.lines", {}, rows),
  ];
}

const toneOf = ({ first_error, answer }) =>
  first_error ? "false" : answer === "right" ? "true" : "unknown";

/** `open` gets the index of the student whose name is clicked. */
export function classTable(sheet, question, open) {
  const students = sheet.students.map(({ name, cells }) => ({ name, ...cells[question] }));
  const rows = students.map(({ name, check, marks, out_of, needs_eye }, n) => {
    const first = check.lines[check.first_error - 1];
    return h(
      "tr",
      { "data-verdict": toneOf(check) },
      h("th", { scope: "row" }, h("button.link", { onclick: () => open(n) }, name)),
      h("td.standing", {}, ANSWERS[check.answer]),
      h("td.earned", {}, `${marks} / ${out_of}`, needs_eye && " ?"),
      h(
        "td",
        {},
        first ? [h("strong", {}, `Line ${check.first_error}. `), first.comment] : needs_eye,
      ),
    );
  });
  const right = students.filter(({ check }) => toneOf(check) === "true").length;
  const unjudged = students.filter(({ check }) => check.answer === "unknown").length;
  const rest = unjudged ? ` Not judged: ${unjudged}.` : "";
  const tally = `${right} of ${students.length} have the right answer and no wrong line.${rest}`;
  const heads = ["Student", "Answer", "Marks", "First error"].map((head) =>
    h("th", { scope: "col" }, head),
  );
  return [
    h("p.summary", {}, unjudged < students.length ? tally : "No answer is judged yet."),
    h("table.students", {}, h("thead", {}, h("tr", {}, heads)), h("tbody", {}, rows)),
  ];
}
