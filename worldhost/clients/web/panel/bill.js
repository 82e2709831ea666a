// The card of the lobby and the finale: who is here, one's own result, the evening's table and what comes next.

/** @import { Bulletin, Leader, Section, Visit } from "../room/types.js" */

import { byId, element } from "../dom.js";
import { BADGE_SIGNS, LAST_LOOK_MS } from "../finale.js";
import { masked } from "../masks.js";
import { has, language, t } from "../words.js";
import { codeCard } from "./code.js";

const MOST_LEADERS = 5;
const SECTIONS = ["teams", "evening", "next", "honours", "missed"];
const LOBBY_SECTIONS = ["fresh", ...SECTIONS]; // the first says how to play

/** @param {Visit} visit */
export function showBill(visit) {
  const [bill, body, opener, closer, more, menuCode] = /** @type {HTMLElement[]} */ (
    ["bill", "bill-body", "open-bill", "close-bill", "more", "menu-code"].map(byId)
  );
  const upcoming = Object.assign(element("p", "upcoming"), { hidden: true });
  let [phase, drawn, coded, timer] = ["", "", "", 0];

  /** @param {boolean} wanted */
  function setOpen(wanted) {
    clearTimeout(timer);
    const possible = phase === "lobby" || phase === "finale";
    bill.hidden = !(wanted && possible);
    opener.hidden = wanted || !possible;
  }

  visit.on("change", () => {
    const { bulletin, welcome, personal } = visit.mirror;
    if (coded !== (coded = `${welcome.code} ${welcome.link} ${language()}`)) {
      menuCode.replaceChildren(codeCard(welcome, () => visit.say("!newcode", { whisper: true })));
    }
    if (!bulletin) return;
    if (bulletin.phase !== phase) {
      const justEnded = phase === "play" && bulletin.phase === "finale";
      phase = bulletin.phase;
      setOpen(!justEnded);
      bill.scrollTop = 0;
      if (justEnded) timer = window.setTimeout(() => setOpen(true), LAST_LOOK_MS);
    }
    if (phase === "play" || drawn === (drawn = JSON.stringify([bulletin, personal.score, welcome.name, coded]))) return;
    const sections = (phase === "lobby" ? LOBBY_SECTIONS : SECTIONS).flatMap((id) => bulletin.sections.filter((one) => one.id === id && one.cards?.length));
    const [title, rest] = [element("h2", "", bulletin.last ? t("whole_evening") : bulletin.title), sections.flatMap(sectionParts)];
    if (phase === "lobby") body.replaceChildren(title, upcoming, ...rest, ...peopleParts(bulletin.people));
    else body.replaceChildren(title, ...finaleParts(bulletin, welcome.name, personal.score), ...rest, upcoming);
  });

  opener.addEventListener("click", () => {
    setOpen(true);
    bill.focus();
  });
  closer.addEventListener("click", () => {
    setOpen(false);
    opener.focus();
  });
  more.addEventListener("click", () => setOpen(false));
}

/**
 * @param {Bulletin} bulletin
 * @param {string} name
 * @param {string} score
 */
function finaleParts({ leaders, result, last }, name, score) {
  const own = leaders.find((leader) => leader.name === name);
  const parts = [];
  if (score) {
    const badges = (own?.badges ?? []).map((badge) => {
      const words = has(`badge_${badge}`) ? t(`badge_${badge}`) : badge;
      return element("span", "badge", `${BADGE_SIGNS.get(badge) ?? "✦"} ${words}`);
    });
    const lines = [element("small", "", t("your_result")), element("b", "", score), element("p", "", ...badges)];
    parts.push(element("div", own?.winner ? "own winner" : "own", ...lines));
  }
  if (result && new URL(result, location.href).origin === location.origin) {
    parts.push(Object.assign(element("a", "share", t(last ? "link_standings" : "result_page")), { href: last ? "standings" : result, target: "_blank" }));
  }
  const listed = leaders.filter((leader, index) => last || index < MOST_LEADERS || leader === own);
  if (listed.length) {
    const list = element("ol", "", ...listed.map((leader) => leaderRow(leader, leader === own)));
    list.setAttribute("aria-label", t("ranking"));
    parts.push(list);
  }
  return parts;
}

/**
 * @param {Leader} leader
 * @param {boolean} own
 */
function leaderRow({ place, name, points, team, colour }, own) {
  const item = row(String(place || "–"), [masked(element("bdi", "", name)), element("small", "", team ?? "")], String(points), colour);
  if (points) item.dataset.place = String(place); // no medal for nothing
  item.classList.toggle("you", own);
  return item;
}

/** @param {Section} section */
function sectionParts({ title, cards = [] }) {
  const rows = cards.map(({ tag = "", text, detail = "", colour }) => {
    const isFigure = detail.length < 12 && /^[-−]?\d/.test(detail);
    const middle = [element("bdi", "", text), element("small", "", isFigure ? "" : detail)];
    return row(tag, middle, isFigure ? detail : "", colour);
  });
  return [element("h3", "", title), element("ul", "", ...rows)];
}

/**
 * @param {string} tag
 * @param {Node[]} middle
 * @param {string} figure
 * @param {string} [colour]
 * @returns {HTMLElement}
 */
function row(tag, middle, figure, colour = "") {
  const item = element("li", "", element("b", "tag", tag), element("span", "", ...middle), element("b", "", figure));
  item.style.borderColor = colour;
  return item;
}

/** @param {string[]} names */
function peopleParts(names) {
  if (!names.length) return [];
  const chips = names.map((name) => masked(element("bdi", "", name)));
  return [element("h3", "", t("here", { count: names.length })), element("p", "names", ...chips)];
}
