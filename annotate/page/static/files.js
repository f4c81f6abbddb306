// Files into and out of the page.

import { h } from "./dom.js";
import { icon } from "./icons.js";
import { isShown } from "./navigation.js";

/** A large button that asks for files. */
export function dropZone(picker, title, hint = "or paste it, or click to choose a file") {
  const words = [h("strong", {}, title), h("span", {}, hint)];
  return h("button.drop-zone", { onclick: () => picker.click() }, icon("upload"), words);
}

/** Hand over a file that is pasted while an element is shown, unless text goes into a field. */
export function acceptPastes(element, take) {
  document.addEventListener("paste", ({ clipboardData, target }) => {
    const [file] = clipboardData.files;
    const isTyping = target.matches(".input") && clipboardData.getData("text");
    if (file && isShown(element) && !isTyping) take(file, target);
  });
}

/** Hand over what is dropped on an element, which has the class `dropping` meanwhile. */
export function acceptDrops(element, take) {
  element.addEventListener("dragover", (event) => {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    element.classList.add("dropping");
  });
  element.addEventListener("dragleave", () => element.classList.remove("dropping"));
  element.addEventListener("drop", (event) => {
    element.classList.remove("dropping");
    if (!event.dataTransfer.files.length) return;
    event.preventDefault();
    take(event.dataTransfer, event.target);
  });
}

/** Have the browser save a blob. */
export function download(name, blob) {
  const href = URL.createObjectURL(blob);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** A hidden file input, to be opened with its `click`. */
export function filePicker(attributes, take) {
  const input = h("input", { type: "file", hidden: true, ...attributes });
  input.addEventListener("change", () => {
    if (input.files.length) take([...input.files]);
    input.value = "";
  });
  return input;
}

/** The files of a drop, with those of its folders named by their paths. */
export async function droppedFiles(transfer) {
  const entries = [...transfer.items].map((item) => item.webkitGetAsEntry());
  if (!entries.some((entry) => entry?.isDirectory)) return [...transfer.files];
  return (await Promise.all(entries.map(filesIn))).flat();
}

async function filesIn(entry) {
  if (entry.isFile) {
    const file = await new Promise((resolve, reject) => entry.file(resolve, reject));
    return [new File([file], entry.fullPath.slice(1))];
  }
  const [reader, files] = [entry.createReader(), []];
  for (;;) {
    const some = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (!some.length) return files;
    files.push(...(await Promise.all(some.map(filesIn))).flat());
  }
}

export const bytesOf = (base64) => Uint8Array.from(atob(base64), (char) => char.charCodeAt(0));
