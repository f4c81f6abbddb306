// The default tool: select, move and resize, and aim the selected symbol at its target.

import { track } from "../dom.js";
import { boxPath, disc, path, targetShape } from "../figure/drawing.js";
import * as geo from "../figure/geometry.js";
import { isPointer, isShape, MARKS, REACH } from "../figure/reading.js";
import { aimKinds, pieceAt, spelled, stretcher } from "./aiming.js";
import { badgeAt, drawBadge, placeBadges } from "./badges.js";
import { handlesOf, shiftedOutline } from "./handles.js";

const GRIP = 3.5; // screen pixels from a handle's middle to its edge
const AIMS = {
  point: "Click its point.",
  line: "Click its line.",
  segment: "Click a segment, drag along several, or click both ends.",
  angle: "Click inside an angle, drag across several, or click three points.",
  region: "Click a circle, or a region's corners and the first one again.",
};

export class SelectTool {
  #editor;
  #aimed = null;
  #clicked = [];

  constructor(editor) {
    this.#editor = editor;
  }

  get hint() {
    const { selection, aiming, reading } = this.#editor;
    if (this.#clicked.length) {
      return `${this.#clicked.map((id) => reading.names[id]).join("")}… Click the next point.`;
    }
    if (this.#aimed) return `Link ${reading.title(selection.id)} to ${reading.spell(this.#aimed)}.`;
    if (aiming) return AIMS[selection.targetKinds[0]];
    if (selection?.sort === "point")
      return "Enter names it. Shift-click a line or circle to relate it.";
    if (isShape(selection)) return "Drag it or its handles. Shift-click a point to relate it.";
    return "Click something to correct it. Tab visits what the model doubts.";
  }

  reset() {
    [this.#aimed, this.#clicked] = [null, []];
  }

  hover(event) {
    const { badge, piece, handle, element } = this.#under(event);
    this.#aimed = badge?.target ?? piece ?? null;
    this.#editor.figure.canvas.style.cursor = handle
      ? "crosshair"
      : this.#aimed || element
        ? "pointer"
        : "";
  }

  press(event) {
    const editor = this.#editor;
    const { badge, piece, handle, element } = this.#under(event);
    if (badge) return editor.link(badge.target, badge.role);
    if (handle) return this.#dragHandle(event, handle);
    if (piece && !element) return this.#stretch(event, piece);
    const click = () =>
      piece ? editor.link(piece) : this.#click(this.#beneath(element, event), event.shiftKey);
    const isMovable =
      element && element.box !== null && (!isShape(element) || element === editor.selection);
    if (event.shiftKey) this.#dragBox(event, click);
    else if (isMovable) this.#dragElement(event, element, click);
    else editor.figure.viewport.pan(event, click);
  }

  decorate(unit) {
    const { reading, selection } = this.#editor;
    if (!selection) return [];
    const grip = ({ at }) =>
      path(
        boxPath([
          ...geo.add(at, [-GRIP * unit, -GRIP * unit]),
          ...geo.add(at, [GRIP * unit, GRIP * unit]),
        ]),
        "handle",
      );
    const marked = [...this.#clicked, ...(selection.sort === "point" ? [selection.id] : [])];
    return [
      this.#aimed && targetShape(reading, this.#aimed, unit, "aimed", 38),
      marked.map((point) => disc(reading.at(point), 9 * unit, "chosen")),
      handlesOf(selection).map(grip),
      this.#badges(unit).map((badge, n) => drawBadge(badge, n, unit)),
    ];
  }

  #badges(unit) {
    const { reading, selection, aiming } = this.#editor;
    return aiming ? placeBadges(reading, selection, unit) : [];
  }

  /** What a press here would take hold of. */
  #under(event) {
    const { figure, reading, selection, aiming } = this.#editor;
    const [at, unit] = [figure.viewport.locate(event), figure.viewport.unit];
    const badge = badgeAt(this.#badges(unit), at, unit);
    const grips = event.shiftKey ? [] : handlesOf(selection);
    const handle = geo.least(grips, (one) => geo.distance(one.at, at), 2 * GRIP * unit);
    const element = figure.hit(at);
    if (badge || handle || !aiming || element?.sort === "symbol") return { badge, handle, element };
    const piece = pieceAt(reading, aimKinds(selection), at, unit);
    return { piece, element: piece && isShape(element) ? null : element };
  }

  /** A second click on a mark reaches the line or circle that its box covers. */
  #beneath(element, event) {
    const { figure, reading, selection } = this.#editor;
    if (element !== selection || !(element?.kind in MARKS)) return element;
    const [at, reach] = [figure.viewport.locate(event), REACH * figure.viewport.unit];
    return geo.least(reading.shapes, (shape) => geo.distanceTo(shape, at), reach) ?? element;
  }

  #click(element, isShifted) {
    const editor = this.#editor;
    const { selection, aiming, reading } = editor;
    if (isShifted && element && editor.many.length) return editor.toggleAmongMany(element.id);
    const pair = [selection, element];
    const [point, shape] = [pair.find((one) => one?.sort === "point"), pair.find(isShape)];
    if (isShifted && point && shape) return editor.toggleIncidence(point, shape);
    if (selection?.kind === "text" && isPointer(element) && (aiming || isShifted)) {
      return editor.toggleLeader(selection, element);
    }
    if (!aiming || element?.sort !== "point") return editor.select(element?.id ?? null);
    this.#clicked.push(element.id);
    const target = spelled(reading, selection, this.#clicked);
    if (target) editor.link(target);
    else editor.redecorate();
  }

  #dragBox(press, click) {
    const editor = this.#editor;
    const { viewport } = editor.figure;
    const start = viewport.locate(press);
    const box = (event) => geo.boxAround([start, viewport.locate(event)]);
    const move = (event) => editor.sketch(boxPath(box(event)));
    track(press, { move, drop: (event) => editor.selectIn(box(event)), click });
  }

  #stretch(press, piece) {
    const editor = this.#editor;
    const { viewport } = editor.figure;
    const follow = stretcher(editor.reading, piece, viewport.locate(press));
    const move = (event) => {
      this.#aimed = follow(viewport.locate(event));
      editor.redecorate();
    };
    const drop = (event) => editor.link(follow(viewport.locate(event)));
    track(press, { move, drop, click: () => editor.link(piece) });
  }

  #dragHandle(press, handle) {
    const editor = this.#editor;
    const { id } = editor.selection;
    const to = (event) =>
      handle.snaps ? editor.snapped(event, id) : editor.figure.viewport.locate(event);
    track(press, {
      move: (event) => editor.sketch(handle.outline(to(event))),
      drop: (event) => editor.edit(handle.edit(to(event))),
      click: () => this.#click(editor.figure.hit(handle.at) ?? editor.selection, false),
    });
  }

  #dragElement(press, element, click) {
    const editor = this.#editor;
    const { viewport } = editor.figure;
    const start = viewport.locate(press);
    const shift = (event) =>
      element.sort === "point"
        ? geo.minus(editor.snapped(event, element.id), geo.place(element))
        : geo.minus(viewport.locate(event), start);
    const move = (event) => editor.sketch(shiftedOutline(element, shift(event), viewport.unit));
    const drop = (event) => {
      const [dx, dy] = shift(event);
      editor.select(element.id, false);
      editor.edit({ op: "move", element: element.id, dx, dy });
    };
    track(press, { move, drop, click });
  }
}
