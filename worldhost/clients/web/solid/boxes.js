// Turns props into the boxes of one frame: at rest, in motion, or singled out.
// A box has at, size and face, and may have turn and tumble (radians), veil, veiled and shrunk (from 0 to 1).

import { fullFace } from "../room/mirror.js";

const SECONDS = { turn: 0.55, flush: 0.5, fall: 1.3 };
const GRAVITY = 34;

export class Boxes {
  #props = new Map();
  #motions = new Map();

  get moving() {
    return this.#motions.size > 0;
  }

  show(props, now, animate) {
    for (const id of this.#motions.keys()) if (!props.has(id)) this.#motions.delete(id);
    for (const [id, prop] of props) {
      const old = this.#props.get(id);
      if (!old || old === prop || JSON.stringify(old.face) === JSON.stringify(prop.face)) continue;
      if (animate && prop.motion in SECONDS) this.#motions.set(id, { old: old.face, kind: prop.motion, start: now });
      else this.#motions.delete(id);
    }
    this.#props = props;
  }

  /** `outlines` holds a colour for each prop that stands out. */
  frame(now, outlines) {
    const boxes = new Map(this.#props);
    const extra = [];
    for (const [id, { old, kind, start }] of this.#motions) {
      const share = Math.max(0, now - start) / 1000 / SECONDS[kind];
      const box = boxes.get(id);
      if (share >= 1) this.#motions.delete(id);
      else if (kind === "turn") boxes.set(id, turning(box, old, share));
      else if (kind === "flush") boxes.set(id, { ...box, veil: old.colour, veiled: (1 - share) ** 2 });
      else extra.push(falling(box, old, share));
    }
    for (const [id, colour] of outlines) {
      if (!boxes.has(id) || this.#motions.has(id)) continue;
      const box = boxes.get(id);
      const [width, height, depth] = box.size;
      boxes.set(id, { ...box, at: ahead(box.at, 0.05), veil: colour, veiled: 0.22 });
      extra.push({ at: ahead(box.at, depth / 2 + 0.02), size: [width + 0.2, height + 0.2, 0.02], face: fullFace({ colour }) });
    }
    return [...boxes.values(), ...extra];
  }
}

/** It comes forward, to clear its neighbours, and shows the new face from half way. */
function turning(box, old, share) {
  const angle = Math.PI * share * share * (3 - 2 * share);
  const at = ahead(box.at, Math.sqrt(Math.sin(Math.PI * share)) * Math.min(box.size[0], box.size[1]) * 0.9);
  return share < 0.5 ? { ...box, at, face: old, turn: angle } : { ...box, at, turn: angle - Math.PI };
}

/** The old box slides out, drops to the ground and dwindles. */
function falling({ at: [x, y, z], size }, face, share) {
  const dropping = Math.max(0, share - 0.15) * SECONDS.fall;
  const sway = Math.sin(x * 12.9 + y * 7.3); // differs from neighbour to neighbour
  const out = size[2] * Math.min(1, 0.05 + share / 0.15) + dropping * 1.5;
  const at = [x + sway * dropping, Math.max(size[1] / 2, y - (GRAVITY * dropping ** 2) / 2), z + out];
  return { at, size, face, turn: sway * dropping * 2, tumble: dropping * 4, shrunk: Math.max(0, share - 0.75) * 4 };
}

function ahead([x, y, z], distance) {
  return [x, y, z + distance];
}
