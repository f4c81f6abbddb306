// Every element with its relations, one a row. The arrow keys go through them.

import { lighting } from "../answer.js";
import { h, percent, refill } from "../dom.js";
import { isCounted, isPointer } from "../figure/reading.js";
import { dimensionOf } from "../figure/solids.js";

const GROUPS = {
  "Measures and marks": (reading) =>
    reading.symbols.filter((symbol) => symbol.role !== "point" && !isPointer(symbol)),
  "Point names": (reading) => reading.symbols.filter(({ role }) => role === "point"),
  Points: (reading) => (reading.isSolid ? [] : reading.points),
  "Lines, circles and shading": (reading) =>
    reading.isSolid ? [] : [...reading.shapes, ...reading.shades],
  Arrows: (reading) => reading.symbols.filter(isPointer),
};

export class ElementList {
  element = h("div.elements", { role: "listbox", "aria-label": "Elements and their relations" });
  #editor;

  /** `enter` is called to go from a row to its controls. */
  constructor(editor, enter) {
    this.#editor = editor;
    this.element.addEventListener("keydown", (event) => {
      const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
      if (!step && event.key !== "Enter") return;
      event.preventDefault();
      event.stopPropagation();
      const rows = [...this.element.querySelectorAll(".row")];
      const row = rows[rows.indexOf(event.target) + (step ?? 0)];
      if (row) editor.visit(row.dataset.key);
      if (step) this.focus();
      else enter();
    });
  }

  /** Give the focus to the selected row, or select the first. */
  focus() {
    const row = () => this.element.querySelector(".row[tabindex='0']");
    if (row() && !this.#editor.selection) this.#editor.visit(row().dataset.key);
    row()?.focus();
  }

  show() {
    const groups = Object.entries(GROUPS).map(([title, members]) => {
      const rows = members(this.#editor.reading).map((element) => this.#row(element));
      return rows.length > 0 && [h("h3", {}, title), rows];
    });
    refill(this.element, groups);
    const selected = this.element.querySelector("[aria-selected='true']");
    (selected ?? this.element.querySelector(".row"))?.setAttribute("tabindex", 0);
    if (selected) keepInView(selected, this.element);
  }

  #row(element) {
    const { reading, selection, figure } = this.#editor;
    const { id } = element;
    const { onpointerenter, onpointerleave } = lighting(figure, reading.related(id));
    const onclick = () => this.#editor.visit(id);
    const state = {
      role: "option",
      tabindex: -1,
      "data-key": id,
      "aria-selected": id === selection?.id,
    };
    return h(
      "div.row",
      { ...state, onclick, onpointerenter, onpointerleave },
      h(
        `span.what.${element.sort}`,
        {},
        reading.title(id),
        isCounted(element) && element.strokes > 1 && ` ×${element.strokes}`,
      ),
      h("span.relation", {}, relationOf(reading, element)),
      id in reading.doubts &&
        h("span.doubt", { title: "How sure the model is" }, percent(reading.doubts[id])),
    );
  }
}

function keepInView(row, list) {
  const [inner, outer] = [row, list].map((element) => element.getBoundingClientRect());
  list.scrollTop += Math.min(0, inner.top - outer.top) + Math.max(0, inner.bottom - outer.bottom);
}

function relationOf(reading, element) {
  const { id, sort } = element;
  const names = (ids) => ids.map((one) => reading.names[one]).join(" ");
  if (sort === "symbol") {
    const measure = dimensionOf(reading, id)?.measure;
    if (measure) return `→ ${measure}`;
    const leader = reading.leaders.find(({ via }) => via.includes(id));
    if (leader) return `of ${reading.title(leader.symbol)}`;
    const target = reading.linkOf.get(id)?.target;
    if (target) return target.kind === "point" ? "" : `→ ${reading.spell(target)}`;
    return element.targetKinds.length ? "not linked" : "";
  }
  if (sort === "point")
    return names(reading.incidences.filter((i) => i.point === id).map((i) => i.shape));
  return names(reading.runs[id] ?? []);
}
