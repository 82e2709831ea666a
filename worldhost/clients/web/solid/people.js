// How other people look: a cloak, a head, and a hat.

import { minus, radians } from "./vectors.js";

export const EYE_HEIGHT = 1.05;
const CLOAKS = ["#d1495b", "#2a9d8f", "#e9a23b", "#7768d8", "#3f88c5", "#d16ba5", "#7fb04f", "#e5733f"];
const STEEL = "#9fdcff";

/** Nobody can hang in front of the stage to hide it from those at home, or stand in one's face. */
export function isInSight({ at }, camera, atHome) {
  return Math.hypot(...minus(at, camera.eye)) > 2.5 && !(atHome && at[1] > 0.3 && at[2] > 0);
}

export function figure({ name, at: [x, y, z], yaw, host, bot, colour: team, on_turn: onTurn }) {
  const cloak = team || CLOAKS[crc32(name) % CLOAKS.length];
  const hat = host ? "#e9b949" : "#f0dca0";
  const part = (kind, height, size, colour, ahead = 0) => {
    const at = [x - Math.sin(radians(yaw)) * ahead, y + height, z - Math.cos(radians(yaw)) * ahead];
    return { kind, at, size, colour, turn: yaw };
  };
  const head = bot
    ? [part("box", 1.03, [0.36, 0.32, 0.34], STEEL), part("cone", 1.26, [0.1, 0.16, 0.1], STEEL)]
    : [
        part("sphere", 1.02, [0.36, 0.38, 0.36], "#d9a884"),
        part("cylinder", 1.17, [0.56, 0.03, 0.56], hat),
        part("cylinder", 1.23, [0.32, 0.12, 0.32], hat),
      ];
  return [
    part("cone", 0.55, [0.74, 1.1, 0.66], cloak),
    part("sphere", 0.7, [0.52, 0.36, 0.4], cloak),
    { ...part("box", EYE_HEIGHT, [0.3, 0.09, 0.1], "#fff4d8", 0.15), glow: true },
    ...head,
    ...(onTurn ? [{ ...part("cylinder", 0.05, [1.3, 0.1, 1.3], "#ffd45e"), glow: true }] : []),
  ];
}

/** As in the viewer, so that a person wears the same cloak in both. */
function crc32(text) {
  let crc = ~0;
  for (const byte of new TextEncoder().encode(text)) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return ~crc >>> 0;
}
