// The editor's state, and the actions that the pointer, the keys and the side panel share.

import { h } from "../dom.js";
import { path } from "../figure/drawing.js";
import * as geo from "../figure/geometry.js";
import { FigureView } from "../figure/view.js";
import { candidatesOf } from "./badges.js";
import { elementsIn } from "./boxing.js";
import { Prompt } from "./prompt.js";
import { SelectTool } from "./selecting.js";
import { Session } from "./session.js";
import { Snapper } from "./snapping.js";
import { DrawingTool } from "./tools.js";

const NOTICE_MS = 5000;

/** The event `change` follows a new selection, tool or stored state, and `status` the session's. */
export class Editor extends EventTarget {
  figure = new FigureView("The diagram being edited");
  prompt = new Prompt(this);
  hint = h("p.hint");
  session = null;
  toolName = "select";
  /** Whether a click on a target would link the selected symbol to it. */
  aiming = false;
  /** Set while the editor moves on to another entry, when an edit would go to the wrong one. */
  leaving = false;
  /** The ids of the elements that a box has selected. */
  many = [];

  #selected = null;
  #tool = new SelectTool(this);
  #snapper = new Snapper();
  #sketch = null;
  #notice = h("p.notice", { role: "alert" });
  #noticeTimer = null;

  constructor() {
    super();
    const { canvas, stage } = this.figure;
    canvas.tabIndex = 0;
    canvas.role = "application";
    stage.append(this.prompt.element, this.#notice);
    this.figure.onPress = (event) => {
      event.preventDefault();
      this.prompt.finish();
      this.focus();
      this.#tool.press(event);
    };
    this.figure.decorate = (unit) =>
      this.reading ? [this.#tool.decorate(unit), this.#sketch && path(this.#sketch, "sketch")] : [];
    canvas.addEventListener("pointermove", (event) => {
      if (event.buttons || !this.reading) return;
      this.#tool.hover(event);
      this.redecorate();
    });
    this.figure.addEventListener("hover", ({ detail: id }) => {
      const isIdle = this.toolName === "select" && !this.selection && !this.many.length;
      this.figure.light(id && isIdle ? this.reading.related(id) : []);
    });
    canvas.addEventListener("dblclick", (event) => {
      const element = this.figure.hit(this.figure.viewport.locate(event));
      if (element && element === this.selection) this.prompt.rename(element);
    });
  }

  get reading() {
    return this.figure.reading;
  }

  get selection() {
    return this.reading?.byId.get(this.#selected) ?? null;
  }

  open(call, entry, picture) {
    this.session = new Session(call, entry);
    this.session.addEventListener("entry", () => this.#showEntry());
    this.session.addEventListener("refused", ({ detail }) => this.refuse(detail));
    this.session.addEventListener("status", () => this.dispatchEvent(new Event("status")));
    [this.#selected, this.aiming] = [null, false];
    this.prompt.close();
    this.say("");
    this.#tool.reset();
    this.figure.showScene(entry.scene);
    this.figure.showPicture(picture, this.reading.home);
    this.#snapper.load(picture);
    this.use("select");
    this.dispatchEvent(new Event("status"));
  }

  focus() {
    this.figure.canvas.focus({ preventScroll: true });
  }

  use(name) {
    this.toolName = name;
    this.#tool = name === "select" ? new SelectTool(this) : new DrawingTool(this, name);
    this.figure.canvas.style.cursor = name === "select" ? "" : "crosshair";
    this.select(name === "select" ? this.#selected : null, false);
  }

  select(id, aim = true, many = []) {
    [this.#selected, this.many] = [id, many];
    this.figure.canvas.classList.toggle("many", many.length > 0);
    this.aiming = aim && this.selection?.targetKinds?.length > 0;
    this.#tool.reset();
    this.figure.light([]);
    this.figure.pin(this.selection ? this.reading.related(id) : many);
    this.redecorate();
    this.dispatchEvent(new Event("change"));
  }

  /** Add what lies in a box to the many that are selected. */
  selectIn(box) {
    this.sketch(null);
    this.select(null, false, [
      ...new Set([...this.many, ...elementsIn(this.reading.elements, box)]),
    ]);
    if (!this.many.length) this.say("Nothing lies wholly inside that box.");
  }

  /** Add an element to the many that are selected, or take it from them. */
  toggleAmongMany(id) {
    const others = this.many.filter((other) => other !== id);
    this.select(null, false, others.length < this.many.length ? others : [...others, id]);
  }

  editMany(op, elements = this.many) {
    this.select(null);
    this.edit({ op, elements });
  }

  /** Read the picture as it is turned now, or a box of it. */
  async readAgain(box = null) {
    const { width, height } = this.figure.picture;
    const crop = box?.map((at, n) => geo.clamp(at, 0, n % 2 ? height : width));
    const stored = this.edit({ op: "read_again", crop });
    this.say("Reading again…");
    if (!(await stored)) return;
    this.figure.viewport.fit(crop ?? this.reading.home ?? undefined);
    this.say("Read again, with your corrections kept. Undo brings back the last reading.");
  }

  /** Select something that may be out of view. */
  visit(id) {
    if (this.toolName !== "select") this.use("select");
    this.select(id);
    this.figure.viewport.reveal(this.positionOf(this.selection));
  }

  /** The doubtful element that is `step` places after the selection, or else the least sure one. */
  doubtAfter(step) {
    const doubts = Object.keys(this.reading.doubts);
    const place = doubts.indexOf(this.#selected);
    return doubts[place < 0 ? Math.min(0, step) : place + step] ?? null;
  }

  positionOf(element) {
    if (element.start) return geo.between(element.start, element.end);
    if (element.sort !== "symbol") return geo.place(element);
    return geo.centreOf(this.reading.boxOf(element, this.figure.viewport.unit));
  }

  /** Resolves to whether the edit was stored. */
  async edit(edit) {
    this.say("");
    return !this.leaving && this.session.send(edit);
  }

  /** Make an edit that adds to `field` of the diagram, and select what it added. */
  async add(field, edit) {
    const selected = this.#selected;
    if ((await this.edit(edit)) && selected === this.#selected)
      this.select(this.reading[field].at(-1).id);
  }

  async link(target, role = null) {
    const { id } = this.selection;
    const done = `Linked ${this.reading.title(id)} to ${this.reading.spell(target)}.`;
    this.select(id, false);
    if (await this.edit({ op: "link", symbol: id, target, role })) this.say(done);
  }

  /** Take the model's nth reading of the selected symbol, counted from 0. */
  pick(n) {
    const candidate = candidatesOf(this.reading, this.selection)[n];
    if (candidate) this.link(candidate.target, candidate.role);
  }

  toggleIncidence(point, shape) {
    const at = geo.place(point);
    const fromEnd =
      shape.start && Math.min(geo.distance(at, shape.start), geo.distance(at, shape.end));
    const kind = shape.start
      ? fromEnd < geo.distance(shape.start, shape.end) / 25
        ? "endpoint"
        : "online"
      : geo.distance(at, geo.place(shape)) < shape.radius / 2
        ? "center"
        : "oncircle";
    const isRelated = this.reading.incidence(point.id, shape.id);
    this.edit({ op: "relate", point: point.id, shape: shape.id, kind: isRelated ? null : kind });
  }

  toggleLeader(label, pointer) {
    const via = this.reading.viaOf.get(label.id) ?? [];
    const others = via.filter((id) => id !== pointer.id);
    const changed = others.length < via.length ? others : [...via, pointer.id].slice(-2);
    this.edit({ op: "lead", symbol: label.id, via: changed });
  }

  /** The pointer's position, snapped unless Alt is held. */
  snapped(event, moving = null) {
    const { viewport } = this.figure;
    const at = viewport.locate(event);
    return event.altKey ? at : this.#snapper.snap(this.reading, at, viewport.unit, moving);
  }

  /** Show an outline, until the edit that it stands for is answered. */
  sketch(outline) {
    this.#sketch = outline;
    this.redecorate();
  }

  redecorate() {
    this.figure.redecorate();
    this.hint.textContent = this.#tool.hint;
  }

  refuse(reason) {
    this.say(reason, true);
  }

  say(words, isRefusal = false) {
    clearTimeout(this.#noticeTimer);
    this.#notice.textContent = words;
    this.#notice.classList.toggle("refusal", isRefusal);
    if (!isRefusal)
      this.#noticeTimer = setTimeout(() => (this.#notice.textContent = ""), NOTICE_MS);
  }

  #showEntry() {
    this.#tool.reset();
    if (this.prompt.element.hidden) this.#sketch = null;
    this.figure.showScene(this.session.entry.scene);
    const many = this.many.filter((id) => this.reading.byId.has(id));
    this.select(this.selection?.id ?? null, this.aiming, many);
  }
}
