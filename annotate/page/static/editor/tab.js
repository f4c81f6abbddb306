// The editing tab: tools and canvas, the selection and the list, and the problem with its answer.

import { canShare } from "../account.js";
import { h, isDirty, refill } from "../dom.js";
import { icon, iconButton } from "../icons.js";
import { isShown, remember, showTab, takeEditRequest, whenShown } from "../navigation.js";
import { orError } from "../panel.js";
import { view } from "../queue/view.js";
import { current } from "../state/current.js";
import { memorise, recall } from "../state/window.js";
import { stateBadge } from "../states.js";
import { Editor } from "./editor.js";
import { inspect } from "./inspector.js";
import { ElementList } from "./list.js";
import { ProblemPanel } from "./problem.js";
import { press, shortcutSheet } from "./shortcuts.js";
import { TOOLS } from "./tools.js";

export const styles = ["figure", "answer", "editor"];

export const mount = (root, call) => new EditTab(root, call);

const SAVING = { saved: "Saved", saving: "Saving…", unsaved: "Not saved", conflict: "Not saved" };
const DOUBLE_PRESS_MS = 600;
const TURNED = "If it was read the wrong way up, press Read again, or crop it with X.";
const SHARING =
  "Give the owner of this site a copy of this picture, its question and your corrections? " +
  "They may keep it and train on it, also after you delete your workspace.";

/** Which way up an entry was last shown, here or on another tab. Else the server chooses. */
function turnsOf(entry) {
  const [{ stored, turns }, last] = [current.problem, recall("turns")];
  return (stored?.id === entry ? turns : last?.id === entry ? last.turns : null) ?? null;
}

class EditTab {
  editor = new Editor();
  inspector = h("div.inspector", { role: "group", "aria-label": "Selection" });
  list = new ElementList(this.editor, () => this.inspector.querySelector("input, .chip")?.focus());
  sheet = shortcutSheet();

  #root;
  #call;
  #left = [];
  #lastPress = null;
  #passed = null; // the current problem's entry when another was last opened
  #vacancy = h("div.card.vacancy");
  #title = h("div.title");
  #saving = h("span.saving", { role: "status" });
  #banner = h("div.banner", { role: "alert" });
  #undo = iconButton("undo", "Undo", () => this.editor.edit({ op: "undo" }));
  #redo = iconButton("redo", "Redo", () => this.editor.edit({ op: "redo" }));
  #share = h(
    "button.button",
    { hidden: true, title: "Share with the owner", onclick: () => this.#shareEntry() },
    icon("share"),
    "Share",
  );
  #tools = Object.entries({ select: { label: "Select", key: "v" }, ...TOOLS }).map(
    ([name, { label, key }]) => {
      const button = iconButton(name, label, () => this.editor.use(name));
      return Object.assign(button, { name, title: `${label} (${key.toUpperCase()})` });
    },
  );

  constructor(root, call) {
    [this.#root, this.#call] = [root, call];
    const { editor } = this;
    root.classList.add("edit", "empty");
    editor.figure.stage.append(
      h(
        "div.tools",
        { role: "toolbar", "aria-label": "Tools" },
        this.#tools,
        iconButton("turn", "Rotate", () => this.#turn()),
        iconButton("reread", "Read again", () => editor.readAgain()),
      ),
      editor.hint,
    );
    root.append(
      this.#vacancy,
      h("div.card.picture", {}, this.#bar(), this.#banner, editor.figure.element),
      h("div.card.side", {}, this.inspector, this.list.element),
      new ProblemPanel(editor, call).element,
      this.sheet,
    );
    editor.addEventListener("change", () => this.#showSelection());
    editor.addEventListener("status", () => this.#showStatus());
    document.addEventListener("keydown", (event) => this.#onKey(event));
    root.addEventListener("click", ({ detail: clicks, target }) => {
      // After a click with the mouse, Tab and Space should go on reviewing.
      if (clicks && target.closest("button") && !this.sheet.open) editor.focus();
    });
    addEventListener("beforeunload", (event) => {
      if (editor.session?.pending.length || isDirty(document.activeElement)) event.preventDefault();
    });

    whenShown("edit", root, () => this.#resume());
    canShare().then((can) => (this.#share.hidden = !can));
  }

  /** Give the entry a state, and open the next one. A double press must not pass that one unseen. */
  async leave(state, { timeStamp, detail: clicks }) {
    const { editor } = this;
    const last = this.#lastPress;
    this.#lastPress = { state, timeStamp };
    if (clicks > 1 || (last?.state === state && timeStamp - last.timeStamp < DOUBLE_PRESS_MS))
      return;
    editor.prompt.finish();
    const stored = editor.edit({ op: "state", state });
    if (editor.leaving || !(await this.#whileLeaving(stored))) return;
    this.#left.push(editor.session.entry.id);
    this.#open("open_next", { after: this.#left.at(-1), order: view.order });
  }

  /** Open the entry that was approved or skipped last. */
  back() {
    this.#lastPress = null;
    if (this.#left.length) this.#open("open_entry", { entry: this.#left.pop() });
  }

  /** Only the view turns. The file and its diagram are stored as they came. */
  async #turn() {
    const { id, turns } = this.editor.session.entry;
    await this.#open("open_entry", { entry: id, turns: (turns + 1) % 4 });
    if (this.editor.session.entry.turns !== turns) this.editor.say(TURNED);
  }

  async #shareEntry() {
    const { editor } = this;
    if (!confirm(SHARING)) return;
    if (!(await editor.session.settled())) return editor.refuse("Your edits are not saved yet.");
    const { error } = await orError(this.#call("share", { entry: editor.session.entry.id }));
    if (error) editor.refuse(error);
    else editor.say("Shared with the owner. Thank you.");
  }

  async #whileLeaving(work) {
    this.#root.ariaBusy = this.editor.leaving = true;
    const outcome = await work;
    this.#root.ariaBusy = this.editor.leaving = false;
    return outcome;
  }

  #resume() {
    const request = takeEditRequest();
    const isVacant = this.#root.classList.contains("empty");
    const [open, { stored }] = [isVacant ? null : this.editor.session.entry, current.problem];
    const isBehind = stored && stored.id === open?.id && stored.revision > open.revision;
    const isNew = stored && stored.id !== open?.id && stored.id !== this.#passed;
    this.#lastPress = null;
    if (request?.entry) this.#open("open_entry", { entry: request.entry }, request.notice);
    else if (!request && (isBehind || isNew)) this.#open("open_entry", { entry: stored.id });
    else if (request || isVacant) this.#open("open_next", { order: view.order });
    else remember("edit", open.id);
  }

  async #open(handler, fields, notice = "") {
    const { editor } = this;
    if (fields.entry) fields.turns ??= turnsOf(fields.entry);
    const ask = async () =>
      (await editor.session?.settled()) === false ? null : orError(this.#call(handler, fields));
    const reply = await this.#whileLeaving(ask());
    if (!reply) return editor.refuse("This diagram stays open until its edits are saved.");
    if (reply.error && !this.#root.classList.contains("empty")) return editor.refuse(reply.error);
    this.#root.classList.toggle("empty", !reply.entry);
    if (isShown(this.#root)) remember("edit", reply.entry?.id);
    this.#passed = current.problem.stored?.id;
    if (!reply.entry) return this.#showVacancy(reply.error);
    editor.open(this.#call, reply.entry, reply.picture);
    memorise("turns", { id: reply.entry.id, turns: reply.entry.turns });
    const { session } = editor;
    session.addEventListener("entry", () => current.follow(session.entry, reply.picture, true));
    current.follow(reply.entry, reply.picture, false);
    if (notice) editor.refuse(notice);
    editor.focus();
  }

  #onKey(event) {
    const isOurs = this.#root.contains(event.target) || event.target.matches("body, [role=tab]");
    const isEditing = isShown(this.editor.hint) && !this.sheet.open && !this.editor.leaving;
    if (isOurs && isEditing && press(this, event)) event.preventDefault();
  }

  #bar() {
    const leave = (selector, label, key, state) =>
      h(
        selector,
        { onclick: (event) => this.leave(state, event) },
        label,
        h("kbd", { "aria-hidden": true }, key),
      );
    return h(
      "div.bar",
      {},
      this.#title,
      this.#saving,
      this.#undo,
      this.#redo,
      iconButton("help", "Shortcuts", () => this.sheet.showModal()),
      this.#share,
      leave("button.button", "Skip", "S", "skipped"),
      leave("button.button.primary", "Approve", "A", "approved"),
    );
  }

  #showSelection() {
    refill(this.inspector, inspect(this.editor));
    this.list.show();
    for (const tool of this.#tools) tool.ariaPressed = tool.name === this.editor.toolName;
  }

  #showStatus() {
    const { session } = this.editor;
    const { entry, status, trouble, pending } = session;
    refill(
      this.#title,
      h("span.name", { title: entry.file_name }, entry.file_name),
      stateBadge(entry.state),
    );
    refill(this.#saving, status === "saved" && icon("check"), SAVING[status]);
    this.#saving.dataset.status = status;
    this.#undo.disabled = !entry.can_undo;
    this.#redo.disabled = !entry.can_redo;
    const edits = pending.length > 1 ? `${pending.length} edits` : "edit";
    const resolve = (again, label) =>
      h("button.button.small", { onclick: () => session.resolve(again) }, label);
    refill(
      this.#banner,
      status === "unsaved" &&
        h("span", {}, `${trouble} Keep this page open, and your ${edits} will be sent again.`),
      status === "conflict" && [
        h("span", {}, `${trouble} You now see the other window's version.`),
        resolve(true, `Apply my ${edits} to it`),
        resolve(false, `Discard my ${edits}`),
      ],
    );
  }

  #showVacancy(error) {
    const go = (tab, label) => h("button.button", { onclick: () => showTab(tab) }, label);
    refill(
      this.#vacancy,
      icon(error ? "help" : "check"),
      h("strong", {}, error ?? "Nothing is left to correct."),
      h("span", {}, "Add pictures to the queue, or open a diagram from the solving page."),
      h("div.actions", {}, go("queue", "Go to the queue"), go("solve", "Solve a problem")),
    );
  }
}
