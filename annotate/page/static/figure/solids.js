// The layer of a figure that is read as solids: their outlines, and what each label measures.

import { svg } from "../dom.js";

/** @typedef {[number, number]} Position */
/**
 * @typedef {object} Solid
 * @property {string} id
 * @property {string} kind
 * @property {Position[][]} outline
 * @property {number[][]} strays
 */
/** @typedef {{symbol: string, solid: string, measure: string, span: Position[] | null}} Dimension */
/**
 * @typedef {object} SolidScene
 * @property {boolean} isSolid
 * @property {Record<string, string[]>} measures
 * @property {Solid[]} solids
 * @property {Dimension[]} dimensions
 */

/**
 * @param {Position[]} positions
 * @param {string} className
 */
const stroke = (positions, className) =>
  svg("path", { d: `M${positions.join("L")}`, class: className });

/** @param {number[]} box */
const frame = ([left, top, right, bottom]) =>
  svg("path", { d: `M${left},${top}H${right}V${bottom}H${left}Z`, class: "stray" });

/** @param {SolidScene} reading */
export function solidLayer({ isSolid, solids, dimensions }) {
  if (!isSolid) return [];
  const outlines = solids.map(({ id, outline, strays }) =>
    svg(
      "g",
      { "data-id": id },
      outline.map((path) => stroke(path, "edge")),
      strays.map(frame),
    ),
  );
  const spans = dimensions.map(({ symbol, span }) =>
    svg("g", { "data-id": symbol }, span && stroke(span, "span")),
  );
  return [...outlines, ...spans];
}

/**
 * What a symbol measures, if the figure is read as solids.
 * @param {SolidScene} reading
 * @param {string} symbol
 */
export const dimensionOf = ({ isSolid, dimensions }, symbol) =>
  (isSolid && dimensions.find((dimension) => dimension.symbol === symbol)) || null;
