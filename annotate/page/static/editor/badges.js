// The model's readings of a symbol, numbered where each of them lies.

import { svg } from "../dom.js";
import { placeCaptions } from "../figure/captions.js";
import { disc, text } from "../figure/drawing.js";
import * as geo from "../figure/geometry.js";
import { sameTarget } from "../figure/reading.js";

const ALWAYS_SHOWN = 3;
const MOST_SHOWN = 5;
const LIKELY = 0.005;
const RADIUS = 9.5; // screen pixels
const ANGLE_DISTANCE = 44;

/** The model's readings that are offered, most likely first, each saying if it is the current one. */
export function candidatesOf(reading, symbol) {
  const link = reading.linkOf.get(symbol?.id);
  const likely = (link?.candidates ?? []).filter(
    ({ confidence }, n) => n < ALWAYS_SHOWN || confidence >= LIKELY,
  );
  return likely.slice(0, MOST_SHOWN).map(({ target, role, confidence }) => ({
    target,
    confidence,
    role: symbol.kind === "text" && role !== "other" ? role : null,
    current: sameTarget(target, link.target) && [symbol.role, "other"].includes(role),
  }));
}

/** The candidates, each with a position near its target that is clear of the box and the others. */
export function placeBadges(reading, symbol, unit) {
  const gap = RADIUS * unit;
  const grown = ([left, top, right, bottom]) => [left - gap, top - gap, right + gap, bottom + gap];
  const box = grown(reading.boxOf(symbol, unit));
  const caption = grown(placeCaptions(reading, unit).get(symbol.id));
  const placed = [];
  for (const candidate of candidatesOf(reading, symbol)) {
    const anchor = reading.anchor(candidate.target, ANGLE_DISTANCE * unit, geo.centreOf(box));
    const isClear = (at) =>
      !geo.inside(at, box) &&
      !geo.inside(at, caption) &&
      reading.points.every((point) => geo.distance(geo.place(point), at) > 1.5 * gap) &&
      placed.every((other) => geo.distance(other.at, at) > 2.1 * gap);
    placed.push({ ...candidate, anchor, at: spotsRound(anchor, gap).find(isClear) ?? anchor });
  }
  return placed;
}

function spotsRound(anchor, gap) {
  const turns = [45, 135, 225, 315, 0, 90, 180, 270];
  const rings = [1.7, 3, 4.5].flatMap((by) =>
    turns.map((turn) => geo.polar(anchor, by * gap, turn)),
  );
  return [anchor, ...rings];
}

export const badgeAt = (badges, at, unit) =>
  geo.least(badges, (badge) => geo.distance(badge.at, at), RADIUS * unit);

export function drawBadge({ at, anchor, current }, n, unit) {
  const parts = [
    svg("path", { d: `M${anchor}L${at}` }),
    disc(at, RADIUS * unit),
    text(n + 1, at, unit),
  ];
  return svg("g", { class: current ? "badge current" : "badge" }, parts);
}
