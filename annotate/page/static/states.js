// The states of an entry in the queue.

import { h } from "./dom.js";

export const STATES = {
  todo: "To do",
  in_progress: "In progress",
  approved: "Approved",
  skipped: "Skipped",
};

export const stateBadge = (state) => h(`span.state.${state}`, {}, STATES[state]);
