// Has the waiting pictures read while the page is open, whichever tab it shows.

import { call } from "../calls.js";

const RETRY_MS = 5000;

/** The event `read` follows each picture, with the server's reply as its `detail`. */
export const reader = new EventTarget();

let isReading = false;

export async function readWaiting() {
  if (isReading) return;
  isReading = true;
  for (let isLeft = true; isLeft; ) {
    const detail = await call("read_next").catch(() => null);
    if (!detail) await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    else {
      isLeft = Boolean(detail.unread);
      reader.dispatchEvent(new CustomEvent("read", { detail }));
    }
  }
  isReading = false;
}
