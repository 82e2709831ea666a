// A room's finished games, their replays and their exports.

import { t } from "../../client/words.js";
import { timeText } from "../times.js";
import { download, get } from "./api.js";
import { button, byId, fill, make, named, nameOf, openSheet, save, tag, told } from "./dom.js";
import { showReport } from "./report.js";
import { shell } from "./shell.js";

const SCORES_SHOWN = 10;

let room = "";

export async function showResults(name) {
  room = name;
  const [games, pass] = await Promise.all([get(`rooms/${room}/results`), get(`rooms/${room}/pass`)]);
  byId("standings").href = `../r/${room}/standings${pass}`;
  byId("season-actions").hidden = !shell.view;
  const rows = games.reverse();
  fill(byId("games"), rows.length ? rows : [t("no_games")], (each) => (rows.length ? row(each) : make("li", {}, each)));
}

function row({ number, title, finished, scores, teams, pass, season_name: season, has_report: hasReport }) {
  const score = ({ name, points, winner }) => make("li", {}, nameOf(name), " ", make("b", {}, points), " ", winner && tag(t("mark_winner"), "gold"));
  const heading = t("game_heading", { number, title });
  const replay = named(button(t("replay"), told(() => showReplay(number, heading))), t("replay_of", { number }));
  const report = hasReport && named(button(t("report"), told(() => showReport(number, title))), t("report_of", { number }));
  const page = make("a", { className: "button", target: "_blank", href: `../r/${room}/games/${number}${pass}` }, t("result_page"));
  const about = [make("b", {}, heading), " ", make("time", { className: "faint" }, timeText(finished)), " ", season && tag(nameOf(season))];
  const sides = teams.length > 0 && make("ul", { className: "scores teams" }, ...teams.map(score));
  const best = make("ul", { className: "scores" }, ...scores.slice(0, SCORES_SHOWN).map(score));
  const actions = make("div", { className: "row" }, pass !== null && named(page, t("result_page_of", { number })), report, replay);
  return make("li", {}, make("div", { className: "grows" }, ...about, sides, best), actions);
}

async function showReplay(number, heading) {
  const [, ...lines] = await get(`rooms/${room}/replays/${number}`);
  openSheet(heading, t("close"), make("pre", { className: "replay", tabIndex: 0 }, lines.join("\n")));
}

for (const each of document.querySelectorAll("[data-export]")) {
  const form = each.dataset.export;
  each.onclick = told(async () => save(`${room}-results.${form}`, await download(`rooms/${room}/results.${form}`)));
}
