// The table of answers, other forms and clues, with each remark at its row.

/** @import { Draft } from "./draft.js" */
/** @import { Remark, Row } from "./types.js" */
/** @typedef {HTMLInputElement | HTMLTextAreaElement} Field */

import { t } from "../../client/words.js";
import { post } from "../console/api.js";
import { button, make, named, tag, toast, write } from "../console/dom.js";
import { part } from "../console/parts.js";
import { isNews, languageName, languageOptions, limits, offerUndo, remarkItem } from "./common.js";
import { lay, light } from "./wall.js";

const MOST_FORMS = 50;

const list = part("words");
const otherLanguage = /** @type {HTMLSelectElement} */ (part("other-language"));

/** @type {Draft} */
let draft;
/** @type {Map<string, HTMLElement>} */
const items = new Map();

/** @param {Draft} opened */
export function openTable(opened) {
  draft = opened;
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
  const wanted = new Set(rows.map((row) => row.id));
  for (const [id, item] of items) {
    if (!wanted.has(id) && items.delete(id)) item.remove();
  }
  /** @type {Map<string, Remark[]>} */
  const remarks = new Map();
  for (const remark of draft.view.remarks) remarks.set(remark.row, [...(remarks.get(remark.row) ?? []), remark]);
  const colours = new Map(draft.view.wall?.cubes.map((cube) => [cube.row, cube.colour]));
  const judged = new Set(draft.view.content.rows.filter((row) => row.answer.trim()).map((row) => row.id));
  let next = list.firstElementChild;
  rows.forEach((row, index) => {
    const item = items.get(row.id) ?? newItem(row.id);
    if (item === next) next = item.nextElementSibling;
    else list.insertBefore(item, next);
    showRow(item, row, index + 1);
    item.style.setProperty("--colour", colours.get(row.id) ?? "");
    const isOff = Boolean(draft.view.wall) && judged.has(row.id) && !colours.has(row.id);
    showRemarks(item, row, remarks.get(row.id) ?? [], isOff);
  });
  const count = list.querySelectorAll(".troubled").length;
  part("next-problem").hidden = !count;
  write(part("next-problem"), t("problem_count", { count }));
}

/** @param {Row[]} added they take the place of empty rows */
export function addRows(added) {
  const kept = draft.content.rows.filter((row) => row.answer || row.clue);
  if (kept.length + added.length > limits.rows) toast(t("rows_full", { count: limits.rows }));
  draft.edit({ rows: [...kept, ...added].slice(0, limits.rows) });
  showTable();
}

/** @returns {Row} */
export function emptyRow() {
  const id = crypto.getRandomValues(new Uint32Array(2)).join("-");
  return { id, answer: "", clue: "", also: [], clues: {}, translated: [], required: false };
}

/** @param {string | undefined} id */
export function focusRow(id, name = "answer") {
  const field = fieldOf(items.get(id ?? ""), name);
  field?.focus();
  return Boolean(field);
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
  const resize = (/** @type {number} */ size) => button(t("use_size", { size }), () => lay({ size }));
  shown.replaceChildren(...remarks.map((remark) => remarkItem(remark, remark.size !== null && resize(remark.size))));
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
  item.classList.toggle("troubled", remarks.some(({ level }) => level !== "note"));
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
    draft.edit({ rows: [...now.slice(0, place), row, ...now.slice(place)].slice(0, limits.rows) });
    showTable();
    focusRow(id);
  });
}

/** @param {Event} event */
function placeOf({ target }) {
  const field = /** @type {Field} */ (target);
  const item = /** @type {HTMLElement | null} */ (field.closest(".word"));
  return { field, item, id: item?.dataset.row ?? "" };
}

list.addEventListener("input", (event) => {
  const { field, id } = placeOf(event);
  if (!field.name) return;
  const value = ["also", "translated"].includes(field.name) ? formsIn(field.value) : field.value;
  isNews(field, value);
  if (field.name !== "clues") return draft.editRow(id, () => ({ [field.name]: value }));
  draft.editRow(id, (row) => {
    const clues = Object.entries({ ...row.clues, [otherLanguage.value]: field.value });
    return { clues: Object.fromEntries(clues.filter(([, clue]) => clue)) };
  });
});

// "colour/color" and "the Netherlands" get their forms as they would in a list.
list.addEventListener("change", async (event) => {
  const { field, id } = placeOf(event);
  const [typed, opened] = [field.value, draft];
  if (field.name !== "answer" || !typed.trim()) return;
  /** @type {Row | null} */
  const found = await post("studio/forms", { answer: typed, language: draft.content.language }).catch(() => null);
  if (!found || opened !== draft || (found.answer === typed && !found.also.length)) return;
  const withForms = (/** @type {Row} */ row) => [...new Set([...row.also, ...found.also])].slice(0, MOST_FORMS);
  draft.editRow(id, (row) => (row.answer === typed ? { answer: found.answer, also: withForms(row) } : {}));
  showTable();
});

list.addEventListener("keydown", (event) => {
  const { field, item, id } = placeOf(event);
  if (!field.name || event.isComposing || event.altKey || event.ctrlKey || event.metaKey) return;
  const [above, below] = [item?.previousElementSibling, item?.nextElementSibling];
  const isOneLine = field.tagName === "INPUT" || field.clientHeight < 2 * parseFloat(getComputedStyle(field).lineHeight);
  if (event.key === "Enter") {
    if (!field.name.startsWith("clue")) focusRow(id, field.name === "translated" ? "clues" : "clue");
    else if (below) fieldOf(below, field.name === "clues" ? "translated" : "answer")?.focus();
    else addRow();
  } else if (event.key === "ArrowUp" && !event.shiftKey && (isOneLine || field.selectionEnd === 0)) {
    fieldOf(above, field.name)?.focus();
  } else if (event.key === "ArrowDown" && !event.shiftKey && (isOneLine || field.selectionStart === field.value.length)) {
    fieldOf(below, field.name)?.focus();
  } else {
    return;
  }
  event.preventDefault();
});

list.addEventListener("focusin", (event) => light(placeOf(event).id));
list.addEventListener("focusout", () => light(""));

part("add-row").onclick = addRow;
part("swap").onclick = () => {
  const { rows } = draft.content;
  const swapped = rows.map((row) => ({ ...emptyRow(), id: row.id, answer: row.clue, clue: row.answer }));
  draft.edit({ rows: swapped });
  showTable();
  offerUndo(t("swapped"), async () => {
    draft.edit({ rows: draft.content.rows.map((row) => rows.find(({ id }) => id === row.id) ?? row) });
    showTable();
  });
};

let visited = -1;
part("next-problem").onclick = () => {
  const troubled = /** @type {HTMLElement[]} */ ([...list.querySelectorAll(".troubled")]);
  const item = troubled[(visited = (visited + 1) % troubled.length)];
  focusRow(item.dataset.row, "clue");
  item.scrollIntoView({ block: "center" });
};

otherLanguage.onchange = () => {
  items.clear();
  list.replaceChildren();
  showTable();
};
