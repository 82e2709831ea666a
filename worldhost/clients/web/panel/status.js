// The status, the clocks, this person's buttons and their notes.

import { showCards } from "../cards.js";
import { byId, element, setChildren, setText } from "../dom.js";
import { clockText } from "../room/mirror.js";
import { t } from "../words.js";

const HURRY_SECONDS = 5;
const TYPE_SIZES = [1, 0.93, 0.86, 0.8, 0.74];

export function showStatus(visit) {
  const saying = byId("saying");
  new ResizeObserver(() => fit(saying)).observe(saying);
  new ResizeObserver(showLastNote).observe(byId("notes-card"));
  visit.on("refused", () => (document.title = byId("title").textContent));
  visit.on("tick", () => {
    showClocks(visit.mirror.hud);
    if (!visit.mirror.personal.wait) return;
    setText(byId("prompt"), visit.prompt);
    fit(saying);
  });
  visit.on("change", () => {
    const { hud, personal, welcome, bulletin } = visit.mirror;
    const yours = personal.your_move && !visit.trouble;
    const title = bulletin?.title || welcome.title;
    const before = saying.textContent;
    for (const id of ["title", "door-title"]) setText(byId(id), title);
    const name = personal.one_line && personal.score ? "" : `\u2068${welcome.name}\u2069`; // which leaves room for the next to catch
    setText(byId("score"), [name, visit.names.isolatedIn(personal.score)].filter(Boolean).join(" · "));
    setText(byId("status"), visit.names.isolatedIn(hud.status));
    setText(byId("prompt"), visit.prompt);
    byId("hud").classList.toggle("yours", yours);
    byId("hud").classList.toggle("trouble", Boolean(visit.trouble));
    document.title = yours ? t("title_your_move", { title }) : title;
    showClocks(hud);
    if (saying.textContent !== before) fit(saying);
    showButtons(visit, personal.buttons);
    showCards(byId("cards"), hud.cards, personal.won, personal.known);
    byId("cards").hidden = !hud.cards.length;
    byId("room").classList.toggle("lettered", hud.cards.some(({ tag, letters }) => letters || !tag));
    byId("room").classList.toggle("racing", hud.cards.some(({ worth }) => worth));
    const notes = personal.notes.slice(0, personal.notes.length - personal.carded);
    showNotes(notes.map((note) => visit.names.isolatedIn(note)));
  });
}

/** The box keeps its size, so that nothing moves under a finger. Long words get smaller type instead. */
function fit(box) {
  TYPE_SIZES.some((size) => {
    box.style.fontSize = `${size}em`;
    return box.scrollHeight <= box.clientHeight + 1;
  });
}

function showClocks({ seconds, game_seconds, paused }) {
  setText(byId("clock"), seconds === null ? "" : clockText(seconds));
  const left = game_seconds === null ? "" : t("time_left", { time: clockText(game_seconds) });
  setText(byId("game-clock"), paused ? t("paused") : left);
  byId("clock").classList.toggle("long", seconds >= 600);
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
  if (fresh) list.querySelector(".latest")?.classList.remove("latest");
  fresh?.classList.add("latest");
  if (fresh) showLastNote();
}

function showLastNote() {
  const [card, note] = [byId("notes-card"), byId("notes").querySelector(".latest")];
  if (note) card.scrollTop = note.offsetTop + note.offsetHeight + 4 - card.clientHeight;
}
