// A worksheet on the page: the strip of its problems, its outlined pages, and its answers.

import { partsOf, STATUSES } from "../answer.js";
import { chip, h, refill } from "../dom.js";
import { iconButton } from "../icons.js";
import { current } from "../state/current.js";
import { repliesTo } from "./answers.js";
import { closeWorksheet, isWhole, opening, openPlace } from "./opening.js";

/** @import { Reply } from "../state/current.js" */
/** @import { Worksheet } from "../state/problem.js" */

const TONES = ["bad", "doubtful", "fair", "good"];

/**
 * The words and the tone of a reply's status: that of its weakest part.
 * @type {(reply: Reply | null) => string[]}
 */
export function standingOf(reply) {
  if (!reply) return ["Waiting", "waiting"];
  if (!reply.result) return [reply.error ? "Error" : "No question", "doubtful"];
  /** @type {Record<string, string[]>} */
  const statuses = STATUSES;
  /** @type {string[][]} */
  const parts = partsOf(reply.result).map((/** @type {Reply} */ { status }) => statuses[status]);
  return parts.sort((one, other) => TONES.indexOf(one[1]) - TONES.indexOf(other[1]))[0];
}

/** @type {(done: number, all: number, doing: string) => HTMLElement} */
export const progressBar = (done, all, doing) =>
  h(
    "label.progress",
    {},
    `${doing} ${done + 1} of ${all}`,
    h("progress", { value: done, max: all }),
  );

/** The row above a tab's cards. `more` gives what that tab puts in it. */
export class Strip {
  element = h("div.card.strip", { hidden: true });
  #more;

  /** @param {(sheet: Worksheet) => unknown} more */
  constructor(more) {
    this.#more = more;
  }

  show() {
    const { sheet, place } = current.problem;
    const { name, failure } = opening;
    this.element.hidden = !(sheet || name || failure);
    const dismiss = () => {
      opening.failure = "";
      current.type({});
    };
    if (name)
      return refill(this.element, h("label.progress", {}, `Reading ${name}…`, h("progress")));
    if (failure) {
      const words = h("span.failure", { role: "alert" }, failure);
      return refill(this.element, words, iconButton("close", "Dismiss", dismiss));
    }
    if (!sheet) return refill(this.element);
    const chips = repliesTo(sheet).map((reply, n) => {
      const { label } = sheet.places[n];
      const dot = h(`span.dot.${standingOf(reply)[1]}`);
      return chip(label, [dot, label], n === place, () => openPlace(n));
    });
    const all = chip("all", "All", isWhole(current.problem), () => openPlace(null));
    refill(
      this.element,
      h("strong.name", { title: sheet.name }, sheet.name),
      h("div.chips", { role: "group", "aria-label": "Problems" }, all, chips),
      this.#more(sheet),
      iconButton("close", "Close the worksheet", closeWorksheet),
    );
  }
}

/** The pages of the current worksheet, with a button round each problem. */
export class Pages {
  element = h("div.pages");
  /** @type {Worksheet | null} */
  #sheet = null;
  /** @type {HTMLElement[]} */
  #outlines = [];

  show() {
    const sheet = isWhole(current.problem) ? current.problem.sheet : null;
    this.element.hidden = !sheet;
    if (!sheet) return;
    if (sheet !== this.#sheet) this.#layOut(sheet);
    repliesTo(sheet).forEach((reply, n) => {
      this.#outlines[n].className = `outline ${standingOf(reply)[1]}`;
    });
  }

  /** @param {Worksheet} sheet */
  #layOut(sheet) {
    for (const { src } of this.element.querySelectorAll("img")) URL.revokeObjectURL(src);
    this.#sheet = sheet;
    this.#outlines = sheet.places.map(({ label, page, box: [left, top, right, bottom] }, n) => {
      const { width, height } = sheet.pages[page];
      const shares = [top / height, 1 - right / width, 1 - bottom / height, left / width];
      const style = `inset: ${shares.map((share) => `calc(${100 * share}% - 4px)`).join(" ")}`;
      const attributes = { style, "aria-label": `Open ${label}`, onclick: () => openPlace(n) };
      return h("button", attributes, h("span", {}, label));
    });
    const pages = sheet.pages.map(({ image, width, height }, page) => {
      const own = this.#outlines.filter((_, n) => sheet.places[n].page === page);
      const picture = { src: URL.createObjectURL(image), width, height, alt: `Page ${page + 1}` };
      return [
        h("div.page", {}, h("img", picture), own),
        !own.length && h("p.muted", {}, `No problem starts on page ${page + 1}.`),
      ];
    });
    refill(this.element, pages);
  }
}

/** @param {Worksheet} sheet */
export function answerList(sheet) {
  const rows = repliesTo(sheet).map((reply, n) => {
    const [status, tone] = standingOf(reply);
    const { answer, choice } = reply?.result ?? {};
    return h(
      `button.row.${tone}`,
      { onclick: () => openPlace(n), "data-key": n },
      h("strong", {}, sheet.places[n].label),
      h("span.value", {}, answer, choice && ` (choice ${choice})`),
      h("span.standing", {}, status),
      h("span.name.muted", {}, sheet.problems[n].question),
    );
  });
  return h(
    "section.section.answer-list",
    { "aria-label": "Answers" },
    h("h3", {}, "Answers"),
    rows,
  );
}
