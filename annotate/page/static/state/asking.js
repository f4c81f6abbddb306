// Putting the current problem to the server. A reply stays with the problem that it answers.

import { call } from "../calls.js";
import { splitChoices } from "../dom.js";
import { openInEditor } from "../navigation.js";
import { current } from "./current.js";
import { fieldsOf, filesOf, isEqual, isSameFigure, isSameProblem, tidy } from "./problem.js";

/** @import { Answer, Reply } from "./current.js" */
/** @import { Problem } from "./problem.js" */

/**
 * A handler's reply. With `isUnanswered`, its `error` is the connection's or a busy server's.
 * @type {(handler: string, fields?: object, files?: File[] | null) => Promise<Reply>}
 */
export const request = (handler, fields = {}, files = null) =>
  call(handler, fields, /** @type {any} */ (files)).catch(({ message }) => ({
    error: message,
    isUnanswered: true,
  }));

/** @type {(handler: string, problem: Problem, fields?: object) => Promise<Reply>} */
export const requestFor = (handler, problem, fields) =>
  request(handler, { ...fieldsOf(problem), ...fields }, filesOf(problem));

/** One tab's requests. Only the latest counts, and one that fails takes nothing away. */
export class Asker {
  /** @type {Answer | null} */
  last = null;
  /** Why the latest request failed, if it did. */
  failure = "";
  isBusy = false;
  #handler;
  #latest = 0;

  /** @param {string} handler */
  constructor(handler) {
    this.#handler = handler;
  }

  /** The last reply, if it answers the current problem. */
  get reply() {
    return this.last && isSameProblem(this.last.problem, current.problem) ? this.last.reply : null;
  }

  /** The reply to draw the figure from. While another picture is read, that is the last one's. */
  get figure() {
    const [{ last }, { view }] = [this, current];
    if (!view) return null;
    return last?.reply.picture && isSameFigure(last.problem, view.problem)
      ? last.reply
      : view.reply;
  }

  /** Take no notice of the request that is on its way, and forget the last reply. */
  reset() {
    this.#latest += 1;
    [this.last, this.failure, this.isBusy] = [null, "", false];
  }

  /** @param {Answer} answer One to the current problem, which needs no new request. */
  adopt({ reply }) {
    this.reset();
    this.last = current.answer = current.settle(current.problem, reply);
    current.type({});
  }

  /**
   * Resolves to the answer, or to null if the request failed or a later one has replaced it.
   * @param {object} [fields]
   * @returns {Promise<Answer | null>}
   */
  async ask(fields) {
    const [asked, mine] = [current.problem, ++this.#latest];
    [this.isBusy, this.failure] = [true, ""];
    const reply = await requestFor(this.#handler, asked, fields);
    if (mine !== this.#latest) return null;
    if (reply.isUnanswered || (reply.error && asked.picture && !reply.picture)) {
      const isNew = asked.picture && asked.picture !== current.view?.problem.picture;
      this.failure = isNew ? `${asked.picture?.name}: ${reply.error}` : reply.error;
      this.isBusy = false;
      current.retreat(asked);
      return null;
    }
    const isUntouched = isSameProblem(asked, current.problem);
    const answer = current.settle(asked, reply);
    if (isUntouched && !isSameProblem(answer.problem, current.problem)) return this.ask(fields);
    [this.last, this.isBusy, current.answer] = [answer, false, answer];
    current.type({});
    return answer;
  }

  /** Store the current problem and open it in the editor. Resolves to whether that worked. */
  async edit() {
    const { problem } = current;
    const shown = this.last && isSameFigure(this.last.problem, problem) ? this.last.reply : null;
    const { question = "", choices = [] } = problem.stored ?? {};
    const typed = splitChoices(problem.choices);
    const { entry: id, turns, crop } = fieldsOf(problem);
    const { entry, notice, error } = await request(
      "open_in_editor",
      {
        entry: id,
        turns,
        crop,
        question: tidy(problem.question) === tidy(question) ? null : problem.question,
        choices: isEqual(typed, choices) ? null : typed,
        diagram: shown?.scene?.diagram,
      },
      filesOf(problem),
    );
    this.failure = error ?? "";
    if (error) return false;
    if (problem.picture === current.problem.picture) {
      const wording = { question: problem.question, choices: typed, facts: null };
      current.type({ stored: { id: entry, revision: 0, ...wording }, isUnconfirmed: false });
    }
    openInEditor(entry, notice);
    return true;
  }
}
