// The table of answers, other forms and clues, with each remark at its row.

/** @import { Draft } from "./draft.js" */
/** @import { Remark, Row } from "./types.js" */
/** @typedef {HTMLInputElement | HTMLTextAreaElement} Field */

import { t } from "../../client/words.js";
import { post } from "../console/api.js";
import { button, make, named, option, tag, toast, write } from "../console/dom.js";
import { part } from "../console/parts.js";
import { busy, isNews, languageName, languageOptions, limits, newId, offerUndo, once, refusal, same } from "./common.js";
import { lay, light, remarkWithRemedy } from "./wall.js";

const MOST_FORMS = 50;
const PAGE_ROWS = 200; // a browser is slow with many more fields
const WITH_FORMS = ["answer", "also", "translated"];

const list = part("words");
const otherLanguage = /** @type {HTMLSelectElement} */ (part("other-language"));
const pages = /** @type {HTMLSelectElement} */ (part("pages"));

/** @type {Draft} */
let draft;
/** @type {Map<string, HTMLElement>} */
const items = new Map();
let page = 0;

/** @param {Draft} opened */
export function openTable(opened) {
  [draft, page] = [opened, 0];
  draft.onForms = showForms;
  items.clear();
  list.replaceChildren();
  isNews(otherLanguage, null);
  otherLanguage.value = "";
}

export function showTable() {
  const { rows } = draft.content;
  const used = [...new Set(rows.flatMap((row) => Object.keys(row.clues)))].sort();
  if (isNews(otherLanguage, used)) {
    const chosen = otherLanguage.value;
    otherLanguage.replaceChildren(...languageOptions(t("other_language_none"), [...used, chosen]));
    otherLanguage.value = chosen;
  }
  const shown = showPages(rows);
  const wanted = new Set(shown.map((row) => row.id));
  for (const [id, item] of items) {
    if (!wanted.has(id) && items.delete(id)) item.remove();
  }
  /** @type {Map<string, Remark[]>} */
  const remarks = new Map();
  for (const remark of draft.view.remarks) if (wanted.has(remark.row)) remarks.set(remark.row, [...(remarks.get(remark.row) ?? []), remark]);
  const colours = new Map(draft.view.wall?.cubes.map((cube) => [cube.row, cube.colour]));
  const judged = new Set(draft.view.content.rows.filter((row) => row.answer.trim()).map((row) => row.id));
  let next = list.firstElementChild;
  shown.forEach((row, index) => {
    const item = items.get(row.id) ?? newItem(row.id);
    if (item === next) next = item.nextElementSibling;
    else list.insertBefore(item, next);
    showRow(item, row, page * PAGE_ROWS + index + 1);
    item.style.setProperty("--colour", colours.get(row.id) ?? "");
    const isOff = Boolean(draft.view.wall) && judged.has(row.id) && !colours.has(row.id);
    showRemarks(item, row, remarks.get(row.id) ?? [], isOff);
  });
  const count = troubledRows().length;
  part("next-problem").hidden = !count;
  write(part("next-problem"), t("problem_count", { count }));
}

/**
 * @param {Row[]} rows
 * @returns {Row[]} those of the page that is open
 */
function showPages(rows) {
  const starts = rows.flatMap((_, index) => (index % PAGE_ROWS ? [] : [index]));
  const labels = starts.map((start) => `${start + 1}–${Math.min(start + PAGE_ROWS, rows.length)} ${rows[start].answer.slice(0, 20)}`);
  if (isNews(pages, labels)) pages.replaceChildren(...labels.map((label, index) => option(String(index), label)));
  page = Math.max(0, Math.min(page, starts.length - 1));
  pages.value = String(page);
  part("paging").hidden = starts.length < 2;
  return rows.slice(page * PAGE_ROWS, (page + 1) * PAGE_ROWS);
}

function troubledRows() {
  const ids = new Set(draft.view.remarks.filter(({ level }) => level !== "note").map(({ row }) => row));
  return draft.content.rows.filter(({ id }) => ids.has(id));
}

/** @param {Row[]} added all or none. They take the place of empty rows. */
export function addRows(added) {
  const kept = draft.content.rows.filter((row) => row.answer || row.clue);
  if (kept.length + added.length > limits.rows) throw refusal(t("rows_full", { count: limits.rows }));
  draft.edit({ rows: [...kept, ...added] });
  page = Math.floor(kept.length / PAGE_ROWS);
  showTable();
}

/** @returns {Row} */
export const emptyRow = () => ({ id: newId(), answer: "", clue: "", also: [], clues: {}, translated: [], required: false, listed: "", was: null, back: null });

/** @param {string | undefined} id */
export function focusRow(id, name = "answer") {
  const place = draft.content.rows.findIndex((row) => row.id === id);
  if (place < 0) return;
  page = Math.floor(place / PAGE_ROWS);
  if (!items.has(id ?? "")) showTable();
  fieldOf(items.get(id ?? ""), name)?.focus();
}

/**
 * A new answer has lost the old one's translations, which the author may not have in view.
 * @param {Row} typed
 * @param {Row} found
 */
function showForms({ id, was, translated, clues }, found) {
  const lost = translated.filter((form) => was?.translated?.includes(form) && !found.translated.includes(form));
  if (!lost.length && same(clues, found.clues)) return;
  offerUndo(t("translations_removed", { answer: was?.answer }), async () => {
    draft.editRow(id, (row) => ({ translated: [...lost, ...row.translated].slice(0, MOST_FORMS), clues: { ...clues, ...row.clues } }));
    showTable();
  });
}

/** @type {(item: Element | null | undefined, name: string) => Field | null | undefined} */
const fieldOf = (item, name) => item?.querySelector(`[name=${name}]`);

/** @param {string[]} forms one that has a comma itself makes semicolons the separator */
const formsText = (forms) => (forms.some((form) => form.includes(",")) ? `${forms.join("; ")};` : forms.join(", "));

/** @param {string} text */
function formsIn(text) {
  const forms = text.split(text.includes(";") ? ";" : /,(?!\d{3})|، |、| \/ /).map((form) => form.trim());
  return forms.filter(Boolean).slice(0, MOST_FORMS);
}

/** @param {string} id */
function newItem(id) {
  const field = (/** @type {string} */ name) => {
    const isClue = name.startsWith("clue");
    const look = isClue ? { rows: 1 } : { spellcheck: false, autocapitalize: "off", autocomplete: "off" };
    return make(isClue ? "textarea" : "input", { name, maxLength: limits.text, dir: "auto", enterKeyHint: "next", ...look });
  };
  const names = ["answer", "also", "clue", ...(otherLanguage.value ? ["translated", "clues"] : [])];
  const remove = button("×", () => removeRow(id), "remove");
  const remarks = make("ul", { className: "remarks", id: `remarks-${items.size}-${Date.now()}` });
  /** @type {HTMLElement} */
  const item = make("li", { className: "word" }, make("span", { className: "number faint" }), ...names.map(field), remove, remarks);
  item.dataset.row = id;
  for (const name of ["answer", "clue"]) fieldOf(item, name)?.setAttribute("aria-describedby", remarks.id);
  items.set(id, item);
  return item;
}

/**
 * @param {HTMLElement} item
 * @param {Row} row
 * @param {number} number
 */
function showRow(item, row, number) {
  const code = otherLanguage.value;
  const isMoved = isNews(item, number);
  for (const [name, value] of Object.entries({ ...row, clues: row.clues[code] ?? "" })) {
    const field = fieldOf(item, name);
    if (!field) continue;
    if (isNews(field, value)) field.value = Array.isArray(value) ? formsText(value) : String(value);
    if (!isMoved) continue;
    const label = name === "clues" ? t("column_clue_in", { language: languageName(code) }) : t(`column_${name}`);
    named(field, t("field_of_row", { field: label, row: number }));
    if (["clues", "translated"].includes(name)) Object.assign(field, { placeholder: label, lang: code });
  }
  if (!isMoved) return;
  write(item.firstElementChild, String(number));
  named(item.querySelector(".remove"), t("field_of_row", { field: t("row_remove"), row: number }));
}

/**
 * @param {HTMLElement} item
 * @param {Row} row
 * @param {Remark[]} remarks
 * @param {boolean} isOff the wall
 */
function showRemarks(item, row, remarks, isOff) {
  const shown = /** @type {HTMLElement} */ (item.lastElementChild);
  if (!isNews(shown, [remarks, isOff, row.required])) return;
  const hadFocus = shown.matches(":focus-within");
  shown.replaceChildren(...remarks.map(remarkWithRemedy));
  const require = (/** @type {boolean} */ required) => draft.editRow(row.id, () => ({ required }));
  if (row.required) {
    const box = make("input", { type: "checkbox", checked: true, onchange: () => require(box.checked) });
    shown.append(make("li", {}, isOff && tag(t("mark_off_wall")), " ", make("label", { className: "check" }, box, t("row_required"))));
  } else if (isOff && !remarks.some(({ level }) => level === "skipped")) {
    const put = button(t("row_require"), () => {
      require(true);
      lay();
    });
    shown.append(make("li", {}, tag(t("mark_off_wall")), " ", put));
  }
  if (hadFocus) focusRow(row.id);
}

function addRow() {
  const { rows } = draft.content;
  if (rows.length >= limits.rows) return toast(t("rows_full", { count: limits.rows }));
  const last = rows.at(-1);
  if (!last || last.answer || last.clue) draft.edit({ rows: [...rows, emptyRow()] });
  showTable();
  focusRow(draft.content.rows.at(-1)?.id);
}

/** @param {string} id */
function removeRow(id) {
  const { rows } = draft.content;
  const place = rows.findIndex((row) => row.id === id);
  const row = rows[place];
  draft.edit({ rows: rows.filter((each) => each !== row) });
  showTable();
  const heir = items.get((rows[place + 1] ?? rows[place - 1])?.id)?.querySelector("button");
  (heir ?? part("add-row")).focus();
  if (!row.answer && !row.clue) return;
  offerUndo(t("row_removed", { answer: row.answer || row.clue }), async () => {
    const now = draft.content.rows.filter((each) => each.id !== id);
    if (now.length >= limits.rows) throw refusal(t("rows_full", { count: limits.rows }));
    draft.edit({ rows: [...now.slice(0, place), row, ...now.slice(place)] });
    showTable();
    focusRow(id);
  });
}

/** @param {Event} event */
function placeOf({ target }) {
  const field = /** @type {Field} */ (target);
  const item = /** @type {HTMLElement | null} */ (field.closest(".word"));
  return { field, id: item?.dataset.row ?? "" };
}

list.addEventListener("input", (event) => {
  const { field, id } = placeOf(event);
  if (!field.name) return;
  const value = ["also", "translated"].includes(field.name) ? formsIn(field.value) : field.value;
  isNews(field, value);
  if (field.name === "clue") return draft.editRow(id, () => ({ clue: field.value }));
  if (WITH_FORMS.includes(field.name)) {
    return draft.editRow(id, ({ was, answer, also, translated, clues }) => ({ [field.name]: value, was: was ?? { answer, also, translated, clues, listed: "" } }));
  }
  draft.editRow(id, (row) => {
    const clues = Object.entries({ ...row.clues, [otherLanguage.value]: field.value });
    return { clues: Object.fromEntries(clues.filter(([, clue]) => clue)) };
  });
});

// "colour/color" and "the Netherlands" get their forms as they would in a list.
list.addEventListener("focusout", (event) => {
  const { field, id } = placeOf(event);
  light("");
  if (WITH_FORMS.includes(field.name) && draft.content.rows.some((row) => row.id === id && row.was)) draft.finishRow(id);
});

list.addEventListener("keydown", (event) => {
  const { field, id } = placeOf(event);
  if (!field.name || event.isComposing || event.altKey || event.ctrlKey || event.metaKey) return;
  const place = draft.content.rows.findIndex((row) => row.id === id);
  const [above, below] = [-1, 1].map((step) => draft.content.rows[place + step]?.id);
  const isOneLine = field.tagName === "INPUT" || field.clientHeight < 2 * parseFloat(getComputedStyle(field).lineHeight);
  if (event.key === "Enter") {
    if (!field.name.startsWith("clue")) focusRow(id, field.name === "translated" ? "clues" : "clue");
    else if (below) focusRow(below, field.name === "clues" ? "translated" : "answer");
    else addRow();
  } else if (event.key === "ArrowUp" && !event.shiftKey && (isOneLine || field.selectionEnd === 0)) {
    focusRow(above, field.name);
  } else if (event.key === "ArrowDown" && !event.shiftKey && (isOneLine || field.selectionStart === field.value.length)) {
    focusRow(below, field.name);
  } else {
    return;
  }
  event.preventDefault();
});

list.addEventListener("focusin", (event) => light(placeOf(event).id));

part("add-row").onclick = addRow;
part("swap").onclick = once(async () => {
  const opened = draft;
  const swap = () => busy(t("state_saving"), () => opened.change((path, revision) => post(`${path}/swap`, { revision })));
  await swap();
  offerUndo(t("swapped"), swap);
});

let visited = -1;
/**
 * @param {Row[]} rows each call leads to the next of them
 * @param {string} name
 */
function visitNext(rows, name) {
  const { id } = rows[(visited = (visited + 1) % rows.length)];
  focusRow(id, name);
  items.get(id)?.scrollIntoView({ block: "center" });
}

part("next-problem").onclick = () => visitNext(troubledRows(), "clue");
part("paging").onsubmit = (event) => {
  event.preventDefault();
  const wanted = /** @type {HTMLInputElement} */ (part("find-row")).value.trim().toLowerCase();
  const whole = draft.content.rows.filter(({ answer }) => answer.toLowerCase() === wanted);
  const found = whole.length ? whole : draft.content.rows.filter(({ answer, clue }) => `${answer} ${clue}`.toLowerCase().includes(wanted));
  if (found.length) visitNext(found, "answer");
  else toast(t("row_not_found"));
};
pages.onchange = () => {
  page = Number(pages.value);
  showTable();
};

otherLanguage.onchange = () => {
  items.clear();
  list.replaceChildren();
  showTable();
};
