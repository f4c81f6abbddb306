// A problem as the page holds it: a frozen record, so that a result can carry the one it answers.

import { splitChoices } from "../dom.js";

/**
 * @typedef {object} Picture A file, or the picture of an entry in the workspace.
 * @property {string} name
 * @property {File} [file]
 * @property {number} [entry]
 * @property {boolean} [isExample]
 */

/**
 * @typedef {object} Stored The problem's entry in the workspace, which holds its corrections.
 * @property {number} id
 * @property {number} revision
 * @property {string} question
 * @property {string[]} choices
 * @property {string[] | null} facts
 */

/** @typedef {{ question: string, choices: string }} Wording */
/** @typedef {Wording & { doubtful: string[] }} Printed */

/**
 * @typedef {object} Problem
 * @property {Picture | null} picture
 * @property {number | null} turns Null until the picture's text, or a person, says which way is up.
 * @property {number[] | null} crop With null, the server proposes one.
 * @property {Stored | null} stored
 * @property {string} question
 * @property {string} choices As typed, with semicolons.
 * @property {string[]} ignore Unread words that a person says don't matter.
 * @property {string[]} doubtful Words that were read from a picture unsurely, until a person agrees.
 * @property {string} key The teacher's answer.
 * @property {string} solution One student's lines, as typed.
 * @property {string} pupil Tells this solution's writer from the next one's.
 * @property {Wording} given What came with the picture, and so goes with it.
 * @property {Printed | null} printed What was read from the picture.
 * @property {boolean} isUnconfirmed Whether the question was read, and nobody has asked it yet.
 * @property {Worksheet | null} sheet The worksheet that it is on, or that its picture holds.
 * @property {number | null} place Its place there, or null while the whole sheet is shown.
 */

/**
 * @typedef {object} Worksheet It holds the latest version of each of its problems.
 * @property {string} name
 * @property {{ image: Blob, width: number, height: number }[]} pages
 * @property {{ label: string, page: number, box: number[], marks: number | null }[]} places
 * @property {Problem[]} problems
 * @property {boolean} isUsed Whether a person has opened any of its problems.
 */

export const WORDING = /** @type {const} */ (["question", "choices"]);

/** @type {Problem} */
export const BLANK = Object.freeze({
  picture: null,
  turns: null,
  crop: null,
  stored: null,
  question: "",
  choices: "",
  ignore: [],
  doubtful: [],
  key: "",
  solution: "",
  pupil: "",
  given: { question: "", choices: "" },
  printed: null,
  isUnconfirmed: false,
  sheet: null,
  place: null,
});

/** @param {string} text */
export const tidy = (text) => text.trim().replace(/\s+/g, " ");

/** @type {(one: unknown, other: unknown) => boolean} */
export const isEqual = (one, other) => JSON.stringify(one) === JSON.stringify(other);

export const newId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

/** @type {(question: string, choices?: string[]) => Wording} */
export const wordingOf = (question, choices = []) => ({ question, choices: choices.join("; ") });

/** @type {(picture: Picture | null, given: Wording, more?: Partial<Problem>) => Problem} */
export const problemOf = (picture, given, more) => ({
  ...BLANK,
  picture,
  ...given,
  given,
  ...more,
});

/** @param {Problem} problem */
export function fieldsOf(problem) {
  const { picture, stored, turns, crop, question, choices, ignore, isUnconfirmed } = problem;
  return {
    entry: picture?.entry ?? stored?.id ?? null,
    turns,
    crop,
    question: isUnconfirmed ? "" : question,
    choices: isUnconfirmed ? [] : splitChoices(choices),
    ignore,
    doubtful: isUnconfirmed ? [] : doubtfulIn(problem),
  };
}

/** @param {Problem} problem */
export const doubtfulIn = ({ question, doubtful }) =>
  doubtful.filter((words) => question.includes(words));

/**
 * A problem with another question. What was ignored in the old one lasts while the words do.
 * @type {(problem: Problem, question: string) => Problem}
 */
export function reworded(problem, question) {
  /** @param {string} words */
  const isKept = (words) => question.includes(words) || !problem.question.includes(words);
  return { ...problem, question, ignore: question.trim() ? problem.ignore.filter(isKept) : [] };
}

/** @param {Problem} problem */
export const filesOf = ({ picture }) => (picture?.file ? [picture.file] : []);

/** @type {(one: Problem, other: Problem) => boolean} */
export function isSameFigure(one, other) {
  /** @param {Problem} problem */
  const view = ({ turns, crop, stored }) => [turns, crop, stored?.id, stored?.revision];
  return one.picture === other.picture && isEqual(view(one), view(other));
}

/**
 * Whether two problems have the same answer.
 * @type {(one: Problem, other: Problem) => boolean}
 */
export function isSameProblem(one, other) {
  /** @param {Problem} problem */
  const asked = (problem) => {
    const { question, choices, ignore, doubtful } = fieldsOf(problem);
    return [tidy(question), choices, ignore, doubtful];
  };
  return one.place === other.place && isSameFigure(one, other) && isEqual(asked(one), asked(other));
}

/** @type {(problem: Problem, field: keyof Wording) => boolean} */
const isTyped = (problem, field) =>
  Boolean(problem[field].trim()) && tidy(problem[field]) !== tidy(problem.given[field]);

/** @param {Problem} problem */
export const isWorded = (problem) => WORDING.some((field) => isTyped(problem, field));

/**
 * Whether a problem holds anything of a person's that is kept nowhere else.
 * @param {Problem} problem
 */
export function isOwnWork(problem) {
  const { picture, key, solution, sheet } = problem;
  const isBrought = Boolean(sheet || (picture?.file && !picture.isExample));
  return isBrought || isWorded(problem) || Boolean(key.trim() || solution.trim());
}

/**
 * A problem with another's picture and what came with that. What a person typed stays.
 * @type {(problem: Problem, other: Problem) => Problem}
 */
export function withPictureOf(problem, other) {
  const { solution, pupil } = problem;
  const key = problem.key || other.key;
  const changed = { ...other, key, solution, pupil };
  for (const field of WORDING) if (isTyped(problem, field)) changed[field] = problem[field];
  if (isTyped(problem, "question")) {
    changed.ignore = problem.ignore.filter((words) => problem.question.includes(words));
  }
  return changed;
}

/**
 * A problem whose entry is now as `stored`. It takes the wording that has changed there.
 * @type {(problem: Problem, stored: Stored | null) => Problem}
 */
export function following(problem, stored) {
  if (!stored) return { ...problem, stored };
  const { id, revision, question, choices, facts } = stored;
  const changed = { ...problem, stored: { id, revision, question, choices, facts } };
  const now = wordingOf(question, choices);
  const known = problem.stored?.id === id ? problem.stored : null;
  const was = known && wordingOf(known.question, known.choices);
  const isAsked = !problem.question.trim() || tidy(problem.question) === tidy(question);
  for (const field of WORDING) {
    const isNews = was ? was[field] !== now[field] : isAsked && !problem[field].trim();
    if (!isNews || tidy(problem[field]) === tidy(now[field])) continue;
    changed[field] = now[field];
    changed.given = { ...changed.given, [field]: now[field] };
    changed.isUnconfirmed = false;
  }
  return changed;
}

/**
 * A problem whose picture asks something. That fills the form, but never in the place of what was
 * typed, and only once.
 * @type {(problem: Problem, printed: Printed) => Problem}
 */
export function offering(problem, printed) {
  if (!printed.question || printed.question === problem.printed?.question) return problem;
  const isFree = !problem.question.trim() || problem.question === problem.printed?.question;
  return isFree ? withPrinted({ ...problem, printed }) : { ...problem, printed };
}

/** @type {(problem: Problem) => Problem} */
export function withPrinted(problem) {
  if (!problem.printed) return problem;
  const { doubtful, ...given } = problem.printed;
  const choices = isTyped(problem, "choices") ? problem.choices : given.choices;
  return { ...reworded(problem, given.question), choices, given, doubtful, isUnconfirmed: true };
}
