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
      reply?.picture && lettered(reply),
      h("p.question", {}, sheet.problems[n].question),
      reply?.result ? partsOf(reply.result).map(worked) : h("p.summary", {}, "No answer."),
      reply?.result?.choice && h("p", {}, `Choice ${reply.result.choice}`),
      reply?.result?.assumptions.map((/** @type {string} */ one) => h("p.aside", {}, one)),
    ),
  );
  return printPages(h("article", {}, h("h1", {}, `Answer key: ${sheet.name}`), sections));
}

/**
 * The picture, with the letters that the steps give to its unlabelled points.
 * @param {Reply} reply
 */
function lettered({ picture: { source, width, height }, scene, result }) {
  /** @type {Reply[]} */
  const steps = result ? partsOf(result).flatMap((/** @type {Reply} */ part) => part.steps) : [];
  const used = steps.flatMap(({ statement }) => statement.match(/[A-Z]\d*(?![a-z])/g) ?? []);
  /** @type {Reply[]} */
  const points = scene?.diagram.points ?? [];
  const letters = points
    .filter(({ id }) => !scene.printed[id] && used.includes(scene.names[id]))
    .map(({ id, x, y }) => {
      const [across, down] = [x / width, y / height];
      const away = `${across < 0.5 ? -110 : 10}% ${down < 0.5 ? -90 : -10}%`;
      const style = `left: ${100 * across}%; top: ${100 * down}%; translate: ${away}`;
      return h("i", { style }, scene.names[id]);
    });
  const image = h("img", { src: source, alt: "The problem's diagram" });
  return h("div.lettered", { style: `--aspect: ${width / height}` }, image, letters);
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
