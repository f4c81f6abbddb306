// The solving tab: the question on the left, the figure in the middle, the answer on the right.

import { Description, verdict, working } from "../answer.js";
import { h, isEnter, labelled, refill, splitChoices } from "../dom.js";
import { acceptDrops, acceptPastes, bytesOf, dropZone, filePicker } from "../files.js";
import { FigureView } from "../figure/view.js";
import { icon, iconButton } from "../icons.js";
import { isShown, openInEditor, whenShown } from "../navigation.js";
import { orError } from "../panel.js";
import { Asked } from "./asked.js";
import { Crop } from "./crop.js";
import { Models } from "./models.js";

export const styles = ["figure", "answer", "solve", "models"];

export const mount = (root, call) => new SolveTab(root, call);

const UNSURE = 0.5; // with an element under this confidence, even a verified answer offers the editor

class SolveTab {
  #call;
  #root;
  #models;
  #file = null;
  #turns = null; // until the picture's text, or the person, says which way is up
  #latest = 0;
  #example = null;
  #isInEditor = false;

  #figure = new FigureView("The picture, with what was read drawn over it");
  #description = new Description(this.#figure);
  #crop = new Crop(this.#figure, () => this.#solve());
  #picker = filePicker({ accept: "image/*,.heic,.heif", "aria-label": "Picture" }, ([file]) =>
    this.#take(file),
  );
  #question = h("textarea.input", { rows: 4, placeholder: "Find x.", maxlength: 10_000 });
  #choices = h("input.input", { placeholder: "30; 45; 60; 90" });
  #asked = new Asked(this.#question, this.#choices);
  #examples = h("div.examples");
  #bar = h("div.bar", { hidden: true });
  #gloss = h("p.gloss");
  #outcome = h("div.outcome", { "aria-live": "polite" });
  #working = h("div");

  constructor(root, call) {
    [this.#root, this.#call, this.#models] = [root, call, new Models(call)];
    root.classList.add("solve", "empty");
    root.append(
      this.#form(),
      h("div.card.picture", {}, [
        this.#bar,
        this.#crop.note,
        this.#figure.element,
        dropZone(this.#picker, "Drop a diagram here"),
      ]),
      h("div.card.result", {}, [
        this.#outcome,
        this.#models.element,
        this.#working,
        this.#description.element,
      ]),
    );
    refill(this.#outcome, introduction());
    this.#figure.addEventListener("hover", ({ detail: id }) => {
      const { reading } = this.#figure;
      this.#figure.light(id ? reading.related(id) : []);
      this.#gloss.textContent = id ? reading.sentenceOf(id) : "";
    });
    this.#figure.stage.append(this.#gloss);
    acceptDrops(root, ({ files }) => this.#take(files[0]));
    acceptPastes(root, (file) => this.#take(file));
    whenShown("solve", root, () => this.#isInEditor && this.#solve());
    this.#loadExamples();
  }

  #form() {
    const onkeydown = (event) => {
      if (!isEnter(event) || !event.target.matches(".input:not(select)")) return;
      event.preventDefault();
      this.#confirm();
    };
    // An answer must not pass for that of a question typed since.
    const oninput = ({ target }) => {
      if (target.matches("select")) return;
      const hasAnswer = this.#root.querySelector(".answer, .run, .offer");
      this.#root.classList.toggle("outdated", Boolean(hasAnswer));
    };
    return h(
      "div.card.ask",
      { onkeydown, oninput },
      labelled("Question", this.#question),
      labelled("Choices, if any", this.#choices),
      this.#asked.note,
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
    this.#bar.hidden = !this.#file;
    refill(
      this.#bar,
      h("span.name", {}, choosing ? "Drag a box round the figure." : this.#file?.name),
      isPicture && [
        h("button.button.plain", crop, icon("crop"), box ? "Uncrop" : "Crop"),
        iconButton("turn", "Rotate", () => this.#turn()),
        iconButton("upload", "Choose another picture", () => this.#picker.click()),
      ],
      iconButton("close", "Remove the picture", () => this.#take(null)),
      isPicture &&
        h("button.button", { onclick: () => this.#edit() }, icon("edit"), "Open in editor"),
    );
  }

  async #loadExamples() {
    const { examples = [] } = await orError(this.#call("examples"));
    const buttons = examples.map((example) => {
      const file = new File([bytesOf(example.data)], example.image);
      const onclick = () => {
        this.#question.value = example.text;
        this.#choices.value = (example.choices ?? []).join("; ");
        this.#take(file, example);
      };
      const picture = h("img", {
        src: URL.createObjectURL(file),
        alt: example.title ?? example.text,
      });
      return h("button.example", { onclick, title: example.text }, picture);
    });
    refill(this.#examples, buttons);
  }

  /** A new picture. What the person typed stays, and an example's own question goes with it. */
  #take(file, example = null) {
    if (!example && this.#question.value === this.#example?.text) {
      this.#question.value = this.#choices.value = "";
    }
    [this.#file, this.#example, this.#turns] = [file, example, null];
    this.#crop.forget();
    this.#asked.forget();
    this.#latest += 1;
    this.#models.clear();
    if (!file) this.#show({});
    refill(this.#outcome, file ? h("p.muted", {}, "Reading the picture…") : introduction());
    if (file) this.#solve();
  }

  #turn() {
    this.#turns = ((this.#turns ?? 0) + 1) % 4;
    this.#crop.forget();
    this.#solve();
  }

  #toggleCrop() {
    if (this.#crop.box) return this.#crop.remove();
    this.#crop.choose(!this.#crop.choosing);
    this.#showBar();
  }

  /** Asking for the answer accepts what was proposed. */
  #confirm() {
    this.#asked.confirm();
    this.#crop.accept();
    this.#solve();
  }

  get #typed() {
    return { question: this.#question.value, choices: splitChoices(this.#choices.value) };
  }

  #send(handler, fields) {
    const view = { turns: this.#turns, crop: this.#crop.wanted };
    return orError(this.#call(handler, { ...view, ...fields }, this.#file ? [this.#file] : []));
  }

  async #solve() {
    const mine = ++this.#latest;
    [this.#root.ariaBusy, this.#isInEditor] = [true, false];
    const typed = this.#asked.isUnconfirmed ? { question: "", choices: [] } : this.#typed;
    this.#models.clear();
    const reply = await this.#send("solve", typed);
    if (mine !== this.#latest) return;
    this.#turns = reply.turns ?? this.#turns;
    this.#crop.propose(reply);
    this.#asked.offer(reply.asked);
    if (this.#asked.isUnconfirmed) [reply.question, reply.result] = ["", null];
    this.#show(reply);
    this.#models.follow({ ...typed, ...reply, diagram: reply.scene?.diagram });
    if (reply.result || reply.error) this.#outcome.scrollIntoView({ block: "nearest" });
  }

  #show({ picture, scene, result, error, corrected, reread }) {
    this.#root.ariaBusy = false;
    this.#root.classList.remove("outdated");
    this.#root.classList.toggle("empty", !picture);
    this.#crop.choose(false);
    this.#figure.pin([]);
    this.#figure.showScene(scene);
    if (picture) this.#figure.showPicture(picture, this.#crop.home);
    const isUnsure = reread || Object.values(scene?.doubts ?? {}).some((sure) => sure < UNSURE);
    this.#description.show();
    this.#showBar();
    refill(
      this.#outcome,
      error ? problem(error) : result ? verdict(result, reread) : onlyParsed(scene, this.#asked),
      corrected &&
        h("p.remark", {}, icon("check"), "Read from your earlier correction of this picture."),
      scene && result && (isUnsure || result.status !== "verified") && this.#offerEditor(),
    );
    refill(this.#working, result && working(result, this.#figure));
  }

  #offerEditor() {
    const button = h("button.link", { onclick: () => this.#edit() }, "Correct the reading");
    return h("p.remark", {}, "Is something misread in the figure?", button);
  }

  async #edit() {
    const diagram = this.#figure.reading?.diagram;
    const reply = await this.#send("open_in_editor", { ...this.#typed, diagram });
    if (reply.error) return refill(this.#outcome, problem(reply.error));
    this.#isInEditor = true;
    openInEditor(reply.entry);
  }
}

const problem = (message) => h("p.problem", { role: "alert" }, message);

function onlyParsed(scene, { isUnconfirmed }) {
  const status = h("span.status", {}, scene ? "Diagram read" : "Question read");
  const next = isUnconfirmed
    ? "Compare the question with the picture, then press Solve."
    : "Type a question to get an answer.";
  return h("div.verdict.fair", {}, h("div.verdict-head", {}, status), h("p.message", {}, next));
}

function introduction() {
  const step = (title, words) => h("li", {}, h("strong", {}, title), words);
  return h(
    "ol.introduction",
    {},
    step("Give it a diagram", "A textbook figure, a screenshot or one of the examples."),
    step("Type the question", "In plain words, such as “Find m∠ABC” or “Prove that AB = CD”."),
    step(
      "Check what it read",
      "Each point, line and label is drawn over your picture, and a misread one is corrected in the editor.",
    ),
  );
}
