// The status, the clocks, this person's buttons and their notes.

import { byId, element, setChildren, setText } from "../dom.js";
import { clockText } from "../room/mirror.js";

const HURRY_SECONDS = 5;

export function showStatus(visit) {
  visit.on("tick", () => showClocks(visit.mirror.hud));
  visit.on("change", () => {
    const { hud, personal, welcome } = visit.mirror;
    const yours = personal.your_move && !visit.trouble;
    setText(byId("title"), welcome.title);
    setText(byId("status"), visit.names.isolatedIn(hud.status));
    setText(byId("prompt"), visit.prompt);
    byId("hud").classList.toggle("yours", yours);
    byId("hud").classList.toggle("trouble", Boolean(visit.trouble));
    document.title = yours ? `▶ Your move · ${welcome.title}` : welcome.title;
    showClocks(hud);
    showButtons(visit, personal.buttons);
    showNotes(personal.notes.map((note) => visit.names.isolatedIn(note)));
  });
}

function showClocks({ seconds, game_seconds, paused }) {
  setText(byId("clock"), seconds === null ? "" : clockText(seconds));
  setText(byId("game-clock"), paused ? "paused" : game_seconds === null ? "" : `${clockText(game_seconds)} left`);
  byId("clock").classList.toggle("hurry", seconds !== null && seconds <= HURRY_SECONDS && !paused);
}

function showButtons(visit, buttons) {
  const row = byId("buttons");
  const hadFocus = row.contains(document.activeElement);
  const old = [...row.children];
  const made = buttons.map(({ label, line }) => {
    const same = old.find((button) => button.value === line && button.textContent === label);
    if (same) return same;
    const button = Object.assign(element("button", "", label), { value: line });
    button.addEventListener("click", () => visit.say(line, { whisper: true }));
    return button;
  });
  setChildren(row, [...new Set(made)]);
  // Not the button that took its place: Enter pressed twice would join and then leave.
  if (hadFocus && !row.contains(document.activeElement)) byId("chat").focus();
}

function showNotes(notes) {
  const [card, list] = [byId("notes-card"), byId("notes")];
  const old = new Map([...list.children].map((item) => [item.textContent, item]));
  const items = [...new Set(notes)].map((note) => old.get(note) ?? element("li", "", note));
  setChildren(list, items);
  card.hidden = !notes.length;
  const fresh = items.findLast((item) => !old.has(item.textContent));
  if (fresh) card.scrollTop = fresh.offsetTop + fresh.offsetHeight + 6 - card.clientHeight;
}
