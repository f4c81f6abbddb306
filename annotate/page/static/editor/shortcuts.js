// The keys, and the sheet that lists them: one table makes both.

import { h } from "../dom.js";
import { isCounted } from "../figure/reading.js";
import { iconButton } from "../icons.js";
import { TOOLS } from "./tools.js";

const NUDGES = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const selected = (act) => (tab, event) =>
  tab.editor.selection && act(tab.editor, tab.editor.selection, event);

function nudge(editor, { id }, { key, shiftKey }) {
  const [dx, dy] = NUDGES[key].map((by) => by * (shiftKey ? 10 : 1));
  editor.edit({ op: "move", element: id, dx, dy });
}

function countStrokes(editor, symbol) {
  if (isCounted(symbol))
    editor.edit({ op: "change_symbol", symbol: symbol.id, strokes: (symbol.strokes % 4) + 1 });
}

/** A row is [keys as shown, what they do, `event.key`s, action]. */
const SHORTCUTS = {
  Review: [
    ["Tab", "Next doubtful element, least sure first"],
    ["Space", "It's right: confirm it and go to the next"],
    [
      "1 – 5",
      "Take that reading of the selected symbol",
      [..."12345"],
      ({ editor }, { key }) => editor.pick(key - 1),
    ],
    ["A", "Approve and move on", ["a"], (tab, event) => tab.leave("approved", event)],
    ["S", "Skip and move on", ["s"], (tab, event) => tab.leave("skipped", event)],
    ["B", "Back to the diagram before", ["b"], (tab) => tab.back()],
    [
      "E",
      "Go to the list, where ↑ ↓ and Enter reach every relation",
      ["e"],
      (tab) => tab.list.focus(),
    ],
  ],
  "The selection": [
    ["Enter", "Change its text or name"],
    [
      "Delete",
      "Delete it, with its links",
      ["Delete", "Backspace"],
      ({ editor }) =>
        editor.many.length
          ? editor.editMany("delete_many")
          : editor.selection && editor.edit({ op: "delete", element: editor.selection.id }),
    ],
    [
      "U",
      "Unlink the symbol",
      ["u"],
      selected(
        (editor, { id, sort }) => sort === "symbol" && editor.edit({ op: "unlink", symbol: id }),
      ),
    ],
    ["N", "Count one more stroke in the mark", ["n"], selected(countStrokes)],
    ["← ↑ → ↓", "Move it a pixel, or ten with Shift", Object.keys(NUDGES), selected(nudge)],
    ["Shift-click", "Relate a point and a line or circle, or part them"],
    ["Shift-drag", "Select many, to delete or confirm them all"],
    ["Esc", "Let go of it, or of the tool"],
    ["Ctrl Z", "Undo, and with Shift redo"],
  ],
  Tools: [
    ["V", "Select", ["v"], ({ editor }) => editor.use("select")],
    ...Object.entries(TOOLS).map(([name, { key, label }]) => [
      key.toUpperCase(),
      label,
      [key],
      ({ editor }) => editor.use(name),
    ]),
    ["Alt", "Hold to place without snapping"],
  ],
  View: [
    [
      "+  −",
      "Zoom, as the wheel does",
      [..."+=-"],
      ({ editor }, { key }) => editor.figure.viewport.zoom(key === "-" ? 1 / 1.4 : 1.4),
    ],
    ["0", "Fit the picture", ["0"], ({ editor }) => editor.figure.viewport.fit()],
    ["Drag", "Pan, from an empty place or with the middle button"],
    ["?", "This sheet", ["?"], (tab) => tab.sheet.showModal()],
  ],
};

/** Act on a key. Returns whether it was a shortcut. */
export function press(tab, event) {
  const { editor } = tab;
  const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  if (key === "Escape") return escape(tab, event.target);
  if (event.target.matches("input:not([type=checkbox]), textarea") || event.altKey) return false;
  if (event.ctrlKey || event.metaKey) {
    const op = { z: event.shiftKey ? "redo" : "undo", y: "redo" }[key];
    if (op) editor.edit({ op });
    return Boolean(op);
  }
  if (event.target === editor.figure.canvas && ["Tab", " ", "Enter"].includes(key)) {
    return review(editor, key, event.shiftKey);
  }
  if (key !== event.key) {
    editor.say("Shortcuts are small letters. To type a name, select its point and press Enter.");
    return true;
  }
  const row = Object.values(SHORTCUTS)
    .flat()
    .find(([, , keys]) => keys?.includes(key));
  if (row && (!event.repeat || key in NUDGES)) row[3](tab, event);
  return Boolean(row);
}

/** Past the last doubt, Tab leaves the canvas as it would any control. */
function review(editor, key, backwards) {
  const { selection, reading } = editor;
  if (key === "Enter") {
    if (selection) editor.prompt.rename(selection);
    return true;
  }
  if (key === " " && editor.many.length) {
    editor.editMany("confirm_many");
    return true;
  }
  const next = editor.doubtAfter(backwards ? -1 : 1);
  if (key === " " && selection?.id in reading.doubts)
    editor.edit({ op: "confirm", element: selection.id });
  if (next) editor.visit(next);
  else editor.select(null);
  return Boolean(next || selection || key === " ");
}

/** From a control back to the list, from the list to the canvas, then out of the tool and selection. */
function escape({ editor, list, inspector }, from) {
  if (inspector.contains(from)) list.focus();
  else if (from !== editor.figure.canvas) editor.focus();
  else if (editor.toolName !== "select") editor.use("select");
  else editor.select(null);
  return true;
}

export function shortcutSheet() {
  const groups = Object.entries(SHORTCUTS).map(([title, rows]) =>
    h(
      "section",
      {},
      h("h3", {}, title),
      h(
        "dl",
        {},
        rows.map(([keys, does]) => [h("dt", {}, h("kbd", {}, keys)), h("dd", {}, does)]),
      ),
    ),
  );
  const head = h(
    "div.heading",
    {},
    h("h2", {}, "Shortcuts"),
    iconButton("close", "Close", () => sheet.close()),
  );
  const sheet = h("dialog.sheet", { "aria-label": "Shortcuts" }, head, h("div.groups", {}, groups));
  return sheet;
}
