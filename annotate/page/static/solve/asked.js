// The question that a picture holds. It fills the form, but never in the place of what was typed.

import { h, refill } from "../dom.js";

export class Asked {
  /** Whether the form holds a question that was read, and that nobody has asked yet. */
  isUnconfirmed = false;
  note = h("p.proposal", { role: "status" });
  #inputs;
  #filled = ["", ""];
  #offered = null;

  constructor(question, choices) {
    this.#inputs = [question, choices];
  }

  /** Take back what was filled in and left as it was, since it belongs to the old picture. */
  forget() {
    this.#inputs.forEach((input, n) => input.value === this.#filled[n] && (input.value = ""));
    [this.#filled, this.#offered] = [["", ""], null];
    this.confirm();
  }

  confirm() {
    this.isUnconfirmed = false;
    refill(this.note);
  }

  /** Fill a form that is free, or else offer to. A question is offered once. */
  offer({ text, choices } = {}) {
    if (!text || text === this.#offered) return;
    this.#offered = text;
    const values = [text, choices.join("; ")];
    if (this.#isFree(0)) return this.#fill(values);
    const onclick = () => {
      this.#fill(values);
      this.#inputs[0].dispatchEvent(new Event("input", { bubbles: true }));
      this.#inputs[0].focus();
    };
    const use = h("button.link", { onclick, title: text }, "Use the picture's question");
    refill(this.note, text !== this.#inputs[0].value.trim() && use);
  }

  #isFree(n) {
    const { value } = this.#inputs[n];
    return !value.trim() || value === this.#filled[n];
  }

  #fill([text, choices]) {
    const [question, listed] = this.#inputs;
    if (this.#isFree(1)) listed.value = this.#filled[1] = choices;
    question.value = this.#filled[0] = text;
    this.isUnconfirmed = true;
    refill(this.note, "Read from the picture. Check its signs and numbers.");
  }
}
