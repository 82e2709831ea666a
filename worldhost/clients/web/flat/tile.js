// The face of a tile. The style sheet fits it to whatever size and shape the tile has, and keeps it legible.

/** @import { Face } from "../room/types.js" */

import { element } from "../dom.js";
import { widthOf } from "../faces/layout.js";
import { insistentImage, pictureAddress } from "../faces/pictures.js";

const WORDS_FROM = 2.3; // a width, in font sizes
const WIDEST_NUMBER = 1.55; // in font sizes. Wider digits are narrowed, since smaller ones could not be read

/**
 * @param {Face} face
 * @returns {HTMLElement[]}
 */
export function tileParts(face) {
  const parts = face.picture ? [insistentImage(pictureAddress(face))] : [];
  const text = face.text.trim() ? [textOf(face)] : [];
  return [...parts, ...text, ...(face.mark ? [element("span", "mark", face.mark)] : [])];
}

/** @param {Face} face */
function textOf({ text, align, scale, mark }) {
  const lines = text.split("\n");
  const width = Math.max(0.1, ...lines.map(widthOf));
  const isNumber = /^\d{1,3}$/.test(text);
  const squeeze = isNumber ? Math.min(1, WIDEST_NUMBER / width) : 1;
  // A row of words has about one size, and the marks that Thai or Hindi pile on a letter need room above it.
  const tallest = width > WORDS_FROM ? 0.4 : /\p{M}/u.test(text) ? 0.52 : 0.78;
  const node = element("span", "text", ...lines.map((line) => lineOf(line, align)));
  node.classList.toggle("number", isNumber);
  node.classList.toggle("marked", Boolean(mark));
  node.style.setProperty("--by-height", Math.min(Math.max(scale, 0.45), tallest, 0.78 / lines.length));
  node.style.setProperty("--by-width", (isNumber ? 0.9 / WIDEST_NUMBER : (mark ? 0.8 : 0.88) / width).toFixed(3));
  if (squeeze < 1) node.style.scale = `${squeeze.toFixed(2)} 1`;
  return node;
}

/**
 * @param {string} line
 * @param {string} align
 * @returns {HTMLElement}
 */
export function lineOf(line, align) {
  const [start, ...rest] = line.split("\t");
  if (!rest.length) return element("span", align === "left" ? "line left" : "line", line);
  return element("span", "line apart", element("span", "", start), element("span", "", rest.join(" ")));
}
