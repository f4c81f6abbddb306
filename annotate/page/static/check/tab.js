// The checking tab: the problem on the left, students' work in the middle, our solution on the right.

import { verdict, working } from "../answer.js";
import { h, isEnter, labelled, refill } from "../dom.js";
import { acceptDrops, acceptPastes, bytesOf, download, dropZone, filePicker } from "../files.js";
import { FigureView } from "../figure/view.js";
import { icon, iconButton } from "../icons.js";
import { isShown, whenShown } from "../navigation.js";
import { Asker, request } from "../state/asking.js";
import { current } from "../state/current.js";
import { bound, choicesBox, ownFacts, questionForm } from "../state/form.js";
import { isSameProblem, newId, problemOf, wordingOf } from "../state/problem.js";
import { columnPicker } from "./columns.js";
import { marking, withChanges } from "./marking.js";
import { classTable, markedLines } from "./marks.js";
import { print } from "./print.js";
import { keyOf, ruled } from "./rulings.js";

export const styles = ["figure", "answer", "check"];

export const mount = (root) => new CheckTab(root);

const EXAMPLE = {
  image: "similar-triangles.png",
  solution: ["△ADE ~ △ABC (AA)", "AB = 6 + 3 = 9", "BC/8 = 6/9", "BC = 48/9 ≈ 5.3"],
};
const isTable = (file) => /\.(csv|tsv|xlsx?|ods)$/i.test(file.name);

const CLEARING = "Delete every class, solution and verdict that this browser keeps?";

class CheckTab {
  #root;
  #asker = new Asker("check");
  #last = null; // a `problem` and an `openClass` as checked, the `reply`, and the `tally` of it
  #open = null; // the student of a class whose lines are shown
  #error = "";
  #ruling = Promise.resolve(); // verdicts go to the server one at a time
  #said = [];
  #drawn = null;

  #figure = new FigureView("The problem's picture");
  #picker = filePicker({ accept: "image/*,.heic,.heif", "aria-label": "Picture" }, ([file]) =>
    current.takePicture(file),
  );
  #classPicker = filePicker({ accept: ".csv,.tsv,.xlsx", "aria-label": "Class file" }, ([file]) =>
    this.#takeClass(file),
  );
  #typing = h(
    "div.typing",
    {},
    labelled("The student's solution", this.#solutionBox()),
    h("button.button.primary", { onclick: confirmed }, "Check"),
  );
  #pictureBar = h("div.bar", { hidden: true });
  #workBar = h("div.bar");
  #notices = h("div.notices", { "aria-live": "polite" });
  #columns = h("div");
  #marked = h("div.marks");
  #keeping = h("p.keeping.muted");
  #model = h("div");

  constructor(root) {
    this.#root = root;
    root.classList.add("check", "empty");
    root.append(
      h(
        "div.card.picture",
        {},
        this.#pictureBar,
        this.#figure.element,
        dropZone(this.#picker, "Drop the problem's diagram here"),
        this.#form(),
      ),
      h(
        "div.card.work",
        {},
        this.#workBar,
        h("div.sheet", {}, this.#typing, this.#notices, this.#columns, this.#marked),
        this.#keeping,
      ),
      h("div.card.result", {}, h("h3", {}, "Model solution"), this.#model),
      this.#picker,
      this.#classPicker,
    );
    acceptDrops(root, ({ files: [file] }) =>
      isTable(file) ? this.#takeClass(file) : current.takePicture(file),
    );
    acceptPastes(root, (file) => current.takePicture(file));
    current.addEventListener("change", () => this.#show());
    marking.addEventListener("change", () => this.#show());
    current.addEventListener("ask", () => isShown(root) && this.#check());
    whenShown("check", root, () => this.#marks || this.#check());
    this.#show();
  }

  /** The marks, if they are those of the problem, the key and the work that the page shows. */
  get #marks() {
    const [last, { problem }] = [this.#last, current];
    if (!last || last.openClass !== marking.openClass) return null;
    const work = ({ key, solution, pupil }) =>
      [key.trim(), !last.openClass && pupil + solution.trimEnd()].join();
    return isSameProblem(last.problem, problem) && work(last.problem) === work(problem)
      ? last
      : null;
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

  /** The file is copied, since the teacher may go on to change it in a spreadsheet. */
  async #takeClass(file, chosen = []) {
    const questions = [{ text: current.problem.question }];
    const reply = await request("open_class", { questions, chosen }, [file]);
    if (reply.error) return this.#fail(reply.error);
    const copy = new File([await file.arrayBuffer()], file.name);
    this.#open = null;
    marking.open({ ...reply, name: file.name, file: copy, chosen });
    this.#check();
  }

  #closeClass() {
    this.#open = null;
    marking.close();
    this.#check();
  }

  async #tryExample() {
    const { examples, error } = await request("examples");
    if (error) return this.#fail(error);
    const { image: name, data, text } = examples.find(({ image }) => image === EXAMPLE.image);
    const picture = { name, file: new File([bytesOf(data)], name), isExample: true };
    const work = { solution: EXAMPLE.solution.join("\n"), pupil: newId() };
    current.replace(problemOf(picture, wordingOf(text), work));
  }

  async #check() {
    const [{ openClass }, { picture, question, key, solution, isUnconfirmed }] = [
      marking,
      current.problem,
    ];
    const typed = solution.trim()
      ? [{ name: "", solutions: [solution.trimEnd().split("\n")] }]
      : [];
    const scripts = isUnconfirmed ? [] : (openClass?.scripts ?? typed);
    const students = scripts.map(({ name, solutions: [lines] }) => ({ name, lines }));
    this.#error = "";
    if (!picture && !question.trim() && !students.length) {
      this.#asker.reset();
      return this.#show();
    }
    const asking = this.#asker.ask({ key, students });
    this.#show();
    const answer = await asking;
    if (answer)
      await this.#tally({ ...answer, openClass, problem: { ...answer.problem, key, solution } });
    this.#show();
  }

  /** Marks change only once the server has counted them, so screen, print and file agree. */
  #tally(marks, changes = new Map()) {
    const count = async () => {
      const students =
        marks.reply.students?.length && ruled(marks, withChanges(marking.decisions, changes));
      const tally = students ? await request("tally", { students }) : null;
      if (tally?.error)
        return this.#fail(
          changes.size ? `Your verdict was not taken. ${tally.error}` : tally.error,
        );
      await marking.decide(changes);
      if (!changes.size || marks.reply === this.#last.reply)
        this.#last = { ...marks, students, tally };
      this.#error = "";
      this.#show();
    };
    this.#ruling = this.#ruling.then(count);
    return this.#ruling;
  }

  async #download(kind) {
    await this.#ruling;
    const { students, openClass } = this.#marks;
    const { file, error } = await request("download", { students, kind });
    if (error) return this.#fail(error);
    download(`${openClass.name.replace(/\.\w+$/, "")}-checked.${kind}`, file);
  }

  async #edit() {
    if (!(await this.#asker.edit())) this.#show();
  }

  #fail(error) {
    [this.#error, this.#said] = [error, []];
    this.#show();
  }

  #show() {
    const { reply, figure, failure, isBusy } = this.#asker;
    const { openClass, holdsWork, isKept } = marking;
    const problem = [reply, figure, failure, isBusy, current.problem.picture];
    const said = [...problem, this.#marks, this.#open, this.#error, openClass, holdsWork, isKept];
    if (said.every((part, n) => part === this.#said[n])) return;
    this.#said = said;
    this.#root.ariaBusy = isBusy;
    this.#showProblem();
    this.#showWork();
    const clear = () => confirm(CLEARING) && marking.clear();
    refill(
      this.#keeping,
      holdsWork && [
        isKept
          ? "Kept in this browser only. "
          : "This browser stores nothing, so a reload loses it. ",
        h("button.link", { onclick: clear }, "Clear students' work"),
      ],
    );
  }

  #showProblem() {
    const { reply, figure } = this.#asker;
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
    const waiting = h("p.muted", {}, "It appears here once the question is checked.");
    refill(
      this.#model,
      reply?.result
        ? [
            verdict(reply.result, { warns: Boolean(reply.doubt) }),
            ownFacts(reply),
            working(reply.result, this.#figure),
          ]
        : waiting,
    );
  }

  #showWork() {
    const [marks, { openClass }] = [this.#marks, marking];
    const shown = openClass ? this.#open : 0;
    const student = marks?.tally?.students[shown];
    const open = (n) => {
      this.#open = n;
      this.#figure.light([]);
      this.#show();
    };
    const overrule = (line, ruling) => {
      const isOurs = marks.reply.students[shown].check.lines[line].verdict === ruling;
      this.#tally(marks, new Map([[keyOf(marks, shown, line), isOurs ? null : ruling]]));
    };
    const choose = (columns) => this.#takeClass(openClass.file, columns);
    const isPicking = Boolean(this.#columns.querySelector("[open]"));
    this.#typing.hidden = Boolean(openClass);
    refill(this.#workBar, this.#actions(student, open));
    refill(
      this.#columns,
      openClass && !student && columnPicker(openClass, [""], choose, isPicking),
    );
    refill(
      this.#marked,
      student
        ? markedLines(student.check, this.#figure, overrule)
        : marks?.tally
          ? classTable(marks.tally, open)
          : this.#introduction(),
    );
    this.#notify(student?.check.doubt || marks?.reply.doubt, !student && marks?.tally?.warning);
  }

  #actions(student, open) {
    const [marks, { openClass }] = [this.#marks, marking];
    const button = (label, onclick, picture = null) =>
      h("button.button", { onclick, "data-key": label }, picture && icon(picture), label);
    const printed = student ? [student] : marks?.tally?.students;
    const problem = marks && { picture: marks.reply.picture, question: marks.problem.question };
    const printing =
      printed && button(student ? "Print" : "Print all", () => print(problem, printed));
    if (!openClass) {
      return [
        h("strong.name", {}, "One student"),
        printing,
        button("Upload a class", () => this.#classPicker.click(), "upload"),
      ];
    }
    if (student) {
      const next =
        this.#open + 1 < marks.tally.students.length && button("Next", () => open(this.#open + 1));
      return [
        button("Class", () => open(null)),
        h("strong.name", {}, student.name),
        printing,
        next,
      ];
    }
    return [
      h("strong.name", {}, openClass.name),
      marks?.tally &&
        ["xlsx", "csv"].map((kind) =>
          button(kind.toUpperCase(), () => this.#download(kind), "download"),
        ),
      printing,
      button("Check", confirmed),
      iconButton("upload", "Upload a class", () => this.#classPicker.click()),
      iconButton("close", "Close the class", () => this.#closeClass()),
    ];
  }

  #notify(doubt, warning) {
    const { figure, failure, reply } = this.#asker;
    const error = this.#error || failure || reply?.error;
    const editor =
      figure && h("button.link", { onclick: () => this.#edit() }, "Correct the reading");
    const held = "Until that is settled, only slips in calculation are marked wrong.";
    const { doubt: choice, notes = [] } = marking.openClass ?? {};
    refill(
      this.#notices,
      error && h("p.notice.bad", { role: "alert" }, error),
      [choice, ...notes].map((words) => words && h("p.notice", {}, words)),
      (doubt || warning) && h("p.notice", {}, doubt ? `${doubt} ${held} ` : `${warning} `, editor),
    );
  }

  #introduction() {
    const hasWork = marking.openClass?.scripts.length || current.problem.solution.trim();
    if (this.#last?.tally && hasWork && !this.#marks && !this.#asker.isBusy) {
      return h("p.muted", {}, "The marks are withdrawn, since something has changed. Press Check.");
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
