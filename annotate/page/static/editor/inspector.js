// The selected element's class, text and relations, as controls that a keyboard reaches.

import { chip, field, h, labelled, percent } from "../dom.js";
import { distanceTo, distance, place } from "../figure/geometry.js";
import { isCounted, isPointer, MARKS, ROLES } from "../figure/reading.js";
import { icon, iconButton } from "../icons.js";
import { candidatesOf } from "./badges.js";
import { kindChips, manyControls } from "./boxing.js";
import { asPrinted } from "./prompt.js";
import { kindControls, measureControls } from "./solids.js";

const INCIDENCES = {
  line: { endpoint: "End", online: "On it" },
  circle: { center: "Centre", oncircle: "On it" },
};
const TIPS = [
  ["Tab", "Next doubt"],
  ["1 – 5", "Take that reading"],
  ["Space", "It's right"],
  ["Enter", "Change the text or name"],
  ["Shift-drag", "Select many"],
  ["?", "All shortcuts"],
];
const MOST_SHOWN = 8; // Tab and the list reach the other doubts
const NEAR = 0.1; // of the picture's size: no point further from a line or circle is offered

export function inspect(editor) {
  const { selection: element, reading } = editor;
  if (editor.many.length) return manyControls(editor);
  if (!element) return overview(editor);
  const { id } = element;
  const doubt = reading.doubts[id];
  const confirm = () => editor.edit({ op: "confirm", element: id });
  return [
    h(
      "div.heading",
      {},
      h("h3", {}, reading.title(id)),
      doubt !== undefined &&
        h(
          "button.button.small",
          { "data-key": "confirm", onclick: confirm, title: `The model is ${percent(doubt)} sure` },
          icon("check"),
          "It's right",
        ),
      iconButton("trash", "Delete", () => editor.edit({ op: "delete", element: id })),
    ),
    element.sort === "symbol" ? symbolControls(editor, element) : shapeControls(editor, element),
  ];
}

function overview(editor) {
  const { reading } = editor;
  const doubts = Object.entries(reading.doubts).map(([id, confidence]) => {
    const label = [reading.title(id), h("span.muted", {}, percent(confidence))];
    return h("button.chip", { onclick: () => editor.visit(id) }, label);
  });
  const ids = reading.elements.map(({ id }) => id);
  const title = doubts.length ? `${doubts.length} in doubt` : "Nothing in doubt";
  const tips = TIPS.map(([keys, does]) => [h("dt", {}, h("kbd", {}, keys)), h("dd", {}, does)]);
  return [
    h("div.heading", {}, h("h3", {}, title)),
    doubts.length > 0 && h("div.chips", {}, doubts.slice(0, MOST_SHOWN)),
    h("div.chips", {}, kindChips(editor, ids, "Select")),
    kindControls(editor),
    h("dl.muted", {}, tips),
  ];
}

const group = (label, ...content) =>
  h("div.labelled", { role: "group", "aria-label": label }, h("span", {}, label), content);

function symbolControls(editor, symbol) {
  const { id, kind, role } = symbol;
  const change = (fields) => editor.edit({ op: "change_symbol", symbol: id, ...fields });
  const text = field(`text-${id}`, symbol.text, (typed) => change({ text: asPrinted(typed) }));
  const strokes = [1, 2, 3, 4, 5].map((n) =>
    chip(`strokes-${n}`, n, symbol.strokes === n, () => change({ strokes: n })),
  );
  const roles = Object.entries(ROLES).map(([one, name]) =>
    chip(`role-${one}`, name, kind === "text" && role === one, () =>
      change({ kind: "text", role: one }),
    ),
  );
  const marks = Object.entries(MARKS).map(([one, { name }]) =>
    chip(`kind-${one}`, name, kind === one, () => change({ kind: one })),
  );
  if (editor.reading.isSolid && role !== "point" && ["text", "bar"].includes(kind)) {
    const classes = group("Class", h("div.chips", {}, roles, marks));
    return [measureControls(editor, symbol), kind === "text" && labelled("Text", text), classes];
  }
  return [
    h(
      "div.pair",
      {},
      symbol.targetKinds.length > 0 && linkField(editor, symbol),
      kind === "text" && labelled("Text", text),
    ),
    candidates(editor, symbol),
    kind === "text" && leaders(editor, symbol),
    isCounted(symbol) && group("Strokes", h("div.chips", {}, strokes)),
    group("Class", h("div.chips", {}, roles, marks)),
  ];
}

function linkField(editor, { id }) {
  const { reading } = editor;
  const target = reading.linkOf.get(id)?.target;
  const commit = (name) => editor.edit({ op: "link_by_name", symbol: id, name });
  const placeholder = "AB, ABC, arc AB";
  return labelled(
    "Linked to",
    field(`link-${id}`, target ? reading.spell(target) : "", commit, { placeholder }),
  );
}

function candidates(editor, symbol) {
  const rows = candidatesOf(editor.reading, symbol).map(
    ({ target, role, confidence, current }, n) => {
      const other = role && role !== symbol.role && h("span.muted", {}, ROLES[role].toLowerCase());
      const label = [
        h("kbd", {}, n + 1),
        editor.reading.spell(target),
        other,
        h("span.muted", {}, percent(confidence)),
      ];
      return chip(`candidate-${n}`, label, current, () => editor.pick(n));
    },
  );
  return rows.length > 0 && group("The model's readings", h("div.chips", {}, rows));
}

function leaders(editor, label) {
  const { reading, figure } = editor;
  const via = reading.viaOf.get(label.id) ?? [];
  const chips = reading.symbols.filter(isPointer).map((pointer, n) => {
    const name = `${reading.title(pointer.id)} ${n + 1}`;
    const button = chip(`via-${pointer.id}`, name, via.includes(pointer.id), () =>
      editor.toggleLeader(label, pointer),
    );
    button.onfocus = button.onpointerenter = () => figure.light([label.id, pointer.id]);
    button.onblur = button.onpointerleave = () => figure.light([]);
    return button;
  });
  return chips.length > 0 && group("Points through", h("div.chips", {}, chips));
}

function shapeControls(editor, element) {
  const { id, sort } = element;
  if (sort === "shade") return [];
  const { printed, names } = editor.reading;
  const rename = (name) => editor.edit({ op: "rename", element: id, name });
  const placeholder = `none printed, so called ${names[id]}`;
  const dash = () => editor.edit({ op: "change_line", line: id, dashed: !element.dashed });
  const fill = () =>
    editor.edit({ op: "change_circle", circle: id, arcs: element.arcs.length ? [] : [[180, 180]] });
  return [
    labelled("Name", field(`name-${id}`, printed[id] ?? "", rename, { placeholder })),
    incidences(editor, element),
    sort === "line" && h("div.chips", {}, chip("dashed", "Dashed", element.dashed, dash)),
    sort === "circle" &&
      h("div.chips", {}, chip("partial", "Only an arc is drawn", element.arcs.length > 0, fill)),
  ];
}

function incidences(editor, element) {
  const { reading } = editor;
  const isPoint = element.sort === "point";
  const near = NEAR * Math.max(reading.width, reading.height);
  const isOffered = ([point, shape]) =>
    reading.incidence(point.id, shape.id) ||
    distanceTo(shape, place(point)) < near ||
    (shape.sort === "circle" && distance(place(shape), place(point)) < near);
  const pairs = isPoint
    ? reading.shapes.map((shape) => [element, shape])
    : reading.points.map((point) => [point, element]);
  const rows = pairs.filter(isOffered).map(([{ id: point }, { id: shape, sort }]) => {
    const now = reading.incidence(point, shape);
    const chips = Object.entries(INCIDENCES[sort]).map(([kind, label]) =>
      chip(`${point}-${shape}-${kind}`, label, now === kind, () =>
        editor.edit({ op: "relate", point, shape, kind: now === kind ? null : kind }),
      ),
    );
    const title = reading.title(isPoint ? shape : point);
    return h("div.incidence", { role: "group", "aria-label": title }, h("span", {}, title), chips);
  });
  return rows.length > 0 && group(isPoint ? "Lies on" : "Its points", rows);
}
