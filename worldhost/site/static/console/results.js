// A room's finished games, their replays and their exports.

import { download, get } from "./api.js";
import { button, byId, make, openSheet, save, told } from "./dom.js";

const SCORES_SHOWN = 10;

let room = "";

export async function showResults(name) {
  room = name;
  byId("standings").href = `../r/${room}/standings`;
  const games = await get(`rooms/${room}/results`);
  byId("games").replaceChildren(...games.reverse().map(row));
  if (!games.length) byId("games").append(make("li", {}, "No game has been finished here yet."));
}

function row({ number, title, finished, scores }) {
  const when = new Date(finished).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  const score = ({ name, points, winner }) => make("li", {}, make("bdi", {}, name), ` ${points}`, winner && " (winner)");
  const replay = button("Replay", told(() => showReplay(number)));
  replay.ariaLabel = `Replay game ${number}`;
  const about = [make("b", {}, title), " ", make("span", { className: "faint" }, when)];
  const best = make("ul", { className: "scores" }, ...scores.slice(0, SCORES_SHOWN).map(score));
  return make("li", {}, make("div", { className: "grows" }, ...about, best), replay);
}

async function showReplay(number) {
  const [heading, ...lines] = await get(`rooms/${room}/replays/${number}`);
  openSheet(heading, "Close", make("pre", { className: "replay", tabIndex: 0 }, lines.join("\n")));
}

for (const each of document.querySelectorAll("[data-export]")) {
  const form = each.dataset.export;
  each.onclick = told(async () => save(`${room}-results.${form}`, await download(`rooms/${room}/results.${form}`)));
}
