// One board on the page: its title and choices, whether it is saved, and the clashes with someone else.

/** @import { Content } from "./types.js" */

import { t } from "../../client/words.js";
import { post } from "../console/api.js";
import { button, closeSheet, make, nameOf, openSheet, option, write } from "../console/dom.js";
import { part } from "../console/parts.js";
import { busy, isNews, languageOptions, once, pathOf, studio } from "./common.js";
import { Draft } from "./draft.js";
import { openPictures, showPictures } from "./pictures.js";
import { focusRow, openTable, showTable } from "./table.js";
import { downloadBoard, offerPlay, printKey, tryBoard } from "./using.js";
import { lay, openWall, showWall } from "./wall.js";

const NUMBERS = ["size", "minutes", "pairs"];
const CLASHES_SHOWN = 12;

const fields = /** @type {HTMLInputElement[]} */ ([...document.querySelectorAll("#editor [data-field]")]);
const accents = /** @type {HTMLInputElement} */ (part("accents"));

/** @type {Draft | null} */
export let draft = null;

/** @param {string} id */
export async function openEditor(id) {
  const opened = (draft = await busy(t("busy_opening"), () => Draft.open(id)));
  openTable(opened);
  openWall(opened);
  openPictures(opened, showWall);
  for (const field of fields) isNews(field, undefined);
  opened.onChange = () => opened === draft && show(opened);
  opened.onEdit = () => opened === draft && showState(opened);
  show(opened);
  opened.keepUp();
}

/** What could not be saved stays in the browser, and is saved when the board is next opened. */
export async function closeEditor() {
  const closed = draft;
  draft = null;
  if (closed && !closed.isSaved) await closed.saved().catch(() => {});
  closed?.setLeft(true);
}

/** @param {Draft} opened */
function show(opened) {
  const { content, view } = opened;
  if (isNews(part("editor"), [content.language, content.room, studio.rooms])) {
    part("board-language").replaceChildren(...languageOptions(t("language_unknown"), [content.language]));
    const rooms = [...new Set([...studio.rooms, content.room])].filter(Boolean);
    part("shared").replaceChildren(option("", t("shared_nobody")), ...rooms.map((room) => option(room, t("shared_room", { room }))));
    for (const id of ["board-language", "shared"]) isNews(part(id), undefined);
  }
  for (const field of fields) {
    const value = content[/** @type {keyof Content} */ (field.dataset.field)];
    // A title that is in use comes back with a number, which must not get between the letters being typed.
    if (isNews(field, value) && !(field.id === "board-title" && field === document.activeElement)) field.value = String(value ?? "");
  }
  accents.checked = content.accents === "exact";
  document.title = t("studio_with", { title: content.title });
  part("sharing-field").hidden = !studio.owner;
  part("is-deleted").hidden = !view.deleted;
  part("is-stale").hidden = !view.stale || view.deleted;
  showTable();
  showPictures();
  showWall();
  showState(opened);
  if (isNews(part("decide"), opened.rival?.revision) && opened.rival) askWhose(opened);
}

/** @param {Draft} opened */
function showState({ isSaved, rival, trouble, view }) {
  const reason = rival ? t("changed_elsewhere") : view.deleted ? t("board_is_deleted") : trouble;
  const isStuck = !isSaved && Boolean(reason);
  write(part("state"), isStuck ? t("state_unsaved", { reason }) : t(isSaved ? "state_saved" : "state_saving"));
  part("state").classList.toggle("error", isStuck);
  part("decide").hidden = !rival;
  // The title's line may be far above whoever is typing.
  write(part("offline"), isStuck ? t("state_unsaved", { reason }) : trouble);
  part("offline").hidden = !isStuck && !trouble;
}

/** @param {Draft} opened */
function askWhose(opened) {
  /** @type {(value: any) => HTMLElement} */
  const cell = (value) => {
    const text = value?.id ? `${value.answer}: ${value.clue}` : String(value ?? "");
    return make("td", {}, text ? nameOf(text) : t("clash_nothing"));
  };
  const headings = ["column_answer", "clash_mine", "clash_theirs"].map((key) => make("th", {}, t(key)));
  const rows = opened.clashes.slice(0, CLASHES_SHOWN).map(({ answer, mine, theirs }) => make("tr", {}, cell(answer || "–"), cell(mine), cell(theirs)));
  const more = opened.clashes.length - rows.length;
  /** @type {(winner: "mine" | "theirs") => () => void} */
  const decide = (winner) => () => {
    closeSheet();
    opened.decide(winner);
  };
  openSheet(
    t("changed_elsewhere"),
    t("close"),
    make("p", {}, t("clash_text")),
    make("table", { className: "clashes" }, make("thead", {}, make("tr", {}, ...headings)), make("tbody", {}, ...rows)),
    more > 0 && make("p", {}, t("reading_rest", { count: more })),
    make("div", { className: "row" }, button(t("clash_keep_mine"), decide("mine")), button(t("clash_take_theirs"), decide("theirs"))),
  );
}

/** @param {(id: string, title: string) => Promise<unknown>} use is given the board once all that is shown is saved */
const withSaved = (use) =>
  once(async () => {
    const opened = draft;
    await opened?.saved();
    if (opened) await use(opened.id, opened.content.title);
  });

for (const field of fields) {
  const name = /** @type {keyof Content} */ (field.dataset.field);
  field.oninput = () => {
    if (name === "title" && !field.value.trim()) return;
    const value = !NUMBERS.includes(name) ? field.value : field.value ? Number(field.value) : null;
    isNews(field, value);
    if ("lays" in field.dataset && draft?.view.wall) lay({ [name]: value });
    else draft?.edit({ [name]: value });
  };
  if (name === "title") field.onblur = () => (field.value = draft?.content.title ?? "");
}
accents.onchange = () => draft?.edit({ accents: accents.checked ? "exact" : "ignore" });

part("lay").onclick = part("lay-stale").onclick = once(() => lay());
part("decide").onclick = () => draft && askWhose(draft);
part("restore").onclick = once(async () => draft && post(`${pathOf(draft.id)}/restore`).then(() => draft?.keepUp()));
part("play").onclick = withSaved(offerPlay);
part("try").onclick = withSaved(tryBoard);
part("print").onclick = withSaved(printKey);
part("download").onclick = withSaved(downloadBoard);
part("wall").onclick = ({ target }) => focusRow(/** @type {HTMLElement} */ (target).dataset.row, "clue");

addEventListener("pagehide", () => draft?.setLeft(true));
addEventListener("pageshow", () => draft?.setLeft(false));
addEventListener("beforeunload", (event) => {
  if (draft && !draft.isSaved && (draft.trouble || draft.rival)) event.preventDefault();
});
// A tablet may never come back to a page that it has put aside.
document.addEventListener("visibilitychange", () => draft?.keepUp());
