// Which column of a class file was taken for what, and the teacher's say in that.

import { h } from "../dom.js";

/** @import { Column, OpenClass } from "./marking.js" */

/** @type {Record<string, string>} */
const ROLES = {
  name: "Name",
  id: "ID",
  group: "Class",
  question: "Question number",
  line: "Line number",
  work: "Working",
  answer: "Final answer",
  ignored: "Not used",
};

/** @param {string} role */
const isSolution = (role) => role === "work" || role === "answer";

/**
 * @param {OpenClass} openClass
 * @param {string[]} labels Those of the questions that are marked.
 * @param {(columns: Column[]) => void} choose
 * @param {boolean} isOpen
 */
export function columnPicker({ columns, doubt }, labels, choose, isOpen) {
  const isByRow = columns.some(({ role }) => role === "question");
  const places = isByRow ? [null] : [...labels.keys()];
  const meanings = Object.keys(ROLES).flatMap((role) =>
    (isSolution(role) ? places : [null]).map((question) => ({ role, question })),
  );
  /** @param {{ role: string, question: number | null }} meaning */
  const wordsFor = ({ role, question }) =>
    question === null || labels.length < 2 ? ROLES[role] : `${ROLES[role]} for ${labels[question]}`;

  const rows = columns.map((column) => {
    /** @param {{ target: HTMLSelectElement }} event */
    const onchange = ({ target }) => {
      const changed = { ...column, ...meanings[target.selectedIndex] };
      choose(columns.map((one) => (one === column ? changed : one)));
    };
    const options = meanings
      .map(wordsFor)
      .map((words) => h("option", { selected: words === wordsFor(column) }, words));
    const name = `Column ${column.heading}`;
    return h(
      "tr",
      {},
      h("th", { scope: "row" }, column.heading),
      h("td.muted", {}, h("div.name", { title: column.sample }, column.sample)),
      h("td", {}, h("select.input", { "aria-label": name, "data-key": name, onchange }, options)),
    );
  });
  const taken = columns
    .filter(({ role }) => role !== "ignored")
    .map((column) => `“${column.heading}” as ${wordsFor(column).replace(/^.(?=[a-z])/, lower)}`);
  const confirm = h(
    "button.button.primary",
    { onclick: () => choose(columns) },
    "Use these columns",
  );
  return h(
    "details.column-picker",
    { open: isOpen || Boolean(doubt) },
    h("summary.name", {}, h("strong", {}, "Columns"), " ", taken.join(", ")),
    h("table", {}, h("tbody", {}, rows)),
    doubt && confirm,
  );
}

/** @param {string} letter */
const lower = (letter) => letter.toLowerCase();
