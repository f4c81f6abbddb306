// A clean page for each student: each problem, and their own lines with the verdicts and marks.

import { h } from "../dom.js";
import { printPages } from "../printing.js";
import { tagOf, VERDICTS } from "./marks.js";

export function print({ marked, questions, sheet }, students) {
  const page = (n) => {
    const { name, total, cells } = sheet.students[n];
    const parts = cells.map((cell, q) => part(marked[q], questions[q], cell, n));
    const title = heading("h1", name || "Your solution", total, sheet.out_of);
    return h("article.named", {}, h("header", {}, title), parts);
  };
  return printPages(students.map(page));
}

const heading = (tag, title, marks, outOf) =>
  h(tag, {}, h("span", {}, title), h("span", {}, `${marks} / ${outOf}`));

function part({ reply: { picture } }, { label, text, solutions }, cell, student) {
  const { check } = cell;
  const rows = check.lines.map(({ text, verdict, comment }, n) => {
    const tag = tagOf(check, n);
    const remark = verdict === "false" && [h("strong", {}, `${tag}. `), comment];
    const sign = ["true", "false"].includes(verdict) && VERDICTS[verdict][0];
    const cells = [n + 1, text, sign, remark].map((content) => h("td", {}, content));
    return text.trim() && h("tr", {}, cells);
  });
  return h(
    "section",
    {},
    label && heading("h2", label, cell.marks, cell.out_of),
    picture && h("img", { src: picture.source, alt: "The problem's diagram" }),
    h("p.question", {}, text),
    h("div.lines", {}, h("table", {}, h("tbody", {}, rows))),
    h("p.summary", {}, solutions[student].comment ?? check.summary),
  );
}
