// A clean page for each student: the problem, and their own lines with the verdicts.

import { h } from "../dom.js";
import { tagOf, VERDICTS } from "./marks.js";

export async function print({ picture, question }, students) {
  document.querySelector(".gg-print")?.remove();
  const pages = h(
    "div.gg-print",
    {},
    students.map((student) => page(picture, question, student)),
  );
  document.body.append(pages);
  await Promise.allSettled([...pages.querySelectorAll("img")].map((image) => image.decode()));
  addEventListener("afterprint", () => pages.remove(), { once: true });
  window.print();
}

function page(picture, question, { name, check }) {
  const rows = check.lines.map(({ text, verdict, comment }, n) => {
    const tag = tagOf(check, n);
    const remark = verdict === "false" && [h("strong", {}, `${tag}. `), comment];
    const sign = ["true", "false"].includes(verdict) && VERDICTS[verdict][0];
    const cells = [n + 1, text, sign, remark].map((content) => h("td", {}, content));
    return text.trim() && h("tr", {}, cells);
  });
  return h(
    "article",
    {},
    h("h1", {}, name || "Your solution"),
    h("p.question", {}, question),
    picture && h("img", { src: picture.source, alt: "The problem's diagram" }),
    h("table", {}, h("tbody", {}, rows)),
    h("p.summary", {}, check.summary),
  );
}
