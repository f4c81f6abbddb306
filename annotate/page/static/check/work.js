// The middle of the checking tab: one student, a class on one question, or a whole homework.

import { h, refill } from "../dom.js";
import { download } from "../files.js";
import { icon, iconButton } from "../icons.js";
import { current } from "../state/current.js";
import { isWhole, openPlace } from "../worksheet/opening.js";
import { homework, labelOf } from "./book.js";
import { columnPicker } from "./columns.js";
import { keyOf } from "./decisions.js";
import { answerGroups, schemeEditor, studentMarks } from "./grading.js";
import { commonErrors, markGrid, spread, toLookAt } from "./homework.js";
import { marking } from "./marking.js";
import { classTable, markedLines } from "./marks.js";
import { print } from "./print.js";

/** @import { Book, Marks } from "./book.js" */

/** @type {(label: string, onclick: () => void, picture?: string) => HTMLElement} */
const button = (label, onclick, picture) =>
  h("button.button", { onclick, "data-key": label }, picture && icon(picture), label);

export class Work {
  bar = h("div.bar");
  columns = h("div");
  element = h("div.marks");
  /** @type {string | null} The name of the student of a class whose lines are shown. */
  #open = null;
  #book;
  #figure;
  #upload;

  /**
   * @param {Book} book
   * @param {import("../figure/view.js").FigureView} figure
   * @param {() => void} upload Asks for a class file.
   */
  constructor(book, figure, upload) {
    this.#book = book;
    this.#figure = figure;
    this.#upload = upload;
  }

  /** The place on the mark sheet of the student who is shown, or -1. */
  get student() {
    /** @type {{ name: string }[]} */
    const students = this.#book.marks?.sheet?.students ?? [];
    return students.findIndex(({ name }) => !marking.openClass || name === this.#open);
  }

  /** The place on the mark sheet of the current problem, or -1. */
  get question() {
    const marked = this.#book.marks?.marked ?? [];
    return marked.findIndex(({ problem }) => problem.place === current.problem.place);
  }

  /** @type {(student: number | null, q?: number) => void} */
  open(student, q) {
    const { marks } = this.#book;
    this.#open = student === null ? null : marks?.sheet?.students[student].name;
    this.#figure.light([]);
    if (marks && q !== undefined && q !== this.question) openPlace(marks.marked[q].problem.place);
    else this.#book.dispatchEvent(new Event("change"));
    this.element.parentElement?.scrollTo(0, 0);
  }

  showClass() {
    this.#open = null;
  }

  /** @param {unknown} otherwise What to show while there are no marks. */
  show(otherwise) {
    const [{ marks }, { openClass }, { student }] = [this.#book, marking, this];
    const labels = (homework()?.problems ?? [current.problem]).map(labelOf);
    const isPicking = Boolean(this.columns.querySelector("[open]"));
    const hasPicker = openClass?.columns.length && student < 0 && current.problem.place === null;
    const choose = this.#book.chooseColumns.bind(this.#book);
    refill(this.bar, this.#actions(marks));
    refill(
      this.columns,
      (hasPicker || openClass?.doubt) && openClass?.columns.length
        ? columnPicker(openClass, labels, choose, isPicking)
        : null,
    );
    refill(this.element, marks?.sheet ? this.#marks(marks) : otherwise);
  }

  /** @param {Marks} marks */
  #marks(marks) {
    const { student, question } = this;
    if (!isWhole(current.problem)) {
      if (question < 0) return h("p.muted", {}, "This question is not marked.");
      return student < 0 ? this.#class(marks, question) : this.#solution(marks, question);
    }
    if (student < 0)
      return [this.#toLookAt(marks), markGrid(marks.sheet ?? {}, this.open.bind(this))];
    return marks.questions.map(({ label, text }, q) => {
      const name = h("button.link", { onclick: () => this.open(student, q) }, label);
      return h("section.question", {}, h("p", {}, name, " ", text), this.#solution(marks, q));
    });
  }

  /** @param {Marks} marks */
  #toLookAt({ sheet }) {
    const cells = toLookAt(sheet ?? {});
    if (!cells.length) return h("p.summary", { "data-verdict": "true" }, "No mark needs your eye.");
    const [student, q] = cells[0];
    const start = h("button.link", { onclick: () => this.open(student, q) }, "Look at them");
    return h(
      "p.notice",
      {},
      `${cells.length} of the marks, shown with a “?”, need your eye. `,
      start,
    );
  }

  /** @type {(marks: Marks, q: number) => import("./grading.js").Grading} */
  #grading = (marks, q) => ({ marks, q, decide: (changes) => this.#book.decide(changes) });

  /** @type {(marks: Marks, q: number) => HTMLElement} */
  #scheme = (marks, q) =>
    schemeEditor(this.#grading(marks, q), Boolean(this.element.querySelector(".scheme[open]")));

  /** @type {(marks: Marks, q: number) => unknown} */
  #class(marks, q) {
    const summary = marks.sheet?.questions[q];
    const errors = commonErrors(summary.errors, 5);
    const [sentence, table] = classTable(marks.sheet, q, (/** @type {number} */ n) => this.open(n));
    return [
      this.#scheme(marks, q),
      sentence,
      spread(marks.sheet ?? {}, q),
      errors && h("section", {}, h("h3", {}, "Most common errors"), errors),
      answerGroups(this.#grading(marks, q)),
      table,
    ];
  }

  /** @type {(marks: Marks, q: number) => unknown} */
  #solution(marks, q) {
    const [{ student }, checked] = [this, marks.marked[q]];
    /** @type {(line: number, verdict: string) => void} */
    const overrule = (line, verdict) => {
      const isOurs = checked.reply.marked.solutions[student].check.lines[line].verdict === verdict;
      const isSettled = marks.questions[q].solutions[student].answer !== null;
      this.#book.decide(
        new Map([[keyOf(checked, student, line), isOurs && !isSettled ? null : verdict]]),
      );
    };
    return [
      markedLines(marks.sheet?.students[student].cells[q].check, this.#figure, overrule, q),
      studentMarks(this.#grading(marks, q), student),
      !marking.openClass && this.#scheme(marks, q),
    ];
  }

  /** @param {Marks | null} marks */
  #actions(marks) {
    const [{ openClass }, { student, question }, sheet] = [marking, this, marks?.sheet];
    const printing =
      sheet && button(student < 0 ? "Print all" : "Print", () => this.#print(student));
    if (!openClass) {
      const title = isWhole(current.problem) ? "Homework" : "One student";
      return [
        h("strong.name", {}, title),
        printing,
        button("Upload a class", this.#upload, "upload"),
      ];
    }
    if (sheet && student >= 0) {
      const { name, total } = sheet.students[student];
      const cells = toLookAt(sheet).filter(([n, q]) => n !== student || q !== question);
      const eye =
        cells.find(([n, q]) => q > question || (q === question && n > student)) ?? cells[0];
      return [
        button("Class", () => this.open(null)),
        h("strong.name", {}, name),
        homework() && h("span.count", {}, `Total ${total} / ${sheet.out_of}`),
        printing,
        eye && button("Next “?”", () => this.open(eye[0], eye[1])),
        student + 1 < sheet.students.length && button("Next", () => this.open(student + 1)),
      ];
    }
    return [
      h("strong.name", {}, openClass.name),
      sheet &&
        ["xlsx", "csv"].map((kind) =>
          button(kind.toUpperCase(), () => this.#download(kind), "download"),
        ),
      printing,
      button("Check", () => current.ask({ isUnconfirmed: false })),
      iconButton("upload", "Upload a class", this.#upload),
      iconButton("close", "Close the class", () => {
        marking.close();
        this.#book.check();
      }),
    ];
  }

  /** @param {number} student */
  async #print(student) {
    const marks = await this.#book.settled();
    if (!marks?.sheet) return;
    const open = student < 0 ? toLookAt(marks.sheet).length : 0;
    if (open && !confirm(`${open} of the marks still need your eye. Print them as they are?`))
      return;
    print(marks, student < 0 ? [...marks.sheet.students.keys()] : [student]);
  }

  /** @param {string} kind */
  async #download(kind) {
    const name = marking.openClass?.name.replace(/\.\w+$/, "");
    const file = await this.#book.download(kind);
    if (file) download(`${name}-checked.${kind}`, file);
  }
}
