// A small form on the picture itself, for a name, a label's text or the class of a new mark.

import { h, isEnter, refill } from "../dom.js";
import { boxPath } from "../figure/drawing.js";
import { clamp } from "../figure/geometry.js";
import { MARKS } from "../figure/reading.js";

const SPELLINGS = [
  [/\s*deg$/, "°"],
  [/sqrt\s*/g, "√"],
  [/(?<![a-z])pi(?![a-z])/g, "π"],
  [/\^2/g, "²"],
];

/** Text with the signs that no keyboard has: `40deg`, `3sqrt2`, `2pi`, `cm^2`. */
export const asPrinted = (typed) =>
  SPELLINGS.reduce((text, [word, sign]) => text.replace(word, sign), typed.trim());

export class Prompt {
  element = h("div.prompt", { hidden: true, role: "dialog", "aria-label": "Text or name" });
  #editor;
  #submit = null;

  constructor(editor) {
    this.#editor = editor;
  }

  newSymbol(box) {
    const add = (fields) => this.#editor.add("symbols", { op: "add_symbol", box, ...fields });
    const marks = Object.entries(MARKS).map(([kind, { name }]) => {
      const onclick = () => {
        this.close();
        add({ kind });
      };
      return h("button.chip", { onclick }, name);
    });
    const commit = (text) => text && add({ kind: "text", text: asPrinted(text) });
    this.#open([box[0], box[3]], "Type the label, or pick a mark", "", commit, marks);
    this.#editor.sketch(boxPath(box));
  }

  /** Ask for the text of a label, or the name of a point, line or circle. */
  rename(element) {
    const editor = this.#editor;
    const { id, kind, sort } = element;
    if (kind === "text") {
      editor.select(id, false); // else the next click, on another point, would move the label there
      const [left, , , bottom] = editor.reading.boxOf(element, editor.figure.viewport.unit);
      const commit = (text) =>
        editor.edit({ op: "change_symbol", symbol: id, text: asPrinted(text) });
      this.#open([left, bottom], "Text", element.text, commit);
    } else if (["point", "line", "circle"].includes(sort)) {
      const commit = (name) => editor.edit({ op: "rename", element: id, name });
      this.#open(editor.positionOf(element), "Name", editor.reading.printed[id] ?? "", commit);
    }
  }

  /** Close the form, keeping what was typed. */
  finish() {
    this.#submit?.();
  }

  close() {
    if (this.element.hidden) return;
    this.element.hidden = true;
    this.#submit = null;
    this.#editor.sketch(null);
    this.#editor.focus();
  }

  #open(at, label, value, commit, more = []) {
    const input = h("input.input", {
      value,
      placeholder: label,
      "aria-label": label,
      spellcheck: "false",
    });
    this.#submit = () => {
      this.close();
      if (input.value.trim() !== value) commit(input.value.trim());
    };
    this.element.onkeydown = (event) => {
      event.stopPropagation();
      if (event.key === "Escape") this.close();
      if (isEnter(event) && event.target === input) this.finish();
    };
    refill(this.element, input, more.length > 0 && h("div.chips", {}, more));
    this.element.hidden = false;
    const { stage, viewport } = this.#editor.figure;
    const [x, y] = viewport.toScreen(at);
    this.element.style.left = `${clamp(x, 4, stage.clientWidth - this.element.offsetWidth - 4)}px`;
    this.element.style.top = `${clamp(y + 12, 4, stage.clientHeight - this.element.offsetHeight - 4)}px`;
    input.focus({ preventScroll: true });
    input.select();
  }
}
