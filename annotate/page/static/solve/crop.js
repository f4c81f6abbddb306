// Dragging a box round the part of a picture that holds the figure.

import { track } from "../dom.js";
import { boxPath, path } from "../figure/drawing.js";
import { boxAround, clamp } from "../figure/geometry.js";

const SMALLEST = 16; // pixels of the picture

export class Crop {
  /** The chosen box, or null for the whole picture. */
  box = null;
  choosing = false;
  #figure;

  constructor(figure, chosen) {
    this.#figure = figure;
    figure.decorate = () => this.#veil();
    figure.onPress = (press) =>
      this.choosing ? this.#drag(press, chosen) : figure.viewport.pan(press);
  }

  choose(choosing) {
    this.choosing = choosing;
    this.#figure.canvas.classList.toggle("drawing", choosing);
    if (choosing) this.#figure.showPicture(this.#figure.picture);
  }

  #drag(press, chosen) {
    const { viewport, picture } = this.#figure;
    const within = ([x, y]) => [clamp(x, 0, picture.width), clamp(y, 0, picture.height)];
    const corner = within(viewport.locate(press));
    const move = (event) => {
      this.box = boxAround([corner, within(viewport.locate(event))]);
      this.#figure.redecorate();
    };
    const drop = () => {
      const [left, top, right, bottom] = this.box;
      if (Math.min(right - left, bottom - top) < SMALLEST) this.box = null;
      chosen();
    };
    track(press, { move, drop });
  }

  #veil() {
    const { width, height } = this.#figure.picture;
    return this.box && path(boxPath([0, 0, width, height]) + boxPath(this.box), "veil");
  }
}
