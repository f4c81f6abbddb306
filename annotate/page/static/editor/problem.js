// The question, the facts read from it, and the answer, which follows the edits at its own pace.

import { Description, section, verdict, working } from "../answer.js";
import { field, h, labelled, refill, splitChoices } from "../dom.js";
import { orError } from "../panel.js";

export class ProblemPanel {
  #editor;
  #call;
  #description;
  #outcome = h("div.outcome", { "aria-live": "polite" });
  #question = h("div.question");
  #working = h("div");
  #result = null;
  #entry = null;
  #answered = null;
  #asking = false;

  constructor(editor, call) {
    [this.#editor, this.#call] = [editor, call];
    this.#description = new Description(editor.figure);
    const parts = [this.#outcome, this.#question, this.#working, this.#description.element];
    this.element = h("div.card.result", {}, parts);
    editor.addEventListener("status", () => this.#follow());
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
    const reply = await orError(this.#call("answer", { entry: entry.id }));
    [this.#asking, this.#answered] = [false, entry];
    if (entry === this.#editor.session.entry) {
      this.#showResult(reply, "With a question, the answer follows each edit here.");
      this.#showQuestion();
    }
    this.#follow();
  }

  #showResult({ result, error }, otherwise) {
    this.#result = result;
    refill(
      this.#outcome,
      result ? verdict(result) : h(error ? "p.problem" : "p.muted", {}, error ?? otherwise),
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
      question && [labelled("Choices", list), this.#facts(edit)],
    );
  }

  #facts(edit) {
    const { id, question, facts: corrected } = this.#entry;
    const { givens = [], goal, unread = [] } = this.#result ?? {};
    const missed = unread.filter((clause) => question.includes(clause));
    const read = [...givens, ...missed, goal].filter(Boolean);
    const facts = corrected ?? read;
    const line = (fact, n) => {
      const commit = (typed) => edit("facts", facts.toSpliced(n, 1, typed).filter(Boolean));
      const label = fact ? `Fact ${n + 1}` : "Add a fact";
      return field(`fact-${id}-${n}`, fact, commit, {
        "aria-label": label,
        placeholder: label,
        "aria-invalid": unread.includes(fact),
      });
    };
    const reset = h(
      "button.link",
      { onclick: () => edit("facts", null) },
      "Read the question again",
    );
    const title = corrected ? "Facts, as corrected" : "Facts read from the question";
    return section(title, h("div.facts", {}, [...facts, ""].map(line), corrected && reset));
  }
}
