// The HUD's clue cards, as a guest's page and the shared screen both show them.

import { element, setChildren, setText } from "./dom.js";
import { inkOn } from "./solid/ink.js";

/** @import { ClueCard } from "./room/types.js" */

const PARTS = ["number", "clue", "worth", "letters", "note"];

/**
 * A card that stays keeps its element, and so does a letter, so that only what is new moves.
 * @param {HTMLElement} list
 * @param {ClueCard[]} cards
 * @param {Record<string, string>} won what this person has scored, by a card's tag
 * @param {Record<string, string[]>} known the letters of what they have answered, likewise
 */
export function showCards(list, cards, won = {}, known = {}) {
  const old = new Map([...list.querySelectorAll("li")].map((item) => [item.dataset.tag, item]));
  const items = cards.map(({ text, tag = "", colour, letters = [], worth = "", note = "", closed = false }) => {
    const item = old.get(tag) ?? element("li", "", ...PARTS.map((name) => element("bdi", name)));
    old.delete(tag); // plain notices all have the same empty one
    const [number, clue, points, word, aside] = item.children;
    item.dataset.tag = tag;
    item.classList.toggle("won", tag in won);
    item.classList.toggle("closed", closed);
    item.classList.toggle("bare", !letters.length);
    if (colour) Object.assign(number.style, { background: colour, color: inkOn(colour) });
    setText(number, tag);
    setText(clue, text);
    setText(points, tag in won ? `✓ ${won[tag]}` : worth);
    setText(aside, note);
    showLetters(word, known[tag] ?? letters);
    return item;
  });
  if (items[0] !== list.firstChild) list.scrollTop = 0; // the newest is always in sight
  setChildren(list, items);
}

/**
 * @param {HTMLElement} list
 * @param {string} tag
 */
export function pointToCard(list, tag) {
  const card = [...list.querySelectorAll("li")].find((item) => item.dataset.tag === tag);
  card?.scrollIntoView({ block: "nearest" });
  card?.animate({ backgroundColor: "#ffd45e", offset: 0 }, 1500);
}

/**
 * @param {HTMLElement} word
 * @param {string[]} letters
 */
function showLetters(word, letters) {
  const tiles = letters.map((letter, index) => {
    const shown = letter === "_" ? "" : letter;
    return word.children[index]?.textContent === shown ? word.children[index] : element("i", "", shown);
  });
  word.style.setProperty("--count", String(letters.length));
  setChildren(word, tiles);
}
