// Running a game: what is going on, the next step, the controls, the chat and the answer key.

import { clockText } from "../../client/room/mirror.js";
import { get, host } from "./api.js";
import { ask, button, byId, fill, make, openSheet, sentence, toast, told, write } from "./dom.js";
import { award, showPeople } from "./people.js";

const CHAT_LINES = 300;
const GLOWING_BUTTONS = 8;
const TICK_MS = 200;

// Offered where the game has the command, after the buttons that the game itself gives its host.
const CONTROLS = [
  { label: "Skip turn", line: "!skip", when: "running" },
  { label: "Hint", line: "!hint", when: "running" },
  { label: "5 more minutes", line: "!time +5", when: "running" },
  { label: "Award", line: "!award", when: "running" },
  { label: "Undo points", line: "!undo", when: "started" },
  { label: "End game", line: "!end", when: "running" },
];

// It comes and goes each turn, and among the controls would push another under the host's finger.
const isStep = ({ line }) => line === "!next";

let visit = null;
let view = null;

export function beginRun(newVisit) {
  [visit, view] = [newVisit, null];
  for (const id of ["log", "people", "controls", "glow", "notes", "grid"]) byId(id).replaceChildren();
  hideKey();
}

export function showArrivals(arrivals) {
  for (const arrival of arrivals) {
    if (arrival.t === "history" && !byId("log").children.length) arrival.lines.forEach(addLine);
    else if (arrival.t === "chat") addLine(arrival);
    else if (arrival.t === "notsent") toast(`Not sent, since the connection was lost: ${arrival.text}`);
  }
  const { hud, personal } = visit.mirror;
  write(byId("status"), hud.status);
  write(byId("prompt"), personal.prompt);
  byId("step").classList.toggle("yours", personal.your_move);
  const clicks = personal.glow.slice(0, GLOWING_BUTTONS).map((id) => ({ label: sentence(id), id }));
  fill(byId("glow"), [...clicks, ...personal.buttons.filter(isStep)], ({ label, id, line }) =>
    button(label, () => (id ? visit.click(id) : visit.say(line)), "main"),
  );
  fill(byId("notes"), personal.notes, (note) => make("li", {}, note));
  showControls();
  showGrid();
  showClocks();
}

export async function showView(newView) {
  if (view && (view.title !== newView.title || (view.started && !newView.started))) hideKey();
  view = newView;
  write(byId("title"), view.title);
  byId("run").classList.toggle("waiting", !view.started);
  fill(byId("troubles"), Object.entries(view.troubles), ([world, why]) => make("li", {}, `${world} is down: ${why}`));
  if (byId("link").href !== view.link) {
    Object.assign(byId("link"), { href: view.link, textContent: view.link });
    byId("qr").src = view.qr;
  }
  byId("only-here").hidden = !view.only_here;
  byId("has-password").hidden = !view.password;
  showControls();
  showPeople(visit, view);
  if (!byId("secrets").hidden) await loadKey();
}

function showControls() {
  const buttons = visit.mirror.personal.buttons.filter((each) => !isStep(each));
  const has = (line) => view.commands.includes(line.slice(1).split(" ")[0]);
  const offered = (line) => buttons.some((each) => each.line === line);
  const more = CONTROLS.filter(({ line, when }) => view?.[when] && has(line) && !offered(line));
  fill(byId("controls"), [...buttons, ...more], ({ label, line }) => {
    const say = () => visit.say(line);
    if (line === "!award") return button(label, () => award(visit, view));
    if (line !== "!end") return button(label, say, ["!start", "!resume"].includes(line) ? "main" : "");
    return button(label, () => ask("End the game?", "The scores count as they stand.", "End it now", say), "danger");
  });
}

/** The game's most important grid, as the players see it. The buttons and the chat do all that a click does. */
function showGrid() {
  const { groups, props, personal } = visit.mirror;
  const group = groups.find((each) => each.columns);
  const shown = [...props.values()].filter((prop) => prop.group === group?.id);
  write(byId("stage-title"), group?.title ?? "The room");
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
  write(byId("game-clock"), whole === null ? "" : `${clockText(whole)} left`);
}

function addLine({ text, name, colour = "plain", private: isPrivate }) {
  if (isPrivate && name) return; // the echo of a command
  if (isPrivate && colour === "red") toast(text);
  const log = byId("log");
  const followed = log.scrollHeight - log.scrollTop - log.clientHeight < 40;
  const speaker = name && make("b", {}, make("bdi", {}, name), ": ");
  log.append(make("p", { className: isPrivate ? `${colour} private` : colour }, speaker, make("bdi", {}, text)));
  if (log.children.length > CHAT_LINES) log.firstChild.remove();
  if (followed) log.scrollTop = log.scrollHeight;
}

function switchKey(shown) {
  byId("secrets").hidden = !shown;
  Object.assign(byId("key-switch"), { ariaExpanded: String(shown), textContent: `${shown ? "Hide" : "Show"} the answers` });
}

function hideKey() {
  switchKey(false);
  byId("secrets").tBodies[0].replaceChildren();
}

async function loadKey() {
  const { title, secrets } = await get(`rooms/${visit.room}/secrets`);
  if (byId("secrets").hidden || title !== view?.title) return;
  const rows = secrets.length ? secrets : [{ label: "", answer: "Nothing", detail: "is secret just now." }];
  fill(byId("secrets").tBodies[0], rows, ({ label, answer, detail }) =>
    make("tr", {}, make("th", { scope: "row" }, `${label} `, make("bdi", {}, answer)), make("td", {}, detail)),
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

byId("copy").onclick = async () => {
  getSelection().selectAllChildren(byId("link"));
  // The clipboard's API is withheld from a plain http:// page on a local network.
  const copied = await navigator.clipboard?.writeText(view.link).then(() => true, () => false);
  toast(copied || document.execCommand("copy") ? "The link is copied." : "The link is selected. Copy it from there.");
};

byId("qr-button").onclick = () => {
  const picture = make("img", { className: "poster", src: view.qr, alt: "A QR code of the link" });
  openSheet("Scan to join", "Close", picture, make("p", { className: "large" }, view.link));
};

// Not a link, whose address a browser would show on a shared screen.
byId("enter").onclick = () => open(`${visit.page}#key=${encodeURIComponent(host.key)}`, "_blank", "noopener");

setInterval(showClocks, TICK_MS);
