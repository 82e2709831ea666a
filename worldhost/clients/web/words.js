// @ts-check
// The page's words, in the reader's language. The daemon sends each message as a parsed pattern.

/**
 * @typedef {{name: string, function?: string, options?: Record<string, string>}} Value
 * @typedef {{name: string, variants: Record<string, Pattern>, default: string, ordinal?: boolean}} Choice
 * @typedef {(string | Value | Choice)[]} Pattern
 * @typedef {Record<string, unknown>} Values
 * @typedef {object} Words
 * @property {string} language
 * @property {string} direction
 * @property {Record<string, string>} languages
 * @property {Record<string, string | Pattern>} messages
 */

const ATTRIBUTES = { label: "aria-label", placeholder: "placeholder", title: "title", alt: "alt" };
const YEAR_SECONDS = 365 * 86400;

/** @type {Words} */
let words = { language: "en", direction: "ltr", languages: {}, messages: {} };
let locale = "en-GB";
let plurals = new Intl.PluralRules(locale);
/** @type {Set<string>} */
const loadedParts = new Set();
/** @type {(() => void)[]} */
const listeners = [];
/** @type {Promise<void>} */
let latest = Promise.resolve();

/**
 * Fetches these parts, and those that were loaded before. With no language, the daemon takes the one that
 * was chosen here last, or else the browser's, or else the room's.
 * @param {string[]} parts
 * @param {string} [language]
 * @returns {Promise<string>} the language that the page has now
 */
export async function loadWords(parts, language = "") {
  for (const part of parts) loadedParts.add(part);
  const address = new URL("../words.json", import.meta.url);
  address.search = String(new URLSearchParams({ parts: [...loadedParts].join(), language }));
  // One after the other, so that the last choice stands.
  latest = latest.catch(() => {}).then(() => fetchWords(address));
  await latest;
  return words.language;
}

/** @param {URL} address */
async function fetchWords(address) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address}: ${response.status}`);
  words = await response.json();
  locale = ["en", "qps"].includes(words.language) ? "en-GB" : words.language;
  plurals = new Intl.PluralRules(locale);
}

/**
 * The reader's own choice: it takes effect at once, and holds for every page of this daemon.
 * @param {string} language
 */
export async function switchLanguage(language) {
  document.cookie = `language=${encodeURIComponent(language)}; path=/; max-age=${YEAR_SECONDS}; samesite=lax`;
  await loadWords([], language);
  translate(document);
  for (const listener of listeners) listener();
}

/** @param {() => void} listener is called after each switch, to word again what a script wrote */
export function onLanguage(listener) {
  listeners.push(listener);
}

export function language() {
  return words.language;
}

/** @returns {Record<string, string>} each language's tag and its own name */
export function languages() {
  return words.languages;
}

/** @param {string} key */
export function has(key) {
  return Object.hasOwn(words.messages, key);
}

/**
 * A missing message shows as its key, which harms a guest less than an error would.
 * @param {string} key
 * @param {Values} [values]
 * @returns {string}
 */
export function t(key, values = {}) {
  if (!has(key)) return key;
  const message = words.messages[key];
  return typeof message === "string" ? message : fill(message, values);
}

/**
 * Fills the text of each `data-t`, and the attribute of each `data-t-label`, `-placeholder`, `-title`, `-alt`.
 * @param {ParentNode} [root]
 */
export function translate(root = document) {
  document.documentElement.lang = words.language;
  document.documentElement.dir = words.direction;
  for (const element of marked(root, "data-t")) element.textContent = t(element.getAttribute("data-t") ?? "");
  for (const [suffix, attribute] of Object.entries(ATTRIBUTES)) {
    const mark = `data-t-${suffix}`;
    for (const element of marked(root, mark)) element.setAttribute(attribute, t(element.getAttribute(mark) ?? ""));
  }
}

/**
 * @param {ParentNode} root
 * @param {string} mark
 */
function marked(root, mark) {
  const within = [...root.querySelectorAll(`[${mark}]`)];
  return root instanceof Element && root.hasAttribute(mark) ? [root, ...within] : within;
}

/**
 * @param {Pattern} pattern
 * @param {Values} values
 * @returns {string}
 */
function fill(pattern, values) {
  let text = "";
  for (const part of pattern) {
    if (typeof part === "string") text += part;
    else if ("variants" in part) text += fill(chosen(part, values[part.name]), values);
    else {
      const value = written(values[part.name] ?? `{${part.name}}`, part);
      text += words.direction === "rtl" ? `\u2068${value}\u2069` : value;
    }
  }
  return text;
}

/**
 * @param {Choice} choice
 * @param {unknown} given
 */
function chosen({ variants, default: otherwise, ordinal }, given) {
  const value = Array.isArray(given) ? given.length : given;
  const rules = ordinal ? new Intl.PluralRules(locale, { type: "ordinal" }) : plurals;
  const keys = [String(value), typeof value === "number" ? rules.select(value) : otherwise];
  return variants[keys.find((key) => Object.hasOwn(variants, key)) ?? otherwise];
}

/**
 * @param {unknown} value
 * @param {Partial<Value>} [how]
 * @returns {string}
 */
function written(value, { function: call, options } = {}) {
  if (Array.isArray(value)) {
    const items = value.map((item) => written(item));
    const list = new Intl.ListFormat(locale, { type: options?.type === "or" ? "disjunction" : "conjunction" });
    return call === "LIST" ? list.format(items) : items.join(list.formatToParts([..."abcd"])[3].value);
  }
  if (value instanceof Date) return value.toLocaleString(locale, options ?? { dateStyle: "medium", timeStyle: "short" });
  if (typeof value !== "number" || (Number.isInteger(value) && !call)) return String(value);
  return value.toLocaleString(locale, { useGrouping: call === "NUMBER" });
}
