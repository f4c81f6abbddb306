// A result and a description, tied to a figure: each lights the other.

import { h, refill } from "./dom.js";

export const STATUSES = {
  verified: ["Verified", "good", "Derived step by step, and a numeric construction agrees."],
  computed: ["Computed", "fair", "One method alone gives this value."],
  unverified: ["Unverified", "doubtful", "It rests on something that nothing confirms."],
  undetermined: ["Undetermined", "doubtful", "The givens as read don't fix the answer."],
  contradictory: ["Contradictory", "bad", "The givens as read conflict."],
  unsolved: ["Unsolved", "doubtful", "No answer was found."],
  error: ["Error", "bad", "The input is unusable."],
};
const CONFLICT = ["Unverified, and in conflict", "bad", "The symbolic solver disagrees."];

/** Attributes for a row that lights some elements while it is hovered or has the focus. */
export function lighting(figure, ids) {
  const [on, off] = [() => figure.light(ids), () => figure.light([])];
  return { onpointerenter: on, onpointerleave: off, onfocus: on, onblur: off };
}

export function section(title, ...content) {
  return h("section.section", { "aria-label": title }, h("h3", {}, title), content);
}

/** The answer and its status, or those of each part. With `warns`, the message must be seen. */
export function verdict(result, { warns = false, isModel = false } = {}) {
  if (result.parts?.length && !result.conflict) {
    return result.parts.map((part) => verdict(part, { warns, isModel }));
  }
  const [status, tone, meaning] = result.conflict ? CONFLICT : STATUSES[result.status];
  const isUnchecked = result.status === "unverified";
  return h(
    `div.verdict.${tone}${isUnchecked ? ".unchecked" : ""}`,
    {},
    h(
      "div.verdict-head",
      {},
      result.label && h("span.part", {}, result.label),
      h("span.status", { title: meaning }, status),
      result.choice && h("span.choice", {}, `Choice ${result.choice}`),
    ),
    result.answer &&
      h(
        isUnchecked || result.answer.length > 14 ? "div.answer.long" : "div.answer",
        {},
        isUnchecked && isModel && h("span.says", {}, "The model says "),
        result.answer,
      ),
    h(warns || isUnchecked ? "p.message.warning" : "p.message", {}, result.message || meaning),
  );
}

/** What the answer rests on: assumptions, then steps or a two-column proof, then the program. */
export function working(result, figure) {
  const assumptions = result.assumptions.map((assumption) => h("li", {}, assumption));
  return [
    assumptions.length > 0 && section("Assumed", h("ul.assumed", {}, assumptions)),
    partsOf(result).map((part) => part.steps.length > 0 && steps(part, figure)),
    result.program && section("Program", program(result)),
  ];
}

export const partsOf = (result) => (result.parts?.length ? result.parts : [result]);

/** A part's label before other words: `(a)` as it is, and `the radius` with a colon. */
export const lead = (label) => (/[^)]$/.test(label) ? `${label}:` : label);

function steps(result, figure) {
  const isProof = /^(Proved|True)\b/.test(result.answer ?? "");
  const rows = result.steps.map(({ statement, reason, elements }) => {
    const onclick = () => {
      const selected = row.ariaPressed !== "true";
      for (const other of rows) other.ariaPressed = selected && other === row;
      figure.pin(selected ? elements : []);
    };
    const row = h(
      "button.step",
      { "aria-pressed": false, onclick, ...lighting(figure, elements) },
      h("span.statement", {}, statement),
      h("span.reason", {}, reason),
    );
    return row;
  });
  const heads =
    isProof && h("div.columns", {}, h("span", {}, "Statement"), h("span", {}, "Reason"));
  const list = h(
    isProof ? "ol.steps.proof" : "ol.steps",
    {},
    rows.map((row) => h("li", {}, row)),
  );
  const part = (result.label ?? "").replace(/^(?!\()(?=.)/, "for ");
  return section(`${isProof ? "Proof" : "Steps"} ${part}`.trim(), heads, list);
}

export function program(result) {
  const lines = result.program.split(/ (?=[A-Z][a-z]|RNgon|PRK)/).join("\n");
  return [h("pre.program", {}, lines), numbersOf(result)];
}

/** What `N0`, `N1`, … stand for. */
export function numbersOf({ numbers }) {
  const values = numbers.map((number, n) => h("span", {}, `N${n} = ${number}`));
  return h("p.numbers", {}, values);
}

/** GOLD's description of whatever the figure shows. Call `show` when that changes. */
export class Description {
  #figure;
  #list = h("ul.sentences");
  element = section("Description", this.#list);

  constructor(figure) {
    this.#figure = figure;
    figure.addEventListener("hover", ({ detail: id }) => {
      figure.reading?.sentences.forEach(({ elements }, n) => {
        this.#list.children[n]?.classList.toggle("lit", elements.includes(id));
      });
    });
    this.show();
  }

  show() {
    const sentences = this.#figure.reading?.sentences ?? [];
    const row = ({ text, elements }) => h("li", lighting(this.#figure, elements), text);
    refill(this.#list, sentences.map(row));
    this.element.hidden = !sentences.length;
  }
}
