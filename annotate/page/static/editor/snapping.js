// Where a pointer means: on a point, a crossing, a line or circle, or the picture's ink.

import * as geo from "../figure/geometry.js";
import { REACH } from "../figure/reading.js";

const CONTRAST = 70; // grey levels between ink and the paper round it

export class Snapper {
  #pixels = null;
  #scale = 1;

  async load(picture) {
    this.#pixels = null;
    const image = new Image();
    image.src = picture.source;
    await image.decode();
    const canvas = new OffscreenCanvas(image.width, image.height);
    this.#pixels = canvas.getContext("2d", { willReadFrequently: true });
    this.#pixels.drawImage(image, 0, 0);
    this.#scale = image.width / picture.width;
  }

  /** `moving` is the id of what is being dragged, which is not snapped to. */
  snap(reading, at, unit, moving = null) {
    const reach = REACH * unit;
    const nearest = (positions) => geo.least(positions, (p) => geo.distance(p, at), reach);
    const follows = (shape) =>
      shape.id === moving || reading.incidence(moving, shape.id) === "endpoint";
    const shapes = reading.shapes.filter(
      (shape) => !follows(shape) && geo.distanceTo(shape, at) <= reach,
    );
    const crossings = shapes.flatMap((one, n) =>
      shapes.slice(0, n).flatMap((other) => geo.crossings(one, other)),
    );
    const centred = [...reading.points, ...reading.circles].filter(({ id }) => id !== moving);
    return (
      nearest(centred.map(geo.place)) ??
      nearest(crossings) ??
      nearest(shapes.map((shape) => geo.nearestOn(shape, at))) ??
      this.#ink(at, reach) ??
      at
    );
  }

  /** The middle of the stroke nearest to a position. */
  #ink(at, reach) {
    if (!this.#pixels) return null;
    const centre = at.map((value) => value * this.#scale);
    const radius = Math.max(2, reach * this.#scale);
    const around = this.#greys(centre, Math.ceil(radius) + 5);
    const paper = around.map(({ grey }) => grey).sort((a, b) => a - b)[around.length >> 1];
    const ink = around.filter(({ grey }) => Math.abs(grey - paper) > CONTRAST).map(({ xy }) => xy);
    const edge = geo.least(ink, (xy) => geo.distance(xy, centre), radius);
    if (!edge) return null;
    const stroke = ink.filter((xy) => geo.distance(xy, edge) <= 3);
    return geo.mean(stroke).map((value) => value / this.#scale);
  }

  #greys(centre, half) {
    const [left, top] = centre.map((value) => Math.floor(value) - half);
    const side = 2 * half + 1;
    const { data } = this.#pixels.getImageData(left, top, side, side);
    const pixels = Array.from({ length: side * side }, (_, n) => ({
      xy: [left + (n % side) + 0.5, top + Math.floor(n / side) + 0.5],
      grey: (data[4 * n] + data[4 * n + 1] + data[4 * n + 2]) / 3,
      onPicture: data[4 * n + 3] > 0,
    }));
    return pixels.filter(({ onPicture }) => onPicture);
  }
}
