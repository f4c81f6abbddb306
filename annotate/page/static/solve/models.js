// Asking a language solver. Its answer stands apart from the symbolic one, and never replaces it.

import { program, section, verdict, working } from "../answer.js";
import { h, labelled, refill } from "../dom.js";
import { bytesOf } from "../files.js";
import { orError } from "../panel.js";
import { current } from "../state/current.js";
import { candidates, retrieved } from "./evidence.js";

const SYMBOLIC = "symbolic";
const ASSISTED = "assisted";
const GAVE_UP = ["unsolved", "undetermined", "contradictory"];
const WAITING = "Waiting for other people's questions";

export class Models {
  #call;
  #solvers = [];
  #problem = null;
  #asking = null;

  #select = h("select.input", { onchange: () => this.#chosen() });
  #about = h("p.about.muted");
  /** For the form. */
  chooser = h("div.chooser", {}, labelled("Solver", this.#select), this.#about);
  /** For the answer's column, under the symbolic solver's verdict. */
  element = h("div.models");
  /** For the form: the problem in the words of the assisting model. */
  restatement = h("div.restatement");

  constructor(call) {
    this.#call = call;
    this.#load();
  }

  /**
   * Go on from the symbolic solver, and ask the chosen model or offer them all. `problem` has the
   * `question`, `choices`, `picture`, `crop`, `diagram` and symbolic `result` that the page shows,
   * and whether a person has `corrected` the diagram.
   */
  follow(problem) {
    this.clear();
    const result = problem.result?.status === "error" ? null : problem.result;
    if (!problem.question?.trim() || !(problem.picture || result)) return;
    this.#problem = { ...problem, result };
    const solver = this.#solver;
    if (solver && (result || solver.sees_picture)) this.#ask(solver);
    else refill(this.element, this.#offer());
  }

  /** Stop the model, and show nothing. */
  clear() {
    this.#asking?.abort();
    this.#asking = this.#problem = null;
    refill(this.element);
    refill(this.restatement);
  }

  get #solver() {
    return this.#solvers.find(({ name }) => name === this.#select.value);
  }

  async #load() {
    const option = ({ name, title }) => h("option", { value: name }, title);
    refill(this.#select, option({ name: SYMBOLIC, title: "Symbolic solver" }));
    this.#solvers = (await orError(this.#call("solvers"))).solvers ?? [];
    this.#select.append(...this.#solvers.map(option));
  }

  #chosen() {
    this.#about.textContent = this.#solver ? about(this.#solver) : "";
  }

  /** The solvers that could still help, as buttons. With no diagram, only those that see. */
  #offer(asked = null) {
    const { result } = this.#problem;
    if (result && !GAVE_UP.includes(result.status)) return null;
    const fits = ({ sees_picture, is_plane_only }) =>
      result ? !(is_plane_only && result.is_solid) : sees_picture;
    const offered = this.#solvers.filter((solver) => solver !== asked && fits(solver));
    if (result?.is_solid) offered.sort((one, other) => other.sees_picture - one.sees_picture);
    const button = (solver) =>
      h(
        "button.button.small",
        { title: about(solver), onclick: () => this.#ask(solver, true) },
        `Ask ${solver.title}`,
      );
    return (
      offered.length > 0 &&
      h(
        "div.offer",
        {},
        !asked && h("p.remark", {}, "A language model can try it, but its answer is not checked."),
        h("div.chips", {}, offered.map(button)),
      )
    );
  }

  async #ask(solver, takesFocus = false) {
    this.#asking?.abort();
    const asking = (this.#asking = new AbortController());
    const run = new Run(solver, () => asking.abort());
    refill(this.element, run.element);
    if (takesFocus) setTimeout(() => run.focus());
    const { question, choices, picture, crop, diagram, corrected, ignore, doubtful } =
      this.#problem;
    const fields = { solver: solver.name, question, choices, diagram, corrected, ignore, doubtful };
    const files = picture && solver.sees_picture ? [fileOf(picture)] : [];
    if (files.length && crop) fields.part = sharesOf(crop, picture);
    const options = { signal: asking.signal, onProgress: (update) => run.update(update) };
    const reply = await orError(this.#call("ask_model", fields, files, options));
    if (asking !== this.#asking) return;
    run.end(asking.signal.aborted ? {} : reply, () => this.#ask(solver, true));
    this.element.append(this.#offer(solver) || "");
    if (solver.name === ASSISTED && reply.result?.goal) this.#restate(reply.result);
  }

  /** Accepting makes the restatement the question, which the symbolic solver then reads itself. */
  #restate({ givens, goal }) {
    const sentences = [...givens, goal];
    const onclick = () => {
      this.#select.value = SYMBOLIC;
      this.#chosen();
      current.reword(sentences.join("\n"));
    };
    refill(
      this.restatement,
      section(
        "The model's restatement",
        h(
          "ul",
          {},
          sentences.map((one) => h("li", {}, one)),
        ),
      ),
      h("p.muted", {}, "Accept it only if it says all that your question says."),
      h("button.button.small", { onclick }, "Accept the restatement"),
    );
  }
}

/** One question to one model, from the wait to the verdict. */
class Run {
  #doing = h("span.doing", { role: "status" }, "Starting…");
  #share = h("progress", { "aria-label": "Progress" });
  #state = h("div.state-of-run");
  #evidence = h("div");
  #text = h("pre.reply", { tabindex: 0 });
  #reply = section("The model's own words, not checked", this.#text);

  #isAssisted;

  constructor(solver, stop) {
    this.#isAssisted = solver.name === ASSISTED;
    const button = h("button.button.small", { onclick: stop, "data-key": "run" }, "Stop");
    refill(this.#state, h("div.running", {}, this.#doing, button, this.#share));
    this.#reply.hidden = true;
    this.element = h(
      "section.run",
      { "aria-label": solver.title },
      h("h3", {}, solver.title),
      this.#state,
      this.#reply,
      this.#evidence,
    );
  }

  focus() {
    this.#state.querySelector("button")?.focus();
  }

  update({ waiting, doing, share, text, retrieved: examples }) {
    if (waiting || doing) {
      this.#doing.textContent = `${doing ?? WAITING}…`;
      if (share == null) this.#share.removeAttribute("value");
      else this.#share.value = share;
    }
    if (examples) refill(this.#evidence, retrieved(examples));
    if (text) {
      this.#reply.hidden = false;
      this.#text.append(text);
      this.#text.scrollTop = this.#text.scrollHeight;
    }
  }

  /** With neither a result nor an error, it was stopped. */
  end({ result, error }, again) {
    const retry = h("button.link", { onclick: again, "data-key": "run" }, "Ask again");
    const failure = error
      ? h("p.problem", { role: "alert" }, error, " ", retry)
      : h("p.remark", { role: "status" }, "Stopped before it had an answer.", retry);
    refill(
      this.#state,
      result
        ? h("div", { role: "status" }, verdict(result, { isModel: !this.#isAssisted }))
        : failure,
    );
    if (!result) return;
    if (this.#isAssisted) {
      this.#reply.hidden = true; // its words are the restatement, which stands beside the question
      return refill(this.#evidence, working(result, { light() {}, pin() {} }));
    }
    if (result.reply) [this.#reply.hidden, this.#text.textContent] = [false, result.reply];
    const hasOwnProgram = result.program && result.status === "unverified";
    refill(
      this.#evidence,
      result.candidates.length
        ? candidates(result)
        : hasOwnProgram && section("The model's program", program(result)),
      retrieved(result.retrieved),
    );
  }
}

const about = ({ summary, is_remote }) =>
  is_remote ? `${summary} Your problem is sent to another server.` : summary;

const fileOf = ({ source }) => new File([bytesOf(source.split(",")[1])], "picture");

const sharesOf = (box, { width, height }) =>
  box.map((at, n) => Math.min(1, Math.max(0, at / (n % 2 ? height : width))));
