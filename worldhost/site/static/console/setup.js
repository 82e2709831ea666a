// The next game: its preset, its board, and a form made from what the daemon says of its settings.

import { t } from "../../client/words.js";
import { postOrAsk } from "./api.js";
import { button, byId, make, onSubmit, option, toast, told, write } from "./dom.js";
import { changeEvening } from "./evening.js";
import { shell } from "./shell.js";
import { chosenSource, listSources, SURPRISE } from "./source.js";

const SUGGESTED = "party";
const MOST_IN_TURNS = 6; // with more guests, a turn is long in coming
const COMMON = ["level", "teams"]; // stand outside "More"

const form = byId("setup");
const { game: gameField, preset: presetField } = form.elements;
const ways = [...form.elements.way];

let games = [];
let room = "";
let view = null;

const chosenGame = () => games.find((game) => game.name === gameField.value);
const settingFields = () => [...form.querySelectorAll("[data-setting]")];

export function prepareSetup(installed) {
  games = installed;
  for (const field of document.querySelectorAll("select[name=game]")) {
    field.replaceChildren(...games.map((game) => option(game.name, game.title)));
  }
}

/** What the host has chosen stays. Until they choose, the form follows what the room would play next. */
export async function showSetup(name, current, isOpened) {
  const isSame = name === room && (form.dataset.changed || JSON.stringify(current.next) === JSON.stringify(view.next));
  [room, view] = [name, current];
  if (!isSame) {
    delete form.dataset.changed;
    gameField.value = view.next.game;
    buildForm();
  }
  const isPlanning = view.evening.items.length > 0;
  byId("open-lobby").classList.toggle("main", !isPlanning);
  byId("add-game").classList.toggle("main", isPlanning);
  if (!isSame || isOpened) await listBoards(isSame);
}

/** A tip for a lobby that has filled up while nobody has chosen how to play, or else nothing. */
export function partyTip({ started, people, next, evening }) {
  const preset = games.find(({ name }) => name === next.game)?.preset_texts[SUGGESTED]?.label;
  const isUnchosen = next.settings.preset === "standard" && !next.settings.answers && !evening.items.length;
  const guests = people.filter(({ present, host }) => present && !host);
  if (started || !preset || !isUnchosen || guests.length <= MOST_IN_TURNS) return null;
  const choose = told(async () => {
    delete form.dataset.changed;
    await shell.openTab("next");
    presetField.value = SUGGESTED;
    await play();
  });
  return make("p", { className: "tip" }, make("span", {}, t("suggestion", { preset })), button(t("suggestion_use", { preset }), choose));
}

function chosenPlay() {
  const given = settingFields().map((field) => [field.dataset.setting, field.value]);
  const { board, words } = chosenSource();
  return { game: gameField.value, settings: { preset: presetField.value, ...Object.fromEntries(given) }, board, words };
}

function play() {
  return postOrAsk(`rooms/${room}/play`, chosenPlay(), t("break_off"), () => {
    delete form.dataset.changed;
    return shell.openTab("run");
  });
}

function buildForm() {
  const game = chosenGame();
  const teams = form.querySelector("[data-setting=teams]")?.value;
  const filled = { ...(game.name === view.next.game && view.next.settings), ...(form.dataset.changed && teams && { teams }) };
  presetField.replaceChildren(...Object.keys(game.presets).map((name) => option(name, game.preset_texts[name].label)));
  presetField.value = filled.preset ?? "standard";
  const fields = (common) =>
    game.fields.filter(({ name }) => COMMON.includes(name) === common).map((field) => labelled(field, filled[field.name] ?? ""));
  byId("common-settings").replaceChildren(...fields(true));
  byId("settings").replaceChildren(...fields(false));
  const hasWays = ways.every(({ value }) => value in game.presets);
  byId("ways").hidden = !hasWays;
  for (const { value, parentElement: card } of hasWays ? ways : []) {
    write(card.querySelector("b"), game.preset_texts[value].label);
    write(card.querySelector("span"), game.preset_texts[value].help);
  }
  const isPlain = presetField.value === "standard" || (hasWays && ways.some(({ value }) => value === presetField.value));
  byId("all-settings").open = !isPlain || Object.keys(filled).some((name) => ![...COMMON, "preset"].includes(name));
  byId("board-field").hidden = !game.has_board;
  form.querySelector(".error").textContent = "";
  showPreset();
}

function labelled({ name, label, kind, options, option_labels: labels, help }, value) {
  const field =
    kind === "choice"
      ? make("select", {}, option(""), ...options.map((each) => option(each, labels[each])))
      : make("input", { inputMode: kind === "number" ? "decimal" : "text", autocomplete: "off" });
  Object.assign(field, { value }).dataset.setting = name;
  field.setAttribute("aria-describedby", `help-${name}`);
  const suggestions = kind === "text" && options.length ? t("such_as", { options }) : "";
  return make("div", {}, make("label", {}, label, field), make("p", { className: "faint", id: `help-${name}` }, help || suggestions));
}

function showPreset() {
  const game = chosenGame();
  const usual = game.presets[presetField.value];
  for (const field of settingFields()) {
    const { name, option_labels: labels } = game.fields.find((each) => each.name === field.dataset.setting);
    const text = labels[usual[name]] ?? usual[name];
    if (field.options) field.options[0].textContent = t("the_presets", { value: text });
    else field.placeholder = text;
  }
  write(byId("preset-help"), game.preset_texts[presetField.value].help);
  for (const way of ways) way.checked = way.value === presetField.value;
}

async function listBoards(keeps = false) {
  await listSources(chosenGame(), view.next, keeps);
  nameButton();
}

function nameButton() {
  const [game, words] = [chosenGame().title, chosenSource().title];
  const title = words ? t("game_with", { game, words }) : game;
  write(byId("open-lobby"), t("open_lobby", { title }));
}

form.oninput = () => (form.dataset.changed = "yes");
form.onchange = nameButton;
gameField.onchange = told(async () => {
  buildForm();
  await listBoards();
});
presetField.onchange = showPreset;
byId("ways").onchange = ({ target }) => {
  presetField.value = target.value;
  showPreset();
};

// One of each game, the first once more as the finale.
byId("suggest").onclick = told(async () => {
  const { teams = "" } = chosenPlay().settings;
  const add = [...games, games[0]].map(({ name, presets, has_words: hasWords }) => ({
    game: name,
    settings: { preset: SUGGESTED in presets ? SUGGESTED : "standard", teams },
    words: hasWords ? [SURPRISE] : [],
  }));
  await changeEvening({ add });
});

onSubmit(form, async (_, pressed) => {
  if (pressed?.id !== "add-game") return play();
  await changeEvening({ add: [chosenPlay()] });
  toast(t("added_to_evening"));
});
