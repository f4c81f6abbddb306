// The checking tab: the problem on the left, students' work in the middle, our solution on the right.

import { verdict, working } from "../answer.js";
import { h, isEnter, labelled, refill, splitChoices } from "../dom.js";
import { acceptDrops, acceptPastes, bytesOf, download, dropZone, filePicker } from "../files.js";
import { FigureView } from "../figure/view.js";
import { icon, iconButton } from "../icons.js";
import { isShown, openInEditor, whenShown } from "../navigation.js";
import { orError } from "../panel.js";
import { classTable, markedLines } from "./marks.js";
import { print } from "./print.js";
import { Rulings } from "./rulings.js";

export const styles = ["figure", "answer", "check"];

export const mount = (root, call) => new CheckTab(root, call);

const EXAMPLE = {
  image: "similar-triangles.png",
  solution: ["△ADE ~ △ABC (AA)", "AB = 6 + 3 = 9", "BC/8 = 6/9", "BC = 48/9 ≈ 5.3"],
};
const isTable = (file) => /\.(csv|tsv|xlsx?|ods)$/i.test(file.name);

class CheckTab {
  #call;
  #root;
  #file = null;
  #class = null; // the name of the class file, and its students' lines
  #reply = {}; // the problem as solved, and the students as checked
  #tally = null; // the students after the teacher's rulings, and their common errors
  #rulings = new Rulings();
  #open = null; // the student of a class whose lines are shown
  #latest = 0;
  #isInEditor = false;

  #figure = new FigureView("The problem's picture");
  #picker = filePicker({ accept: "image/*,.heic,.heif", "aria-label": "Picture" }, ([file]) =>
    this.#takePicture(file),
  );
  #classPicker = filePicker({ accept: ".csv,.tsv,.xlsx", "aria-label": "Class file" }, ([file]) =>
    this.#takeClass(file),
  );
  #question = h("textarea.input", { rows: 2, placeholder: "Find x.", maxlength: 10_000 });
  #choices = h("input.input", { placeholder: "30; 45; 60; 90" });
  #key = h("input.input", { placeholder: "45", maxlength: 100 });
  #solution = h("textarea.input", {
    rows: 5,
    placeholder: "One step a line, as the student wrote it",
    spellcheck: "false",
  });
  #typing = h(
    "div.typing",
    {},
    labelled("The student's solution", this.#solution),
    h("button.button.primary", { onclick: () => this.#check() }, "Check"),
  );
  #pictureBar = h("div.bar", { hidden: true });
  #workBar = h("div.bar");
  #notices = h("div.notices", { "aria-live": "polite" });
  #marks = h("div.marks");
  #model = h("div");

  constructor(root, call) {
    [this.#root, this.#call] = [root, call];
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
        h("div.sheet", {}, this.#typing, this.#notices, this.#marks),
      ),
      h("div.card.result", {}, h("h3", {}, "Model solution"), this.#model),
      this.#picker,
      this.#classPicker,
    );
    acceptDrops(root, ({ files: [file] }) =>
      isTable(file) ? this.#takeClass(file) : this.#takePicture(file),
    );
    acceptPastes(root, (file) => this.#takePicture(file));
    this.#solution.addEventListener("keydown", (event) => {
      if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) this.#check();
    });
    addEventListener("beforeunload", (event) => this.#rulings.size && event.preventDefault());
    whenShown("check", root, () => this.#isInEditor && this.#check());
    this.#showProblem();
    this.#showWork();
  }

  #form() {
    const onkeydown = (event) => {
      if (!isEnter(event)) return;
      event.preventDefault();
      this.#check();
    };
    return h(
      "div.ask",
      { onkeydown },
      labelled("Question", this.#question),
      labelled("Choices, if any", this.#choices),
      labelled("Your key, if any", this.#key),
    );
  }

  #takePicture(file) {
    this.#file = file;
    this.#check();
  }

  async #takeClass(file) {
    const { students, error } = await orError(this.#call("open_class", {}, [file]));
    if (error) return this.#notify(error);
    [this.#class, this.#open] = [{ name: file.name, students }, null];
    this.#check();
  }

  #closeClass() {
    if (this.#rulings.size && !confirm("Close the class, and forget your own verdicts?")) return;
    this.#class = this.#open = null;
    this.#rulings.clear();
    this.#check();
  }

  async #tryExample() {
    const { examples, error } = await orError(this.#call("examples"));
    if (error) return this.#notify(error);
    const example = examples.find(({ image }) => image === EXAMPLE.image);
    [this.#question.value, this.#solution.value] = [example.text, EXAMPLE.solution.join("\n")];
    this.#choices.value = this.#key.value = "";
    this.#takePicture(new File([bytesOf(example.data)], example.image));
  }

  #send(handler, fields) {
    const problem = { question: this.#question.value, choices: splitChoices(this.#choices.value) };
    return orError(this.#call(handler, { ...problem, ...fields }, this.#file ? [this.#file] : []));
  }

  async #check() {
    const mine = ++this.#latest;
    [this.#root.ariaBusy, this.#isInEditor] = [true, false];
    const typed = this.#solution.value.trimEnd();
    const students =
      this.#class?.students ?? (typed ? [{ name: "", lines: typed.split("\n") }] : []);
    const reply = await this.#send("check", { key: this.#key.value, students });
    if (mine !== this.#latest) return;
    this.#reply = { ...reply, question: this.#question.value };
    this.#tally = reply.students?.length ? reply : null;
    this.#showProblem();
    if (this.#tally && this.#rulings.size) await this.#retally();
    else this.#showWork(reply.error);
    this.#root.ariaBusy = false;
  }

  async #retally() {
    const mine = ++this.#latest;
    const reply = await orError(
      this.#call("tally", { students: this.#rulings.addTo(this.#reply.students) }),
    );
    if (mine !== this.#latest) return;
    if (!reply.error) this.#tally = reply;
    this.#showWork(reply.error);
  }

  async #download(kind) {
    const { file, error } = await orError(
      this.#call("download", { students: this.#rulings.addTo(this.#reply.students), kind }),
    );
    if (error) return this.#notify(error);
    download(`${this.#class.name.replace(/\.\w+$/, "")}-checked.${kind}`, file);
  }

  async #edit() {
    const reply = await this.#send("open_in_editor", { diagram: this.#figure.reading?.diagram });
    if (reply.error) return this.#notify(reply.error);
    this.#isInEditor = true;
    openInEditor(reply.entry);
  }

  #showProblem() {
    const { picture, scene, result, doubt } = this.#reply;
    this.#root.classList.toggle("empty", !picture);
    this.#figure.pin([]);
    this.#figure.showScene(scene);
    if (picture) this.#figure.showPicture(picture, this.#figure.reading?.home);
    this.#pictureBar.hidden = !this.#file;
    refill(
      this.#pictureBar,
      h("span.name", {}, this.#file?.name),
      iconButton("upload", "Choose another picture", () => this.#picker.click()),
      iconButton("close", "Remove the picture", () => this.#takePicture(null)),
      picture &&
        h("button.button", { onclick: () => this.#edit() }, icon("edit"), "Open in editor"),
    );
    const waiting = h("p.muted", {}, "It appears here once there is a question.");
    refill(
      this.#model,
      result ? [verdict(result, Boolean(doubt)), working(result, this.#figure)] : waiting,
    );
  }

  #showWork(error = null) {
    const students = this.#tally?.students ?? [];
    const shown = this.#class ? this.#open : 0;
    const student = students[shown];
    const open = (n) => {
      this.#open = n;
      this.#figure.light([]);
      this.#showWork();
    };
    const overrule = (line, ruling) => {
      this.#rulings.set(this.#reply.students, shown, line, ruling);
      this.#retally();
    };
    this.#typing.hidden = Boolean(this.#class);
    refill(this.#workBar, this.#actions(student, open));
    refill(
      this.#marks,
      student
        ? markedLines(student.check, this.#figure, overrule)
        : this.#tally
          ? classTable(this.#tally, open)
          : this.#introduction(),
    );
    this.#notify(
      error,
      student?.check.doubt || this.#reply.doubt || "",
      student ? "" : this.#tally?.warning,
    );
  }

  #actions(student, open) {
    const button = (label, onclick, picture = null) =>
      h("button.button", { onclick, "data-key": label }, picture && icon(picture), label);
    const printed = student ? [student] : this.#tally?.students;
    const printing =
      printed && button(student ? "Print" : "Print all", () => print(this.#reply, printed));
    if (!this.#class) {
      return [
        h("strong.name", {}, "One student"),
        printing,
        button("Upload a class", () => this.#classPicker.click(), "upload"),
      ];
    }
    if (student) {
      const next =
        this.#open + 1 < this.#tally.students.length && button("Next", () => open(this.#open + 1));
      return [
        button("Class", () => open(null)),
        h("strong.name", {}, student.name),
        printing,
        next,
      ];
    }
    return [
      h("strong.name", {}, this.#class.name),
      this.#tally
        ? ["xlsx", "csv"].map((kind) =>
            button(kind.toUpperCase(), () => this.#download(kind), "download"),
          )
        : null,
      printing,
      button("Check", () => this.#check()),
      iconButton("close", "Close the class", () => this.#closeClass()),
    ];
  }

  #notify(error, doubt = "", warning = "") {
    const editor =
      this.#reply.picture &&
      h("button.link", { onclick: () => this.#edit() }, "Correct the reading");
    const held = "Until that is settled, only slips in calculation are marked wrong.";
    refill(
      this.#notices,
      error && h("p.notice.bad", { role: "alert" }, error),
      (doubt || warning) && h("p.notice", {}, doubt ? `${doubt} ${held} ` : `${warning} `, editor),
    );
  }

  #introduction() {
    if (this.#class) return null;
    return h(
      "p.muted",
      {},
      "Each line is checked against the true values of the figure, whatever route the student takes. ",
      "For a class, upload a CSV or XLSX file with the columns Name and Solution. ",
      "Students' work is not stored. ",
      h("button.link", { onclick: () => this.#tryExample() }, "Try an example"),
    );
  }
}
