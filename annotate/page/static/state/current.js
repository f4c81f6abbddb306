// The current problem: the one home of what every tab shows, answers, checks and corrects.

import {
  BLANK,
  following,
  isOwnWork,
  isSameFigure,
  isSameProblem,
  offering,
  problemOf,
  reworded,
  withPictureOf,
  wordingOf,
} from "./problem.js";

/** @import { Picture, Problem, Stored } from "./problem.js" */

/** @typedef {Record<string, any>} Reply A handler's reply. */
/** @typedef {{ problem: Problem, reply: Reply }} Answer A reply, with the problem that it is for. */

/** The event `change` follows each new `problem`, and `ask` then too if it is to be answered. */
class Current extends EventTarget {
  problem = BLANK;
  /** @type {Answer | null} The last figure that the server showed. */
  view = null;
  /** @type {Answer | null} The last result that any tab got. */
  answer = null;
  /** @type {Problem[]} A person's problems that others have replaced, the latest last. */
  aside = [];

  /**
   * A change that waits to be asked, as typing does.
   * @param {Partial<Problem>} fields
   */
  type(fields) {
    this.problem = Object.freeze({ ...this.problem, ...fields });
    const { picture, sheet, place } = this.problem;
    if (!picture) this.view = null;
    if (sheet && place !== null) [sheet.problems[place], sheet.isUsed] = [this.problem, true];
    this.dispatchEvent(new Event("change"));
  }

  /** @param {Partial<Problem>} fields */
  ask(fields = {}) {
    this.type(fields);
    this.dispatchEvent(new Event("ask"));
  }

  /** @param {File} file */
  takePicture(file) {
    const pictured = { ...BLANK, picture: { name: file.name, file } };
    const { sheet, picture } = this.problem;
    if (sheet && (sheet.isUsed || !picture)) this.replace(pictured);
    else this.ask(withPictureOf(this.problem, pictured));
  }

  /** A worksheet's problem stays on its sheet, and keeps its question. */
  removePicture() {
    if (this.problem.place !== null) this.ask({ picture: null, stored: null, crop: null });
    else if (this.problem.sheet?.isUsed) this.replace(BLANK);
    else this.type(withPictureOf(this.problem, BLANK));
  }

  /**
   * Ask the question in other words, with a way back to these.
   * @param {string} question
   */
  reword(question) {
    this.aside = [...this.aside, this.problem];
    this.ask(reworded(this.problem, question));
  }

  /**
   * Go on to another problem, with a way back to a person's own.
   * @param {Problem} problem
   */
  replace(problem) {
    if (isOwnWork(this.problem)) this.aside = [...this.aside, this.problem];
    this.ask(problem);
  }

  bringBack() {
    const [problem] = this.aside.slice(-1);
    const kept = isOwnWork(this.problem) ? [this.problem] : [];
    this.aside = [...kept, ...this.aside.slice(0, -1)];
    this.ask(problem);
  }

  dropAside() {
    this.aside = this.aside.slice(0, -1);
    this.type({});
  }

  /**
   * Take in what a reply says of the figure that was `asked` about: its turns and crop, its entry,
   * and the question printed beside it.
   * @param {Problem} asked
   * @param {Reply} reply
   * @returns {Answer}
   */
  settle(asked, reply) {
    if (!reply.picture) return { problem: asked, reply };
    const { turns, crop, stored } = reply;
    const problem = { ...asked, turns, crop, stored };
    if (isSameFigure(asked, this.problem)) {
      this.view = { problem, reply: { ...reply, isProposed: Boolean(crop && !asked.crop) } };
      const { text, choices, doubtful_words: doubtful = [] } = reply.asked;
      const printed = { ...wordingOf(text, choices), doubtful };
      this.type(offering({ ...following(this.problem, stored), turns, crop }, printed));
    }
    return { problem, reply };
  }

  /**
   * Go back to the last figure that was shown, since the one `asked` about could not be.
   * @param {Problem} asked
   */
  retreat(asked) {
    const shown = this.view?.problem;
    if (!shown || !isSameFigure(asked, this.problem)) return;
    if (asked.sheet && shown.picture !== asked.picture) {
      this.view = null; // a worksheet's problem keeps its own picture
      return;
    }
    const { turns, crop, stored } = shown;
    if (shown.picture === asked.picture) {
      if (turns !== asked.turns || crop !== asked.crop) this.type({ turns, crop, stored });
      return;
    }
    const [last] = this.aside.slice(-1);
    if (last?.picture !== shown.picture) return this.type(withPictureOf(this.problem, shown));
    this.aside = this.aside.slice(0, -1);
    this.type(last);
  }

  /**
   * Follow the entry that the editor shows. One that is merely opened replaces no person's work.
   * @param {Stored & { file_name: string, turns: number, scene: object }} entry
   * @param {object} picture As the editor shows it.
   * @param {boolean} isEdited
   */
  follow(entry, picture, isEdited) {
    if (this.problem.stored?.id === entry.id) {
      const isTurned = entry.turns !== (this.problem.turns ?? 0);
      const view = isTurned && { turns: entry.turns, crop: null };
      const problem = { ...following(this.problem, entry), ...view };
      return isSameProblem(problem, this.problem) ? this.type(problem) : this.ask(problem);
    }
    const sibling = this.problem.sheet?.problems.find(({ stored }) => stored?.id === entry.id);
    if (sibling && isEdited) return this.ask(following(sibling, entry));
    if (!isEdited && isOwnWork(this.problem)) return;
    /** @type {Picture} */
    const source = { name: entry.file_name, entry: entry.id };
    const wording = wordingOf(entry.question, entry.choices);
    const problem = following(problemOf(source, wording, { turns: entry.turns }), entry);
    this.view = { problem, reply: { picture, scene: entry.scene } };
    this.replace(problem);
  }

  /** @param {number} entry One that has been removed from the workspace. */
  forget(entry) {
    if (this.problem.picture?.entry === entry) this.removePicture();
    else if (this.problem.stored?.id === entry) this.ask({ stored: null });
  }
}

export const current = new Current();
