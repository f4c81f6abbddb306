// The answers to a worksheet's problems, each kept with the problem that it answers.

import { requestFor } from "../state/asking.js";
import { current } from "../state/current.js";
import { following, isSameProblem } from "../state/problem.js";

/** @import { Answer, Reply } from "../state/current.js" */
/** @import { Worksheet } from "../state/problem.js" */

/** @type {WeakMap<Worksheet, Answer[]>} */
const kept = new WeakMap();

/** Why the answering has stopped short, if it has. */
export const answering = { isBusy: false, failure: "" };

/** @param {Answer} answer */
function keep(answer) {
  const { sheet, place } = answer.problem;
  if (!sheet || place === null) return;
  const answers = kept.get(sheet) ?? [];
  answers[place] = answer;
  kept.set(sheet, answers);
}

/**
 * The reply to each problem as it now stands, or null.
 * @type {(sheet: Worksheet) => (Reply | null)[]}
 */
export function repliesTo(sheet) {
  if (current.answer) keep(current.answer);
  return sheet.problems.map((problem, place) => {
    const answer = kept.get(sheet)?.[place];
    return answer && isSameProblem(answer.problem, problem) ? answer.reply : null;
  });
}

/**
 * Put one of a sheet's problems to a handler, without making it the current one.
 * @type {(sheet: Worksheet, place: number, handler: string, fields?: object) => Promise<Answer>}
 */
export async function askAbout(sheet, place, handler, fields) {
  const asked = sheet.problems[place];
  const reply = await requestFor(handler, asked, fields);
  if (!reply.picture) return { problem: asked, reply };
  const { stored, turns, crop } = reply;
  if (sheet.problems[place] === asked) {
    const settled = { ...following(asked, stored), turns, crop };
    if (current.problem === asked) current.type(settled);
    else sheet.problems[place] = settled;
  }
  return { problem: { ...asked, stored, turns, crop }, reply };
}

/** Answer what the current worksheet lacks. The current problem is left to whoever shows it. */
export async function answerAll() {
  if (answering.isBusy) return;
  Object.assign(answering, { isBusy: true, failure: "" });
  for (let { sheet } = current.problem; sheet; { sheet } = current.problem) {
    const place = repliesTo(sheet).findIndex((reply, n) => !reply && n !== current.problem.place);
    if (place < 0) break;
    const answer = await askAbout(sheet, place, "solve");
    if (answer.reply.isUnanswered) {
      answering.failure = answer.reply.error;
      break;
    }
    if (current.answer?.problem.place === place) current.answer = null;
    keep(answer);
    current.type({});
  }
  answering.isBusy = false;
  current.type({});
}
