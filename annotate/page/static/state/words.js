// The words of a question that need a person: those unread, and those read from a picture unsurely.

import { h, refill } from "../dom.js";
import { current } from "./current.js";
import { doubtfulIn, isSameProblem } from "./problem.js";

/** @import { Reply } from "./current.js" */

/**
 * The server counts characters, where a string counts UTF-16 units.
 * @param {Reply} result
 * @returns {{ words: string, at: number }[]}
 */
function spansOf({ text, unread_spans: spans }) {
  const characters = [...text];
  return spans.map((/** @type {number[]} */ [start, end]) => ({
    words: characters.slice(start, end).join(""),
    at: characters.slice(0, start).join("").length,
  }));
}

/** @param {Reply} result */
export const unreadWords = (result) => spansOf(result).map(({ words }) => words);

/** What the last result left unread, as far as the question still holds it. */
function unread() {
  const { answer, problem } = current;
  const result = answer?.problem.picture === problem.picture && answer.reply.result;
  if (!result) return [];
  const isAsAsked = result.text === problem.question;
  return spansOf(result)
    .map(({ words, at }) => ({ words, at: isAsAsked ? at : problem.question.indexOf(words) }))
    .filter(({ words, at }) => at >= 0 && !problem.ignore.includes(words));
}

/** The labels of the figure that the last result quotes as unread. */
function unreadLabels() {
  const { answer, problem } = current;
  if (!answer || !isSameProblem(answer.problem, problem)) return [];
  const { scene, result } = answer.reply;
  /** @type {string[]} */
  const texts = scene?.diagram.symbols.map((/** @type {Reply} */ { text }) => text) ?? [];
  return [...new Set(texts)].filter((text) => result?.unread.join().includes(`label “${text}”`));
}

/** @param {string[]} list */
const located = (list) =>
  list.map((words) => ({ words, at: current.problem.question.indexOf(words) }));

/**
 * A question's box, with those words marked in it.
 * @param {HTMLTextAreaElement} box
 */
export function marked(box) {
  const backdrop = h("div.input.backdrop", { "aria-hidden": true });
  const show = () => {
    const { question, ignore } = current.problem;
    const marks = [
      ...[...unread(), ...located(doubtfulIn(current.problem))].map((one) => ({
        ...one,
        tag: "mark",
      })),
      ...located(ignore).map((one) => ({ ...one, tag: "mark.ignored" })),
    ];
    const pieces = [];
    let from = 0;
    for (const { words, at, tag } of marks.sort((one, other) => one.at - other.at)) {
      if (at < from) continue;
      pieces.push(question.slice(from, at), h(tag, {}, words));
      from = at + words.length;
    }
    refill(backdrop, from > 0 && [pieces, `${question.slice(from)}\n`]);
    backdrop.scrollTop = box.scrollTop;
  };
  box.addEventListener("scroll", () => {
    backdrop.scrollTop = box.scrollTop;
  });
  current.addEventListener("change", show);
  show();
  return h("div.marked-box", {}, backdrop, box);
}

/**
 * A note on each, with what can be done about it.
 * @param {HTMLTextAreaElement} box
 */
export function wordNotes(box) {
  const { ignore, doubtful } = current.problem;
  /** @type {(label: string, onclick: () => void) => HTMLElement} */
  const button = (label, onclick) => h("button.button.small", { onclick }, label);
  /** @param {{ words: string, at: number }} span */
  const reword = ({ words, at }) =>
    button("Reword", () => {
      box.focus();
      box.setSelectionRange(at, at + words.length);
    });
  /** @type {(list: string[], words: string) => string[]} */
  const without = (list, words) => list.filter((other) => other !== words);
  /** @param {string} words */
  const pass = (words) =>
    button("Doesn't matter", () => current.ask({ ignore: [...ignore, words] }));
  /** @type {(words: string, ...buttons: HTMLElement[]) => HTMLElement} */
  const note = (words, ...buttons) => h("p.note.word", {}, h("span", {}, words), buttons);
  const once = unread().filter((one, n, all) => all.findIndex((o) => o.words === one.words) === n);
  return [
    once.map((span) => note(`Not understood: “${span.words}”`, reword(span), pass(span.words))),
    once.length > 1 &&
      button("None of these matters", () =>
        current.ask({ ignore: [...ignore, ...once.map(({ words }) => words)] }),
      ),
    unreadLabels().map((text) => note(`Not used: the label “${text}”`, pass(text))),
    located(doubtfulIn(current.problem)).map((span) => {
      const agree = () => current.ask({ doubtful: without(doubtful, span.words) });
      return note(`May be misread: “${span.words}”`, reword(span), button("It's right", agree));
    }),
    ignore.map((words) => {
      const onclick = () => current.ask({ ignore: without(ignore, words) });
      return h("p.note", {}, `Ignored: “${words}” `, h("button.link", { onclick }, "Undo"));
    }),
  ];
}
