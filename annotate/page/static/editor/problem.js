// The question, the facts read from it, and the answer, which follows the edits at its own pace.

import { Description, section, verdict, working } from "../answer.js";
import { field, h, labelled, refill, splitChoices } from "../dom.js";
import { orError } from "../panel.js";
import { current } from "../state/current.js";
import { fieldsOf, tidy } from "../state/problem.js";
import { unreadWords } from "../state/words.js";

const NO_QUESTION = "With a question, the answer follows each edit here.";

export class ProblemPanel {
  #editor;
  #call;
  #description;
  #outcome = h("div.outcome", { "aria-live": "polite" });
  #question = h("div.question");
  #offer = h("p.remark");
  #working = h("div");
  #result = null;
  #resultFor = null; // the entry as it was answered
  #entry = null;
  #answered = null;
  #asking = false;

  constructor(editor, call) {
    [this.#editor, this.#call] = [editor, call];
    this.#description = new Description(editor.figure);
    const parts = [this.#outcome, this.#question, this.#working, this.#description.element];
    this.element = h("div.card.result", {}, parts);
    editor.addEventListener("status", () => this.#follow());
    current.addEventListener("change", () => this.#entry && this.#showOffer());
  }

  #follow() {
    const { entry, status } = this.#editor.session;
    if (entry !== this.#entry) {
      if (entry.id !== this.#entry?.id) this.#showResult({ result: null }, "");
      this.#entry = entry;
      this.#description.show();
      this.#showQuestion();
    }
    this.element.ariaBusy = entry !== this.#answered || status === "saving";
    if (entry !== this.#answered && status !== "saving" && !this.#asking) this.#ask(entry);
  }

  async #ask(entry) {
    this.#asking = true;
    const { question, choices, facts, scene } = entry;
    const shown = { question, choices, facts, correction: scene.diagram };
    const { ignore, doubtful } =
      current.problem.stored?.id === entry.id ? fieldsOf(current.problem) : {};
    const reply = await orError(this.#call("answer", { entry: entry.id, shown, ignore, doubtful }));
    [this.#asking, this.#answered] = [false, entry];
    if (entry === this.#editor.session.entry) {
      this.#resultFor = entry;
      this.#showResult(reply, NO_QUESTION);
      this.#showQuestion();
    }
    this.#follow();
  }

  #showResult({ result, error }, otherwise) {
    this.#result = result;
    const onclick = () => {
      this.#answered = null;
      this.#follow();
    };
    const again = error && [" ", h("button.link", { onclick }, "Try again")];
    refill(
      this.#outcome,
      result ? verdict(result) : h(error ? "p.problem" : "p.muted", {}, error ?? otherwise, again),
    );
    refill(this.#working, result && working(result, this.#editor.figure));
  }

  #showQuestion() {
    const { id, question, choices } = this.#entry;
    const edit = (op, value) => this.#editor.edit({ op, [op]: value });
    const text = field(
      `question-${id}`,
      question,
      (typed) => edit("question", typed),
      { rows: 2, placeholder: "Find x." },
      "textarea",
    );
    const list = field(
      `choices-${id}`,
      choices.join("; "),
      (typed) => edit("choices", splitChoices(typed)),
      { placeholder: "30; 45; 60; 90" },
    );
    refill(
      this.#question,
      labelled("Question", text),
      this.#offer,
      question && [labelled("Choices", list), this.#facts()],
    );
    this.#showOffer();
  }

  /** A question that was typed on another tab is stored only when a person says so. */
  #showOffer() {
    const { stored, question } = current.problem;
    const { id, revision } = this.#entry;
    const isOther =
      stored?.id === id &&
      stored.revision === revision &&
      question.trim() &&
      tidy(question) !== tidy(stored.question);
    const onclick = () => this.#editor.edit({ op: "question", question: question.trim() });
    this.#offer.hidden = !isOther;
    refill(
      this.#offer,
      `You have since asked “${question}”`,
      h("button.link", { onclick }, "Store that here"),
    );
  }

  #facts() {
    const { id, question, facts: corrected } = this.#entry;
    const isRead = this.#result && this.#resultFor.question === question && !this.#resultFor.facts;
    if (!corrected && !isRead) return null;
    const { givens = [], goal } = this.#result ?? {};
    const unread = this.#result ? unreadWords(this.#result) : [];
    const facts = corrected ?? [...new Set([...givens, ...unread, goal])].filter(Boolean);
    const line = (old, n) => {
      const commit = (typed) => {
        if (old) input.dataset.key = `fact-${id}-${typed}`; // the focus follows the fact
        this.#editor.edit({ op: "fact", question, read: facts, old, new: typed });
        if (old) old = typed;
      };
      const label = old ? `Fact ${n + 1}` : "Add a fact";
      const input = field(`fact-${id}-${old}`, old, commit, {
        "aria-label": label,
        placeholder: label,
        "aria-invalid": unread.some((words) => old.includes(words)),
      });
      return input;
    };
    const reset = h(
      "button.link",
      { onclick: () => this.#editor.edit({ op: "read_facts" }) },
      "Read the question again",
    );
    const title = corrected ? "Facts, as corrected" : "Facts read from the question";
    return section(title, h("div.facts", {}, [...facts, ""].map(line), corrected && reset));
  }
}
