// One open entry and its edits, which go to the server one at a time and in order.

const RETRY_MS = 1000;
const WORDING = ["question", "choices", "fact", "read_facts"];
const REPLACED = "An import has replaced this reading, so your edit has nothing to apply to.";

/**
 * `status` is `saved`, `saving`, `unsaved` (being retried) or `conflict` (waiting for `resolve`),
 * with `trouble` saying why. The event `status` follows each change of it, `entry` each new stored
 * state, and `refused` carries the reason for an impossible edit.
 */
export class Session extends EventTarget {
  status = "saved";
  trouble = "";
  pending = [];
  #call;
  #window = Math.random().toString(36).slice(2);
  #count = 0;

  constructor(call, entry) {
    super();
    this.#call = call;
    this.entry = entry;
  }

  /** Resolves to whether the edit was stored. */
  send(edit) {
    return new Promise((done) => {
      const token = `${this.#window}-${this.#count++}`;
      this.pending.push({ edit, done, token, basis: this.entry.basis });
      if (this.status === "saved") this.#work();
      else this.#tell("status");
    });
  }

  /** Resolves once nothing is on its way, to whether everything was stored. */
  async settled() {
    while (this.status === "saving") {
      await new Promise((resolve) => this.addEventListener("status", resolve, { once: true }));
    }
    return this.status === "saved";
  }

  /** End a conflict: make the unsaved edits again on the other window's version, or drop them. */
  resolve(again) {
    this.#drop(({ op }) => !again || op === "undo" || op === "redo");
    const isAstray = ({ op }, basis) => basis !== this.entry.basis && !WORDING.includes(op);
    if (this.pending.some(({ edit, basis }) => isAstray(edit, basis)))
      this.#tell("refused", REPLACED);
    this.#drop(isAstray);
    this.#work();
  }

  #drop(isDropped) {
    const dropped = this.pending.filter(({ edit, basis }) => isDropped(edit, basis));
    for (const { done } of dropped) done(false);
    this.pending = this.pending.filter((one) => !dropped.includes(one));
  }

  async #work() {
    this.#become("saving");
    while (this.pending.length) {
      const { edit, token, done } = this.pending[0];
      const { id, revision, turns } = this.entry;
      const fields = { entry: id, revision, edit, token, turns };
      const handler = edit.op === "read_again" ? edit.op : "change";
      const reply = await this.#call(handler, fields).catch(({ message }) => ({
        unsaved: message,
      }));
      if (reply.unsaved) {
        this.#become("unsaved", reply.unsaved);
        await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
        continue;
      }
      if (!reply.conflict) this.pending.shift();
      this.entry = reply.entry ?? this.entry;
      this.#tell("entry");
      if (reply.conflict) return this.#become("conflict", reply.conflict);
      if (reply.error) {
        this.#tell("refused", reply.error);
        this.#drop(({ op }) => op === "state"); // nobody approves what they could not correct
      }
      done(!reply.error);
      if (this.pending.length) this.#become("saving");
    }
    this.#become("saved");
  }

  #become(status, trouble = "") {
    [this.status, this.trouble] = [status, trouble];
    this.#tell("status");
  }

  #tell(name, detail = null) {
    this.dispatchEvent(new CustomEvent(name, { detail }));
  }
}
