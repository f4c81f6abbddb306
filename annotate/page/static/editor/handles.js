// The grips of a selected element. Each has its position, and for a new one an outline and an edit.

import { boxPath, shapePath } from "../figure/drawing.js";
import * as geo from "../figure/geometry.js";

export function handlesOf(element) {
  if (element?.sort === "line") return lineEnds(element);
  if (element?.sort === "circle") return [radius(element), ...arcEnds(element)];
  return element?.box ? corners(element) : [];
}

function lineEnds(line) {
  return ["start", "end"].map((end) => ({
    at: line[end],
    snaps: true,
    outline: (to) => shapePath({ ...line, [end]: to }),
    edit: (to) => ({ op: "change_line", line: line.id, [end]: to }),
  }));
}

function radius(circle) {
  const [from, by] = circle.arcs[0] ?? [310, 0];
  const changed = (to) => ({ radius: geo.distance(geo.place(circle), to) });
  return circleHandle(circle, from + by / 2, changed);
}

function arcEnds(circle) {
  const turn = (to) => geo.bearing(geo.place(circle), to);
  return circle.arcs.flatMap(([from, by], n) => {
    const arcs = (start, end) => ({ arcs: circle.arcs.with(n, [start, geo.sweep(start, end)]) });
    return [
      circleHandle(circle, from, (to) => arcs(turn(to), from + by)),
      circleHandle(circle, from + by, (to) => arcs(from, turn(to))),
    ];
  });
}

function circleHandle(circle, turn, changed) {
  return {
    at: geo.polar(geo.place(circle), circle.radius, turn),
    snaps: true,
    outline: (to) => shapePath({ ...circle, ...changed(to) }),
    edit: (to) => ({ op: "change_circle", circle: circle.id, ...changed(to) }),
  };
}

function corners({ id, box: [left, top, right, bottom] }) {
  const all = [
    [left, top],
    [right, top],
    [right, bottom],
    [left, bottom],
  ];
  return all.map((at, n) => {
    const box = (to) => geo.boxAround([all[(n + 2) % 4], to]);
    return {
      at,
      snaps: false,
      outline: (to) => boxPath(box(to)),
      edit: (to) => ({ op: "change_symbol", symbol: id, box: box(to) }),
    };
  });
}

/** An element's outline after a shift. */
export function shiftedOutline(element, by, unit) {
  if (element.box)
    return boxPath([...geo.add(element.box, by), ...geo.add(element.box.slice(2), by)]);
  if (element.start)
    return shapePath({ start: geo.add(element.start, by), end: geo.add(element.end, by) });
  const [x, y] = geo.add(geo.place(element), by);
  return shapePath({ radius: 5 * unit, arcs: [], ...element, x, y });
}
