// The checking tab: the problem on the left, students' work in the middle, our solution on the right.

import { verdict, working } from "../answer.js";
import { h, isEnter, labelled, refill } from "../dom.js";
import { acceptDrops, acceptPastes, bytesOf, download, dropZone, filePicker } from "../files.js";
import { FigureView } from "../figure/view.js";
import { icon, iconButton } from "../icons.js";
import { isShown, whenShown } from "../navigation.js";
import { request } from "../state/asking.js";
import { current } from "../state/current.js";
import { bound, choicesBox, ownFacts, questionForm } from "../state/form.js";
import { newId, problemOf, wordingOf } from "../state/problem.js";
import { isWhole, openPlace, PICTURES, splitPicture, takeFiles } from "../worksheet/opening.js";
import { Pages, progressBar, Strip } from "../worksheet/views.js";
import { Book, labelOf } from "./book.js";
import { chart } from "./homework.js";
import { marking } from "./marking.js";
import { Work } from "./work.js";

export const styles = ["figure", "answer", "check", "worksheet", "print"];

export const mount = (root) => new CheckTab(root);

const EXAMPLE = {
  image: "similar-triangles.png",
  solution: ["△ADE ~ △ABC (AA)", "AB = 6 + 3 = 9", "BC/8 = 6/9", "BC = 48/9 ≈ 5.3"],
};
const isTable = (file) => /\.(csv|tsv|xlsx?|ods)$/i.test(file.name);

const CLEARING = "Delete every class, solution and verdict that this browser keeps?";

const WITHOUT_A_KEY =
  "Give your key, under the question, to mark the final answers. The arithmetic is checked.";
const BY_THE_KEY = "Your key marks the final answers, and the arithmetic is checked.";

const HANDWRITTEN =
  "Handwritten work is not read. Type the student's lines, or upload a class as CSV or XLSX.";

class CheckTab {
  #root;
  #book = new Book();
  #said = [];
  #drawn = null;

  #figure = new FigureView("The problem's picture");
  #picker = filePicker({ accept: PICTURES, multiple: true, "aria-label": "Picture" }, takeFiles);
  #classPicker = filePicker({ accept: ".csv,.tsv,.xlsx", "aria-label": "Class file" }, ([file]) =>
    this.#takeClass(file),
  );
  #work = new Work(this.#book, this.#figure, () => this.#classPicker.click());
  #strip = new Strip(() => this.#progress());
  #pages = new Pages();
  #typing = h(
    "div.typing",
    {},
    labelled("The student's solution", this.#solutionBox()),
    h("button.button.primary", { onclick: confirmed }, "Check"),
  );
  #pictureBar = h("div.bar", { hidden: true });
  #notices = h("div.notices", { "aria-live": "polite" });
  #keeping = h("p.keeping.muted");
  #heading = h("h3");
  #model = h("div");

  constructor(root) {
    this.#root = root;
    const work = this.#work;
    root.classList.add("check", "empty");
    root.append(
      this.#strip.element,
      h(
        "div.card.picture",
        {},
        this.#pictureBar,
        this.#figure.element,
        this.#pages.element,
        dropZone(this.#picker, "Drop the diagram or the worksheet here"),
        this.#form(),
      ),
      h(
        "div.card.work",
        {},
        work.bar,
        h("div.sheet", {}, this.#typing, this.#notices, work.columns, work.element),
        this.#keeping,
      ),
      h("div.card.result", {}, this.#heading, this.#model),
      this.#picker,
      this.#classPicker,
    );
    acceptDrops(root, ({ files }, target) => this.#take([...files], target));
    acceptPastes(root, (file, target) => this.#take([file], target));
    for (const source of [current, marking]) source.addEventListener("change", () => this.#show());
    this.#book.addEventListener("change", () => this.#show());
    current.addEventListener("ask", () => isShown(root) && this.#check());
    whenShown("check", root, () => (this.#book.marks && this.#book.asker.reply) || this.#check());
    this.#show();
  }

  /** A picture that is put where a solution goes is someone's work, and not a new problem. */
  async #take(files, target) {
    const { picture, sheet, question } = current.problem;
    const [table, pictures] = [files.find(isTable), files.filter((file) => !isTable(file))];
    const isWork = !table && target.closest?.(".work") && (picture || sheet || question.trim());
    if (isWork) return this.#fail(HANDWRITTEN);
    if (pictures.length) await takeFiles(pictures);
    if (table) this.#takeClass(table);
  }

  /** A picture of several problems is a homework, unless the teacher has asked about one. */
  async #check() {
    await this.#book.check();
    await splitPicture();
    const { sheet, place, picture, question, isUnconfirmed } = current.problem;
    const isUnasked = isUnconfirmed || !question.trim();
    if (sheet && place === null && picture && isUnasked && isShown(this.#root)) openPlace(null);
  }

  /** Emptying the box, or typing over all of it, starts the next pupil's solution. */
  #solutionBox() {
    const placeholder = "One step a line, as the student wrote it";
    const box = bound(
      "solution",
      h("textarea.input", { rows: 5, placeholder, spellcheck: "false" }),
    );
    box.addEventListener("beforeinput", () => {
      if (box.selectionEnd - box.selectionStart === box.value.length)
        current.type({ pupil: newId() });
    });
    box.addEventListener("keydown", (event) => {
      if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) confirmed();
    });
    return box;
  }

  #form() {
    const onkeydown = (event) => {
      if (!isEnter(event) || !event.target.matches(".input")) return;
      event.preventDefault();
      confirmed();
    };
    const { field, notes } = questionForm(2);
    return h(
      "div.ask",
      { onkeydown },
      field,
      labelled("Choices, if any", choicesBox()),
      labelled(
        "Your key, if any",
        bound("key", h("input.input", { placeholder: "45", maxlength: 100 })),
      ),
      notes,
    );
  }

  #takeClass(file) {
    this.#work.showClass();
    this.#book.openClass(file);
  }

  async #tryExample() {
    const { examples, error } = await request("examples");
    if (error) return this.#fail(error);
    const { image: name, data, text } = examples.find(({ image }) => image === EXAMPLE.image);
    const picture = { name, file: new File([bytesOf(data)], name), isExample: true };
    const work = { solution: EXAMPLE.solution.join("\n"), pupil: newId() };
    current.replace(problemOf(picture, wordingOf(text), work));
  }

  async #edit() {
    if (!(await this.#book.asker.edit())) this.#show();
  }

  #fail(error) {
    this.#book.error = error;
    this.#show();
  }

  #progress() {
    const { progress } = this.#book;
    return (
      progress?.all > 1 && !this.#book.marks && progressBar(progress.done, progress.all, "Marking")
    );
  }

  #show() {
    const { asker, marks, error, progress } = this.#book;
    const { openClass, holdsWork, isKept } = marking;
    const { picture, sheet, place } = current.problem;
    this.#strip.show();
    this.#pages.show();
    const problem = [asker.reply, asker.figure, asker.failure, picture, sheet, place];
    const work = [
      marks,
      error,
      Boolean(progress),
      this.#work.student,
      openClass,
      holdsWork,
      isKept,
    ];
    const said = [...problem, ...work];
    if (said.every((part, n) => part === this.#said[n])) return;
    this.#said = said;
    this.#root.ariaBusy = Boolean(progress);
    this.#root.classList.toggle("whole", isWhole(current.problem));
    this.#typing.hidden = Boolean(openClass) || isWhole(current.problem);
    this.#showProblem();
    this.#showResult();
    this.#work.show(this.#introduction());
    this.#notify();
    const clear = () => confirm(CLEARING) && marking.clear();
    const kept = isKept
      ? "Kept in this browser only."
      : "This browser stores nothing, so a reload loses it.";
    refill(
      this.#keeping,
      holdsWork && [kept, " ", h("button.link", { onclick: clear }, "Clear students' work")],
    );
  }

  #showProblem() {
    const { figure } = this.#book.asker;
    const { picture } = current.problem;
    this.#root.classList.toggle("empty", !figure);
    if (figure !== this.#drawn) {
      this.#drawn = figure;
      this.#figure.pin([]);
      this.#figure.showScene(figure?.scene);
      if (figure)
        this.#figure.showPicture(figure.picture, figure.crop ?? this.#figure.reading?.home);
    }
    this.#pictureBar.hidden = !picture;
    refill(
      this.#pictureBar,
      h("span.name", {}, picture?.name),
      iconButton("upload", "Choose another picture", () => this.#picker.click()),
      iconButton("close", "Remove the picture", () => current.removePicture()),
      figure && h("button.button", { onclick: () => this.#edit() }, icon("edit"), "Open in editor"),
    );
  }

  #showResult() {
    const [{ reply }, sheet] = [this.#book.asker, this.#book.marks?.sheet];
    const waiting = (what) => h("p.muted", {}, `It appears here once ${what}.`);
    this.#heading.textContent = isWhole(current.problem)
      ? "How each question went"
      : "Model solution";
    if (isWhole(current.problem)) {
      const open = (q) => this.#work.open(null, q);
      return refill(this.#model, sheet ? chart(sheet, open) : waiting("a class is marked"));
    }
    if (!reply?.result) return refill(this.#model, waiting("the question is checked"));
    const { result, marked } = reply;
    const warns = Boolean(marked.doubt);
    refill(this.#model, verdict(result, { warns }), ownFacts(reply), working(result, this.#figure));
  }

  #notify() {
    const { asker, marks } = this.#book;
    const { student, question } = this.#work;
    const error = this.#book.error || asker.failure || asker.reply?.error;
    const summary = marks?.sheet?.questions[question];
    const doubt = marks?.sheet?.students[student]?.cells[question]?.check.doubt || summary?.doubt;
    const held = current.problem.key.trim() ? BY_THE_KEY : WITHOUT_A_KEY;
    const caution = doubt ? `${doubt} ${held}` : student < 0 && summary?.warning;
    const editor = h("button.link", { onclick: () => this.#edit() }, "Correct the reading");
    const { doubt: choice, notes = [] } = marking.openClass ?? {};
    const left = (marks?.checked ?? []).filter(
      ({ reply }) => reply.error && isWhole(current.problem),
    );
    const leftOut = left.map(
      ({ problem, reply }) => `${labelOf(problem)} is not marked. ${reply.error}`,
    );
    refill(
      this.#notices,
      error && h("p.notice.bad", { role: "alert" }, error),
      [choice, ...(student < 0 ? [...notes, ...leftOut] : [])].map(
        (words) => words && h("p.notice", {}, words),
      ),
      caution && h("p.notice", {}, caution, " ", asker.figure && editor),
    );
  }

  #introduction() {
    const { last, marks, progress } = this.#book;
    const hasWork = marking.openClass?.scripts.length || current.problem.solution.trim();
    if (progress && hasWork) return h("p.muted", {}, "Checking…");
    if (last?.sheet && hasWork && !marks) {
      return h("p.muted", {}, "The marks are withdrawn, since something has changed. Press Check.");
    }
    if (isWhole(current.problem) && !marking.openClass) {
      const columns =
        "a column for each question (Name, Q1, Q2) or a row for each (Name, Question, Solution)";
      return h("p.muted", {}, `Upload the class's typed work as CSV or XLSX, with ${columns}.`);
    }
    if (marking.openClass) return null;
    return h(
      "p.muted",
      {},
      "Each line is checked against the true values of the figure, whatever route the student takes. ",
      "For a class, upload a CSV or XLSX file with the columns Name and Solution. ",
      "The server stores no student's work. ",
      h("button.link", { onclick: () => this.#tryExample() }, "Try an example"),
    );
  }
}

const confirmed = () => current.ask({ isUnconfirmed: false });
