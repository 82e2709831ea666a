// Where a game's words come from: a surprise, a theme, or a board that is ready.

import { t } from "../../client/words.js";
import { get } from "./api.js";
import { option } from "./dom.js";
import { part } from "./parts.js";
import { shell } from "./shell.js";

/** @typedef {{name: string, title: string}} Named */

export const SURPRISE = "all"; // the whole word bank

const form = /** @type {HTMLFormElement} */ (part("setup"));
const source = /** @type {RadioNodeList} */ (form.elements.namedItem("source"));
const themeField = /** @type {HTMLSelectElement} */ (form.elements.namedItem("theme"));
const boardField = /** @type {HTMLSelectElement} */ (form.elements.namedItem("board"));

let latest = 0;

/**
 * @param {{name: string, has_board: boolean, has_words: boolean}} game
 * @param {{game: string, board_title: string}} next what the room would play, which is preselected
 * @param {boolean} keeps the host's choice instead, if it is still there
 */
export async function listSources(game, next, keeps) {
  const turn = ++latest;
  /** @type {[(Named & {next: boolean})[], {lists: Named[], next: string[]}]} */
  const [boards, themes] = await Promise.all([get(`rooms/${shell.room}/boards/${game.name}`), get(`rooms/${shell.room}/themes`)]);
  if (turn !== latest) return;
  const before = { source: source.value, theme: themeField.value, board: boardField.value };
  const isNext = game.name === next.game;
  const words = isNext ? themes.next : [SURPRISE];

  const isShared = (/** @type {string} */ title) => boards.filter((board) => board.title === title).length > 1;
  boardField.replaceChildren(...boards.map(({ name, title }) => option(name, isShared(title) ? `${title} (${name})` : title)));
  themeField.replaceChildren(...themes.lists.map(({ name, title }) => option(JSON.stringify([name]), title)));
  part("surprise-choice").hidden = part("theme-choice").hidden = !game.has_words;

  const ready = boards.find((board) => board.next);
  source.value = "board";
  if (ready) {
    boardField.value = ready.name;
  } else if (game.has_words && words.length) {
    source.value = words.join() === SURPRISE ? "surprise" : "theme";
    if (source.value === "theme") selectOrAdd(themeField, JSON.stringify(words), words.join(", "));
  } else if (isNext && next.board_title) {
    selectOrAdd(boardField, "", next.board_title); // its file has changed or gone, but the room still has it
  }
  if (keeps && before.source) {
    source.value = before.source;
    select(themeField, before.theme);
    select(boardField, before.board);
  }
}

/**
 * @param {HTMLSelectElement} field
 * @param {string} value
 */
function select(field, value) {
  const isThere = [...field.options].some((each) => each.value === value);
  if (isThere) field.value = value;
  return isThere;
}

/**
 * @param {HTMLSelectElement} field
 * @param {string} value
 * @param {string} label
 */
function selectOrAdd(field, value, label) {
  if (select(field, value)) return;
  field.prepend(option(value, label));
  field.value = value;
}

/** @returns {{board: string, words: string[], title: string}} */
export function chosenSource() {
  if (part("board-field").hidden) return { board: "", words: [], title: "" };
  if (source.value === "surprise") return { board: "", words: [SURPRISE], title: t("surprise") };
  if (source.value === "theme") {
    return { board: "", words: JSON.parse(themeField.value), title: themeField.selectedOptions[0].text };
  }
  return { board: boardField.value, words: [], title: boardField.selectedOptions[0]?.text ?? "" };
}

themeField.onchange = () => (source.value = "theme");
boardField.onchange = () => (source.value = "board");
