// Where what was read of each symbol is written: beside its box, and clear of other writing.

import * as geo from "./geometry.js";

const LETTER = 8; // screen pixels
const HALF_HEIGHT = 8;

const overlap = (a, b) =>
  Math.max(0, Math.min(a[2], b[2]) - Math.max(a[0], b[0])) *
  Math.max(0, Math.min(a[3], b[3]) - Math.max(a[1], b[1]));

/** The box of each symbol's caption, by id. */
export function placeCaptions(reading, unit) {
  const labels = reading.symbols.filter(({ kind }) => kind === "text");
  const taken = labels.map((label) => reading.boxOf(label, unit));
  const places = new Map();
  for (const symbol of reading.symbols) {
    const half = [(LETTER * reading.caption(symbol).length * unit) / 2, HALF_HEIGHT * unit];
    const extent = (at) => [...geo.minus(at, half), ...geo.add(at, half)];
    const covered = (at) => taken.reduce((sum, box) => sum + overlap(box, extent(at)), 0);
    const at = geo.least(spots(reading, symbol, half, unit).reverse(), covered);
    taken.push(extent(at));
    places.set(symbol.id, extent(at));
  }
  return places;
}

/** The best first: over the box or under it, whichever is further from its target, then its sides. */
function spots(reading, symbol, half, unit) {
  const box = reading.boxOf(symbol, unit);
  const [x, y] = geo.centreOf(box);
  if (!symbol.box) return [[x, y]];
  const [dx, dy] = geo.add(half, [2 * unit, unit]);
  const [over, under] = [
    [x, box[1] - dy],
    [x, box[3] + dy],
  ];
  const target = reading.linkOf.get(symbol.id)?.target;
  const isTargetOver = target && reading.anchor(target, 0, [x, y])[1] < y - unit;
  return [...(isTargetOver ? [under, over] : [over, under]), [box[2] + dx, y], [box[0] - dx, y]];
}
