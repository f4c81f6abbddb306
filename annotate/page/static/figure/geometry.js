// Plane geometry on [x, y] pairs. Angles are degrees, clockwise on the screen from three o'clock.

export const add = (a, b) => [a[0] + b[0], a[1] + b[1]];
export const minus = (a, b) => [a[0] - b[0], a[1] - b[1]];
export const distance = (a, b) => Math.hypot(...minus(a, b));
export const between = (a, b, t = 0.5) => [a[0] + (b[0] - a[0]) * t, a[1] + (b[1] - a[1]) * t];
export const clamp = (value, low, high) => Math.min(Math.max(value, low), high);
export const place = ({ x, y }) => [x, y];
export const centreOf = (box) => between(box.slice(0, 2), box.slice(2));
export const inside = ([x, y], box) => x >= box[0] && x <= box[2] && y >= box[1] && y <= box[3];
export const mean = (all) => all.reduce(add).map((sum) => sum / all.length);

/** How far clockwise `to` lies from `from`, from 0 up to 360. */
export const sweep = (from, to) => (((to - from) % 360) + 360) % 360;

export function bearing(origin, at) {
  const [x, y] = minus(at, origin);
  return sweep(0, (Math.atan2(y, x) * 180) / Math.PI);
}

export function polar(origin, radius, degrees) {
  const turn = (degrees * Math.PI) / 180;
  return add(origin, [radius * Math.cos(turn), radius * Math.sin(turn)]);
}

export function boxAround(positions) {
  const [xs, ys] = [0, 1].map((axis) => positions.map((at) => at[axis]));
  return [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)];
}

/** The item with the least score, the last of equals, if that is within `limit`. */
export function least(items, score, limit = Infinity) {
  let best = null;
  for (const item of items) {
    const value = score(item);
    if (value <= limit) [best, limit] = [item, value];
  }
  return best;
}

/** Where `at` falls along a line: 0 at its start and 1 at its end. */
export function share({ start, end }, at) {
  const [way, to] = [minus(end, start), minus(at, start)];
  return (way[0] * to[0] + way[1] * to[1]) / (way[0] ** 2 + way[1] ** 2 || 1);
}

/** The position nearest to `at` on a line, or on the drawn part of a circle. */
export function nearestOn(shape, at) {
  if (shape.start) return between(shape.start, shape.end, clamp(share(shape, at), 0, 1));
  const turn = bearing(place(shape), at);
  const drawn = !shape.arcs.length || shape.arcs.some(([from, by]) => sweep(from, turn) <= by);
  const turns = drawn ? [turn] : shape.arcs.flatMap(([from, by]) => [from, from + by]);
  return least(
    turns.map((t) => polar(place(shape), shape.radius, t)),
    (on) => distance(on, at),
  );
}

export const distanceTo = (shape, at) => distance(nearestOn(shape, at), at);

/** Where two lines or circles cross, taking lines as endless and circles as whole. */
export function crossings(one, other) {
  if (one.start && other.start) return lineCrossing(one, other);
  if (one.start || other.start)
    return one.start ? rimCrossings(one, other) : rimCrossings(other, one);
  const apart = distance(place(one), place(other));
  const cosine = (apart ** 2 + one.radius ** 2 - other.radius ** 2) / (2 * apart * one.radius);
  if (!(Math.abs(cosine) <= 1)) return [];
  const [towards, by] = [bearing(place(one), place(other)), (Math.acos(cosine) * 180) / Math.PI];
  return [towards - by, towards + by].map((turn) => polar(place(one), one.radius, turn));
}

function lineCrossing(one, other) {
  const cross = (a, b) => a[0] * b[1] - a[1] * b[0];
  const [way, otherWay] = [minus(one.end, one.start), minus(other.end, other.start)];
  const t = cross(minus(other.start, one.start), otherWay) / cross(way, otherWay);
  return Number.isFinite(t) ? [between(one.start, one.end, t)] : [];
}

/** A line that misses the circle may be meant as a tangent: it gives the middle of the gap. */
function rimCrossings(line, circle) {
  const foot = between(line.start, line.end, share(line, place(circle)));
  const apart = distance(foot, place(circle));
  if (apart > circle.radius) return [between(foot, place(circle), (1 - circle.radius / apart) / 2)];
  const half = Math.sqrt(circle.radius ** 2 - apart ** 2);
  return [half, -half].map((by) => polar(foot, by, bearing(line.start, line.end)));
}

/** The circle through three positions, with the arc from the first by the second to the third. */
export function circleThrough(a, b, c) {
  const bisector = (p, q) => {
    const start = between(p, q);
    return { start, end: polar(start, 1, bearing(p, q) + 90) };
  };
  const [centre] = lineCrossing(bisector(a, b), bisector(b, c));
  if (!centre || distance(centre, a) > 100 * distance(a, c)) return null;
  const [first, middle, last] = [a, b, c].map((at) => bearing(centre, at));
  const clockwise = sweep(first, middle) < sweep(first, last);
  const arc = clockwise ? [first, sweep(first, last)] : [last, sweep(last, first)];
  return { x: centre[0], y: centre[1], radius: distance(centre, a), arcs: [arc] };
}
