// The controls with which a teacher changes a scheme, like answers, a mark or a comment.

import { lead } from "../answer.js";
import { field, h, labelled } from "../dom.js";
import { keyOf, schemeKey } from "./decisions.js";

/** @import { Reply } from "../state/current.js" */
/** @import { Marks } from "./book.js" */

/**
 * @typedef {object} Grading One question of the marks, and how a decision on it is made.
 * @property {Marks} marks
 * @property {number} q Its place on the mark sheet.
 * @property {(changes: Map<string, any>) => void} decide
 */

/** @type {Record<string, string>} */
export const ANSWERS = { right: "Right", wrong: "Wrong", missing: "None", unknown: "Not judged" };

/** @type {Record<string, string>} */
const KINDS = {
  method: "Method",
  answer: "Answer",
  reasons: "Reasons",
  units: "Units",
  accuracy: "Accuracy",
};
/** @type {Record<string, string>} */
const VERDICT_OF = { right: "true", wrong: "false" };
const MOST_MARKS = 100;

/** @param {Reply} criterion */
const nameOf = ({ part, kind }) => `${lead(part)} ${KINDS[kind]}`.trim();

/**
 * A box for a number from 0 to `max`. Anything else is pointed out and not handed over.
 * @type {(name: string, value: number, max: number, step: number, take: (n: number) => void) => HTMLElement}
 */
function numberBox(name, value, max, step, take) {
  const attributes = { type: "number", min: 0, max, step, required: true, value };
  /** @param {{ target: HTMLInputElement }} event */
  const onchange = ({ target }) => target.reportValidity() && take(target.valueAsNumber);
  return h("input.input.marks-box", {
    ...attributes,
    "aria-label": name,
    "data-key": name,
    onchange,
  });
}

/** @type {(grading: Grading, isOpen: boolean) => HTMLElement} */
export function schemeEditor({ marks, q, decide }, isOpen) {
  const key = schemeKey(marks.marked[q]);
  /** @type {Reply[]} */
  const scheme = marks.questions[q].scheme;
  /** @param {Reply[] | null} changed */
  const become = (changed) => decide(new Map([[key, changed]]));
  const parts = [...new Set(scheme.map(({ part }) => part))];
  const all = parts.flatMap((part) =>
    Object.keys(KINDS).map(
      (kind) =>
        scheme.find((one) => one.part === part && one.kind === kind) ?? {
          kind,
          part,
          marks: 0,
          words: "",
        },
    ),
  );
  const criteria = [...scheme, ...all.filter((one) => !scheme.includes(one))];
  const rows = criteria.map((criterion) => {
    /** @param {number} worth */
    const take = (worth) => {
      const changed = criteria.map((one) => (one === criterion ? { ...one, marks: worth } : one));
      become(changed.filter((one, n) => one.marks > 0 || n < scheme.length));
    };
    const box = numberBox(`Marks for ${nameOf(criterion)}`, criterion.marks, MOST_MARKS, 1, take);
    return h(
      "li",
      {},
      box,
      h("strong", {}, nameOf(criterion)),
      h("span.muted", {}, criterion.words),
    );
  });
  const inBrief = scheme.filter(({ marks }) => marks).map((one) => `${nameOf(one)} ${one.marks}`);
  const isOwn = scheme !== marks.marked[q].reply.marked.scheme;
  return h(
    "details.scheme",
    { open: isOpen },
    h("summary.name", {}, h("strong", {}, "Mark scheme"), " ", inBrief.join(", ")),
    h("ul", {}, rows),
    isOwn && h("button.link", { onclick: () => become(null) }, "Use the proposed scheme"),
  );
}

/**
 * Like answers, each with one decision for all who gave it.
 * @param {Grading} grading
 */
export function answerGroups({ marks, q, decide }) {
  /** @type {Reply[]} */
  const groups = marks.sheet?.questions[q].groups ?? [];
  /** @type {Reply[]} */
  const solutions = marks.questions[q].solutions;
  const rows = groups.map(({ answer, verdict, students }) => {
    const members = [...solutions.keys()].filter((n) => students.includes(solutions[n].name));
    /** @param {{ target: HTMLSelectElement }} event */
    const onchange = ({ target: { value } }) => {
      /** @param {number} n */
      const ruling = (n) => (solutions[n].check.answer === value ? null : value);
      decide(new Map(members.map((n) => [keyOf(marks.marked[q], n, "answer"), ruling(n)])));
    };
    const options = [...new Set(["right", "wrong", verdict])].map((value) =>
      h("option", { value, selected: value === verdict }, ANSWERS[value]),
    );
    const name = `Everyone who answered ${answer}`;
    return h(
      "li",
      { "data-verdict": VERDICT_OF[verdict] ?? "unknown" },
      h("span.count", {}, `${students.length} ×`),
      h("strong.name", { title: answer }, answer),
      h("span.name.muted", { title: students.join(", ") }, students.join(", ")),
      h("select.input", { "aria-label": name, "data-key": name, onchange }, options),
    );
  });
  return (
    rows.length > 0 && h("section", {}, h("h3", {}, "Answers given"), h("ul.groups", {}, rows))
  );
}

/**
 * What a student earned and why, with the teacher's own mark and comment.
 * @type {(grading: Grading, student: number) => HTMLElement}
 */
export function studentMarks({ marks, q, decide }, student) {
  const cell = marks.sheet?.students[student].cells[q];
  const { label, solutions } = marks.questions[q];
  /** @type {(subject: "marks" | "comment", value: unknown) => void} */
  const set = (subject, value) =>
    decide(new Map([[keyOf(marks.marked[q], student, subject), value]]));
  /** @param {"marks" | "comment"} subject */
  const reset = (subject) =>
    solutions[student][subject] !== null &&
    h("button.link", { onclick: () => set(subject, null) }, `Use the proposed ${subject}`);
  /** @type {Reply[]} */
  const awards = cell.check.awards;
  const earned = awards
    .filter(({ marks }) => marks)
    .map((award) =>
      h(
        "li",
        {},
        `${nameOf(award)} ${award.earned}/${award.marks}. `,
        h("span.muted", {}, award.why),
      ),
    );
  const comment = field(
    `comment-${q}-${student}`,
    cell.comment,
    (/** @type {string} */ text) => set("comment", text),
    { rows: 2, maxlength: 5000 },
    "textarea",
  );
  const own = numberBox(`Marks ${label}`.trim(), cell.marks, cell.out_of, 0.5, (n) =>
    set("marks", n),
  );
  const agree = h(
    "button.button.small",
    { onclick: () => set("marks", cell.marks) },
    "Keep this mark",
  );
  return h(
    "div.grading",
    {},
    cell.needs_eye && h("p.notice", {}, cell.needs_eye, " ", agree),
    h(
      "div.earned",
      {},
      h("div.total", {}, own, `/ ${cell.out_of}`),
      h("ul", {}, earned),
      reset("marks"),
    ),
    labelled(`Comment ${label}`.trim(), comment),
    reset("comment"),
  );
}
