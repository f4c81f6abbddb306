// A whole homework: marks by student and question, and how each question went.

import { h } from "../dom.js";

/** @import { Reply } from "../state/current.js" */

/**
 * `open` gets a student's index, and a question's if one cell was clicked.
 * @type {(sheet: Reply, open: (student: number, q?: number) => void) => unknown}
 */
export function markGrid(sheet, open) {
  /** @type {Reply[][]} */
  const [students, questions] = [sheet.students, sheet.questions];
  const rows = students.map(({ name, total, cells }, n) => {
    /** @type {(cell: Reply, q: number) => HTMLElement} */
    const button = (cell, q) => {
      const { marks, needs_eye, comment } = cell;
      const attributes = {
        onclick: () => open(n, q),
        title: needs_eye || comment,
        "aria-label": `${name}, ${questions[q].label}: ${marks}${needs_eye ? ", to look at" : ""}`,
      };
      return h(
        "td",
        {},
        h(`button.cell.${shareOf(cell)}`, attributes, `${marks}`, needs_eye && "?"),
      );
    };
    const who = h("th", { scope: "row" }, h("button.link", { onclick: () => open(n) }, name));
    return h("tr", {}, who, cells.map(button), h("td.total", {}, `${total}`));
  });
  /** @type {(title: string, outOf?: number) => HTMLElement} */
  const head = (title, outOf) =>
    h("th", { scope: "col" }, title, outOf !== undefined && h("span.count", {}, `/${outOf}`));
  const heads = [
    head("Student"),
    questions.map(({ label, out_of }) => head(label, out_of)),
    head("Total", sheet.out_of),
  ];
  return h("table.grid", {}, h("thead", {}, h("tr", {}, heads)), h("tbody", {}, rows));
}

/**
 * The student and the question of each mark that needs the teacher's eye, a question at a time.
 * @type {(sheet: Reply) => number[][]}
 */
export const toLookAt = ({ students, questions }) =>
  [...questions.keys()].flatMap((q) =>
    [...students.keys()].filter((n) => students[n].cells[q].needs_eye).map((n) => [n, q]),
  );

/** @param {Reply} cell */
function shareOf({ marks, out_of, needs_eye }) {
  if (needs_eye) return "eye";
  return marks === out_of ? "full" : marks ? "some" : "none";
}

/**
 * A bar of the students with full marks, with some and with none, and of those not yet decided.
 * @type {(sheet: Reply, q: number) => HTMLElement}
 */
export function spread({ students }, q) {
  /** @type {Record<string, number>} */
  const shares = { full: 0, some: 0, none: 0, eye: 0 };
  for (const { cells } of students) shares[shareOf(cells[q])] += 1;
  const open = shares.eye ? `, ${shares.eye} to look at` : "";
  const words = `${shares.full} with full marks, ${shares.some} with some, ${shares.none} with none${open}`;
  const parts = Object.entries(shares).map(
    ([share, count]) => count > 0 && h(`span.${share}`, { style: `flex: ${count}` }, `${count}`),
  );
  return h("div.spread", { role: "img", "aria-label": words, title: words }, parts);
}

/** @type {(errors: Reply[], most: number) => HTMLElement | false} */
export function commonErrors(errors, most) {
  const items = errors
    .slice(0, most)
    .map(({ error, students }) =>
      h("li", { title: students.join(", ") }, h("strong", {}, students.length), error),
    );
  return items.length > 0 && h("ul.common", {}, items);
}

/** @type {(sheet: Reply, open: (q: number) => void) => unknown} */
export function chart(sheet, open) {
  /** @type {Reply[]} */
  const questions = sheet.questions;
  const key = Object.entries({ full: "Full", some: "Some", none: "None", eye: "?" });
  return [
    h(
      "div.spread.key",
      { "aria-hidden": true },
      key.map(([share, words]) => h(`span.${share}`, {}, words)),
    ),
    questions.map((question, q) => {
      const { label, text, mean, out_of, errors, doubt, warning } = question;
      const isOpen = toLookAt(sheet).some((cell) => cell[1] === q);
      const caution = (isOpen && doubt) || warning;
      const name = h("button.link", { onclick: () => open(q), title: text }, label);
      return h(
        "section.went",
        { "aria-label": label },
        h("div.head", {}, name, h("span.count", {}, `mean ${mean} of ${out_of}`)),
        spread(sheet, q),
        caution &&
          h(
            "p.warning",
            {},
            caution,
            " ",
            h("button.link", { onclick: () => open(q) }, "Settle it"),
          ),
        commonErrors(errors, 2),
      );
    }),
  ];
}
