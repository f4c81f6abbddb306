// Telling a class that is uploaded again, perhaps with a late student, from another class.

import { newId } from "../state/problem.js";

/** @typedef {{ name: string, solutions: string[][] }} Script */
/** @typedef {{ id: string, name: string, scripts: Script[] }} Roll */

/** @param {string} name */
const stemOf = (name) => name.replace(/(\s*\(\d+\))?\.\w+$/, "").toLowerCase();

/**
 * The id of the class that a file holds. It is one that is `known` if most of that one's students
 * are here: with the same work, or by name alone in a file of the same name.
 * @param {Roll[]} known
 * @param {string} name
 * @param {Script[]} scripts
 */
export function classId(known, name, scripts) {
  const work = new Map(scripts.map((one) => [one.name, JSON.stringify(one.solutions)]));
  /** @param {Roll} roll */
  const shared = (roll) => {
    const isNamesake = stemOf(roll.name) === stemOf(name);
    const here = roll.scripts.filter((one) =>
      isNamesake ? work.has(one.name) : work.get(one.name) === JSON.stringify(one.solutions),
    );
    const isMost = 2 * here.length > roll.scripts.length && (isNamesake || here.length > 1);
    return isMost ? here.length : 0;
  };
  const [likeliest] = known.filter(shared).sort((one, other) => shared(other) - shared(one));
  return likeliest?.id ?? newId();
}
