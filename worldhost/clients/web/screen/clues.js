// The HUD's cards on the screen. Nobody is there to scroll, so those that do not fit go to a list that turns its pages.

import { showCards } from "../cards.js";
import { shrinkToFit } from "./parts.js";

/** @import { ClueCard, Section } from "../room/types.js" */

const MANY = 5; // open clues, beside which the solved ones give way

/**
 * @param {HTMLElement} list
 * @param {ClueCard[]} cards
 * @param {Section[]} sections
 * @returns {Section[]} without what the cards show
 */
export function showClues(list, cards, sections) {
  list.hidden = !cards.length;
  list.classList.remove("crowded");
  showCards(list, cards);
  if (!cards.length) return sections;
  const items = [...list.querySelectorAll("li")];
  const isCut = (/** @type {HTMLElement} */ item) => item.offsetTop + item.offsetHeight > list.clientHeight + 2;
  for (const item of items) item.hidden = false;
  shrinkToFit(list, 0.5);
  list.classList.toggle("crowded", items.some(isCut));
  for (const item of items.slice(1).filter(isCut)) item.hidden = true;
  const left = items.filter((item) => item.hidden).map((item) => item.dataset.tag);
  return sections
    .filter(({ id }) => id !== "fresh" && (id !== "solved" || cards.length < MANY))
    .map((one) => (one.id === "open" ? { ...one, cards: one.cards?.filter(({ tag }) => left.includes(tag)) } : one));
}
