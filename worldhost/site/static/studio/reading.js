// From a pasted or dropped list, by way of a look at how it was read, to rows of a board.

/** @import { Column, Reading, Row } from "./types.js" */

import { keep, recall } from "../../client/room/storage.js";
import { languages, t } from "../../client/words.js";
import { post, upload } from "../console/api.js";
import { make, nameOf, onSubmit, option, reasonOf, told, write } from "../console/dom.js";
import { labelled, part } from "../console/parts.js";
import { busy, bytesOf, isNews, languageName, languageOptions, limits, once, refusal, remarkItem, studio } from "./common.js";
import { draft } from "./editor.js";
import { addRows, emptyRow, focusRow } from "./table.js";
import { openTopics } from "./topics.js";
import { lay } from "./wall.js";

const ROWS_SHOWN = 6;
const REMARKED_SHOWN = 30;

const dialog = /** @type {HTMLDialogElement} */ (part("reading"));
const adding = /** @type {HTMLDialogElement} */ (part("adding"));
const form = /** @type {HTMLFormElement} */ (part("reading-form"));
const listFile = /** @type {HTMLInputElement} */ (part("list-file"));
const pasteFields = /** @type {HTMLTextAreaElement[]} */ ([...document.querySelectorAll("textarea[name=list]")]);

/** @type {{name: string, bytes: ArrayBuffer | Blob}} */
let source;
/** @type {Reading} */
let reading;
/** @type {string[]} as the author has chosen them */
let roles = [];
let latest = Promise.resolve();

/** @param {File} file */
export async function readFile(file) {
  await begin({ name: file.name, bytes: await bytesOf(file, limits.upload) });
}

/** @param {string} text */
async function readText(text) {
  const bytes = new Blob([text]);
  if (!text.trim()) throw refusal(t("paste_first"));
  if (/^[\p{L}\p{M}' ’]{1,40}$/u.test(text.trim()) && text.trim().split(" ").length <= 3) {
    adding.close(); // a word or two, with no clue, are a topic
    return openTopics(text.trim());
  }
  if (bytes.size > limits.upload * 2 ** 20) throw refusal(t("paste_too_large", { megabytes: limits.upload }));
  await begin({ name: "", bytes });
}

/** @param {typeof source} given */
async function begin(given) {
  part("reading-language").replaceChildren(...languageOptions(t("detected"), []));
  form.reset();
  [source, roles] = [given, []];
  const found = await busy(t("busy_reading"), read);
  adding.close();
  if ("id" in found) return used(found.id);
  isNews(part("roles"), null);
  part("roles").replaceChildren();
  /** @type {HTMLDetailsElement} */ (part("reading-more")).open = false;
  show(found);
  if (!dialog.open) dialog.showModal();
  part(found.count ? "use-list" : "reading-title").focus();
}

/** @returns {Promise<Reading | {id: string}>} the id of a board, which is now in the library */
function read() {
  const hints = [...new FormData(form)].map(([name, value]) => [name, String(value)]);
  const query = new URLSearchParams([...hints, ["name", source.name], ["columns", roles.join()]]);
  return upload(`studio/uploads?${query}`, source.bytes);
}

function readAgain() {
  latest = latest.then(async () => {
    part("rereading").hidden = false;
    try {
      let found = /** @type {Reading} */ (await read());
      if (roles.length && found.count && found.columns.length !== roles.length) {
        roles = []; // they were given to other columns
        found = /** @type {Reading} */ (await read());
      }
      show(found);
    } catch (error) {
      write(form.querySelector(".error"), reasonOf(error));
    }
    part("rereading").hidden = true;
  });
}

/** @param {Reading} found */
function show(found) {
  const { content, remarks, columns, count } = (reading = found);
  const { rows } = content;
  part("rereading").hidden = true;
  write(form.querySelector(".error"), "");
  // After a choice that gives no rows, the columns stay, so that it can be taken back.
  if ((count || !roles.length) && isNews(part("roles"), columns.map(({ name, sample }) => [name, sample]))) {
    part("roles").replaceChildren(...columns.map(roleField));
  }
  columns.forEach(({ role }, index) => roleSelects()[index] && (roleSelects()[index].value = roles[index] ?? role));
  part("roles-set").hidden = !part("roles").children.length;
  part("read-as").textContent = found.read_as;
  part("reading-remarks").replaceChildren(...remarks.filter(({ row }) => !row).map((remark) => remarkItem(remark)));

  const remarked = new Set(remarks.map(({ row }) => row).filter(Boolean).slice(0, REMARKED_SHOWN));
  const shown = rows.filter((row, index) => index < ROWS_SHOWN || remarked.has(row.id));
  part("preview").replaceChildren(...shown.flatMap(previewOf));
  part("preview-table").hidden = part("use-list").hidden = !count;
  write(part("reading-rest"), rows.length > shown.length ? t("reading_rest", { count: rows.length - shown.length }) : "");
  write(part("use-list"), t("reading_use", { count: rows.length }));
  /** @type {HTMLDetailsElement} */ (part("reading-more")).open ||= !count;
}

/** @param {Row} row */
function previewOf({ id, answer, also, translated, clue, clues }) {
  const others = Object.entries(clues).map(([lang, text]) => make("span", { lang, translate: false }, text));
  const cells = [make("td", {}, make("b", {}, nameOf(answer))), make("td", {}, nameOf([...also, ...translated].join(", ")))];
  const remarks = reading.remarks.filter(({ row }) => row === id).map((remark) => remarkItem(remark));
  const below = remarks.length ? [make("tr", {}, make("td", { colSpan: 3 }, make("ul", { className: "remarks" }, ...remarks)))] : [];
  return [make("tr", {}, ...cells, make("td", {}, nameOf(clue), ...others)), ...below];
}

const roleSelects = () => [...part("roles").querySelectorAll("select")];

/**
 * @param {Column} column
 * @param {number} index
 */
function roleField({ name, role, sample }, index) {
  const codes = new Set([...reading.columns.map((each) => each.role.split(":")[1]), ...Object.keys(languages())].filter(Boolean));
  const translated = [...codes].flatMap((code) =>
    ["clue", "answer"].map((kind) => option(`${kind}:${code}`, t(`role_${kind}_in`, { language: languageName(code) }))),
  );
  const plain = ["answer", "clue", "also"].map((each) => option(each, t(`role_${each}`)));
  /** @type {HTMLSelectElement} */
  const select = make("select", {}, ...plain, option("-", t("role_unused")), ...translated);
  select.value = role;
  select.onchange = () => {
    // Answers and clues have one column each, so the one that had the role takes this one's.
    const before = roles[index] ?? reading.columns[index].role;
    const holder = roleSelects().find((each) => each !== select && each.value === select.value);
    if (holder && ["answer", "clue"].includes(select.value)) holder.value = before;
    roles = roleSelects().map((each) => each.value);
    readAgain();
  };
  const label = name ? nameOf(name) : t("column_number", { number: index + 1 });
  return make("div", {}, labelled(label, select), make("p", { className: "faint" }, nameOf(sample)));
}

/** @param {string} [id] of the board that was made */
async function used(id) {
  for (const field of pasteFields) field.value = "";
  keep("pasted list", "", "sessionStorage");
  dialog.close();
  if (id) await studio.go(id);
}

part("hints").onchange = ({ target }) => {
  if (/** @type {HTMLInputElement} */ (target).name === "sheet") roles = [];
  readAgain();
};
// Enter in a field reads again, and does not yet use what was read.
part("hints").onkeydown = (event) => {
  if (event.key !== "Enter" || !(event.target instanceof HTMLInputElement)) return;
  event.preventDefault();
  part("reading-title").focus();
};

onSubmit(form, async () => {
  await latest;
  const { content, count } = reading;
  if (!count) return;
  if (draft) addRows(content.rows);
  if (draft && !draft.content.language) draft.edit({ language: content.language });
  await used(draft ? undefined : (await post("studio/boards", content)).id);
  if (draft && !draft.view.wall && content.rows.some((row) => row.clue)) lay();
});

for (const field of pasteFields) {
  field.value = recall("pasted list", "sessionStorage") ?? "";
  field.oninput = () => keep("pasted list", field.value, "sessionStorage");
  onSubmit(field.form, () => readText(field.value));
}
for (const each of document.querySelectorAll("[data-choose]")) each.addEventListener("click", () => listFile.click());
listFile.onchange = told(async () => {
  const [file] = listFile.files ?? [];
  listFile.value = "";
  adding.close();
  if (file) await readFile(file);
});
part("add-list").onclick = () => adding.showModal();
part("start-empty").onclick = once(async () => {
  const row = emptyRow();
  await studio.go((await post("studio/boards", { rows: [row] })).id);
  focusRow(row.id);
});

// Several lines, or cells of a spreadsheet, that are pasted as an answer are a list.
part("words").addEventListener("paste", (event) => {
  const text = event.clipboardData?.getData("text") ?? "";
  if (/** @type {HTMLInputElement} */ (event.target).name !== "answer" || !/[\n\t]/.test(text.trim())) return;
  event.preventDefault();
  told(readText)(text);
});
