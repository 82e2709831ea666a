// Running a game: what is going on, the next step, the controls, the chat and the answer key.

import { clockText } from "../../client/room/mirror.js";
import { takeBack } from "../../client/unsaid.js";
import { t } from "../../client/words.js";
import { showAccepts } from "./accept.js";
import { get, host } from "./api.js";
import { award } from "./award.js";
import { ask, button, byId, fill, make, nameOf, toast, told, write } from "./dom.js";
import { showPeople } from "./people.js";
import { partyTip } from "./setup.js";
import { shell } from "./shell.js";

const CHAT_LINES = 300;
const GLOWING_BUTTONS = 8;
const TICK_MS = 200;

// Offered where the game has the command, after the buttons that the game itself gives its host.
const CONTROLS = [
  { key: "skip", line: "!skip" },
  { key: "hint", line: "!hint" },
  { key: "more_time", line: "!time +5" },
  { key: "award", line: "!award" },
  { key: "end", line: "!end" },
];

// It comes and goes each turn, and among the controls would push another under the host's finger.
const isStep = ({ line }) => line === "!next";

let visit = null;
let view = null;
let chatMode = "";

export function beginRun(newVisit) {
  [visit, view, chatMode] = [newVisit, null, ""];
  for (const id of ["log", "people", "controls", "glow", "notes", "grid"]) byId(id).replaceChildren();
  byId("chat-switch").disabled = true;
  hideKey();
}

export function showArrivals(arrivals) {
  for (const arrival of arrivals) {
    if (["welcome", "lost"].includes(arrival.t)) byId("chat-switch").disabled = arrival.t === "lost";
    if (arrival.t === "history" && !byId("log").children.length) arrival.lines.forEach(addLine);
    else if (arrival.t === "chat") addLine(arrival);
    else if (arrival.t === "unsaid") takeBack(arrival, byId("log"));
    else if (arrival.t === "notsent") toast(t("not_sent", { text: arrival.text }));
  }
  const { hud, personal } = visit.mirror;
  write(byId("status"), hud.status);
  write(byId("prompt"), personal.prompt);
  byId("step").classList.toggle("yours", personal.your_move);
  byId("step").classList.toggle("assisted", personal.buttons.some(({ line }) => line === "!auto"));
  const clicks = personal.glow.slice(0, GLOWING_BUTTONS).map((id) => ({ label: clickLabel(id), id }));
  fill(byId("glow"), [...clicks, ...personal.buttons.filter(isStep)], ({ label, id, line }) =>
    button(label, () => (id ? visit.click(id) : visit.say(line)), "main"),
  );
  fill(byId("notes"), personal.notes.slice(0, personal.notes.length - personal.carded), (note) => make("li", {}, note));
  showControls();
  showGrid();
  showClocks();
}

function clickLabel(id) {
  const [kind, number] = id.split(" ");
  if (["cube", "question", "clock"].includes(kind)) return t(`click_${kind}`, { number });
  return visit.mirror.props.get(id)?.label || id;
}

export async function showView(newView) {
  if (view && (view.title !== newView.title || (view.started && !newView.started))) hideKey();
  view = newView;
  write(byId("title"), view.title);
  byId("run").classList.toggle("waiting", !view.started);
  const troubles = Object.entries(view.troubles).map(([world, why]) => t("world_down", { world, why }));
  fill(byId("troubles"), [...troubles, ...view.mishaps], (text) => make("li", {}, text));
  if (view.chat !== chatMode) byId("chat-switch").value = chatMode = view.chat;
  showTip(partyTip(view));
  showAccepts(view);
  showControls();
  showPeople(visit, view);
  if (!byId("secrets").hidden) await loadKey();
}

function showTip(tip) {
  const old = byId("now").querySelector(".tip");
  if (old?.textContent === tip?.textContent) return;
  old?.remove();
  if (tip) byId("controls").after(tip);
}

function showControls() {
  const buttons = visit.mirror.personal.buttons.filter((each) => !isStep(each));
  const has = (line) => view.commands.includes(line.slice(1).split(" ")[0]);
  const offered = (line) => buttons.some((each) => each.line === line);
  const more = CONTROLS.filter(({ line }) => view?.running && has(line) && !offered(line));
  const own = more.map(({ key, line }) => ({ label: t(key), line }));
  if (view?.started) own.push({ label: view.undo || t("undo_none"), line: "!undo", idle: !view.undo });
  if (view && !view.running) own.push({ label: t("choose_other"), line: "" });
  // It stands there before it can be pressed, so that it does not push the others down when it can.
  const early = view && !view.running && !offered("!start") ? [{ label: startLabel(), line: "!start", idle: true }] : [];
  const all = [...early, ...buttons.map((each) => (each.line === "!start" ? { ...each, label: startLabel() } : each)), ...own];
  fill(byId("controls"), view ? all : [], ({ label, line, idle = false }) => {
    const say = () => visit.say(line);
    if (!line) return button(label, told(() => shell.openTab("next")), "whole");
    if (line === "!award") return button(label, () => award(view));
    if (line === "!undo") return Object.assign(button(label, say, "undo"), { disabled: idle, title: label });
    if (line === "!start") return Object.assign(button(label, say, "main whole"), { disabled: idle });
    if (line !== "!end") return button(label, say, line === "!resume" ? "main" : "");
    return button(label, () => ask(t("end_ask"), t("end_text"), t("end_yes"), say), "danger");
  });
}

const startLabel = () => view && t(view.over ? "start_next" : "start", { title: view.over ? view.next.title : view.title });

/** The game's most important grid, as the players see it. The buttons and the chat do all that a click does. */
function showGrid() {
  const { groups, props, personal, bulletin } = visit.mirror;
  const grids = groups.filter((each) => each.columns);
  const group = grids.find((each) => bulletin?.main?.includes(each.id)) ?? grids[0];
  const shown = [...props.values()].filter((prop) => prop.group === group?.id);
  byId("grid").style.setProperty("--columns", group?.columns ?? 1);
  const cells = shown.map(({ id, row, column, face }) => ({ id, row, column, face, glows: personal.glow.includes(id) }));
  fill(byId("grid"), cells, ({ id, row, column, face, glows }) => {
    const src = face.picture.startsWith("data:") ? face.picture : `${visit.page}picture?name=${encodeURIComponent(face.picture)}`;
    const content = face.picture ? make("img", { src, alt: "" }) : face.text;
    const cell = make("span", { className: glows ? "glow" : "", onclick: () => visit.click(id) }, content);
    if (face.mark) cell.append(make("small", {}, face.mark));
    Object.assign(cell.style, { gridArea: `${row + 1} / ${column + 1}`, background: face.colour, color: face.ink });
    cell.style.setProperty("--scale", face.text.length > 3 ? 0.3 : face.scale);
    return cell;
  });
}

function showClocks() {
  const { seconds = null, game_seconds: whole = null } = visit?.mirror.hud ?? {};
  write(byId("clock"), seconds === null ? "" : clockText(seconds));
  write(byId("game-clock"), whole === null ? "" : t("time_left", { time: clockText(whole) }));
}

function addLine({ text, name, colour = "plain", private: isPrivate }) {
  if (isPrivate && name) return; // the echo of a command
  if (isPrivate && colour === "red") toast(text);
  const log = byId("log");
  const followed = log.scrollHeight - log.scrollTop - log.clientHeight < 40;
  const speaker = name && make("b", {}, nameOf(name), t("colon"), " ");
  log.append(make("p", { className: isPrivate ? `${colour} private` : colour }, speaker, make("bdi", { translate: !name }, text)));
  log.lastChild.line = { name, text };
  if (log.children.length > CHAT_LINES) log.firstChild.remove();
  if (followed) log.scrollTop = log.scrollHeight;
}

function switchKey(shown) {
  byId("secrets").hidden = !shown;
  byId("key-switch").setAttribute("aria-expanded", shown);
  byId("key-switch").textContent = t(shown ? "key_hide" : "key_show");
}

function hideKey() {
  switchKey(false);
  byId("secrets").tBodies[0].replaceChildren();
}

async function loadKey() {
  const { title, secrets } = await get(`rooms/${visit.room}/secrets`);
  if (byId("secrets").hidden || title !== view?.title) return;
  const rows = secrets.length ? secrets : [{ label: "", answer: "–", detail: t("key_empty") }];
  fill(byId("secrets").tBodies[0], rows, ({ label, answer, detail }) =>
    make("tr", {}, make("th", { scope: "row" }, `${label} `, nameOf(answer)), make("td", {}, detail)),
  );
}

byId("key-switch").onclick = told(async () => {
  if (!byId("secrets").hidden) return hideKey();
  switchKey(true);
  await loadKey();
});

byId("say").onsubmit = (event) => {
  event.preventDefault();
  const { line } = event.target.elements;
  if (line.value.trim()) visit.say(line.value.trim());
  line.value = "";
  byId("log").scrollTop = byId("log").scrollHeight;
};

byId("chat-switch").onchange = ({ target }) => visit.say(`!chat ${target.value}`);

// Not a link, whose address a browser would show on a shared screen.
byId("enter").onclick = () => open(`${visit.page}#key=${encodeURIComponent(host.key)}&name=Host`, "_blank", "noopener");

setInterval(showClocks, TICK_MS);
