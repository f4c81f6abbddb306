// The box round the part of a picture that holds the figure: proposed, picked, dragged or adjusted.

import { chip, h, refill, track } from "../dom.js";
import { boxPath, disc, path } from "../figure/drawing.js";
import { boxAround, clamp, distance, inside } from "../figure/geometry.js";

const SMALLEST = 16; // pixels of the picture
const GRIP = 5; // screen pixels
const GRIP_REACH = 16;

export class Crop {
  /** The box that is read, or null for the whole picture. */
  box = null;
  choosing = false;
  note = h("div.proposal");
  /** Gives the boxes round the picture's problems. */
  outlines = () => [];
  #figure;
  #chosen;
  #found = [];
  #isProposed = false;

  /** `chosen` gets the box to ask for when the person has changed it. */
  constructor(figure, chosen) {
    [this.#figure, this.#chosen] = [figure, chosen];
    figure.decorate = (unit) => this.#drawing(unit);
    figure.onPress = (press) => this.#press(press);
  }

  /** The part of the picture to show. A proposal is shown on its whole page. */
  get home() {
    return this.#isProposed ? null : (this.box ?? this.#figure.reading?.home);
  }

  /** Show the box that the server has read, and the other figures that it found. */
  show({ picture, crop = null, figures = [] }, isProposed) {
    const isWhole = `${crop}` === `${[0, 0, picture?.width, picture?.height]}`;
    const isAsBefore = `${crop}` === `${this.box}` && this.#isProposed;
    [this.box, this.#found] = [isWhole ? null : crop, figures];
    this.#isProposed = Boolean(this.box && (isProposed || isAsBefore));
    this.#showNote();
  }

  accept() {
    if (!this.#isProposed) return;
    this.#isProposed = false;
    this.#figure.viewport.fit(this.box);
    this.#showNote();
  }

  remove() {
    this.#set(null);
  }

  choose(choosing) {
    this.choosing = choosing;
    this.#figure.canvas.classList.toggle("drawing", choosing);
    if (choosing) this.#figure.showPicture(this.#figure.picture);
  }

  get #whole() {
    const { width, height } = this.#figure.picture ?? {};
    return [0, 0, width, height];
  }

  get #corners() {
    if (!this.box) return [];
    const [left, top, right, bottom] = this.box;
    return [
      [left, top],
      [right, top],
      [right, bottom],
      [left, bottom],
    ];
  }

  get #others() {
    return this.box ? this.#found.filter((box) => !this.#holds(box)) : [];
  }

  #holds([left, top, right, bottom]) {
    return Boolean(this.box) && inside([(left + right) / 2, (top + bottom) / 2], this.box);
  }

  #set(box, isProposed = false) {
    [this.box, this.#isProposed] = [box, isProposed];
    this.#showNote();
    this.#chosen(box ?? (this.#found.length > 0 ? this.#whole : null));
  }

  #press(press) {
    const { viewport } = this.#figure;
    const at = viewport.locate(press);
    const grip = this.#corners.findIndex((one) => distance(one, at) < GRIP_REACH * viewport.unit);
    if (this.choosing) return this.#drag(press, at);
    if (grip >= 0) return this.#drag(press, this.#corners[(grip + 2) % 4]);
    const other = this.#others.find((box) => inside(at, box));
    viewport.pan(press, other && (() => this.#set(other, true)));
  }

  #drag(press, anchor) {
    const { viewport, picture } = this.#figure;
    const within = ([x, y]) => [clamp(x, 0, picture.width), clamp(y, 0, picture.height)];
    const before = this.box;
    const move = (event) => {
      this.box = boxAround([anchor, viewport.locate(event)].map(within));
      this.#figure.redecorate();
    };
    const drop = () => {
      const [left, top, right, bottom] = this.box;
      this.#set(Math.min(right - left, bottom - top) < SMALLEST ? before : this.box);
    };
    track(press, { move, drop });
  }

  #drawing(unit) {
    return [
      this.outlines().map((box) => path(boxPath(box), "problem-outline")),
      this.box && path(boxPath(this.#whole) + boxPath(this.box), "veil"),
      this.#others.map((box) => path(boxPath(box), "other-figure")),
      this.#corners.map((corner) => disc(corner, GRIP * unit, "crop-grip")),
    ];
  }

  #showNote() {
    const byPlace = (a, b) => (a[3] < b[1] || b[3] < a[1] ? a[1] - b[1] : a[0] - b[0]);
    const pick = (box, n) =>
      chip(`figure-${n}`, `Figure ${n + 1}`, this.#holds(box), () => this.#set(box, true));
    const accept = h("button.button.small", { onclick: () => this.accept() }, "Accept");
    refill(
      this.note,
      this.#isProposed && h("span", {}, "Is this the figure? Drag a corner to adjust the box."),
      this.#found.length > 1 && this.#found.toSorted(byPlace).map(pick),
      this.#isProposed && accept,
    );
  }
}
