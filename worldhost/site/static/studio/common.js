// What the studio's parts share: its limits, progress, an undo, remarks and the names of languages.

/** @import { Remark } from "./types.js" */

import { language, languages, t } from "../../client/words.js";
import { download } from "../console/api.js";
import { make, option, tag, told } from "../console/dom.js";
import { labelled, offer, part } from "../console/parts.js";

const UNDO_MS = 20_000;
const PATIENT_SECONDS = 2; // from then on the seconds are counted
const COMMON_LANGUAGES = "ar cs da de el en es fi fr he hi hu id it ja ko la nl no pl pt ro ru sv th tr uk vi zh".split(" ");

/** @type {{game: string, upload: number, picture: number, pictures: number, rows: number, text: number}} */
export const limits = JSON.parse(part("studio").dataset.limits ?? "");

/** main.js fills it in. */
export const studio = /** @type {{owner: boolean, rooms: string[], go: (id?: string) => Promise<void>}} */ ({});

/** @param {string} id */
export const pathOf = (id) => `studio/boards/${encodeURIComponent(id)}`;

/** @type {(path: string) => Promise<any>} with no limit on the time, since a long table waits its turn */
export const fetched = async (path) => JSON.parse(await (await download(path)).text());

/** @type {(one: any, other: any) => boolean} whether two values of JSON are equal */
export function same(one, other) {
  if (one === other || !one || !other || typeof one !== "object" || typeof other !== "object") return one === other;
  const keys = Object.keys(one);
  return keys.length === Object.keys(other).length && keys.every((key) => same(one[key], other[key]));
}

export const newId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

/** @param {string} text an error that is shown as the daemon's refusals are */
export const refusal = (text) => Object.assign(new Error(text), { status: 400 });

/** @param {unknown} error */
export const statusOf = (error) => /** @type {{status?: number}} */ (error).status;

/** @type {{what: string, since: number}[]} */
const works = [];

function showWork() {
  const [work] = works;
  part("busy").hidden = !work;
  if (!work) return;
  const seconds = Math.floor((Date.now() - work.since) / 1000);
  part("busy-text").textContent = seconds < PATIENT_SECONDS ? work.what : t("busy_for", { what: work.what, seconds });
}

/**
 * Shows progress for as long as the work takes.
 * @template T
 * @param {string} what
 * @param {() => Promise<T>} work
 */
export async function busy(what, work) {
  const entry = { what, since: Date.now() };
  const ticking = setInterval(showWork, 1000);
  works.push(entry);
  showWork();
  try {
    return await work();
  } finally {
    clearInterval(ticking);
    works.splice(works.indexOf(entry), 1);
    showWork();
  }
}

/**
 * A handler that ignores a second press while the first is at work, and tells of its failure.
 * @param {() => Promise<unknown>} work
 * @returns {() => void}
 */
export function once(work) {
  let isAtWork = false;
  return told(async () => {
    if (isAtWork) return;
    isAtWork = true;
    await work().finally(() => (isAtWork = false));
  });
}

let undoTimer = 0;

/**
 * @param {string} text
 * @param {() => Promise<unknown>} undo
 */
export function offerUndo(text, undo) {
  withdrawUndo();
  part("undo").hidden = false;
  part("undo-text").textContent = text;
  part("undo-it").onclick = told(() => {
    withdrawUndo();
    return undo();
  });
  undoTimer = window.setTimeout(() => part("undo").matches(":focus-within") || withdrawUndo(), UNDO_MS);
}

export function withdrawUndo() {
  clearTimeout(undoTimer);
  part("undo").hidden = true;
}

/**
 * A sheet that asks for a new name, with the old one selected.
 * @param {{label: string, value: string, maxLength: number}} field
 * @param {(name: string) => Promise<unknown>} rename
 * @param {HTMLElement[]} above
 */
export function offerRename({ label, value, maxLength }, rename, ...above) {
  const field = make("input", { value, maxLength, required: true, dir: "auto" });
  offer(t("board_rename"), [...above, labelled(label, field)], t("board_rename"), told(() => rename(field.value)));
  field.focus();
  field.select();
}

/**
 * @param {File} file
 * @param {number} megabytes
 */
export function bytesOf(file, megabytes) {
  const { name, size } = file;
  if (size > megabytes * 2 ** 20) throw refusal(t("file_too_large", { name, megabytes }));
  // A browser will not read a file that was saved again after it was chosen.
  return file.arrayBuffer().catch(() => Promise.reject(refusal(t("file_unreadable", { name }))));
}

/**
 * @param {Remark} remark
 * @param {(HTMLElement | false)[]} more
 * @returns {HTMLElement}
 */
export function remarkItem({ level, text, line }, ...more) {
  return make("li", {}, tag(t(`level_${level}`), level), " ", line ? t("at_line", { line, text }) : text, " ", ...more);
}

/** @param {string} code */
export function languageName(code) {
  try {
    return new Intl.DisplayNames([language(), "en"], { type: "language" }).of(code) ?? code;
  } catch {
    return code;
  }
}

/**
 * @param {string} none the label of no language
 * @param {string[]} used these come first
 */
export function languageOptions(none, used) {
  const byName = (/** @type {string[]} */ codes) => codes.sort((a, b) => languageName(a).localeCompare(languageName(b)));
  const codes = new Set([...used, ...byName([...Object.keys(languages()), ...COMMON_LANGUAGES])].filter(Boolean));
  const named = [...codes].map((code) => Object.assign(option(code, languageName(code)), { translate: false }));
  return [option("", none), ...named];
}

/** @type {WeakMap<Element, unknown>} */
const shown = new WeakMap();

/**
 * Whether an element has yet to show this value. A field is thus written only when its value has changed
 * elsewhere, and never tidied under the hands of someone who types.
 * @param {Element} element
 * @param {unknown} value
 */
export function isNews(element, value) {
  const isKnown = shown.has(element) && same(shown.get(element), value);
  shown.set(element, value);
  return !isKnown;
}
