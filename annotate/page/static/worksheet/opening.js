// Making the current problem of files: one picture, or the pages of a worksheet.

import { bytesOf } from "../files.js";
import { request } from "../state/asking.js";
import { current } from "../state/current.js";
import { BLANK, isWorded, problemOf, wordingOf } from "../state/problem.js";

/** @import { Reply } from "../state/current.js" */
/** @import { Picture, Problem, Worksheet } from "../state/problem.js" */

export const PICTURES = "image/*,.heic,.heif,.avif,.svg,.pdf";

/** The worksheet that is being split: its `name`, or why that `failed`. */
export const opening = { name: "", failure: "" };

let latest = 0;
/** @type {WeakSet<Picture>} */
const tried = new WeakSet();

/** @param {File} file */
const isPaged = (file) => file.type === "application/pdf" || /\.(pdf|tiff?)$/i.test(file.name);

/** @param {File[]} files */
export async function takeFiles(files) {
  const [first] = files;
  const mine = ++latest;
  Object.assign(opening, { name: "", failure: "" });
  if (files.length === 1 && !isPaged(first)) return current.takePicture(first);
  opening.name = first.name;
  current.type({});
  const inOrder = files.toSorted((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }));
  const reply = await request("open_worksheet", {}, inOrder);
  if (mine !== latest) return;
  opening.name = "";
  if (reply.problems?.length < 2 && reply.pages.length === 1) return current.takePicture(first);
  if (reply.problems?.length) return current.replace(wholeOf(sheetOf(first.name, reply)));
  opening.failure = `${first.name}: ${reply.error ?? "No problem was found on its pages."}`;
  current.type({});
}

/**
 * Split the current picture, if the server has seen several problems in it. It stays current.
 * Resolves to whether it is a worksheet now.
 */
export async function splitPicture() {
  const { picture, sheet } = current.problem;
  const { view } = current;
  if (!picture?.file || sheet || tried.has(picture) || view?.problem.picture !== picture)
    return false;
  if (!(view.reply.problems > 1)) return false;
  tried.add(picture);
  const reply = await request("open_worksheet", {}, [picture.file]);
  if (reply.isUnanswered) tried.delete(picture);
  if (picture !== current.problem.picture || !(reply.problems?.length > 1)) return false;
  current.type({ sheet: sheetOf(picture.name, reply) });
  return true;
}

/** @type {(sheet: Worksheet) => Problem} */
const wholeOf = (sheet) => ({ ...BLANK, sheet });

/**
 * Whether a problem stands for a whole worksheet.
 * @param {Problem} problem
 */
export const isWhole = ({ sheet, place, picture }) => Boolean(sheet) && place === null && !picture;

/** @param {number | null} place That of a problem on the current worksheet, or null for all. */
export function openPlace(place) {
  const { problem } = current;
  if (!problem.sheet) return;
  const next = place === null ? wholeOf(problem.sheet) : problem.sheet.problems[place];
  if (problem.place === null && (isWorded(problem) || problem.solution)) current.replace(next);
  else current.ask(next);
}

export function closeWorksheet() {
  const { sheet, place, picture } = current.problem;
  if (place === null && picture && !sheet?.isUsed) current.type({ sheet: null });
  else current.replace(BLANK);
}

/** @type {(name: string, reply: Reply) => Worksheet} */
function sheetOf(name, reply) {
  /** @type {Worksheet} */
  const sheet = { name, pages: [], places: [], problems: [], isUsed: false };
  for (const { data, width, height } of reply.pages) {
    sheet.pages.push({ image: new Blob([bytesOf(data)]), width, height });
  }
  for (const { number, marks, page, box, question, figure } of reply.problems) {
    const place = sheet.places.length;
    const label = freeLabel(number || `${place + 1}`, sheet);
    const file =
      figure && new File([bytesOf(figure.data)], `${name.replace(/\.\w+$/, "")}-${label}.png`);
    const view = figure && { turns: 0, crop: [0, 0, figure.width, figure.height] };
    const more = { ...view, sheet, place, doubtful: question.doubtful_words };
    const wording = wordingOf(question.text, question.choices);
    sheet.places.push({ label, page, box, marks });
    sheet.problems.push(problemOf(file && { name: file.name, file }, wording, more));
  }
  return sheet;
}

/**
 * Where the numbers start again, the second Q1 is Q1-2.
 * @type {(number: string, sheet: Worksheet) => string}
 */
function freeLabel(number, { places }) {
  const name = /^\d/.test(number) ? `Q${number}` : number;
  const before = places.filter(({ label }) => label.split("-")[0] === name).length;
  return before ? `${name}-${before + 1}` : name;
}
