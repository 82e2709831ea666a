// Words from the bank and the shipped lists, to be ticked into a table.

/** @import { Row } from "./types.js" */
/** @typedef {{row: Row, level: string, is_near: boolean}} Offer */

import { language, t } from "../../client/words.js";
import { post } from "../console/api.js";
import { make, nameOf, onSubmit, option, reasonOf, tag, write } from "../console/dom.js";
import { part } from "../console/parts.js";
import { isNews, languageName, studio } from "./common.js";
import { draft } from "./editor.js";
import { addRows } from "./table.js";
import { lay } from "./wall.js";

const WALL_WORDS = 18; // so many fill a wall of the usual size
const ANSWERS_SENT = 2000;
const TYPING_MS = 300;

const dialog = /** @type {HTMLDialogElement} */ (part("topics"));
const form = /** @type {HTMLFormElement} */ (part("topics-form"));
const topic = /** @type {HTMLInputElement} */ (part("topic"));
const [lists, levels, tongues] = ["topic-list", "topic-level", "topic-language"].map((id) => /** @type {HTMLSelectElement} */ (part(id)));

/** @type {{offers: Offer[], lists: string[][], language: string, credit: string}} */
let found;
/** @type {Map<string, Row>} by answer. They outlast a new search. */
const ticked = new Map();
let isSuggested = true; // the ticks are ours, and the next search may replace them
let latest = Promise.resolve();
let timer = 0;

const tableRows = () => draft?.content.rows.filter(({ answer }) => answer.trim()) ?? [];

/** @param {string} typed with none, it offers words that go with the table's */
export function openTopics(typed = "") {
  const level = levels.value;
  form.reset();
  ticked.clear();
  [topic.value, levels.value, isSuggested] = [typed, level, true];
  for (const each of tongues.options) each.text = languageName(each.value);
  tongues.value = (draft?.content.language || language()).split("-")[0];
  tongues.value ||= "en";
  part("offers").replaceChildren();
  write(part("offers-about"), "");
  showCount();
  dialog.showModal();
  search();
}

function search() {
  clearTimeout(timer);
  latest = latest.then(async () => {
    const answers = tableRows().slice(0, ANSWERS_SENT).map(({ answer }) => answer);
    try {
      found = await post("studio/words", { topic: topic.value, list: lists.value, level: levels.value, language: tongues.value, answers });
      write(form.querySelector(".error"), "");
      show();
    } catch (error) {
      write(form.querySelector(".error"), reasonOf(error));
    }
  });
}

function show() {
  const { offers } = found;
  if (isNews(lists, found.lists)) {
    const chosen = lists.value;
    lists.replaceChildren(option("", t("topic_no_list")), ...found.lists.map(([name, title]) => Object.assign(option(name, title), { translate: false })));
    lists.value = found.lists.some(([name]) => name === chosen) ? chosen : "";
  }
  if (isSuggested) {
    ticked.clear();
    for (const row of suggested(offers)) ticked.set(row.answer, row);
  }
  const isAsked = Boolean(topic.value.trim() || lists.value);
  write(part("offers-about"), t(!offers.length ? (isAsked ? "topic_nothing" : "topic_first") : isAsked ? "topic_found" : "topic_related"));
  showOffers();
}

/** @param {Offer[]} offers of which it returns enough for a wall, and none that the title or a clue gives away */
function suggested(offers) {
  /** @type {(text: string, row: Row) => boolean} */
  const tells = (text, { answer }) => text.toLowerCase().includes(answer.toLowerCase());
  const [title, had] = [draft?.content.title ?? topic.value, tableRows()];
  const rows = [...had];
  for (const { row } of offers) {
    if (rows.length >= WALL_WORDS) break;
    if (!tells(title, row) && !rows.some((other) => tells(other.clue, row) || tells(row.clue, other))) rows.push(row);
  }
  return rows.slice(had.length);
}

function showOffers() {
  part("offers").replaceChildren(...found.offers.map(offerItem));
  showCount();
}

function showCount() {
  write(part("use-offers"), t("reading_use", { count: ticked.size }));
  part("use-offers").hidden = !ticked.size;
  part("tick-all").hidden = !part("offers").children.length;
  write(part("tick-all"), t(ticked.size ? "tick_none" : "tick_all"));
}

/** @param {Offer} offer */
function offerItem({ row, level, is_near }) {
  const box = make("input", { type: "checkbox", checked: ticked.has(row.answer) });
  box.onchange = () => {
    isSuggested = false;
    if (box.checked) ticked.set(row.answer, row);
    else ticked.delete(row.answer);
    showCount();
  };
  const marks = [level && tag(t(`level_${level}`)), " ", is_near && tag(t("mark_related"))];
  const words = make("span", {}, make("b", {}, nameOf(row.answer)), " ", nameOf(row.clue), " ", ...marks);
  return make("li", {}, make("label", { className: "check" }, box, words));
}

topic.oninput = () => {
  lists.value = "";
  clearTimeout(timer);
  timer = window.setTimeout(search, TYPING_MS);
};
// Enter searches, and does not yet use what was found.
topic.onkeydown = (/** @type {KeyboardEvent} */ event) => {
  if (event.key !== "Enter") return;
  event.preventDefault();
  search();
};
lists.onchange = () => {
  topic.value = "";
  search();
};
levels.onchange = search;
tongues.onchange = () => {
  isSuggested = true; // one wall has one language
  search();
};
part("tick-all").onclick = () => {
  isSuggested = false;
  if (ticked.size) ticked.clear();
  else for (const { row } of found.offers) ticked.set(row.answer, row);
  showOffers();
};

onSubmit(form, async () => {
  const [rows, { language, credit }] = [[...ticked.values()], found];
  if (!rows.length) return;
  if (draft) {
    addRows(rows);
    draft.edit({ language: draft.content.language || language, credit: draft.content.credit || credit });
    dialog.close();
  } else {
    const name = (lists.value ? lists.selectedOptions[0].text : topic.value).trim().slice(0, 90);
    const { id } = await post("studio/boards", { title: name.charAt(0).toUpperCase() + name.slice(1), rows, language, credit });
    dialog.close();
    await studio.go(id);
  }
  if (draft && !draft.view.wall) lay();
});

onSubmit(part("from-topic"), async (/** @type {{topic: HTMLInputElement}} */ fields) => openTopics(fields.topic.value));
part("find-words").onclick = () => openTopics();
