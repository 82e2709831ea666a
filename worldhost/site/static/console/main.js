// The console: the key, the choice of room and of tab, and keeping up with the daemon.

import { keep, recall, takeHostKey } from "../../client/room/storage.js";
import { t } from "../../client/words.js";
import { get, host, post } from "./api.js";
import { showAsks } from "./asks.js";
import { ask, byId, fill, onSubmit, option, toast, told, write } from "./dom.js";
import { showEvening } from "./evening.js";
import { showInvite } from "./invite.js";
import { showLinks } from "./links.js";
import { begin, showFailure, WRONG_KEY } from "./login.js";
import { showReach } from "./reach.js";
import { switchReport } from "./report.js";
import { showResults } from "./results.js";
import { beginRun, showArrivals, showView } from "./run.js";
import { prepareSeason } from "./season.js";
import { showScenes } from "./scenes.js";
import { prepareSetup, showSetup } from "./setup.js";
import { shell } from "./shell.js";
import { Visit } from "./visit.js";
import { showWorlds } from "./worlds.js";

// The socket says when something has happened. Polling catches the rest, such as another console's changes.
const POLL_MS = 3000;
const SETTLE_MS = 150;
const TABS = ["run", "next", "results", "room"];
const FOR_GOOD = ["replaced", "version", "name", "invalid"];

const tabButtons = byId("tabs").querySelectorAll("button");

let games = null;
let roomName = recall("console room", "sessionStorage");
let visit = null;
let view = null;
let tab = recall("console tab", "sessionStorage") ?? "run";
let entered = null; // the room and tab whose forms are filled in
let shownAccess = {};
let shownTab = tab;
let queue = Promise.resolve();
let isRefreshPlanned = false;

/** One at a time, so that an old answer never follows a newer one. */
function refresh() {
  const next = queue.then(load).catch((error) => showFailure(error, showLogin));
  queue = next.catch(() => {});
  return next;
}

async function load() {
  if (!host.key) return showLogin();
  const [{ owner }, rooms, offered] = await Promise.all([get("me"), get("rooms"), games ?? get("games")]);
  if (!games) prepareSetup((games = offered));
  for (const each of document.querySelectorAll("[data-owner]")) each.hidden = !owner;
  const room = rooms.find(({ name }) => name === roomName) ?? rooms.find(({ open }) => open) ?? rooms[0];
  if (!room) throw Object.assign(new Error(), { status: WRONG_KEY }); // a co-host's room has left the config
  keep("console room", (roomName = room.name), "sessionStorage");
  fill(byId("rooms"), rooms.map(({ name, open }) => [name, open ? name : t("room_closed", { name })]), (each) => option(...each));
  byId("rooms").value = room.name;
  write(byId("closed-why"), room.fault || t("closed_text"));
  // One socket keeps the host in all their rooms, so a closed room is looked at from an open one.
  const standing = room.open ? room : rooms.find(({ open }) => open);
  if (visit?.room !== standing?.name) leave();
  if (standing && !visit) beginRun((visit = new Visit(standing.name, receive)));
  view = room.open ? await get(`rooms/${room.name}`) : null;
  Object.assign(shell, { room: room.name, view, owner });
  showAsks(rooms);
  // Leaving the console would end a pause. The opener hands the key on to the new tab.
  for (const link of document.querySelectorAll("[href='studio/']")) Object.assign(link, { target: view?.running ? "_blank" : "", rel: "opener" });
  if (view) {
    await showView(view);
    showInvite(view);
    showEvening(view);
    showReach(view);
  }
  await showTab();
  byId("offline").hidden = true;
  showParts();
}

/** A form is filled in when its tab is opened. From then on it is the host's. */
async function showTab() {
  const place = `${roomName} ${tab} ${Boolean(view)}`;
  const isFresh = place !== entered;
  if (isFresh) switchReport(false);
  if (tab === "results") await showResults(roomName);
  if (tab === "next" && view) await showSetup(roomName, view, isFresh);
  if (tab === "room" && view && shell.owner) await showLinks();
  if (tab === "room" && view && isFresh) {
    const { password, listed, language, title } = byId("access").elements;
    [password.value, listed.checked, language.value] = [view.password, view.listed, view.language];
    title.value = view.room_title;
    shownAccess = { password: view.password, listed: view.listed, language: view.language, title: view.room_title };
    told(showScenes)();
    if (shell.owner) told(showWorlds)();
  }
  entered = place;
  shownTab = tab;
}

function showLogin() {
  leave();
  showAsks([]);
  byId("offline").hidden = true;
  showParts();
}

function showParts() {
  const part = !host.key ? "login" : view || shownTab === "results" ? shownTab : "closed";
  for (const id of ["login", "closed", ...TABS]) byId(id).hidden = id !== part;
  byId("tabs").hidden = byId("room-bar").hidden = !host.key;
  for (const each of tabButtons) each.setAttribute("aria-current", each.dataset.tab === tab);
}

function leave() {
  visit?.close();
  visit = view = shell.view = null;
  byId("outside").hidden = true;
}

function receive(arrivals) {
  showArrivals(arrivals);
  const refusal = arrivals.find(({ t }) => t === "refused");
  if (FOR_GOOD.includes(refusal?.reason)) {
    byId("outside").hidden = false;
    byId("outside").firstChild.textContent = refusal.text;
  } else if (refusal) {
    leave(); // the next poll enters again, or learns why not
  } else if (arrivals.some(({ t }) => t !== "pong")) {
    refreshSoon();
  }
}

async function refreshSoon() {
  if (isRefreshPlanned) return;
  isRefreshPlanned = true;
  await new Promise((resolve) => setTimeout(resolve, SETTLE_MS));
  await queue;
  isRefreshPlanned = false;
  await refresh();
}

async function openTab(name, room = roomName) {
  await queue;
  [tab, roomName, entered] = [name, room, null];
  keep("console tab", tab, "sessionStorage");
  await refresh();
  if (tab === "run") byId("log").scrollTop = byId("log").scrollHeight;
}

const accessIn = ({ password, listed }) => ({ password: password.value, listed: listed.checked });

for (const each of tabButtons) each.onclick = told(() => openTab(each.dataset.tab));
byId("rooms").onchange = told(() => openTab(tab, byId("rooms").value));
byId("new-room").onclick = () => byId("opening").showModal();
byId("reopen").onclick = told(() => post(`rooms/${roomName}/open`).then(() => openTab("run")));
byId("outside").lastChild.onclick = () => {
  leave();
  refresh();
};
byId("close").onclick = () => {
  const close = told(() => post(`rooms/${roomName}/close`).then(refresh));
  ask(t("close_ask", { name: roomName }), t(view?.running ? "close_running" : "close_room_text"), t("close_yes"), close);
};

onSubmit(byId("access"), async (fields) => {
  const given = { ...accessIn(fields), language: fields.language.value, title: fields.title.value };
  await post(`rooms/${roomName}/access`, Object.fromEntries(Object.entries(given).filter(([key, value]) => value !== shownAccess[key])));
  shownAccess = given;
  await refresh();
  toast(t("access_saved"));
});

onSubmit(byId("opening").firstElementChild, async (fields) => {
  const { name } = await post("rooms", { name: fields.name.value, game: fields.game.value, ...accessIn(fields) });
  byId("opening").close();
  fields.name.form.reset();
  await openTab("run", name);
});

async function poll() {
  try {
    await refresh();
  } finally {
    setTimeout(poll, POLL_MS);
  }
}

addEventListener("hashchange", () => {
  host.key = takeHostKey();
  refresh();
});
Object.assign(shell, { refresh, openTab, say: (line) => visit?.say(line) });
prepareSeason();
begin(["console"], refresh).then(poll);
