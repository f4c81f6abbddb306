// The printed answer key: each problem with its answer and its steps.

import { partsOf } from "../answer.js";
import { h } from "../dom.js";
import { printPages } from "../printing.js";
import { repliesTo } from "./answers.js";

/** @import { Reply } from "../state/current.js" */

/** @param {import("../state/problem.js").Worksheet} sheet */
export function printKey(sheet) {
  const sections = repliesTo(sheet).map((reply, n) =>
    h(
      "section",
      {},
      h("h2", {}, sheet.places[n].label),
      reply?.picture && h("img", { src: reply.picture.source, alt: "The problem's diagram" }),
      h("p.question", {}, sheet.problems[n].question),
      reply?.result ? partsOf(reply.result).map(worked) : h("p.summary", {}, "No answer."),
      reply?.result?.choice && h("p", {}, `Choice ${reply.result.choice}`),
      reply?.result?.assumptions.map((/** @type {string} */ one) => h("p.aside", {}, one)),
    ),
  );
  return printPages(h("article", {}, h("h1", {}, `Answer key: ${sheet.name}`), sections));
}

/** @param {Reply} part */
function worked({ label = "", status, answer, message, steps }) {
  const isSure = ["verified", "computed"].includes(status);
  /** @param {Reply} step */
  const row = ({ statement, reason }) => h("li", {}, statement, " ", h("span.aside", {}, reason));
  return [
    h(
      "p.summary",
      {},
      `${label} ${answer ?? "No answer."}`.trim(),
      answer && !isSure && ` (${status})`,
    ),
    !isSure && h("p.aside", {}, message),
    h("ol", {}, steps.map(row)),
  ];
}
