// The queue's filter, order, search and page, which outlast a reload.

import { memorise, recall } from "../state/window.js";

/** @type {{ state: string | null, order: string, page: number, name: string }} */
export const view = { state: null, order: "added", page: 0, name: "", ...recall("queue") };

/** @param {Partial<typeof view>} changes */
export const changeView = (changes) => memorise("queue", Object.assign(view, changes));
