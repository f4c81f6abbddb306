// The open class and the teacher's decisions. With their problem, they outlast a reload.

import { current } from "../state/current.js";
import { newId } from "../state/problem.js";
import { memorise, recall } from "../state/window.js";
import { classId } from "./classes.js";
import { readAll, write } from "./storage.js";

/** @import { Roll } from "./classes.js" */

/** @typedef {{ heading: string, role: string, question: number | null, sample: string }} Column */

/**
 * @typedef {object} Reading What the server made of a class file.
 * @property {Column[]} columns
 * @property {string} doubt
 * @property {string[]} notes
 * @property {number[]} unset
 */

/** @typedef {Record<string, Column[]>} Picks The teacher's columns, by the questions they are for. */
/** @typedef {Roll & Reading & { file: File, basis: string, picks: Picks }} OpenClass */

/**
 * Each decision, class and desk is a record of its own, so that two windows don't overwrite each
 * other. A desk is what one window has open. The event `change` follows each change.
 */
class Marking extends EventTarget {
  /** @type {OpenClass | null} */
  openClass = null;
  /** @type {Map<string, any>} */
  decisions = new Map();
  /** Whether the browser has stored everything so far. */
  isKept = true;
  /** @type {Map<string, Roll>} */
  #known = new Map();
  /** @type {string | null} The key of this window's desk, while it is stored. */
  #desk = null;
  #isSaving = false;
  #isBehind = false;
  #windows = new BroadcastChannel("geogloss-marking");

  get holdsWork() {
    return this.#hasWork || this.decisions.size > 0 || this.#known.size > 0;
  }

  get #hasDesk() {
    return this.#hasWork || Boolean(current.problem.sheet?.isUsed);
  }

  get #hasWork() {
    const isTyped = [current.problem, ...current.aside].some(({ solution }) => solution.trim());
    return isTyped || this.openClass !== null;
  }

  /** Take up what is stored: this window's own desk, or in a new window the latest. */
  async restore() {
    const desks = [];
    for (const [key, value] of await readAll().catch(() => [])) {
      if (key.startsWith("desk:")) desks.push({ key, ...value });
      else if (key.startsWith("class:")) this.#known.set(value.id, value);
      else this.decisions.set(key, value);
    }
    const own = recall("desk");
    const [desk] = desks.filter(({ key }) => own === null || key === own).sort(latestFirst);
    if (desk) {
      [this.#desk, this.openClass, current.aside] = [desk.key, desk.openClass, desk.aside];
      current.type(desk.problem);
    }
    current.addEventListener("change", () => this.#save());
    this.#windows.onmessage = () => this.#forget();
    addEventListener("beforeunload", (event) => {
      if (this.holdsWork && (!this.isKept || this.#isSaving)) event.preventDefault();
    });
  }

  /** @param {Omit<OpenClass, "id">} read */
  open(read) {
    const { name, scripts } = read;
    const id = classId([...this.#known.values()], name, scripts);
    if (scripts.length) {
      this.#known.set(id, { id, name, scripts });
      this.#write((store) => store.put({ id, name, scripts }, `class:${id}`));
    }
    this.#become({ ...read, id });
  }

  close() {
    this.#become(null);
  }

  /** @param {Map<string, any>} changes A decision that is null is taken back. */
  decide(changes) {
    this.decisions = withChanges(this.decisions, changes);
    return this.#write((store) => {
      for (const [key, value] of changes)
        value === null ? store.delete(key) : store.put(value, key);
    });
  }

  /** Forget every class, solution and decision, in all windows. */
  async clear() {
    this.#windows.postMessage("clear");
    this.#forget();
    await this.#write((store) => store.clear());
  }

  #forget() {
    [this.decisions, this.#known, this.openClass] = [new Map(), new Map(), null];
    current.aside = current.aside.map((problem) => ({ ...problem, solution: "" }));
    current.type({ solution: "", pupil: newId() });
    this.#become(null);
  }

  /** @param {OpenClass | null} openClass */
  #become(openClass) {
    this.openClass = openClass;
    this.#save();
    this.dispatchEvent(new Event("change"));
  }

  /** One write at a time, of the desk as it is by then. */
  async #save() {
    this.#isBehind = this.#hasDesk || this.#desk !== null;
    if (this.#isSaving) return;
    this.#isSaving = true;
    while (this.#isBehind) {
      this.#isBehind = false;
      const { problem, aside } = current;
      const desk = { problem, aside, openClass: this.openClass, time: Date.now() };
      const old = this.#desk;
      const key = this.#hasDesk ? `desk:${this.openClass?.id ?? problem.pupil}` : null;
      this.#desk = key;
      memorise("desk", key ?? "");
      await this.#write((store) => {
        if (old) store.delete(old);
        if (key) store.put(desk, key);
      });
    }
    this.#isSaving = false;
  }

  /** @param {(store: IDBObjectStore) => void} change */
  async #write(change) {
    if ((await write(change)) || !this.isKept) return;
    this.isKept = false;
    this.dispatchEvent(new Event("change"));
  }
}

/** @type {(one: { time: number }, other: { time: number }) => number} */
const latestFirst = (one, other) => other.time - one.time;

/** @type {(decisions: Map<string, any>, changes: Map<string, any>) => Map<string, any>} */
export const withChanges = (decisions, changes) =>
  new Map([...new Map([...decisions, ...changes])].filter(([, value]) => value !== null));

export const marking = new Marking();
await marking.restore();
