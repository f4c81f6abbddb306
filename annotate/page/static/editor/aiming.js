// The target that a pointer picks for a symbol.

import * as geo from "../figure/geometry.js";
import { REACH } from "../figure/reading.js";

const WEDGE_REACH = 70; // screen pixels from a vertex within which an angle is picked

/** What a symbol may be aimed at. A bare number may turn out to be a length or an angle. */
export function aimKinds(symbol) {
  const isMeasure = symbol.kind === "text" && ["len", "degree", "angle"].includes(symbol.role);
  return isMeasure && !symbol.text.includes("°") ? ["segment", "arc", "angle"] : symbol.targetKinds;
}

/** The smallest target of these kinds at a position: a segment between neighbours, for one. */
export function pieceAt(reading, kinds, at, unit) {
  const reach = REACH * unit;
  const point = geo.least(reading.points, (p) => geo.distance(geo.place(p), at), reach);
  if (point) return kinds.includes("point") ? { kind: "point", points: [point.id] } : null;
  const shape = geo.least(reading.shapes, (one) => geo.distanceTo(one, at), reach);
  if (shape && kinds.includes(shape.sort)) return { kind: shape.sort, points: [], shape: shape.id };
  if (shape?.sort === "line" && kinds.includes("segment")) return span(reading, shape, at, at);
  if (shape?.sort === "circle" && kinds.includes("arc")) return arc(reading, shape, at, 0);
  if (!kinds.includes("angle")) return null;
  const wedges = reading.points.map(({ id }) => wedge(reading, id, at, 0)).filter(Boolean);
  return geo.least(
    wedges,
    ({ points }) => geo.distance(reading.at(points[1]), at),
    WEDGE_REACH * unit,
  );
}

/** Follows a drag that began on a piece, giving the target that covers all that it passed over. */
export function stretcher(reading, piece, start) {
  if (piece.kind === "segment") {
    const line = reading.lines.find(({ id }) =>
      piece.points.every((p) => reading.runs[id].includes(p)),
    );
    return (at) => span(reading, line, start, at) ?? piece;
  }
  if (piece.kind !== "angle" && piece.kind !== "arc") return () => piece;
  const { origin } = reading.turnOf(piece);
  let turned = 0;
  return (at) => {
    const heading = geo.bearing(origin, start) + turned;
    turned += geo.sweep(heading - 180, geo.bearing(origin, at)) - 180;
    const [from, by] = turned < 0 ? [at, -turned] : [start, turned];
    const circle = reading.byId.get(piece.shape);
    return (
      (circle ? arc(reading, circle, from, by) : wedge(reading, piece.points[1], from, by)) ?? piece
    );
  };
}

/** The target that points clicked in turn spell, or null while more are needed. */
export function spelled(reading, symbol, points) {
  const kinds = symbol.targetKinds;
  if (points.length > 1 && points[0] === points.at(-1)) {
    const corners = points.slice(0, -1);
    return { kind: { 1: "point", 2: "segment" }[corners.length] ?? "region", points: corners };
  }
  if (kinds.includes("region") || points.length < 2) return null;
  if (kinds.includes("angle")) return points.length === 3 ? { kind: "angle", points } : null;
  const line = reading.lines.find(({ id }) => points.every((p) => reading.runs[id].includes(p)));
  if (line && kinds.includes("line")) return { kind: "line", points: [], shape: line.id };
  return { kind: "segment", points };
}

function span(reading, line, one, other) {
  const [low, high] = [one, other].map((at) => geo.share(line, at)).sort((a, b) => a - b);
  const run = reading.runs[line.id];
  const where = (point) => geo.share(line, reading.at(point));
  const first = run.findLast((point) => where(point) <= low) ?? run[0];
  const last = run.find((point) => where(point) > high) ?? run.at(-1);
  return first !== last ? { kind: "segment", points: [first, last] } : null;
}

function arc(reading, circle, from, by) {
  const points = enclosing(reading, geo.place(circle), reading.runs[circle.id], from, by);
  return points && { kind: "arc", points, shape: circle.id };
}

function wedge(reading, vertex, from, by) {
  const origin = reading.at(vertex);
  const arms = enclosing(reading, origin, reading.fans[vertex], from, by);
  const opening = arms && geo.sweep(...arms.map((arm) => geo.bearing(origin, reading.at(arm))));
  return arms && opening < 175 ? { kind: "angle", points: [arms[0], vertex, arms[1]] } : null;
}

/** Seen from `origin`, the points on either side of a clockwise turn that starts at `from`. */
function enclosing(reading, origin, points, from, by) {
  const ahead = (point) =>
    geo.sweep(geo.bearing(origin, from), geo.bearing(origin, reading.at(point)));
  const ordered = points.toSorted((a, b) => ahead(a) - ahead(b));
  const [first, last] = [ordered.at(-1), ordered.find((point) => ahead(point) > by)];
  return last && first !== last ? [first, last] : null;
}
