// Line icons on a grid of 20.

import { h, svg } from "./dom.js";

const dot = (x, y, r = 1.5) =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

const PATHS = {
  select: "M5 3l10.5 7.5-5 1-2.7 4.5z",
  point: dot(10, 10, 1) + dot(10, 10, 2.5),
  line: "M5.5 14.5l9-9" + dot(4.5, 15.5) + dot(15.5, 4.5),
  circle: dot(10, 10, 7) + dot(10, 10, 0.6),
  arc: "M3.5 12.5a6.7 6.7 0 0 1 13 0" + dot(3.3, 14) + dot(16.7, 14),
  symbol: "M3 3.5h14v13H3zM7 7.5h6M10 7.5v6",
  shade: "M3.5 3.5h13v13h-13zM3.5 10L10 3.5M3.5 16.5l13-13M10 16.5l6.5-6.5",
  undo: "M7 4L3.5 7.5 7 11M3.5 7.5H12a4.2 4.2 0 0 1 0 8.5H8",
  redo: "M13 4l3.5 3.5L13 11M16.5 7.5H8A4.2 4.2 0 0 0 8 16h4",
  plus: "M10 5v10M5 10h10",
  minus: "M5 10h10",
  fit: "M4 8V4h4M12 4h4v4M16 12v4h-4M8 16H4v-4",
  help: dot(10, 10, 7.5) + "M7.8 8a2.2 2.2 0 1 1 3.2 2c-.7.4-1 .8-1 1.5M10 14v.1",
  upload: "M10 13V3.5M6.5 7L10 3.5 13.5 7M3.5 13v3.5h13V13",
  download: "M10 3.5V13M6.5 9.5L10 13l3.5-3.5M3.5 13v3.5h13V13",
  folder: "M2.5 5h5l2 2h8v9h-15z",
  crop: "M6 2.5V14h11.5M2.5 6H14v11.5",
  many: "M3.5 7V3.5H7M13 3.5h3.5V7M16.5 13v3.5H13M7 16.5H3.5V13M9.5 3.5h1M9.5 16.5h1M3.5 9.5v1M16.5 9.5v1",
  reread: "M2.5 10s2.7-5 7.5-5 7.5 5 7.5 5-2.7 5-7.5 5-7.5-5-7.5-5z" + dot(10, 10, 2),
  turn: "M16 10a6 6 0 1 1-2-4.5l2 1.8M16 3.5v3.8h-3.8",
  edit: "M3.5 16.5l1-4 9-9 3 3-9 9zM11.5 5.5l3 3",
  close: "M5.5 5.5l9 9M14.5 5.5l-9 9",
  trash: "M4 6h12M8 6V3.5h4V6M5.5 6l.7 10.5h7.6L14.5 6",
  lock: "M5 9h10v7.5H5zM7 9V6.5a3 3 0 0 1 6 0V9",
  share: "M8.5 5H4v11h11v-4.5M11.5 3.5h5v5M16.5 3.5L9.5 10.5",
  check: "M4.5 10.5l3.5 3.5 7.5-8",
};

export function icon(name) {
  const attributes = { class: "icon", viewBox: "0 0 20 20", "aria-hidden": true };
  return svg("svg", attributes, svg("path", { d: PATHS[name] }));
}

export function iconButton(name, label, onclick) {
  return h("button.button.plain", { "aria-label": label, title: label, onclick }, icon(name));
}
