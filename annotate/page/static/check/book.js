// The mark book: the current problem or homework as checked, and the sheet that follows from it.

import { Asker, request } from "../state/asking.js";
import { current } from "../state/current.js";
import { isSameProblem } from "../state/problem.js";
import { askAbout } from "../worksheet/answers.js";
import { isWhole } from "../worksheet/opening.js";
import { decided } from "./decisions.js";
import { marking, withChanges } from "./marking.js";

/** @import { Answer, Reply } from "../state/current.js" */
/** @import { Problem } from "../state/problem.js" */
/** @import { Column, OpenClass } from "./marking.js" */

/** @typedef {Answer & { openClass: OpenClass | null }} Checked */

/**
 * @typedef {object} Marks All that is shown, printed and downloaded comes from one of these.
 * @property {Checked[]} checked Every question that was put, in order.
 * @property {Checked[]} marked Those that could be marked, which are the sheet's.
 * @property {Reply[]} questions Those, with the teacher's decisions.
 * @property {Reply | null} sheet
 */

/** The worksheet that a class's work is on, if the page shows one. */
export function homework() {
  const { sheet, place } = current.problem;
  return place !== null || isWhole(current.problem) ? sheet : null;
}

/** @param {Problem} problem */
export const labelOf = ({ sheet, place }) => (place !== null && sheet?.places[place].label) || "";

const problemsSet = () => homework()?.problems ?? [current.problem];

/** What a class file is read for. It is read again when that changes. */
const basisNow = () => JSON.stringify(problemsSet().map(labelOf));

/** @param {Problem} problem */
function studentsOf(problem) {
  const [{ openClass }, place] = [marking, problem.place ?? 0];
  if (problem.isUnconfirmed || openClass?.unset.includes(place)) return [];
  if (openClass)
    return openClass.scripts.map(({ name, solutions }) => ({ name, lines: solutions[place] }));
  const typed = problem.solution.trimEnd();
  return typed ? [{ name: "", lines: typed.split("\n") }] : [];
}

function problemsToMark() {
  const problems = marking.openClass ? problemsSet() : [current.problem];
  return problems.filter((problem) => studentsOf(problem).length > 0);
}

/** @param {Problem} problem */
function fieldsFor(problem) {
  const { key, sheet, place } = problem;
  const marks = (place !== null && sheet?.places[place].marks) || null;
  return { key, marks, label: labelOf(problem), students: studentsOf(problem) };
}

/** @type {(checked: Checked | undefined, problem: Problem) => boolean} */
function isOf(checked, problem) {
  if (!checked || checked.openClass !== marking.openClass) return false;
  /** @param {Problem} problem */
  const work = ({ key, pupil, solution }) =>
    `${key.trim()}\n${checked.openClass ? "" : pupil + solution.trimEnd()}`;
  return isSameProblem(checked.problem, problem) && work(checked.problem) === work(problem);
}

/** The event `change` follows each step of the work. */
export class Book extends EventTarget {
  asker = new Asker("check");
  error = "";
  /** @type {{ done: number, all: number } | null} */
  progress = null;
  /** @type {Marks | null} */
  last = null;
  /** @type {Map<number | null, Checked>} By their places. */
  #checked = new Map();
  #latest = 0;
  #counting = Promise.resolve();

  /** The marks, if they are those of the problems, the keys and the work that the page shows. */
  get marks() {
    const [checked, problems] = [this.last?.checked ?? [], problemsToMark()];
    const isComplete = problems.length > 0 && problems.length === checked.length;
    return isComplete && problems.every((problem, n) => isOf(checked[n], problem))
      ? this.last
      : null;
  }

  /**
   * Open a class file. It is copied, since the teacher may go on to change it in a spreadsheet.
   * @param {File} file
   * @param {Record<string, Column[]>} picks
   */
  async openClass(file, picks = {}) {
    const [basis, mine] = [basisNow(), ++this.#latest];
    const questions = problemsSet().map((one) => ({ label: labelOf(one), text: one.question }));
    const reply = await request("open_class", { questions, chosen: picks[basis] ?? [] }, [file]);
    const isOpen = file === marking.openClass?.file;
    if (reply.error && (reply.isUnanswered || !isOpen)) return this.#fail(reply.error);
    if (isOpen && mine !== this.#latest) return;
    const copy = isOpen ? file : new File([await file.arrayBuffer()], file.name);
    const columns = marking.openClass?.basis === basis ? marking.openClass.columns : [];
    const unread = {
      columns: picks[basis] ?? columns,
      scripts: [],
      notes: [],
      unset: [],
      doubt: reply.error,
    };
    marking.open({ ...unread, ...reply, name: file.name, file: copy, basis, picks });
    await this.check();
  }

  /** @param {Column[]} columns */
  chooseColumns(columns) {
    if (!marking.openClass) return;
    const { file, picks, basis } = marking.openClass;
    this.openClass(file, { ...picks, [basis]: columns });
  }

  /**
   * Check the current problem, and whichever of a homework's have changed.
   * @returns {Promise<void>}
   */
  async check() {
    const { openClass } = marking;
    if (openClass && openClass.basis !== basisNow())
      return this.openClass(openClass.file, openClass.picks);
    const mine = ++this.#latest;
    [this.error, this.progress] = ["", { done: 0, all: problemsToMark().length }];
    const isChecked = (await this.#checkCurrent()) && (await this.#checkOthers(mine));
    if (mine !== this.#latest) return;
    const checked = problemsToMark().flatMap(({ place }) => this.#checked.get(place) ?? []);
    const isCounted = this.marks?.checked.every((one, n) => one === checked[n]);
    if (isChecked && !isCounted) await this.#count(checked, new Map());
    if (mine !== this.#latest) return;
    this.progress = null;
    this.#tell();
  }

  /** @param {Map<string, any>} changes */
  decide(changes) {
    const { marks } = this;
    if (marks) this.#count(marks.checked, changes);
  }

  /** The marks, once every decision that is on its way is in them. */
  async settled() {
    await this.#counting;
    return this.marks;
  }

  /** @param {string} kind */
  async download(kind) {
    const marks = await this.settled();
    const reply = marks && (await request("download", { questions: marks.questions, kind }));
    if (reply?.error) this.#fail(reply.error);
    return reply?.file;
  }

  async #checkCurrent() {
    const [{ problem }, { openClass }, { asker }] = [current, marking, this];
    const known = this.#checked.get(problem.place);
    if (
      isWhole(problem) ||
      !(problem.picture || problem.question.trim() || studentsOf(problem).length)
    ) {
      asker.reset();
    } else if (known && isOf(known, problem) && asker.last?.problem.place !== problem.place) {
      asker.adopt(known);
    } else {
      const asking = asker.ask(fieldsFor(problem));
      this.#tell();
      const answer = await asking;
      if (!answer) return false;
      const { key, solution, pupil } = problem;
      const asked = { ...answer.problem, key, solution, pupil };
      this.#checked.set(problem.place, { problem: asked, reply: answer.reply, openClass });
    }
    return true;
  }

  /** @param {number} mine */
  async #checkOthers(mine) {
    const [sheet, { openClass }, problems] = [homework(), marking, problemsToMark()];
    for (const [done, problem] of problems.entries()) {
      if (mine !== this.#latest) return false;
      const { place } = problem;
      if (!sheet || place === null || isOf(this.#checked.get(place), problem)) continue;
      this.progress = { done, all: problems.length };
      this.#tell();
      const answer = await askAbout(sheet, place, "check", fieldsFor(sheet.problems[place]));
      if (answer.reply.isUnanswered) {
        this.#fail(answer.reply.error);
        return false;
      }
      this.#checked.set(place, { ...answer, openClass });
    }
    return true;
  }

  /**
   * A decision counts only once the server has the sheet with it, and they go one at a time.
   * @param {Checked[]} checked
   * @param {Map<string, any>} changes
   */
  #count(checked, changes) {
    const count = async () => {
      const latest = changes.size ? (this.last?.checked ?? checked) : checked;
      const marked = latest.filter(({ reply }) => reply.marked?.solutions.length);
      const decisions = withChanges(marking.decisions, changes);
      const questions = marked.map((one) => decided(one, decisions));
      const { sheet = null, error } = marked.length ? await request("tally", { questions }) : {};
      if (error) return this.#fail(changes.size ? `Your decision was not taken. ${error}` : error);
      if (changes.size) await marking.decide(changes);
      [this.last, this.error] = [{ checked: latest, marked, questions, sheet }, ""];
      this.#tell();
    };
    this.#counting = this.#counting.then(count);
    return this.#counting;
  }

  /** @param {string} error */
  #fail(error) {
    [this.error, this.progress] = [error, null];
    this.last &&= { ...this.last }; // so that a control which was changed in vain is drawn again
    this.#tell();
  }

  #tell() {
    this.dispatchEvent(new Event("change"));
  }
}
