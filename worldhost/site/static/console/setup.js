// The next game: its preset, its board, and a form made from what the daemon says of its settings.

import { get, postOrAsk } from "./api.js";
import { byId, make, onSubmit, option, sentence, told } from "./dom.js";

const form = byId("setup");
const { game: gameField, preset: presetField, board: boardField } = form.elements;

let games = [];
let room = "";
let view = null;
let onPlaying = null;

const chosenGame = () => games.find((game) => game.name === gameField.value);
const settingFields = () => [...byId("settings").querySelectorAll("input, select")];

export const gameName = () => gameField.value;

export function prepareSetup(installed, afterPlay) {
  [games, onPlaying] = [installed, afterPlay];
  for (const field of document.querySelectorAll("select[name=game]")) {
    field.replaceChildren(...games.map((game) => option(game.name, game.title)));
  }
}

/** What the host has typed stays, until the room or what it plays is another. */
export async function showSetup(name, current) {
  const plays = (each) => JSON.stringify([each?.game, each?.settings]);
  const isSame = name === room && plays(current) === plays(view);
  [room, view] = [name, current];
  if (!isSame) {
    gameField.value = view.game;
    buildForm();
  }
  await listBoards();
}

/** Opens the lobby of the game in the form, on this board. */
export function play(board, done = () => {}) {
  const given = settingFields().map((field) => [field.dataset.setting, field.value]);
  const settings = { preset: presetField.value, ...Object.fromEntries(given) };
  return postOrAsk(`rooms/${room}/play`, { game: gameName(), settings, board }, "Break it off", () => {
    done();
    return onPlaying();
  });
}

function buildForm() {
  const game = chosenGame();
  const filled = game.name === view.game ? view.settings : {};
  presetField.replaceChildren(...Object.keys(game.presets).map((name) => option(name, sentence(name))));
  presetField.value = filled.preset ?? "standard";
  byId("settings").replaceChildren(...game.fields.map((field) => labelled(field, filled[field.name] ?? "")));
  byId("all-settings").open = Object.keys(filled).length > 1;
  byId("board-field").hidden = byId("own-board").hidden = !game.has_board;
  boardField.replaceChildren();
  form.querySelector(".error").textContent = "";
  showPreset();
}

function labelled({ name, kind, options, help }, value) {
  const field =
    kind === "choice"
      ? make("select", {}, option(""), ...options.map((each) => option(each)))
      : make("input", { inputMode: kind === "number" ? "decimal" : "text", autocomplete: "off" });
  Object.assign(field, { value }).dataset.setting = name;
  const suggestions = kind === "text" && options.length ? `Such as ${options.join(" or ")}.` : "";
  return make("label", {}, sentence(name), field, make("span", { className: "faint" }, help || suggestions));
}

function showPreset() {
  const usual = chosenGame().presets[presetField.value];
  for (const field of settingFields()) {
    const text = usual[field.dataset.setting];
    if (field.options) field.options[0].textContent = `${text} (the preset's)`;
    else field.placeholder = text;
  }
}

async function listBoards() {
  const asked = gameName();
  const boards = await get(`rooms/${room}/boards/${asked}`);
  if (asked !== gameName()) return;
  const isShared = (title) => boards.filter((board) => board.title === title).length > 1;
  const options = boards.map(({ name, title }) => option(name, isShared(title) ? `${title} (${name})` : title));
  boardField.replaceChildren(...(boards.length ? [option("", "The first of the room's list"), ...options] : []));
  // The board of a waiting lobby stays. One that has been played is spent, so its successor is offered.
  const index = boards.findIndex(({ current }) => current);
  if (index >= 0) boardField.value = boards[(index + view.started) % boards.length].name;
}

gameField.onchange = told(async () => {
  buildForm();
  await listBoards();
});
presetField.onchange = showPreset;
onSubmit(form, () => play(boardField.value));
