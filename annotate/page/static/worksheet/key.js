// The printed answer key: each problem with its answer and its steps.

import { lead, partsOf } from "../answer.js";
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
  const title = h("h1", {}, `Answer key: ${sheet.name}`);
  return printPages(h("article", {}, title, sections.length > 3 && atAGlance(sheet), sections));
}

/**
 * All the answers in a few lines, to mark from.
 * @param {import("../state/problem.js").Worksheet} sheet
 */
function atAGlance(sheet) {
  const items = repliesTo(sheet).map((reply, n) => {
    const parts = reply?.result ? partsOf(reply.result).map(answerOf) : ["No answer."];
    const choice = reply?.result?.choice && ` (choice ${reply.result.choice})`;
    return h("p", {}, h("strong", {}, sheet.places[n].label), " ", parts.join("; "), choice);
  });
  return h("div.glance", {}, items);
}

/** @param {string} status */
const isSure = (status) => ["verified", "computed"].includes(status);

/** @param {Reply} part */
const answerOf = ({ label = "", status, answer }) =>
  `${lead(label)} ${answer ?? "No answer."}${answer && !isSure(status) ? ` (${status})` : ""}`.trim();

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
function worked(part) {
  const { status, message, steps } = part;
  /** @param {Reply} step */
  const row = ({ statement, reason }) => h("li", {}, statement, " ", h("span.aside", {}, reason));
  return [
    h("p.summary", {}, answerOf(part)),
    !isSure(status) && h("p.aside", {}, message),
    h("ol", {}, steps.map(row)),
  ];
}
