// Who is in sight, and the names, speech bubbles and gestures' symbols above them. It follows the viewer's people.py.

/** @import { Figure } from "./cast.js" */

import { widthOf } from "../faces/layout.js";
import { fullFace } from "../room/mirror.js";
import { t } from "../words.js";
import { inkOn } from "./ink.js";
import { minus, plus, radians } from "./vectors.js";
import { AIRBORNE } from "./walker.js";

const [GOLD, PAPER, DARK] = ["#ffd45e", "#fffaf0", "#12172b"];
const HEIGHT = 0.42;
const LEVELS = [2.1, 1.82, -0.25, 0.55]; // over the feet; in a crowd, few may go below the head
const TOP = 3; // no tag of someone on the ground reaches a prop above this
const NAMED = 16; // in a bigger crowd, more names would hide the people
const FULL_SIZE_AT = 24; // units away; a nearer tag does not grow
const NEARER = 0.3;

/** @typedef {{eye: number[], focal: number, yaw: number, pixel: (point: number[]) => number[]}} Camera */

/**
 * Nobody can hang in front of the stage to hide it from those at home, or stand in one's face.
 * @param {Figure} figure
 * @param {Camera} camera
 * @param {boolean} atHome
 */
export function isInSight({ at, person }, camera, atHome) {
  return Math.hypot(...minus(at, camera.eye)) > 3.5 && !(atHome && Math.max(at[1], person.at[1]) > AIRBORNE && person.at[2] > 0);
}

/**
 * No tag covers another, or what a prop shows. One that has no room is left out.
 * @param {Figure[]} figures
 * @param {{at: number[], size: number[], face: {text: string, picture: string}}[]} props
 * @param {Camera} camera
 */
export function nameTags(figures, props, camera) {
  /** @type {number[][]} the middle, and half the width and height */
  const taken = [];
  for (const { at, size } of props.filter(({ at, size, face }) => (face.text || face.picture) && at[1] - size[1] / 2 < TOP)) {
    const [x, y, depth] = camera.pixel(plus(at, [0, 0, size[2] / 2]));
    const half = camera.focal / depth / 2;
    if (depth >= 1) taken.push([x, y, size[0] * half * 0.9, size[1] * half * 0.7]);
  }
  const most = taken.length + NAMED;
  const rank = (/** @type {Figure} */ { said, symbol, you, person }) =>
    [said, person.on_turn, symbol, you, person.host, true].findIndex(Boolean);
  const inOrder = [...figures].sort((a, b) => rank(a) - rank(b) || (a.person.id < b.person.id ? -1 : 1));
  return inOrder.flatMap((figure) => {
    const standsOut = rank(figure) < 4;
    const isOnThePodium = figure.at[1] > AIRBORNE && figure.person.at[2] <= 0; // which has their name
    if (isOnThePodium || (taken.length >= most && !standsOut)) return [];
    const face = fullFace({ ...lookOf(figure), scale: 0.78 });
    const height = face.picture ? 0.8 : HEIGHT * (figure.person.on_turn || figure.said ? 1.3 : 1);
    const width = face.picture ? height : height * (0.8 * widthOf(face.text) + 0.5);
    for (const above of LEVELS.slice(0, standsOut || figures.length <= NAMED ? undefined : 2)) {
      const at = plus(figure.at, [0, above, 0]);
      const [x, y, depth] = camera.pixel(at);
      if (depth < 1) break;
      const scale = Math.min(1, depth / FULL_SIZE_AT + 0.15);
      const [across, high] = [width + 0.06, height + 0.02].map((side) => (scale * side * camera.focal) / depth / 2);
      if (taken.some(([u, v, w, h]) => Math.abs(x - u) < across + w && Math.abs(y - v) < high + h)) continue;
      taken.push([x, y, across, high]);
      // Nearer and smaller, so that it looks the same but neither ground nor crowd hides it.
      const nearer = plus(at, minus(camera.eye, at), NEARER);
      return { at: nearer, size: [width, height, 0.02], face, turn: radians(camera.yaw), shrunk: 1 - scale * (1 - NEARER) };
    }
    return [];
  });
}

/**
 * A team is named as well as coloured.
 * @param {Figure} figure
 */
function lookOf({ person: { name, host, bot, team, colour, on_turn: onTurn }, said, symbol, you }) {
  const role = team || (bot ? t("tag_bot") : host ? t("tag_host") : "");
  const who = `\u2068${shortened(name, 7)}\u2069`;
  const text = `${who}${role && ` · ${shortened(role, 4)}`}`;
  if (said) return { colour: PAPER, text: `${who}: \u2068${shortened([...said].slice(0, 60).join(""), 13)}\u2069`, ink: DARK };
  if (symbol) return { colour: PAPER, picture: symbol };
  if (onTurn) return { colour: GOLD, text: `▶ ${text}`, ink: DARK };
  return colour ? { colour, text, ink: inkOn(colour) } : { colour: "#1a2036", text, ink: host ? GOLD : you ? "#5fd0ff" : "#f6eeda" };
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
