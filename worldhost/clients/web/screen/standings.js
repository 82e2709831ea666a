// Who is ahead: the strip of leaders in play, and the podium at the end.

import { BADGE_SIGNS } from "../finale.js";
import { masked } from "../masks.js";
import { t } from "../words.js";
import { coloured, make } from "./parts.js";

/** @typedef {import("../room/types.js").Leader} Leader */

const [ON_A_STEP, ON_THE_ONLY_STEP] = [3, 9];
const LISTED = 10; // a bulletin may name no more, so a tie at its end cannot be counted
const UNDER_THE_PODIUM = 6;

/**
 * Those who do not fit wrap out of sight.
 * @param {Leader[]} leaders
 * @param {string} turn
 */
export function stripOf(leaders, turn) {
  return leaders.map((leader) => rowOf(leader, leader.name === turn ? "on-turn" : ""));
}

/**
 * Equals share a step. Nobody rises with no points, and with no winner there is only the list.
 * @param {Leader[]} leaders
 */
export function podiumOf(leaders) {
  const [won, risen] = [leaders.some(({ winner }) => winner), new Set()];
  const worthy = leaders.filter(({ points, winner }) => points > 0 || winner);
  const steps = (won ? [2, 1, 3] : []).flatMap((place) => {
    const equals = worthy.filter((leader) => leader.place === place);
    const most = worthy.some((leader) => leader.place === 2 || leader.place === 3) ? ON_A_STEP : ON_THE_ONLY_STEP;
    const [named, more] = [equals.slice(0, most), equals.length - most];
    const mayBeCut = leaders.length >= LISTED && equals.includes(leaders[leaders.length - 1]);
    if (!equals.length) return [];
    for (const leader of equals) risen.add(leader);
    const names = named.map((leader) => make("p", "who", masked(make("bdi", "name", leader.name)), teamOf(leader)));
    const badges = equals[0].badges?.filter((badge) => equals.every((equal) => equal.badges?.includes(badge))) ?? [];
    return make(
      "div",
      `step place-${place}${equals.length > 1 ? " shared" : ""}`,
      make("div", "names", ...names),
      more > 0 && make("p", "more", mayBeCut ? "…" : t("screen_more", { count: more })),
      make(
        "div",
        "plinth",
        make("b", "place", String(place)),
        make("b", "points", t("screen_points", { count: equals[0].points })),
        make("p", "badges", ...badges.map((badge) => badgeOf(badge, true))),
      ),
    );
  });
  const rest = leaders.filter((leader) => !risen.has(leader)).slice(0, won ? UNDER_THE_PODIUM : undefined);
  return [make("div", "steps", ...steps), make("ol", "rest", ...rest.map((leader) => rowOf(leader, "")))];
}

/**
 * @param {Leader} leader
 * @param {string} className
 */
function rowOf(leader, className) {
  const badges = (leader.badges ?? []).map((badge) => badgeOf(badge, false));
  const [place, points] = [make("b", "place", String(leader.place || "")), make("b", "points", String(leader.points))];
  return make("li", className, place, masked(make("bdi", "name", leader.name)), teamOf(leader), ...badges, points);
}

const teamOf = (/** @type {Leader} */ { team, colour }) => team && coloured(make("bdi", "team", team), colour);

/**
 * @param {string} badge
 * @param {boolean} named
 */
function badgeOf(badge, named) {
  const name = BADGE_SIGNS.has(badge) ? t(`screen_badge_${badge}`) : badge;
  return make("span", `badge ${badge}`, BADGE_SIGNS.get(badge) ?? "✦", named && ` ${name}`);
}
