// The strip at the top of a hosted page: whose workspace this is, and how long it is kept.

import { call, visitor } from "./calls.js";
import { h, refill } from "./dom.js";
import { download } from "./files.js";
import { icon, iconButton } from "./icons.js";
import { orError } from "./panel.js";

export const styles = ["account"];

export const mount = (root) => new AccountStrip(root);

const REFRESH_MS = 60_000;

/** Resolves to whether this visitor can give the owner a diagram that will still be there. */
export const canShare = () =>
  orError(call("account")).then(({ access, temporary }) => access === "visitors" && !temporary);

class AccountStrip {
  #strip = h("div.strip");
  #sheet = h("dialog", { "aria-label": "Your workspace" });
  #outcome = h("p", { role: "status" });
  #account = {};

  constructor(root) {
    root.classList.add("account");
    root.append(this.#strip, this.#sheet);
    this.#refresh();
    setInterval(() => this.#account.access !== "shared" && this.#refresh(), REFRESH_MS);
  }

  async #refresh() {
    const reply = await orError(call("account"));
    if (!reply.error) this.#account = reply;
    const { access, person, temporary } = this.#account;
    const isTemporary = temporary || (access === "visitors" && !visitor.isKept);
    const open = { "data-key": "open", onclick: () => this.#open() };
    const save = { "data-key": "save", onclick: () => this.#download() };
    const logOut = { "data-key": "out", href: new URL("../../../logout", import.meta.url) };
    refill(
      this.#strip,
      isTemporary && h("p.temporary", {}, "Work is temporary.", h("button.link", save, "Download")),
      access === "visitors" && h("button.button.small", open, icon("lock"), "Your workspace"),
      person && [h("span.name", {}, person), h("a.button.small", logOut, "Log out")],
    );
  }

  async #open(outcome = "") {
    await this.#refresh();
    const { access, diagrams } = this.#account;
    const action = (name, label, onclick) =>
      h("button.button", { onclick, disabled: diagrams === 0 }, icon(name), label);
    this.#outcome.textContent = outcome;
    refill(
      this.#sheet,
      h(
        "header",
        {},
        h("h2", {}, "Your workspace"),
        iconButton("close", "Close", () => this.#sheet.close()),
      ),
      terms(this.#account).map((sentence) => h("p", {}, sentence)),
      h(
        "div.actions",
        {},
        action("download", "Download everything", () => this.#download()),
        access === "visitors" && action("trash", "Delete everything", () => this.#delete()),
      ),
      this.#outcome,
    );
    if (!this.#sheet.open) this.#sheet.showModal();
  }

  async #download() {
    const reply = await orError(call("export_zip", { format: "geogloss", everything: true }));
    if (reply.file) download("geogloss-workspace.zip", reply.file);
    const done = "Downloaded. To go on later, add the zip on the Queue tab.";
    this.#open(reply.error ?? (reply.file ? done : "There is nothing to download yet."));
  }

  async #delete() {
    if (!confirm("Delete all your diagrams and corrections here? This can't be undone.")) return;
    const { error } = await orError(call("delete_workspace"));
    if (error) return this.#open(error);
    history.replaceState(null, "", location.pathname + location.search);
    location.reload();
  }
}

function terms({ access, temporary, diagrams, used_mb: used, quota_mb: quota, expiry_days: days }) {
  const lost = temporary && "A restart of this server loses your work, so download it as you go.";
  if (access !== "visitors") return [lost].filter(Boolean);
  const count = `${diagrams} diagram${diagrams === 1 ? "" : "s"}`;
  return [
    "No other visitor can see it. It opens in this browser only, and holds the diagrams that " +
      "you open in the editor or add to the queue.",
    `It has ${count}, in ${diagrams ? used.toFixed(1) : 0} of ${quota} MB, ` +
      `and is deleted ${days} days after your last change.`,
    lost,
    !visitor.isKept && "This browser lets the page store nothing, so a reload loses your work.",
    !temporary && "It is stored on the owner's server. Only what you share goes to their queue.",
  ].filter(Boolean);
}
