// The inspector's controls for solids: their kinds, and what the selected label measures.

import { chip, h, labelled } from "../dom.js";
import { dimensionOf } from "../figure/solids.js";

/** @typedef {import("../figure/solids.js").SolidScene} SolidScene */
/** @typedef {{reading: SolidScene, edit: (edit: object) => unknown}} SolidEditor */

/** @param {string} words */
const capitalised = (words) => words[0].toUpperCase() + words.slice(1);

/**
 * @param {SolidEditor} editor
 * @param {string} key
 * @param {string} chosen
 * @param {(kind: string | null) => unknown} choose
 */
function kindPicker({ reading }, key, chosen, choose) {
  const options = ["", ...Object.keys(reading.measures)].map((kind) =>
    h("option", { value: kind, selected: kind === chosen }, kind ? capitalised(kind) : "None"),
  );
  /** @param {{target: HTMLSelectElement}} event */
  const onchange = ({ target }) => choose(target.value || null);
  return h("select.input", { "data-key": key, onchange }, options);
}

/**
 * A picker of each solid's kind, or one that makes a plane figure a solid.
 * @param {SolidEditor} editor
 */
export function kindControls(editor) {
  const { isSolid, solids } = editor.reading;
  if (!isSolid || !solids.length) {
    /** @param {string | null} kind */
    const declare = (kind) =>
      editor.edit(
        solids.length
          ? { op: "change_solid", solid: solids[0].id, kind }
          : { op: "add_solid", kind },
      );
    return labelled("Solid", kindPicker(editor, "solid", "", declare));
  }
  return solids.map(({ id, kind, strays }, n) => {
    /** @param {string | null} other */
    const change = (other) => editor.edit({ op: "change_solid", solid: id, kind: other });
    const label = solids.length > 1 ? `Solid ${n + 1}` : "Solid";
    const settle = chip(`whole-${id}`, "The framed ink doesn't matter", false, () => change(kind));
    return [
      labelled(label, kindPicker(editor, id, kind, change)),
      strays.length > 0 && h("div.chips", {}, settle),
    ];
  });
}

/**
 * A chip for each thing that a label can measure on each solid.
 * @param {SolidEditor} editor
 * @param {{id: string}} symbol
 */
export function measureControls(editor, { id: symbol }) {
  const { solids, measures } = editor.reading;
  const now = dimensionOf(editor.reading, symbol);
  return solids.map(({ id: solid, kind }, n) => {
    const chips = measures[kind].map((measure) => {
      const isOn = now?.solid === solid && now.measure === measure;
      const edit = { op: "measure", symbol, solid, measure: isOn ? null : measure };
      return chip(`${solid}-${measure}`, capitalised(measure), isOn, () => editor.edit(edit));
    });
    const label = `Measures, on the ${kind}${solids.length > 1 ? ` (solid ${n + 1})` : ""}`;
    const attributes = { role: "group", "aria-label": label };
    return h("div.labelled", attributes, h("span", {}, label), h("div.chips", {}, chips));
  });
}
