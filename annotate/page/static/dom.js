// Building elements. Strings always become text nodes, so a user's text is never markup.

let refilling = false;

// Replacing a button between its press and its release would swallow the click.
let pressed = null;
const postponed = new Map();
addEventListener("pointerdown", ({ target }) => (pressed = target), true);
for (const release of ["pointerup", "pointercancel"]) {
  addEventListener(release, () => {
    pressed = null;
    setTimeout(() => [...postponed].forEach(([element, children]) => refill(element, children)));
  });
}

function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name.startsWith("aria-") && value != null) element.setAttribute(name, value);
    else if (value !== false && value != null)
      element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...present(children));
  return element;
}

const present = (children) => children.flat(Infinity).filter((child) => child || child === 0);

/** An HTML element, as in `h("p.note.wide", { onclick }, "text")`. */
export function h(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = fill(document.createElement(tag), attributes, children);
  element.classList.add(...classes);
  return element;
}

export function svg(tag, attributes = {}, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** Replace an element's children. The control with the focus keeps it, and what was being typed. */
export function refill(element, ...children) {
  if (element.contains(pressed)) return void postponed.set(element, children);
  postponed.delete(element);
  const focused = element.contains(document.activeElement) ? document.activeElement : null;
  refilling = true;
  element.replaceChildren(...present(children));
  refilling = false;
  const key = focused?.dataset.key;
  const again = key && element.querySelector(`[data-key="${CSS.escape(key)}"]`);
  if (!again) return;
  again.focus({ preventScroll: true });
  if (isDirty(focused)) again.value = focused.value;
  if (again.value === focused.value) {
    if (focused.selectionStart != null)
      again.setSelectionRange(focused.selectionStart, focused.selectionEnd);
  }
}

/** Whether a `field` holds text that has not been handed over. */
export const isDirty = (input) => input?.matches(".field") && input.value !== input.defaultValue;

/** A text field that hands over its text on Enter or on leaving it. `key` is as in `refill`. */
export function field(key, value, commit, attributes = {}, tag = "input") {
  const input = h(`${tag}.field`, { "data-key": key, spellcheck: "false", ...attributes });
  input.defaultValue = value;
  const handOver = () => {
    if (refilling || !isDirty(input)) return;
    input.defaultValue = input.value;
    commit(input.value.trim());
  };
  input.addEventListener("blur", handOver);
  input.addEventListener("keydown", (event) => {
    if (event.key === "Escape") input.value = input.defaultValue;
    if (isEnter(event)) {
      event.preventDefault();
      handOver();
    }
  });
  return input;
}

export const isEnter = (event) => event.key === "Enter" && !event.shiftKey && !event.isComposing;

export const labelled = (label, control) => h("label.labelled", {}, h("span", {}, label), control);

/** A button that is on or off. */
export function chip(key, label, pressed, onclick, title = null) {
  return h("button.chip", { "data-key": key, "aria-pressed": pressed, onclick, title }, label);
}

export const splitChoices = (text) =>
  text
    .split(";")
    .map((choice) => choice.trim())
    .filter(Boolean);

export const percent = (share) => `${Math.round(share * 100)}%`;

/** Follow a pointer from its press. Without real movement it is a `click`, else `move` and `drop`. */
export function track(press, { move = () => {}, drop = () => {}, click = () => {} }) {
  const finished = new AbortController();
  const listen = (name, listener) => addEventListener(name, listener, { signal: finished.signal });
  let dragged = false;
  listen("pointermove", (event) => {
    dragged ||= Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) > 3;
    if (dragged) move(event);
  });
  listen("pointerup", (event) => {
    finished.abort();
    if (dragged) drop(event);
    else click(press);
  });
  listen("pointercancel", () => finished.abort());
}
