// The list of boards.

/** @import { Listed, View } from "./types.js" */

import { t } from "../../client/words.js";
import { post } from "../console/api.js";
import { button, fill, make, nameOf, named, tag, toast, told, write } from "../console/dom.js";
import { part } from "../console/parts.js";
import { fetched, offerRename, offerUndo, once, pathOf, studio } from "./common.js";
import { offerPlay } from "./using.js";

const SEARCH_MS = 200;

const search = /** @type {HTMLInputElement} */ (part("search"));
let latest = 0;
let searchTimer = 0;

export async function showLibrary() {
  const turn = ++latest;
  /** @type {Listed[]} */
  const boards = await fetched(`studio/boards?${new URLSearchParams({ search: search.value })}`);
  if (turn !== latest) return;
  const [kept, deleted] = [boards.filter((board) => !board.deleted), boards.filter((board) => board.deleted)];
  fill(part("boards"), kept, boardItem);
  fill(part("deleted"), deleted, deletedItem);
  write(part("no-boards"), kept.length ? "" : t(search.value.trim() ? "nothing_found" : "library_empty"));
  write(part("bin-title"), t("deleted_boards", { count: deleted.length }));
  part("bin").hidden = !deleted.length;
}

/**
 * @param {Listed} board
 * @param {string} label
 * @param {(board: Listed) => Promise<unknown>} work
 */
function action(board, label, work) {
  return named(button(label, once(() => work(board))), t("action_on", { action: label, title: board.title }));
}

/** @param {Listed} board */
function factsOf({ words, size, changed, played }) {
  const facts = [
    t("word_count", { count: words }),
    size && t("size_option", { size }),
    t("changed_on", { date: new Date(changed * 1000) }),
    played ? t("played_on", { date: new Date(played * 1000) }) : t("never_played"),
  ];
  return make("span", { className: "faint" }, facts.filter(Boolean).join(" · "));
}

/** @param {Listed} board */
function boardItem(board) {
  const { id, title, fault, size, stale, room } = board;
  if (fault) {
    const reason = make("span", { className: "error" }, t("board_unreadable", { reason: fault }));
    return make("li", {}, make("div", { className: "grows stacked" }, nameOf(title), reason));
  }
  const link = make("a", { href: `?${new URLSearchParams({ board: id })}` }, nameOf(title));
  link.onclick = (/** @type {MouseEvent} */ event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    studio.go(id);
  };
  const marks = [!size && tag(t("mark_unlaid")), stale && tag(t("mark_stale"), "gold"), room && studio.owner && tag(t("mark_shared", { room }))];
  const actions = [
    size && !stale ? action(board, t("board_play"), () => offerPlay(id, title)) : null,
    action(board, t("board_copy"), () => post(`${pathOf(id)}/copy`).then(showLibrary)),
    action(board, t("board_rename"), rename),
    action(board, t("board_delete"), remove),
  ];
  const about = make("div", { className: "grows stacked" }, make("span", {}, link, ...marks), factsOf(board));
  return make("li", {}, about, make("div", { className: "row" }, ...actions));
}

/** @param {Listed} board */
function deletedItem(board) {
  const about = make("div", { className: "grows stacked" }, nameOf(board.title), factsOf(board));
  return make("li", {}, about, action(board, t("board_restore"), restore));
}

/** @param {Listed} board */
async function rename({ id, title }) {
  offerRename({ label: t("board_title"), value: title, maxLength: 100 }, async (name) => {
    /** @type {View} */
    const { revision, content } = await fetched(pathOf(id));
    const saved = await post(pathOf(id), { revision, content: { ...content, title: name } });
    if (name.trim() && saved.content.title !== name) toast(t("title_taken", saved.content));
    await showLibrary();
  });
}

/** @param {Listed} board */
async function remove(board) {
  await post(`${pathOf(board.id)}/delete`);
  await showLibrary();
  offerUndo(t("board_deleted", board), () => restore(board));
  part("undo-it").focus();
}

/** @param {Listed} board */
async function restore(board) {
  await post(`${pathOf(board.id)}/restore`);
  await showLibrary();
  toast(t("board_restored", board));
  part("library-title").focus({ preventScroll: true });
}

search.oninput = () => {
  clearTimeout(searchTimer);
  searchTimer = window.setTimeout(told(showLibrary), SEARCH_MS);
};
