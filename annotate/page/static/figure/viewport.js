// Zooming and panning an SVG whose coordinates are the picture's pixels.

import { track } from "../dom.js";
import * as geo from "./geometry.js";

const MARGIN = 26; // screen pixels round a fitted picture
const LARGEST_FIT = 8;
const LARGEST_SCALE = 40;

export class Viewport {
  #canvas;
  #changed;
  #home = [0, 0, 1, 1];
  #centre = [0, 0];
  #scale = 1;
  #fitted = true;

  constructor(canvas, changed) {
    this.#canvas = canvas;
    this.#changed = changed;
    new ResizeObserver(() => (this.#fitted ? this.fit() : this.#apply())).observe(canvas);
    const onWheel = (event) => {
      event.preventDefault();
      const pixels = event.deltaY * (event.deltaMode ? 30 : 1);
      this.zoom(Math.exp(-pixels * (event.ctrlKey ? 0.01 : 0.002)), this.locate(event));
    };
    canvas.addEventListener("wheel", onWheel, { passive: false });
  }

  /** A screen pixel, in the picture's pixels. */
  get unit() {
    return 1 / this.#scale;
  }

  locate({ clientX, clientY }) {
    const toPicture = this.#canvas.getScreenCTM().inverse();
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(toPicture);
    return [x, y];
  }

  /** Where a position of the picture is, in screen pixels from the canvas's corner. */
  toScreen(at) {
    return geo.minus(at, this.#centre).map((by, axis) => by * this.#scale + this.#size[axis] / 2);
  }

  /** Show the whole of a box, which is then the one that `fit()` returns to. */
  fit(home = this.#home) {
    [this.#home, this.#centre, this.#fitted] = [home, geo.centreOf(home), true];
    this.#scale = this.#fittingScale;
    this.#apply();
  }

  zoom(factor, about = this.#centre) {
    const scale = geo.clamp(this.#scale * factor, this.#fittingScale / 4, LARGEST_SCALE);
    this.#centre = geo.between(about, this.#centre, this.#scale / scale);
    [this.#scale, this.#fitted] = [scale, false];
    this.#apply();
  }

  /** Pan, if need be, to bring a position into view. */
  reveal(at) {
    if (geo.inside(this.toScreen(at), [0, 0, ...this.#size])) return;
    this.#centre = at;
    this.#apply();
  }

  /** Pan with a pressed pointer, or call `click` if it doesn't move. */
  pan(press, click) {
    const grabbed = this.locate(press);
    const move = (event) => {
      this.#centre = geo.add(this.#centre, geo.minus(grabbed, this.locate(event)));
      this.#fitted = false;
      this.#apply();
    };
    track(press, { move, click });
  }

  get #size() {
    const { width, height } = this.#canvas.getBoundingClientRect();
    return [width || 600, height || 600];
  }

  get #fittingScale() {
    const extent = geo.minus(this.#home.slice(2), this.#home.slice(0, 2));
    const scales = this.#size.map((size, axis) => Math.max(size - 2 * MARGIN, 1) / extent[axis]);
    return Math.min(...scales, LARGEST_FIT);
  }

  #apply() {
    const extent = this.#size.map((size) => size / this.#scale);
    const corner = geo.minus(this.#centre, geo.between([0, 0], extent));
    this.#canvas.setAttribute("viewBox", [...corner, ...extent].join(" "));
    this.#changed();
  }
}
