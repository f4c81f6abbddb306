// The solving tab: the question on the left, the figure in the middle, the answer on the right.

import { Description, verdict, working } from "../answer.js";
import { h, isEnter, labelled, refill } from "../dom.js";
import { acceptDrops, acceptPastes, bytesOf, dropZone, filePicker } from "../files.js";
import { FigureView } from "../figure/view.js";
import { icon, iconButton } from "../icons.js";
import { isShown, whenShown } from "../navigation.js";
import { orError } from "../panel.js";
import { Asker } from "../state/asking.js";
import { current } from "../state/current.js";
import { choicesBox, ownFacts, questionForm } from "../state/form.js";
import { fieldsOf, problemOf, wordingOf } from "../state/problem.js";
import { answerAll, answering, repliesTo } from "../worksheet/answers.js";
import { printKey } from "../worksheet/key.js";
import { isWhole, PICTURES, splitPicture, takeFiles } from "../worksheet/opening.js";
import { answerList, Pages, progressBar, Strip } from "../worksheet/views.js";
import { Crop } from "./crop.js";
import { Models } from "./models.js";

export const styles = ["figure", "answer", "solve", "models", "worksheet", "print"];

const WORDED = [
  "A 5 m ladder leans against a wall with its foot 1.4 m from the wall. How high up the wall does it reach?",
  "A cone has radius 5 cm and height 12 cm. (a) Find its slant height. (b) Find its volume.",
  "Find the distance between A(1, 2) and B(7, 10).",
];

export const mount = (root, call) => new SolveTab(root, call);

class SolveTab {
  #call;
  #root;
  #models;
  #asker = new Asker("solve");
  #drawn = null; // the reply whose figure is shown
  #said = []; // what the answer's column was last made from

  #figure = new FigureView("The picture, with what was read drawn over it");
  #description = new Description(this.#figure);
  #crop = new Crop(this.#figure, (crop) => current.ask({ crop, stored: null }));
  #picker = filePicker({ accept: PICTURES, multiple: true, "aria-label": "Picture" }, takeFiles);
  #strip = new Strip((sheet) => this.#sheetActions(sheet));
  #pages = new Pages();
  #answers = h("div");
  #examples = h("div.examples");
  #bar = h("div.bar", { hidden: true });
  #gloss = h("p.gloss");
  #outcome = h("div.outcome", { "aria-live": "polite" });
  #working = h("div");

  constructor(root, call) {
    [this.#root, this.#call, this.#models] = [root, call, new Models(call)];
    root.classList.add("solve", "empty");
    root.append(
      this.#strip.element,
      this.#form(),
      h("div.card.picture", {}, [
        this.#bar,
        this.#crop.note,
        this.#figure.element,
        this.#pages.element,
        dropZone(this.#picker, "Drop a diagram or a worksheet here"),
      ]),
      h("div.card.result", {}, [
        this.#outcome,
        this.#models.element,
        this.#working,
        this.#answers,
        this.#description.element,
      ]),
    );
    this.#figure.addEventListener("hover", ({ detail: id }) => {
      const { reading } = this.#figure;
      this.#figure.light(id ? reading.related(id) : []);
      this.#gloss.textContent = id ? reading.sentenceOf(id) : "";
    });
    this.#figure.stage.append(this.#gloss);
    acceptDrops(root, ({ files }) => takeFiles([...files]));
    acceptPastes(root, (file) => takeFiles([file]));
    this.#crop.outlines = () => this.#outlines;
    current.addEventListener("change", () => this.#show());
    current.addEventListener("ask", () => isShown(root) && this.#solve());
    whenShown("solve", root, () => (this.#asker.reply ? answerAll() : this.#solve()));
    this.#show();
    this.#loadExamples();
  }

  #form() {
    const onkeydown = (event) => {
      if (!isEnter(event) || !event.target.matches(".input:not(select)")) return;
      event.preventDefault();
      this.#confirm();
    };
    const { field, notes } = questionForm(4);
    return h(
      "div.card.ask",
      { onkeydown },
      field,
      notes,
      this.#models.restatement,
      labelled("Choices, if any", choicesBox()),
      this.#models.chooser,
      h("button.button.primary", { onclick: () => this.#confirm() }, "Solve"),
      h("h3", {}, "Examples"),
      this.#examples,
      this.#picker,
    );
  }

  #showBar() {
    const { choosing, box } = this.#crop;
    const isPicture = !this.#root.classList.contains("empty");
    const crop = { "aria-pressed": choosing, onclick: () => this.#toggleCrop() };
    const { picture } = current.problem;
    this.#bar.hidden = !picture && !isPicture;
    if (!picture) {
      const add = h(
        "button.button",
        { onclick: () => this.#picker.click() },
        icon("upload"),
        "Add a picture",
      );
      return refill(this.#bar, h("span.name", {}, "Drawn from the question"), add);
    }
    refill(
      this.#bar,
      h("span.name", {}, choosing ? "Drag a box round the figure." : picture?.name),
      isPicture && [
        h("button.button.plain", crop, icon("crop"), box ? "Uncrop" : "Crop"),
        iconButton("turn", "Rotate", () => this.#turn()),
        iconButton("upload", "Choose another picture", () => this.#picker.click()),
      ],
      iconButton("close", "Remove the picture", () => current.removePicture()),
      isPicture &&
        h("button.button", { onclick: () => this.#edit() }, icon("edit"), "Open in editor"),
    );
  }

  async #loadExamples() {
    const { examples = [] } = await orError(this.#call("examples"));
    const buttons = examples.map((example) => {
      const file = new File([bytesOf(example.data)], example.image);
      const onclick = () => {
        const picture = { name: file.name, file, isExample: true };
        current.replace(problemOf(picture, wordingOf(example.text, example.choices)));
      };
      const picture = h("img", {
        src: URL.createObjectURL(file),
        alt: example.title ?? example.text,
      });
      return h("button.example", { onclick, title: example.text }, picture);
    });
    refill(this.#examples, buttons);
  }

  #turn() {
    current.ask({ turns: ((current.problem.turns ?? 0) + 1) % 4, crop: null, stored: null });
  }

  #toggleCrop() {
    if (this.#crop.box) return this.#crop.remove();
    this.#crop.choose(!this.#crop.choosing);
    this.#showBar();
  }

  /** Asking for the answer accepts what was proposed. */
  #confirm() {
    this.#crop.accept();
    current.ask({ isUnconfirmed: false });
  }

  async #solve() {
    const { picture, question } = current.problem;
    if (current.problem.sheet) answerAll();
    if (!picture && !question.trim()) {
      this.#asker.reset();
      this.#models.clear();
      return this.#show();
    }
    if (!this.#asker.reply) this.#models.clear();
    const asking = this.#asker.ask();
    this.#show();
    const answer = await asking;
    if (answer) this.#models.clear();
    this.#show();
    if (!answer || answer.reply !== this.#asker.reply) return;
    const { problem, reply } = answer;
    splitPicture().then((isSplit) => isSplit && answerAll());
    this.#models.follow({ ...fieldsOf(problem), ...reply, diagram: reply.scene?.diagram });
    if (reply.result || reply.error) this.#outcome.scrollIntoView({ block: "nearest" });
  }

  /** The boxes round the problems of a picture that is shown as its worksheet was read. */
  get #outlines() {
    const { sheet, place } = current.problem;
    const isAsRead = place === null && sheet?.pages[0].width === this.#figure.picture?.width;
    return isAsRead ? sheet.places.map(({ box }) => box) : [];
  }

  #sheetActions(sheet) {
    const done = repliesTo(sheet).filter(Boolean).length;
    const all = sheet.problems.length;
    if (answering.failure)
      return [
        h("span.failure", { role: "alert" }, answering.failure),
        h("button.link", { onclick: answerAll }, "Try again"),
      ];
    if (done < all && answering.isBusy) return progressBar(done, all, "Answering");
    const print = { onclick: () => printKey(sheet), disabled: done < all, "data-key": "key" };
    return h("button.button", print, "Print the answer key");
  }

  #showSheet() {
    const { sheet, place } = current.problem;
    this.#root.classList.toggle("whole", isWhole(current.problem));
    this.#strip.show();
    this.#pages.show();
    refill(this.#answers, sheet && place === null && answerList(sheet));
    if (sheet) this.#figure.redecorate();
  }

  #show() {
    const { reply, last, failure, isBusy, figure } = this.#asker;
    const { picture, question, isUnconfirmed, sheet, place } = current.problem;
    const said = [
      reply,
      last,
      failure,
      isBusy,
      figure,
      picture,
      isUnconfirmed,
      sheet,
      place,
      !question.trim(),
    ];
    this.#showSheet();
    if (said.every((part, n) => part === this.#said[n])) return;
    this.#said = said;
    this.#root.ariaBusy = isBusy;
    const shown = figure ?? (reply?.drawn && !picture ? onBlankPaper(reply.drawn) : null);
    if (shown !== this.#drawn || failure) this.#draw(shown);
    this.#root.classList.toggle("empty", !shown);
    const isAnswered = Boolean(question.trim() && (reply ?? last?.reply)?.result);
    this.#root.classList.toggle("worded", isAnswered && !shown && !picture);
    this.#root.classList.toggle("drawn", shown !== figure);
    this.#showBar();
    this.#models.element.hidden = this.#models.restatement.hidden = !reply;
    const again = h("button.link", { onclick: () => this.#solve() }, "Try again");
    refill(
      this.#outcome,
      failure && problem([failure, !reply && [" ", again]]),
      reply ? this.#answer(reply) : !failure && this.#waiting(),
    );
    refill(this.#working, reply?.result && [ownFacts(reply), working(reply.result, this.#figure)]);
  }

  #draw(figure) {
    this.#drawn = figure;
    this.#crop.choose(false);
    this.#crop.show(figure ?? {}, current.view?.reply.isProposed);
    this.#figure.pin([]);
    this.#figure.showScene(figure?.scene);
    if (figure) this.#figure.showPicture(figure.picture, this.#crop.home);
    this.#description.show();
  }

  #answer({ scene, result, error, corrected, reread }) {
    const isUnsure = reread || Object.keys(scene?.doubts ?? {}).length > 0;
    return [
      error ? problem(error) : result ? verdict(result, { warns: reread }) : onlyParsed(scene),
      corrected &&
        h("p.remark", {}, icon("check"), "Read from your earlier correction of this picture."),
      scene && result && (isUnsure || result.status !== "verified") && this.#offerEditor(),
    ];
  }

  /** What stands in the place of an answer that the current problem doesn't have yet. */
  #waiting() {
    const { last, isBusy, figure } = this.#asker;
    const { picture, isUnconfirmed } = current.problem;
    if (isWhole(current.problem)) return null;
    const isRead = !picture || picture === current.view?.problem.picture;
    if (isBusy) return h("p.muted", {}, isRead ? "Solving…" : "Reading the picture…");
    if (!picture && !current.problem.question.trim()) return introduction();
    if (isUnconfirmed || (last && !last.reply.result && figure)) return onlyParsed(figure?.scene);
    return last ? standing("Outdated", "The problem has changed. Press Solve.") : introduction();
  }

  #offerEditor() {
    const button = h("button.link", { onclick: () => this.#edit() }, "Correct the reading");
    return h("p.remark", {}, "Is something misread in the figure?", button);
  }

  async #edit() {
    if (!(await this.#asker.edit())) this.#show();
  }
}

const problem = (message) => h("p.problem", { role: "alert" }, message);

/** The figure that the solver drew for a question without one. */
function onBlankPaper(scene) {
  const { width, height } = scene.diagram;
  const paper = '<svg xmlns="http://www.w3.org/2000/svg" style="background: white"/>';
  return {
    scene,
    picture: { source: `data:image/svg+xml,${encodeURIComponent(paper)}`, width, height },
  };
}

function standing(status, next) {
  const head = h("div.verdict-head", {}, h("span.status", {}, status));
  return h("div.verdict.fair", {}, head, h("p.message", {}, next));
}

function onlyParsed(scene) {
  const next = current.problem.isUnconfirmed
    ? "Compare the question with the picture, then press Solve."
    : "Type a question, then press Solve.";
  return standing(scene ? "Diagram read" : "Question read", next);
}

function introduction() {
  const step = (title, words) => h("li", {}, h("strong", {}, title), words);
  const example = (question) => {
    const onclick = () => current.replace(problemOf(null, wordingOf(question)));
    return h("button.link", { onclick }, question);
  };
  const steps = h(
    "ol.introduction",
    {},
    step("Type the question", "As the book words it: plane figures, solids or coordinates."),
    step(
      "Add its picture, if it has one",
      "A figure, a screenshot, a photo, or a whole worksheet as a PDF.",
    ),
    step(
      "Check what it read",
      "Each point, line and label is drawn over your picture, and a misread one is corrected in the editor.",
    ),
  );
  const title = h("h3", {}, "Examples without a picture");
  return [steps, h("section.section.worded-examples", {}, title, WORDED.map(example))];
}
