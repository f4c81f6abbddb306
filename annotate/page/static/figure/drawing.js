// The SVG of each layer. `unit` is a screen pixel in the picture's pixels.

import { svg } from "../dom.js";
import { placeCaptions } from "./captions.js";
import * as geo from "./geometry.js";
import { solidLayer } from "./solids.js";

const ANGLE_RADIUS = 26; // screen pixels

export const path = (d, className) => svg("path", { d, class: className });
export const disc = ([cx, cy], r, className) => svg("circle", { cx, cy, r, class: className });
export const boxPath = ([left, top, right, bottom]) =>
  `M${left},${top}H${right}V${bottom}H${left}Z`;

export function text(words, [x, y], unit, className) {
  return svg("text", { class: className, transform: `translate(${x} ${y}) scale(${unit})` }, words);
}

function arcPath(centre, radius, from, by) {
  const [start, middle, end] = [0, by / 2, by].map((t) => geo.polar(centre, radius, from + t));
  return `M${start}A${radius},${radius} 0 0 1 ${middle}A${radius},${radius} 0 0 1 ${end}`;
}

export function shapePath(shape) {
  if (shape.start) return `M${shape.start}L${shape.end}`;
  const arcs = shape.arcs.length ? shape.arcs : [[0, 360]];
  return arcs.map(([from, by]) => arcPath(geo.place(shape), shape.radius, from, by)).join("");
}

/** What a symbol speaks of, as a band or a wedge. */
export function targetShape(reading, target, unit, className, radius = ANGLE_RADIUS) {
  const positions = target.points.map((point) => reading.at(point));
  const shape = reading.byId.get(target.shape);
  if (target.kind === "point") return disc(positions[0], 9 * unit, `area ${className}`);
  if (target.kind === "region") return path(`M${positions.join("L")}Z`, `area ${className}`);
  if (target.kind === "segment") return path(`M${positions.join("L")}`, `band ${className}`);
  if (!positions.length) return path(shapePath(shape), `band ${className}`);
  const { origin, from, by } = reading.turnOf(target);
  if (shape) return path(arcPath(origin, shape.radius, from, by), `band ${className}`);
  return path(`${arcPath(origin, radius * unit, from, by)}L${origin}Z`, `area ${className}`);
}

/** A line from the edge of a box. */
function tether(box, to, className) {
  const from = [geo.clamp(to[0], box[0], box[2]), geo.clamp(to[1], box[1], box[3])];
  return path(`M${from}L${to}`, className);
}

const group = (id, ...children) => svg("g", { "data-id": id }, children);

function shapes(all) {
  return all.map((shape) =>
    group(shape.id, path(shapePath(shape), shape.dashed ? "dashed" : null)),
  );
}

function points(reading, unit) {
  return reading.points.map(({ id, x, y }) => {
    const corner = [x + 10 * unit, y - 9 * unit];
    const name = !(id in reading.printed) && text(reading.names[id], corner, unit, "given");
    return group(id, disc([x, y], 4.5 * unit), name);
  });
}

function symbols(reading, unit) {
  const captions = placeCaptions(reading, unit);
  const boxes = reading.symbols.map((symbol) => {
    const box = reading.boxOf(symbol, unit);
    const at = geo.centreOf(captions.get(symbol.id));
    const outline = path(boxPath(box), `box of-${symbol.kind}${symbol.box ? "" : " unplaced"}`);
    return group(symbol.id, outline, text(reading.caption(symbol), at, unit));
  });
  const hatch = (at) => [-4, 0, 4].map((by) => geo.add(at, [by * unit, 0]));
  const shades = reading.shades.map((shade) => {
    const strokes = hatch(geo.place(shade)).map(
      (at) => `M${geo.polar(at, 6 * unit, 120)}L${geo.polar(at, 6 * unit, 300)}`,
    );
    return group(shade.id, disc(geo.place(shade), 10 * unit, "box"), path(strokes.join("")));
  });
  return [...boxes, ...shades];
}

/** sym2geo links end in a dot on their target, and sym2sym links at their arrow. */
function symbolLinks(reading, symbol, unit) {
  const box = reading.boxOf(symbol, unit);
  const arrows = (reading.viaOf.get(symbol.id) ?? []).map((id) => reading.byId.get(id));
  const leaders = arrows.map((to) => tether(box, geo.centreOf(reading.boxOf(to, unit)), "leader"));
  const target = reading.linkOf.get(symbol.id)?.target;
  if (!target) return group(symbol.id, leaders);
  const end = reading.anchor(target, ANGLE_RADIUS * unit, geo.centreOf(box));
  const dot = target.kind !== "point" && disc(end, 3 * unit, "end");
  const shape = targetShape(reading, target, unit, `target ${target.kind}`);
  return group(symbol.id, shape, leaders, tether(box, end), dot);
}

/** A geo2geo link is a stub from the point along its line or circle, or a ring round a centre. */
function incidenceLinks(reading, point, unit) {
  const at = geo.place(point);
  const stubs = reading.incidences
    .filter((i) => i.point === point.id)
    .map(({ shape, kind }) => {
      if (kind === "center") return disc(at, 8 * unit, "ring");
      const on = reading.byId.get(shape);
      const way = on.start ? geo.bearing(on.start, on.end) : geo.bearing(geo.place(on), at) + 90;
      const ends = [12, -12].map((by) => geo.nearestOn(on, geo.polar(at, by * unit, way)));
      return path(`M${ends[0]}L${at}L${ends[1]}`, "stub");
    });
  return group(point.id, stubs);
}

function links(reading, unit) {
  return [
    ...reading.points.map((point) => incidenceLinks(reading, point, unit)),
    ...reading.symbols.map((symbol) => symbolLinks(reading, symbol, unit)),
  ];
}

/** From the bottom up. */
export const LAYERS = {
  lines: (reading) => shapes(reading.lines),
  circles: (reading) => shapes(reading.circles),
  solids: solidLayer,
  links,
  symbols,
  points,
};
