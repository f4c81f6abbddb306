// What stands behind a model's answer: its other programs, and the examples that it was shown.

import { numbersOf, section } from "../answer.js";
import { h } from "../dom.js";

/** The programs as ranked, each with its place in the model's own order. */
export function candidates(result) {
  const row = ({ program, place, value, is_confirmed }) =>
    h(
      is_confirmed ? "tr.confirmed" : "tr",
      {},
      h("td", {}, place),
      h("td", {}, h("code", {}, program)),
      h("td", {}, value === null ? "none" : +value.toPrecision(5), is_confirmed && " ✓"),
    );
  const heads = ["Beam", "Program", "Value"].map((head) => h("th", { scope: "col" }, head));
  const isAnyConfirmed = result.candidates.some(({ is_confirmed }) => is_confirmed);
  return section(
    "Candidates, best first",
    h("table.candidates", {}, h("tr", {}, heads), result.candidates.map(row)),
    numbersOf(result),
    isAnyConfirmed && h("p.remark", {}, "✓ The symbolic solver has this value too."),
  );
}

export function retrieved(examples) {
  const item = ({ question, solution, similarity, picture }) =>
    h(
      "li",
      {},
      picture?.startsWith("data:image/") && h("img", { src: picture, alt: "Its figure" }),
      h(
        "details",
        {},
        h("summary", {}, question),
        h("pre.reply", {}, solution),
        h("span.count", {}, `Similarity ${similarity.toFixed(2)}`),
      ),
    );
  return (
    examples.length > 0 &&
    section("Other problems, retrieved as examples", h("ul.retrieved", {}, examples.map(item)))
  );
}
