// The teacher's decisions. Each is kept under the problem, the class and the pupil's very lines.

import { tidy } from "../state/problem.js";

/** @import { Reply } from "../state/current.js" */
/** @import { Checked } from "./book.js" */

/** @param {Checked} checked */
const askedIn = ({ problem, reply }) => [
  reply.digest,
  problem.crop?.map(Math.round),
  tidy(problem.question),
];

/** @param {Checked} checked */
export const schemeKey = (checked) => JSON.stringify([askedIn(checked), "scheme"]);

/**
 * A typed solution can be edited, and a verdict in it lasts while the lines up to its own do.
 * @param {Checked} checked
 * @param {number} student
 * @param {number | "answer" | "marks" | "comment"} subject A line's index, or a part of the whole.
 */
export function keyOf(checked, student, subject) {
  const { name, check } = checked.reply.marked.solutions[student];
  const lines = check.lines.map((/** @type {Reply} */ { text }) => text);
  const sofar = typeof subject === "number" ? lines.slice(0, subject + 1) : lines;
  const { openClass, problem } = checked;
  const pupil = openClass ? [openClass.id, name, lines] : [problem.pupil, sofar];
  return JSON.stringify([askedIn(checked), pupil, subject]);
}

/**
 * The question as the server checked it, with the decisions that belong to it.
 * @type {(checked: Checked, decisions: Map<string, any>) => Reply}
 */
export function decided(checked, decisions) {
  const { marked } = checked.reply;
  /** @type {Reply[]} */
  const solutions = marked.solutions;
  return {
    ...marked,
    scheme: decisions.get(schemeKey(checked)) ?? marked.scheme,
    solutions: solutions.map((solution, n) => {
      /** @param {Parameters<typeof keyOf>[2]} subject */
      const on = (subject) => decisions.get(keyOf(checked, n, subject)) ?? null;
      const rulings = [...solution.check.lines.keys()].map((line) => [line + 1, on(line)]);
      return {
        ...solution,
        rulings: Object.fromEntries(rulings.filter(([, verdict]) => verdict)),
        answer: on("answer"),
        marks: on("marks"),
        comment: on("comment"),
      };
    }),
  };
}
