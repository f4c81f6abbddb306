// The tools that add something. Each collects positions, by clicks or by a drag.

import { track } from "../dom.js";
import { boxPath, disc, path, shapePath } from "../figure/drawing.js";
import * as geo from "../figure/geometry.js";

const about = (centre, rim) => ({
  x: centre[0],
  y: centre[1],
  radius: geo.distance(centre, rim),
  arcs: [],
});
const line = ([start, end]) => ({ start, end });

function threePoints(positions, whole) {
  const circle = geo.circleThrough(...positions);
  return circle && whole ? { ...circle, arcs: [] } : circle;
}

function addCircle(editor, circle) {
  if (circle) editor.add("circles", { op: "add_circle", ...circle });
  else editor.refuse("Those three positions lie in a line, so no circle passes through them.");
}

/**
 * `clicks` positions make an element through `finish`, as do the two ends of a drag where `drags`.
 * `outline` is what the positions so far look like. A tool that `stays` is kept for the next
 * element, and one that is `free` does not snap.
 */
export const TOOLS = {
  point: {
    label: "Point",
    key: "p",
    hint: "Click to add a point. It snaps to crossings and ink, unless Alt is held.",
    clicks: 1,
    stays: true,
    finish: (editor, [[x, y]]) => editor.add("points", { op: "add_point", x, y }),
  },
  line: {
    label: "Line",
    key: "l",
    hint: "Drag from one end of the line to the other.",
    clicks: 2,
    drags: true,
    stays: true,
    outline: (positions) => shapePath(line(positions)),
    finish: (editor, positions) => editor.add("lines", { op: "add_line", ...line(positions) }),
  },
  circle: {
    label: "Circle",
    key: "c",
    hint: "Drag from the centre to the rim, or click three places on the rim.",
    clicks: 3,
    drags: true,
    outline: (positions, dragged) =>
      dragged ? shapePath(about(...positions)) : curve(positions, true),
    finish: (editor, positions) =>
      addCircle(editor, positions[2] ? threePoints(positions, true) : about(...positions)),
  },
  arc: {
    label: "Arc",
    key: "r",
    hint: "Click the arc's start, a place along it, and its end.",
    clicks: 3,
    outline: (positions) => curve(positions, false),
    finish: (editor, positions) => addCircle(editor, threePoints(positions, false)),
  },
  symbol: {
    label: "Label or mark",
    key: "t",
    hint: "Drag a box round the label or mark.",
    clicks: 2,
    drags: true,
    free: true,
    outline: (positions) => boxPath(geo.boxAround(positions)),
    finish: (editor, positions) => editor.prompt.newSymbol(geo.boxAround(positions)),
  },
  shade: {
    label: "Shaded region",
    key: "f",
    hint: "Click inside the shaded region.",
    clicks: 1,
    free: true,
    finish: (editor, [[x, y]]) => editor.add("shades", { op: "add_shade", x, y }),
  },
  many: {
    label: "Select many",
    key: "m",
    hint: "Drag a box round what to delete or confirm. Shift-drag does that with no tool.",
    clicks: 2,
    drags: true,
    free: true,
    outline: (positions) => boxPath(geo.boxAround(positions)),
    finish: (editor, positions) => editor.selectIn(geo.boxAround(positions)),
  },
  crop: {
    label: "Crop and read again",
    key: "x",
    hint: "Drag a box round the figure, and it is read again. Your corrections stay.",
    clicks: 2,
    drags: true,
    free: true,
    outline: (positions) => boxPath(geo.boxAround(positions)),
    finish: (editor, positions) => editor.readAgain(geo.boxAround(positions)),
  },
};

function curve(positions, whole) {
  const circle = positions[2] && threePoints(positions, whole);
  return shapePath(circle || line(positions));
}

export class DrawingTool {
  #editor;
  #tool;
  #fixed = [];
  #pointer = null;
  #dragged = false;

  constructor(editor, name) {
    this.#editor = editor;
    this.#tool = TOOLS[name];
    this.hint = this.#tool.hint;
  }

  reset() {}

  hover(event) {
    this.#pointer = this.#locate(event);
  }

  press(press) {
    const tool = this.#tool;
    const start = this.#locate(press);
    const isFirst = this.#fixed.length === 0;
    const move = (event) => {
      if (tool.drags && isFirst) [this.#fixed, this.#dragged] = [[start], true];
      this.hover(event);
      this.#editor.redecorate();
    };
    const fix = (at) => {
      this.#fixed.push(at);
      if (this.#dragged || this.#fixed.length === tool.clicks) this.#finish();
      this.#editor.redecorate();
    };
    track(press, { move, drop: (event) => fix(this.#locate(event)), click: () => fix(start) });
  }

  decorate(unit) {
    const positions = [...this.#fixed, ...(this.#pointer ? [this.#pointer] : [])];
    return [
      positions.length > 1 && path(this.#tool.outline(positions, this.#dragged), "sketch"),
      !this.#tool.free && positions.map((at) => disc(at, 5 * unit, "chosen")),
    ];
  }

  #locate(event) {
    return this.#tool.free
      ? this.#editor.figure.viewport.locate(event)
      : this.#editor.snapped(event);
  }

  #finish() {
    const positions = this.#fixed;
    [this.#fixed, this.#dragged] = [[], false];
    if (!this.#tool.stays) this.#editor.use("select");
    this.#tool.finish(this.#editor, positions);
  }
}
