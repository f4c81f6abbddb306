// Selecting many elements with a box, and what can be done to all of them at once.

import { h } from "../dom.js";
import * as geo from "../figure/geometry.js";
import { icon } from "../icons.js";

/** @typedef {Record<string, any>} Element */

/**
 * Some positions that an element passes through. A name without a box has none.
 * @type {(element: Element) => number[][]}
 */
function positionsOf({ sort, start, end, box, radius, arcs, x, y }) {
  if (sort === "line") return [start, end];
  if (sort === "symbol") return box ? [geo.centreOf(box)] : [];
  if (sort !== "circle") return [[x, y]];
  /** @type {number[][]} */
  const drawn = arcs.length ? arcs : [[0, 360]];
  const shares = [0, 0.25, 0.5, 0.75, 1];
  return drawn.flatMap(([from, by]) => shares.map((t) => geo.polar([x, y], radius, from + t * by)));
}

/**
 * The ids of the elements that lie wholly in a box.
 * @type {(elements: Element[], box: number[]) => string[]}
 */
export function elementsIn(elements, box) {
  /** @param {number[][]} positions */
  const isIn = (positions) =>
    positions.length > 0 && positions.every(([x, y]) => geo.inside([x, y], box));
  return elements.filter((element) => isIn(positionsOf(element))).map(({ id }) => id);
}

/**
 * @typedef {object} Editor
 * @property {string[]} many
 * @property {any} reading
 * @property {{entry: {question: string}}} session
 * @property {(id: null, aim: boolean, many: string[]) => void} select
 * @property {(op: string, ids?: string[]) => void} editMany
 */

/**
 * Whether a point's name, or a point with one, is a letter that the question lacks though it has
 * most of the others. A pupil's scribble is read as such.
 * @type {(element: Element, reading: any, question: string) => boolean}
 */
function isUnspoken({ id, sort, role }, reading, question) {
  const spoken = new Set(question.replace(/\b(?:A|[A-Z][a-z]+) /g, "").match(/[A-Z]/g));
  /** @type {(name: string) => boolean} */
  const isSpoken = (name) => spoken.has(name[0]) || question.includes(`point ${name}`);
  /** @type {string[]} */
  const names = reading.points.map((/** @type {Element} */ one) => reading.printed[one.id] ?? "");
  const name =
    sort === "point" ? reading.printed[id] : role === "point" && reading.byId.get(id).text;
  return Boolean(name) && !isSpoken(name) && names.filter((one) => one && isSpoken(one)).length > 2;
}

/** @type {Record<string, (element: Element, reading: any, question: string) => boolean>} */
const KINDS = {
  "measures and marks": ({ sort, role }) => sort === "symbol" && role !== "point",
  "the doubtful": ({ id }, reading) => id in reading.doubts,
  "unnamed points": ({ sort, id }, reading) => sort === "point" && !reading.printed[id],
  "letters not in the question": isUnspoken,
  shading: ({ sort }) => sort === "shade",
};

/**
 * Buttons that select each kind among some elements.
 * @type {(editor: Editor, ids: string[], verb: string) => unknown[]}
 */
export function kindChips(editor, ids, verb) {
  const { reading, session } = editor;
  return Object.entries(KINDS).map(([name, isOfKind]) => {
    const kept = ids.filter((id) =>
      isOfKind(reading.byId.get(id), reading, session.entry.question),
    );
    const onclick = () => editor.select(null, false, kept);
    return (
      kept.length > 0 &&
      kept.length < ids.length &&
      h("button.chip", { onclick }, `${verb} ${name}`, h("span.count", {}, kept.length))
    );
  });
}

/** @param {Editor} editor */
export function manyControls(editor) {
  /** @type {Element[]} */
  const elements = editor.reading.elements;
  const others = elements
    .filter((element) => !editor.many.includes(element.id) && positionsOf(element).length > 0)
    .map(({ id }) => id);
  /** @type {(name: string, label: string, onclick: () => void) => HTMLElement} */
  const button = (name, label, onclick) => h("button.button.small", { onclick }, icon(name), label);
  return [
    h("div.heading", {}, h("h3", {}, `${editor.many.length} selected`)),
    h("div.chips", {}, kindChips(editor, editor.many, "Only")),
    h(
      "div.chips",
      {},
      button("check", "They're right", () => editor.editMany("confirm_many")),
      button("trash", "Delete them", () => editor.editMany("delete_many")),
      others.length > 0 &&
        button("trash", "Delete all the rest", () => editor.editMany("delete_many", others)),
    ),
    h(
      "p.muted",
      {},
      "Space says that they are right, and Delete deletes them. Shift-drag or Shift-click takes more.",
    ),
  ];
}
