// What a cue looks like on the stage. It follows the viewer's boxes.py.

import { fullFace } from "../room/mirror.js";

export const LIT = "#ffd400";
/** A solved word stays lit until it can be read. */
export const LIT_SECONDS = new Map(Object.entries({ solve: 6, pair: 2.5, cracked: 4 }));
export const SHOWER_SECONDS = 4;
const FLAKES = 90;
const FLAKE_SECONDS = 2.6;
const FACES = ["#ffd45e", "#ff6b8b", "#5fd0ff", "#7ee081", "#ffffff"].map((colour) => fullFace({ colour }));

/**
 * The flakes as boxes. They fall at the stage's two ends, never before the board.
 * @param {number} elapsed in seconds
 * @param {number[][]} places of all props
 */
export function confetti(elapsed, places) {
  const [right, top, front] = [0, 1, 2].map((axis) => Math.max(...places.map((place) => place[axis])));
  const left = Math.min(...places.map(([x]) => x));
  return Array.from({ length: FLAKES }).flatMap((_, flake) => {
    const [across, late, spin] = [0.618034, 0.754878, 0.56984].map((ratio) => (flake * ratio) % 1);
    const share = (elapsed - late * (SHOWER_SECONDS - FLAKE_SECONDS)) / FLAKE_SECONDS;
    if (share <= 0 || share >= 1) return [];
    const aside = (across - 0.4) * 0.2 * (right - left) + 0.3 * Math.sin(share * 9 + flake);
    return {
      at: [flake % 2 ? left + aside : right - aside, (top + 2) * (1 - share), front + 0.6],
      size: [0.36, 0.22, 0.02],
      face: FACES[flake % FACES.length],
      turn: 1.2 * Math.sin(share * (8 + 8 * spin) + flake),
      tumble: 1.2 * Math.cos(share * 11 + flake),
      shrunk: Math.max(0, Math.abs(share - 0.5) * 10 - 4),
    };
  });
}
