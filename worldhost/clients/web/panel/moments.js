// A short flourish for each cue. It stays within the box at the top, so it hides no cube and takes no tap.

/** @import { Cue, Visit } from "../room/types.js" */

import { byId, element, lessMotion } from "../dom.js";

const BANNER_MS = 2400;
const MOST_WAITING = 2;
const SPARKS = new Map([["solve", 10], ["pair", 10], ["leader", 14], ["cracked", 24], ["win", 40]]);
const COLOURS = ["#ffd45e", "#86e0a0", "#7db8ff", "#ff9a8a", "#c9a7ff"];

/** @param {Visit} visit */
export function showMoments(visit) {
  const place = /** @type {HTMLElement} */ (byId("moment"));
  /** @type {Cue[]} */
  let waiting = [];
  let timer = 0;

  function showNext() {
    const cue = waiting.shift();
    clearTimeout(timer);
    place.replaceChildren();
    if (!cue) return;
    const banner = element("p", "", visit.names.isolatedIn(cue.text));
    banner.dataset.cue = cue.name;
    place.append(banner);
    if (!lessMotion.matches) throwSparks(place, SPARKS.get(cue.name) ?? 0);
    timer = window.setTimeout(showNext, BANNER_MS);
  }

  visit.on("cue", (/** @type {Cue} */ cue) => {
    // The whole box turns gold for one's own turn, and a banner that had to wait would come too late.
    if (!cue.text || cue.name === "your_turn") return;
    const isWin = cue.name === "win";
    waiting = isWin ? [cue] : [...waiting, cue].slice(-MOST_WAITING);
    if (isWin || !place.firstChild) showNext();
  });
}

/**
 * @param {HTMLElement} place
 * @param {number} count
 */
function throwSparks(place, count) {
  for (let index = 0; index < count; index++) {
    const spark = element("i");
    spark.style.cssText = `left: ${Math.random() * 100}%; background: ${COLOURS[index % COLOURS.length]}`;
    const end = `translate(${Math.random() * 4 - 2}rem, ${2 + Math.random() * 3}rem) rotate(${Math.random() * 2}turn)`;
    place.append(spark);
    spark.animate([{ opacity: 1 }, { opacity: 0, transform: end }], { duration: 900 + Math.random() * 900 });
  }
}
