// The queue tab: thumbnails a page at a time, with import and export.

import { chip, h, percent, refill } from "../dom.js";
import { acceptDrops, download, dropZone, droppedFiles, filePicker } from "../files.js";
import { icon, iconButton } from "../icons.js";
import { isShown, openInEditor, whenShown } from "../navigation.js";
import { orError } from "../panel.js";
import { current } from "../state/current.js";
import { STATES, stateBadge } from "../states.js";
import { reader, readWaiting } from "./reading.js";
import { changeView, view } from "./view.js";

export const styles = ["queue"];

export const mount = (root, call) => new QueueTab(root, call);

const ORDERS = { added: "As added", least_sure: "Least sure first" };
const REFRESH_MS = 1000;

const optionsOf = (titles) =>
  Object.entries(titles).map(([value, title]) => h("option", { value }, title));

function select(label, options, onchange = null) {
  const element = h("select.input", { "aria-label": label }, optionsOf(options));
  return Object.assign(element, { onchange });
}

class QueueTab {
  #root;
  #call;
  #latest = 0;
  #refreshed = 0;
  #filters = h("div.chips", { role: "group", "aria-label": "State" });
  #report = h("div.report", { role: "status" });
  #cards = h("div.cards");
  #pager = h("div.pager");
  #files = filePicker({ multiple: true, "aria-label": "Files" }, (files) => this.#import(files));
  #folder = filePicker({ webkitdirectory: true, "aria-label": "Folder" }, (files) =>
    this.#import(files),
  );

  constructor(root, call) {
    this.#root = root;
    this.#call = (...args) => orError(call(...args));
    root.classList.add("queue");
    root.append(
      h(
        "div.card",
        {},
        this.#transferBar(),
        this.#report,
        this.#viewBar(),
        this.#cards,
        this.#pager,
      ),
    );
    acceptDrops(root, async (transfer) => this.#import(await droppedFiles(transfer)));
    whenShown("queue", root, () => this.#refresh());
    reader.addEventListener("read", ({ detail }) => this.#showProgress(detail));
  }

  #transferBar() {
    const scope = select("What to export", { approved: "Approved", all: "Everything" });
    const format = select("Format", { geogloss: "GeoGloss JSON" });
    this.#call("export_formats").then(
      ({ formats }) => formats && refill(format, optionsOf(formats)),
    );
    const button = (name, label, onclick) => h("button.button", { onclick }, icon(name), label);
    return h(
      "div.bar",
      {},
      button("upload", "Add files or a zip", () => this.#files.click()),
      button("folder", "Add a folder", () => this.#folder.click()),
      h("span.name.muted", {}, "Pictures, or annotations with their pictures"),
      scope,
      format,
      button("download", "Export", () => this.#export(format.value, scope.value === "all")),
      this.#files,
      this.#folder,
    );
  }

  #viewBar() {
    const order = select("Order", ORDERS, () => this.#refresh({ order: order.value, page: 0 }));
    order.value = view.order;
    const oninput = ({ target }) => this.#refresh({ name: target.value, page: 0 });
    const sought = { type: "search", placeholder: "Find by name", "aria-label": "Find by name" };
    const start = () => openInEditor(null);
    return h(
      "div.bar",
      {},
      this.#filters,
      h("input.input.search", { ...sought, value: view.name, maxlength: 250, oninput }),
      order,
      h("button.button.primary", { onclick: start }, icon("edit"), "Start correcting"),
    );
  }

  async #refresh(changes = {}) {
    const mine = ++this.#latest;
    changeView(changes);
    this.#refreshed = Date.now();
    const reply = await this.#call("list_cards", view);
    if (mine !== this.#latest) return;
    if (reply.error) return this.#tell(reply);
    changeView({ page: reply.page });
    this.#showFilters(reply.counts);
    refill(
      this.#cards,
      reply.cards.length ? reply.cards.map((card) => this.#card(card)) : this.#vacancy(),
    );
    this.#showPager(reply);
    if (reply.unread) readWaiting();
  }

  #showProgress({ unread, error }) {
    if (error) return this.#tell({ error });
    const isDue = !unread || Date.now() - this.#refreshed > REFRESH_MS;
    if (isDue && isShown(this.#root)) this.#refresh();
  }

  #showFilters(counts) {
    const all = Object.values(counts).reduce((sum, count) => sum + count);
    const filter = (state, label, count) =>
      chip(label, [label, h("span.count", {}, count)], view.state === state, () =>
        this.#refresh({ state, page: 0 }),
      );
    refill(
      this.#filters,
      filter(null, "All", all),
      Object.entries(STATES).map(([state, label]) => filter(state, label, counts[state])),
    );
  }

  #showPager({ page, pages }) {
    const turn = (label, to) => {
      const disabled = to < 0 || to >= pages;
      return h(
        "button.button.small",
        { "data-key": label, disabled, onclick: () => this.#refresh({ page: to }) },
        label,
      );
    };
    refill(
      this.#pager,
      pages > 1 && [
        turn("Previous", page - 1),
        `Page ${page + 1} of ${pages}`,
        turn("Next", page + 1),
      ],
    );
  }

  #card({ id, file_name: name, state, sureness, thumbnail, approved_by: person }) {
    const sure = sureness === null ? "not read yet" : `${percent(sureness)} sure`;
    const remark = state === "approved" ? person && `by ${person}` : sure;
    const open = h(
      "button.open",
      { "data-key": id, title: name, onclick: () => openInEditor(id) },
      h("img", { src: thumbnail, alt: "" }),
      h("span.name", {}, name),
      h("span.standing", {}, stateBadge(state), remark && h("span.muted", {}, remark)),
    );
    return h(
      "div.entry",
      {},
      open,
      iconButton("trash", `Remove ${name}`, () => this.#remove(id, name)),
    );
  }

  #vacancy() {
    if (view.name.trim()) return h("div.vacancy", {}, "No diagram here has that in its name.");
    if (view.state) return h("div.vacancy", {}, "No diagram is in this state.");
    return dropZone(
      this.#files,
      "Drop pictures, a folder or a zip here",
      "GeoGloss, PGDP5K and Geometry3K annotations come in with their pictures.",
    );
  }

  async #remove(entry, name) {
    if (!confirm(`Remove ${name} and its corrections? This can't be undone.`)) return;
    const reply = await this.#call("remove", { entry });
    if (!reply.error) current.forget(entry);
    this.#tell(reply);
    this.#refresh();
  }

  async #import(files) {
    this.#tell({ summary: "Adding…" });
    this.#tell(await this.#call("import_files", {}, files));
    this.#refresh();
  }

  async #export(format, everything) {
    this.#tell({ summary: "Exporting…" });
    const reply = await this.#call("export_zip", { format, everything });
    this.#tell(reply);
    if (reply.file) download(`annotations-${format}.zip`, reply.file);
  }

  #tell({ error, summary, notes = [] }) {
    const words = error ?? summary;
    const list =
      notes.length > 0 &&
      h(
        "ul",
        {},
        notes.map((note) => h("li", {}, note)),
      );
    this.#report.classList.toggle("failed", Boolean(error));
    refill(
      this.#report,
      words && [
        h("div", {}, h("p", {}, words), list),
        iconButton("close", "Dismiss", () => this.#tell({})),
      ],
    );
  }
}
