// The teacher's own verdicts. Each is kept under the problem, the class and the pupil's very lines.

import { tidy } from "../state/problem.js";

/** `marks` has the `problem` and the `openClass` that were checked, and the server's `reply`. */
export function keyOf({ problem, openClass, reply }, student, line) {
  const { name, check } = reply.students[student];
  const lines = check.lines.map(({ text }) => text);
  const pupil = openClass ? [openClass.id, name, lines] : [problem.pupil, lines.slice(0, line + 1)];
  const asked = [reply.digest, problem.crop?.map(Math.round), tidy(problem.question)];
  return JSON.stringify([asked, pupil, line]);
}

/** The students, each with their `rulings` by line number. */
export const ruled = (marks, decisions) =>
  marks.reply.students.map((student, n) => {
    const rulings = student.check.lines
      .map((_, line) => [line + 1, decisions.get(keyOf(marks, n, line))])
      .filter(([, verdict]) => verdict);
    return { ...student, rulings: Object.fromEntries(rulings) };
  });
