// The console: the key, the choice of room and of tab, and keeping up with the daemon.

import { forgetHostKey, keep, recall, takeHostKey } from "../../client/room/storage.js";
import { get, host, post } from "./api.js";
import { ask, byId, fill, onSubmit, option, reasonOf, toast, told, write } from "./dom.js";
import { showResults } from "./results.js";
import { beginRun, showArrivals, showView } from "./run.js";
import { prepareSetup, showSetup } from "./setup.js";
import { Visit } from "./visit.js";
import "./words.js";

// The socket says when something has happened. Polling catches the rest, such as another console's changes.
const POLL_MS = 3000;
const SETTLE_MS = 150;
const WRONG_KEY = 401;
const TABS = ["run", "next", "results", "room"];
const FOR_GOOD = ["replaced", "version", "name", "invalid"];

let games = null;
let roomName = recall("console room", "sessionStorage");
let visit = null;
let view = null;
let tab = "run";
let queue = Promise.resolve();
let isRefreshPlanned = false;

/** One at a time, so that an old answer never follows a newer one. */
function refresh() {
  const next = queue.then(load).catch(showFailure);
  queue = next.catch(() => {});
  return next;
}

async function load() {
  if (!host.key) return showLogin();
  if (!games) prepareSetup((games = await get("games")), () => refresh().then(() => openTab("run")));
  const rooms = await get("rooms");
  const room = rooms.find(({ name }) => name === roomName) ?? rooms.find(({ open }) => open) ?? rooms[0];
  keep("console room", (roomName = room.name), "sessionStorage");
  fill(byId("rooms"), rooms.map(({ name, open }) => [name, open ? name : `${name} (closed)`]), (each) => option(...each));
  byId("rooms").value = room.name;
  write(byId("closed-why"), room.fault || "Its game and its results are kept.");
  if (!room.open || visit?.room !== room.name) leave();
  if (room.open) {
    if (!visit) beginRun((visit = new Visit(room.name, receive)));
    await showView((view = await get(`rooms/${room.name}`)));
  }
  byId("offline").hidden = true;
  showParts();
}

function showFailure(error) {
  if (error.status !== WRONG_KEY) {
    write(byId("offline"), `${reasonOf(error)} The console keeps trying.`);
    byId("offline").hidden = false;
    return;
  }
  host.key = "";
  forgetHostKey();
  showLogin();
  byId("login").querySelector(".error").textContent = error.message;
}

function showLogin() {
  leave();
  byId("offline").hidden = true;
  showParts();
}

function showParts() {
  const part = !host.key ? "login" : view || tab === "results" ? tab : "closed";
  for (const id of ["login", "closed", ...TABS]) byId(id).hidden = id !== part;
  byId("tabs").hidden = byId("room-bar").hidden = !host.key;
  for (const each of byId("tabs").children) each.ariaCurrent = String(each.dataset.tab === tab);
}

function leave() {
  visit?.close();
  visit = view = null;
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

async function openTab(name) {
  tab = name;
  showParts();
  if (tab === "results") await showResults(roomName);
  if (tab === "next" && view) await showSetup(roomName, view);
  if (tab === "run") byId("log").scrollTop = byId("log").scrollHeight;
  if (tab === "room" && view) {
    const { password, listed } = byId("access").elements;
    [password.value, listed.checked] = [view.password, view.listed];
  }
}

async function chooseRoom(name, thenTab = tab) {
  await queue;
  roomName = name;
  await refresh();
  await openTab(thenTab);
}

const accessIn = ({ password, listed }) => ({ password: password.value, listed: listed.checked });

for (const each of byId("tabs").children) each.onclick = told(() => openTab(each.dataset.tab));
for (const each of document.querySelectorAll("[data-close]")) each.onclick = () => each.closest("dialog").close();
byId("rooms").onchange = told(() => chooseRoom(byId("rooms").value));
byId("new-room").onclick = () => byId("opening").showModal();
byId("reopen").onclick = told(() => post(`rooms/${roomName}/open`).then(() => chooseRoom(roomName, "run")));
byId("outside").lastChild.onclick = () => {
  leave();
  refresh();
};
byId("close").onclick = () => {
  const close = told(() => post(`rooms/${roomName}/close`).then(refresh));
  ask(`Close ${roomName}?`, `${view?.running ? "A game is running. " : ""}Everyone is sent out.`, "Close it", close);
};

onSubmit(byId("login"), async ({ key }) => {
  const typed = key.value.trim();
  host.key = new URLSearchParams(typed.split("#")[1]).get("key") ?? typed;
  keep("host key", host.key, "sessionStorage");
  key.value = "";
  await refresh();
});

onSubmit(byId("access"), async (fields) => {
  await post(`rooms/${roomName}/access`, accessIn(fields));
  await refresh();
  toast("Saved. Those who are in the room stay.");
});

onSubmit(byId("opening").firstElementChild, async (fields) => {
  const { name } = await post("rooms", { name: fields.name.value, game: fields.game.value, ...accessIn(fields) });
  byId("opening").close();
  fields.name.form.reset();
  await chooseRoom(name, "run");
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
host.key = takeHostKey();
poll();
