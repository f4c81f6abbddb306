// A picture with what was read drawn over it, in layers that a legend turns on and off.

import { h, refill, svg } from "../dom.js";
import { iconButton } from "../icons.js";
import { LAYERS } from "./drawing.js";
import { Reading } from "./reading.js";
import { Viewport } from "./viewport.js";

const LEGEND = {
  points: ["Points", "M8 8h.01"],
  lines: ["Lines", "M2 13L14 3"],
  circles: ["Circles", "M2.5 8a5.5 5.5 0 1 0 11 0a5.5 5.5 0 1 0-11 0"],
  solids: ["Solids", "M2 5h9v9H2zM2 5l3-3h9v9l-3 3M11 5l3-3"],
  symbols: ["Symbols", "M2.5 3.5h11v9h-11z"],
  links: ["Links", "M1 8h14"],
};

/**
 * Put `element` in the page, then call `showPicture` and `showScene`. `pin` lights elements until
 * further notice and `light` for the moment. The event `hover` has the id under the pointer.
 * A tool of the caller's replaces `onPress`, and draws with `decorate`.
 */
export class FigureView extends EventTarget {
  reading = null;
  picture = null;
  onPress = (event) => this.viewport.pan(event);
  decorate = () => [];

  #layers = Object.fromEntries(
    Object.keys(LAYERS).map((name) => [name, svg("g", { class: `layer ${name}` })]),
  );
  #counts = Object.fromEntries(Object.keys(LAYERS).map((name) => [name, h("span.count")]));
  #image = svg("image", { preserveAspectRatio: "none" });
  #decorations = svg("g", { class: "decorations" });
  #pinned = [];
  #lit = [];
  #hovered = null;

  constructor(label) {
    super();
    const content = [this.#image, Object.values(this.#layers), this.#decorations];
    this.canvas = svg("svg", { class: "canvas", "aria-label": label, role: "img" }, content);
    this.viewport = new Viewport(this.canvas, () => this.#draw());
    this.stage = h("div.stage", {}, this.canvas);
    this.element = h("div.figure", {}, this.stage, this.#footer());
    this.canvas.addEventListener("pointerdown", (event) => {
      if (event.button === 0) this.onPress(event);
      if (event.button === 1) this.viewport.pan(event);
    });
    this.canvas.addEventListener("pointermove", (event) => {
      if (!event.buttons) this.#hover(this.hit(this.viewport.locate(event))?.id ?? null);
    });
    this.canvas.addEventListener("pointerleave", () => this.#hover(null));
  }

  /** `home` is the part of the picture to show. */
  showPicture(picture, home = null) {
    this.picture = picture;
    this.#image.setAttribute("href", picture.source);
    for (const side of ["width", "height"]) this.#image.setAttribute(side, picture[side]);
    this.viewport.fit(home ?? [0, 0, picture.width, picture.height]);
  }

  showScene(scene) {
    this.reading = scene ? new Reading(scene) : null;
    this.#lit = [];
    this.element.classList.toggle("solid", Boolean(scene?.isSolid));
    for (const [name, count] of Object.entries(this.#counts)) {
      const fields = name === "links" ? ["links", "incidences", "leaders"] : [name];
      count.textContent = scene ? fields.flatMap((field) => this.reading[field]).length : "";
    }
    this.#draw();
  }

  hit(at) {
    return this.reading?.hit(at, this.viewport.unit) ?? null;
  }

  pin(ids) {
    this.#pinned = ids;
    this.#shine();
  }

  light(ids) {
    this.#lit = ids;
    this.#shine();
  }

  redecorate() {
    refill(this.#decorations, this.picture ? this.decorate(this.viewport.unit) : []);
  }

  #hover(id) {
    if (id === this.#hovered) return;
    this.#hovered = id;
    this.dispatchEvent(new CustomEvent("hover", { detail: id }));
  }

  #draw() {
    for (const [name, layer] of Object.entries(this.#layers)) {
      refill(layer, this.reading ? LAYERS[name](this.reading, this.viewport.unit) : []);
    }
    this.#shine();
    this.redecorate();
  }

  #shine() {
    const lit = new Set(this.#lit.length ? this.#lit : this.#pinned);
    this.canvas.classList.toggle("focused", lit.size > 0);
    for (const node of this.canvas.querySelectorAll("[data-id]")) {
      node.classList.toggle("lit", lit.has(node.dataset.id));
    }
  }

  #footer() {
    const toggles = Object.entries(LEGEND).map(([name, [label, d]]) => {
      const onchange = ({ target }) => this.#layers[name].classList.toggle("off", !target.checked);
      const key = svg("svg", { class: `key ${name}`, viewBox: "0 0 16 16" }, svg("path", { d }));
      const box = h("input", { type: "checkbox", checked: true, "aria-label": label, onchange });
      const title = `Show or hide the ${name}`;
      return h(`label.toggle.of-${name}`, { title }, box, key, label, this.#counts[name]);
    });
    const zoom = [
      iconButton("minus", "Zoom out", () => this.viewport.zoom(1 / 1.4)),
      iconButton("plus", "Zoom in", () => this.viewport.zoom(1.4)),
      iconButton("fit", "Fit the picture", () => this.viewport.fit()),
    ];
    return h("div.legend", {}, toggles, h("div.zoom", {}, zoom));
  }
}
