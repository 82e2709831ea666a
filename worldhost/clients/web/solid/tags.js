// The names on avatars. It follows the viewer's people.py.

import { widthOf } from "../faces/layout.js";
import { fullFace } from "../room/mirror.js";
import { t } from "../words.js";
import { inkOn } from "./ink.js";
import { minus, plus, radians } from "./vectors.js";

const GOLD = "#ffd45e";
const HEIGHT = 0.46;
const LEVELS = [1.6, -0.2, -0.72]; // above the feet; any higher would hide the wall
const TOP = 2;
const NEARER = 0.2;

/**
 * @typedef {object} Avatar
 * @property {string} id
 * @property {string} name
 * @property {number[]} at
 * @property {boolean} [host]
 * @property {boolean} [bot]
 * @property {string} [team]
 * @property {string} [colour]
 * @property {boolean} [on_turn]
 */

/**
 * No tag covers another, or a prop's text. One that has no room above its owner goes to their feet, or is left out.
 * @param {Avatar[]} people
 * @param {{at: number[], size: number[], face: {text: string}}[]} props
 * @param {{eye: number[], focal: number, yaw: number, pixel: (point: number[]) => number[]}} camera
 */
export function nameTags(people, props, camera) {
  /** @type {number[][]} the middle, and half the width and height */
  const taken = [];
  for (const { at, size } of props.filter(({ at, size, face }) => face.text && at[1] - size[1] / 2 < TOP)) {
    const [x, y, depth] = camera.pixel(plus(at, [0, 0, size[2] / 2]));
    const half = camera.focal / depth / 2;
    if (depth >= 1) taken.push([x, y, size[0] * half * 0.9, size[1] * half * 0.7]);
  }
  const rank = (/** @type {Avatar} */ person) => (person.on_turn ? 0 : person.host ? 1 : 2);
  const inOrder = [...people].sort((a, b) => rank(a) - rank(b) || (a.id < b.id ? -1 : 1));
  return inOrder.flatMap((person) => {
    const face = fullFace({ ...lookOf(person), scale: 0.78 });
    const height = HEIGHT * (person.on_turn ? 1.3 : 1);
    const width = height * (0.8 * widthOf(face.text) + 0.5);
    for (const above of LEVELS) {
      const at = plus(person.at, [0, above, 0]);
      const [x, y, depth] = camera.pixel(at);
      if (depth < 1) break;
      const [across, high] = [width + 0.06, height + 0.02].map((side) => (side * camera.focal) / depth / 2);
      if (taken.some(([u, v, w, h]) => Math.abs(x - u) < across + w && Math.abs(y - v) < high + h)) continue;
      taken.push([x, y, across, high]);
      // Nearer and smaller, so that it looks the same but neither ground nor crowd hides it.
      const nearer = plus(at, minus(camera.eye, at), NEARER);
      return { at: nearer, size: [width, height, 0.02], face, turn: radians(camera.yaw), shrunk: NEARER };
    }
    return [];
  });
}

/**
 * A team is named as well as coloured.
 * @param {Avatar} person
 */
function lookOf({ name, host, bot, team, colour, on_turn: onTurn }) {
  const role = team || (bot ? t("tag_bot") : host ? t("tag_host") : "");
  const text = `\u2068${shortened(name, 7)}\u2069${role && ` · ${shortened(role, 4)}`}`;
  if (onTurn) return { colour: GOLD, text: `▶ ${text}`, ink: "#12172b" };
  return colour ? { colour, text, ink: inkOn(colour) } : { colour: "#1a2036", text, ink: host ? GOLD : "#f6eeda" };
}

/**
 * @param {string} text
 * @param {number} width in font sizes
 */
function shortened(text, width) {
  if (widthOf(text) <= width) return text;
  const letters = [...text];
  while (widthOf(`${letters.join("")}…`) > width) letters.pop();
  return `${letters.join("").trimEnd()}…`;
}
