// Who is in sight, and the names, speech bubbles and gestures' symbols above them. It follows the viewer's people.py.

/** @import { Figure } from "./cast.js" */

import { widthOf } from "../faces/layout.js";
import { fullFace } from "../room/mirror.js";
import { t } from "../words.js";
import { AIRBORNE } from "./cast.js";
import { inkOn } from "./ink.js";
import { clamp, minus, plus, radians } from "./vectors.js";

const [GOLD, PAPER, DARK] = ["#ffd45e", "#fffaf0", "#12172b"];
const HEIGHT = 0.42;
const [HEAD, MASK, HEM] = [1.88, 1.3, 0.3]; // heights on a figure
const [SMALLEST, ON_THE_PODIUM] = [0.78, 1.2];
const TALLEST = 2.25; // in a hat, and in mid-hop
const SINK = 0.22; // how far a tag may slide down over a hat, to keep clear of a cube
const TOP = 3; // no tag of someone on the ground reaches a prop above this
const NAMED = 16; // more names would hide the people, and more people are a crowd
const FULL_SIZE_AT = 24; // units away; a nearer tag does not grow
const NEARER = 0.3;

/**
 * @typedef {{eye: number[], focal: number, centre: number[], yaw: number, pixel: (point: number[]) => number[]}} Camera
 * @typedef {{at: number[], size: number[], group?: string, face: {text: string, picture: string}}} Box
 */

/**
 * Those who are drawn, each in their size. Nobody stands in one's face, and a crowd is smaller, so that its back rows show.
 * From home nobody hides a cube: fliers are left out, and whoever would reach it shrinks.
 * @param {Figure[]} figures
 * @param {Box[]} props
 * @param {Camera} camera
 * @param {boolean} atHome
 */
export function inSight(figures, props, camera, atHome) {
  const lowest = Math.min(...textsOf(props, camera).map(([, y, , half]) => y - half));
  const usual = clamp(1 - (figures.length - NAMED) / 100, SMALLEST, 1);
  return figures.flatMap((figure) => {
    const { at, person } = figure;
    if (Math.hypot(...minus(at, camera.eye)) <= 3.5) return [];
    const size = at[2] <= 0 ? ON_THE_PODIUM : person.on_turn ? 1 : usual;
    if (!atHome || at[2] <= 0) return { ...figure, size };
    if (Math.max(at[1], person.at[1]) > AIRBORNE) return [];
    const [, feet, depth] = camera.pixel(at);
    return { ...figure, size: clamp(((lowest - feet) * depth) / camera.focal / TALLEST, 0.5, size) };
  });
}

/**
 * Where the stage shows something that people could cover: each middle, and half the width and height.
 * @param {Box[]} props
 * @param {Camera} camera
 */
function textsOf(props, camera) {
  return props.flatMap(({ at, size, group, face }) => {
    if (!(group || face.text) || at[1] - size[1] / 2 >= TOP) return [];
    const [x, y, depth] = camera.pixel(plus(at, [0, 0, size[2] / 2]));
    const half = camera.focal / depth / 2;
    return depth < 1 ? [] : [[x, y, size[0] * half, size[1] * half]];
  });
}

/**
 * A tag goes over the head, or else on the cloak. One with no room is left out.
 * None covers another, or a cube, and a mere name or symbol covers no mask.
 * @param {Figure[]} figures
 * @param {Box[]} props
 * @param {Camera} camera
 */
export function nameTags(figures, props, camera) {
  const taken = textsOf(props, camera);
  const masks = figures.flatMap(({ at, size, walks }) => {
    const [x, y, depth] = camera.pixel(plus(at, [0, MASK * size, 0]));
    const half = (0.25 * size * camera.focal) / depth;
    return walks || depth < 1 ? [] : [[x, y, half, half]];
  });
  const most = taken.length + NAMED;
  const rank = (/** @type {Figure} */ { said, symbol, you, person }) =>
    [said, person.on_turn, you, symbol, person.host].map((counts) => Number(!counts)).join("") + person.id;
  const inOrder = [...figures].sort((a, b) => (rank(a) < rank(b) ? -1 : 1));
  return inOrder.flatMap((figure) => {
    const standsOut = figure.said || figure.you || figure.person.on_turn;
    const isOnThePodium = figure.at[1] > AIRBORNE && figure.person.at[2] <= 0; // which has their name
    const isOneTooMany = taken.length >= most || (figures.length > NAMED && figure.walks);
    if (isOnThePodium || (isOneTooMany && !standsOut)) return [];
    const face = fullFace({ ...lookOf(figure), scale: 0.78 });
    const height = face.picture ? 0.66 : HEIGHT * (figure.person.on_turn || figure.said ? 1.3 : 1);
    const width = face.picture ? height : height * (0.8 * widthOf(face.text) + 0.5);
    const share = standsOut ? 1 : figure.size;
    const over = HEAD * figure.size + (height * share) / 2;
    for (const above of [over, over - SINK, HEM * figure.size]) {
      const at = plus(figure.at, [0, above, 0]);
      const [x, y, depth] = camera.pixel(at);
      if (depth < 1) break;
      const scale = share * Math.min(1, depth / FULL_SIZE_AT + 0.15);
      const [across, high] = [width + 0.06, height + 0.02].map((side) => (scale * side * camera.focal) / depth / 2);
      if (x <= -across || x >= 2 * camera.centre[0] + across) break; // so that the few names go to those who are in the picture
      const avoided = standsOut ? taken : [...taken, ...masks];
      if (avoided.some(([u, v, w, h]) => Math.abs(x - u) < across + w && Math.abs(y - v) < high + h)) continue;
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
