// Mounts a module in its Gradio component, and gives it the server's handlers.

import { call } from "./calls.js";
import { readWaiting } from "./queue/reading.js";
import { keepDraft } from "./state/draft.js";

const styles = new Map();
const restored = import("./check/marking.js").then(keepDraft); // no tab shows before that
readWaiting();

/** A module exports `mount(element, call)`, and `styles`: the stylesheets that it needs. */
export async function mountPanel(path, element) {
  const [module] = await Promise.all([import(`./${path}`), restored]);
  await Promise.all(["controls", ...module.styles].map(loadStyle));
  const root = document.createElement("div");
  root.className = "gg";
  element.append(root);
  module.mount(root, call);
}

/** A call's reply, with a lost connection or a busy server as one more `error`. */
export const orError = (reply) => reply.catch((error) => ({ error: error.message }));

function loadStyle(name) {
  if (!styles.has(name)) {
    const link = document.createElement("link");
    link.rel = "stylesheet";
    link.href = new URL(`./styles/${name}.css`, import.meta.url);
    styles.set(name, new Promise((resolve) => (link.onload = link.onerror = resolve)));
    document.head.append(link);
  }
  return styles.get(name);
}
