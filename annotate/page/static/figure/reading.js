// A scene from the server, indexed: what is where, what belongs to what, and what it is called.

import * as geo from "./geometry.js";
import { dimensionOf } from "./solids.js";

const SORTS = ["point", "line", "circle", "shade", "symbol"];

export const ROLES = {
  point: "Point name",
  line: "Line name",
  len: "Length",
  degree: "Degrees",
  angle: "Angle number",
  area: "Area",
  other: "Other text",
};
export const MARKS = {
  perpendicular: { name: "Right angle", sign: "⊥" },
  bar: { name: "Equal length", sign: "|" },
  angle: { name: "Equal angle", sign: ")" },
  parallel: { name: "Parallel", sign: ">" },
  arrow: { name: "Arrow", sign: "↗" },
  head: { name: "Arrowhead", sign: "▸" },
  head_len: { name: "Dimension head", sign: "↔" },
};

export const REACH = 8; // screen pixels within which the pointer touches something

export const isPointer = (element) => ["arrow", "head", "head_len"].includes(element?.kind);
export const isShape = (element) => ["line", "circle"].includes(element?.sort);
export const isCounted = (symbol) => ["bar", "angle", "parallel"].includes(symbol.kind);
const partsOf = (target) => [...target.points, ...(target.shape ? [target.shape] : [])];
export const sameTarget = (one, other) =>
  one.kind === other.kind && String(partsOf(one)) === String(partsOf(other));

/** A label's text, or a mark's sign with one for each stroke. */
function signOf(symbol) {
  if (symbol.kind === "text") return symbol.text || "?";
  return MARKS[symbol.kind].sign.repeat(Math.min(symbol.strokes, 5));
}

export class Reading {
  constructor(scene) {
    Object.assign(this, { solids: [], dimensions: [] }, scene, scene.diagram);
    for (const sort of SORTS) this[`${sort}s`] = this[`${sort}s`].map((one) => ({ ...one, sort }));
    for (const symbol of this.symbols) symbol.targetKinds = scene.takes[symbol.id];
    this.elements = SORTS.flatMap((sort) => this[`${sort}s`]);
    this.shapes = [...this.lines, ...this.circles];
    this.byId = new Map(this.elements.map((element) => [element.id, element]));
    this.linkOf = new Map(this.links.map((link) => [link.symbol, link]));
    this.viaOf = new Map(this.leaders.map((leader) => [leader.symbol, leader.via]));
  }

  at(point) {
    return geo.place(this.byId.get(point));
  }

  incidence(point, shape) {
    return this.incidences.find((i) => i.point === point && i.shape === shape)?.kind ?? null;
  }

  /** An element with those that it is directly related to. */
  related(id) {
    const link = this.linkOf.get(id);
    const names = ({ target }) => !target.points[1] && partsOf(target).includes(id);
    return [
      id,
      ...(link ? partsOf(link.target) : []),
      ...(this.viaOf.get(id) ?? []),
      ...this.links.filter(names).map((naming) => naming.symbol),
      ...this.leaders.filter((leader) => leader.via.includes(id)).map((leader) => leader.symbol),
      ...this.incidences.filter((i) => i.shape === id).map((i) => i.point),
      ...this.incidences.filter((i) => i.point === id).map((i) => i.shape),
    ];
  }

  /** The sentence of the description that is most about an element. */
  sentenceOf(id) {
    const about = this.sentences.filter(({ elements }) => elements.includes(id));
    return (about.find(({ elements }) => elements[0] === id) ?? about[0])?.text ?? "";
  }

  /** An element's name in a list or a hint. */
  title(id) {
    const element = this.byId.get(id);
    if (element.sort === "symbol") {
      return element.kind === "text" ? signOf(element) : MARKS[element.kind].name;
    }
    if (element.sort === "shade") return "Shaded region";
    const sort = { point: "Point", line: "Line", circle: "Circle" }[element.sort];
    const run = element.sort === "line" ? this.runs[id] : [];
    const ends = run.length > 1 ? ` (${this.names[run[0]]}${this.names[run.at(-1)]})` : "";
    return `${sort} ${this.names[id]}${ends}`;
  }

  /** A target as a person would type it. */
  spell(target) {
    const letters = target.points.map((point) => this.names[point]).join("");
    switch (target.kind) {
      case "angle":
        return `∠${letters}`;
      case "arc":
        return `${this.turnOf(target).by > 180 ? "major arc" : "arc"} ${letters}`;
      case "region":
        return `region ${letters}`;
      default:
        return letters || this.names[target.shape];
    }
  }

  /** What a symbol says, in brief: a measure with what it measures, else its text or sign. */
  caption(symbol) {
    const target = this.linkOf.get(symbol.id)?.target;
    const measure = dimensionOf(this, symbol.id)?.measure;
    if (symbol.kind === "head_len") return ""; // its box and its leader say enough
    if (this.isSolid) return measure ? `${measure}: ${signOf(symbol)}` : signOf(symbol);
    if (symbol.role === "angle") return `∠${symbol.text}`;
    if (target && symbol.role === "area") return `${this.spell(target)}: ${symbol.text}`;
    const isMeasure = target && ["len", "degree"].includes(symbol.role);
    return isMeasure ? `${this.spell(target)} = ${symbol.text}` : signOf(symbol);
  }

  /** The part of the picture worth showing: all of it, unless the figure is a small part. */
  get home() {
    const corners = [
      ...this.points.map(geo.place),
      ...this.circles.flatMap((c) => [-c.radius, c.radius].map((by) => [c.x + by, c.y + by])),
      ...this.symbols.flatMap(({ box }) => (box ? [box.slice(0, 2), box.slice(2)] : [])),
    ];
    const [left, top, right, bottom] = geo.boxAround(corners);
    const side = Math.max(right - left, bottom - top);
    if (this.points.length < 3 || side > 0.6 * Math.max(this.width, this.height)) return null;
    return [left - side / 8, top - side / 8, right + side / 8, bottom + side / 8];
  }

  /** The centre of an angle or an arc, where it starts, and how far it turns clockwise. */
  turnOf({ kind, points, shape }) {
    const origin = this.at(kind === "arc" ? shape : points[1]);
    const [from, to] = [points[0], points.at(-1)].map((p) => geo.bearing(origin, this.at(p)));
    const by = geo.sweep(from, to);
    return kind === "angle" && by > 180 ? { origin, from: to, by: 360 - by } : { origin, from, by };
  }

  /** Where a link from `near` meets its target. `radius` is that of an angle's arc. */
  anchor(target, radius, near = null) {
    if (target.kind === "angle" || target.kind === "arc") {
      const { origin, from, by } = this.turnOf(target);
      return geo.polar(origin, this.byId.get(target.shape)?.radius ?? radius, from + by / 2);
    }
    if (!target.shape) return geo.mean(target.points.map((point) => this.at(point)));
    const shape = this.byId.get(target.shape);
    return geo.nearestOn(
      shape,
      near ?? (shape.start ? geo.between(shape.start, shape.end) : [0, 0]),
    );
  }

  /** A symbol's box. One that came without a position gets a small one beside its target. */
  boxOf(symbol, unit) {
    if (symbol.box) return symbol.box;
    const target = this.linkOf.get(symbol.id)?.target;
    const anchor = target ? this.anchor(target, 26 * unit) : [0, 0];
    const [x, y] = geo.add(anchor, [16 * unit, -16 * unit]);
    const half = (5 + 3.5 * this.caption(symbol).length) * unit;
    return [x - half, y - 8 * unit, x + half, y + 8 * unit];
  }

  /** The element at a position. `unit` is a screen pixel in the picture's pixels. */
  hit(at, unit) {
    const reach = REACH * unit;
    const area = ([left, top, right, bottom]) => (right - left) * (bottom - top);
    const boxes = this.symbols.filter((symbol) => geo.inside(at, this.boxOf(symbol, unit)));
    if (this.isSolid) return geo.least(boxes, (symbol) => area(this.boxOf(symbol, unit)));
    return (
      geo.least([...this.points, ...this.shades], (p) => geo.distance(geo.place(p), at), reach) ??
      geo.least(boxes, (symbol) => area(this.boxOf(symbol, unit))) ??
      geo.least(this.shapes, (shape) => geo.distanceTo(shape, at), reach)
    );
  }
}
