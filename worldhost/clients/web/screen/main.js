// The shared screen. It is nobody, has no controls but for its sound, and always comes back by itself.

import { setText } from "../dom.js";
import { learnMasks } from "../masks.js";
import { Connection } from "../room/connection.js";
import { Mirror } from "../room/mirror.js";
import { keep, recall, takeFromAddress, takeHostKey } from "../room/storage.js";
import { LastSeconds, Sounds } from "../sound.js";
import { covers } from "../unsaid.js";
import { language, loadWords, t, translate } from "../words.js";
import { Moments } from "./moments.js";
import { Page } from "./page.js";
import { part } from "./parts.js";
import { react } from "./reactions.js";

const RETRY_MS = 5000; // after a refusal, since a closed room may open again
const FONT_MS = 4000;
const HINT_MS = 5000;
const CHAT_LINES = 3;
const OWN_GRANT = `projector ${location.pathname}`; // with which a host's projector outlasts a new password

const mirror = new Mirror();
const room = /** @type {import("./page.js").Room} */ (/** @type {unknown} */ (mirror));
const [page, moments, sounds, lastSeconds] = [new Page(), new Moments(), new Sounds(), new LastSeconds()];
/** @type {Record<string, any>[]} */
let said = []; // the latest first
let ticker = 0;
let hint = 0;

/** The ticket leaves the address bar, since everyone can see that, and is kept for a reload. */
function ticket() {
  const name = `screen ${location.pathname}`;
  const given = takeFromAddress("ticket");
  if (given) keep(name, given);
  return given || (recall(name) ?? "");
}

function enter() {
  const held = { ticket: ticket(), token: recall(OWN_GRANT) ?? "", key: takeHostKey() };
  new Connection("./", { screen: true, wants: ["cue", "bulletin", "unsaid", "emote", "language"], ...held }, receive);
}

/** @param {{t: string, name?: string, [field: string]: any}[]} arrivals */
function receive(arrivals) {
  for (const arrival of arrivals) {
    mirror.apply(arrival);
    if (arrival.t === "welcome" && arrival.token && arrival.token !== ticket()) keep(OWN_GRANT, arrival.token);
    if (arrival.t === "welcome" || arrival.t === "language") speak(arrival.language);
    else if (arrival.t === "snapshot") showTrouble("");
    else if (arrival.t === "emote") react(arrival);
    else if (arrival.t === "people") learnMasks(arrival.here);
    else if (arrival.t === "lost") showTrouble(t("screen_lost"));
    else if (arrival.t === "chat" && arrival.name) said = [arrival, ...said].slice(0, CHAT_LINES);
    else if (arrival.t === "unsaid") said = said.filter((line) => !covers(arrival, line));
    else if (arrival.t === "history") said = []; // lines may have been taken back while the connection was down
    else if (arrival.t === "refused") {
      showTrouble(arrival.reason === "password" ? t("screen_password") : arrival.text);
      // A wrong ticket is not tried again, or it would use up the tries of a class behind the same address.
      if (arrival.reason !== "password") setTimeout(enter, RETRY_MS);
      else addEventListener("hashchange", enter, { once: true });
    }
  }
  const quiet = ["people", "emote", "pong", ...(room.bulletin?.chat ? [] : ["chat"])];
  if (arrivals.every((arrival) => quiet.includes(arrival.t))) return;
  if (!room.bulletin?.chat) said = [];
  page.chat = said.map(({ name, text }) => ({ text: `${name}:`, detail: text }));
  page.show(room, !arrivals.some((arrival) => arrival.t === "snapshot"));
  tick();
  for (const { cue } of arrivals.filter((arrival) => arrival.t === "cue")) {
    page.board.celebrate(cue);
    moments.celebrate(cue);
    sounds.play(cue.name);
  }
}

function tick() {
  const { hud } = room;
  if (room.welcome) page.tick(hud);
  if (lastSeconds.due(hud)) sounds.play("last_seconds");
  clearTimeout(ticker);
  const running = hud.seconds || hud.game_seconds;
  if (running && !hud.paused && part("trouble").hidden) ticker = window.setTimeout(tick, (running % 1) * 1000 + 10);
}

/** @param {string} [wanted] the room's */
async function speak(wanted) {
  if (wanted === language() && part("screen").dataset.phase !== "none") return;
  await loadWords(["screen"], wanted).catch(() => {});
  translate(document);
  page.forget();
  page.show(room, false);
}

/** @param {string} text */
function showTrouble(text) {
  setText(part("trouble"), text);
  part("trouble").hidden = !text;
}

/** @param {string} text */
function showHint(text) {
  setText(part("sound"), text);
  part("sound").hidden = !text;
  clearTimeout(hint);
  hint = window.setTimeout(() => (part("sound").hidden = true), HINT_MS);
}

/** A browser allows sound only after a click. Each further click turns it off or on. */
function offerSound() {
  sounds.muted = recall("screen muted") ?? false;
  sounds.wake();
  const offer = () => (sounds.muted || sounds.blocked) && showHint(t("screen_sound"));
  let wasSilent = true;
  addEventListener("pointermove", offer);
  addEventListener("pointerdown", () => (wasSilent = sounds.muted || sounds.blocked));
  addEventListener("click", () => {
    keep("screen muted", (sounds.muted = !wasSilent));
    sounds.wake();
    showHint(t(sounds.muted ? "screen_muted" : "screen_sounding"));
  });
  setTimeout(offer, 500);
}

/** A projector's laptop would go to sleep. Browsers offer this on https and on localhost. */
function stayAwake() {
  if (!document.hidden) navigator.wakeLock?.request("screen").catch(() => {});
}

// Faces are painted once, so they wait for their font.
const font = Promise.race([document.fonts.load("bold 1rem FiraGO"), new Promise((done) => setTimeout(done, FONT_MS))]);
await Promise.allSettled([font, loadWords(["screen"])]);
translate(document);
showTrouble(t("screen_connecting"));
enter();
offerSound();
stayAwake();
document.addEventListener("visibilitychange", stayAwake);
addEventListener("resize", () => page.show(room, false));
