// Printing clean pages in the place of the whole page.

import { h } from "./dom.js";

/** @param {HTMLElement | HTMLElement[]} articles Each starts a new page. */
export async function printPages(articles) {
  document.querySelector(".gg-print")?.remove();
  /** @type {HTMLElement} */
  const pages = h("div.gg-print", {}, articles);
  document.body.append(pages);
  await Promise.allSettled([...pages.querySelectorAll("img")].map((image) => image.decode()));
  addEventListener("afterprint", () => pages.remove(), { once: true });
  window.print();
}
