// Turns props into the boxes of one frame: at rest, in motion, or singled out.
// A box has at, size and face, and may have turn and tumble (radians), veil, veiled and shrunk (from 0 to 1).

import { fullFace } from "../room/mirror.js";
import { LIT, LIT_SECONDS, SHOWER_SECONDS, confetti } from "./moments.js";

const SECONDS = { turn: 0.55, flush: 0.5, fall: 1.3 };
const GRAVITY = 34;
const HOP_SECONDS = 0.45;

export class Boxes {
  #props = new Map();
  #motions = new Map();
  #lit = new Map(); // until when
  #hops = new Map(); // from when
  #shower = null;

  get moving() {
    return this.#motions.size > 0 || this.#hops.size > 0 || this.#shower !== null;
  }

  /** The cue's props light up and hop one after the other. Gives the milliseconds until they go out. */
  celebrate({ name, props = [] }, now, animate) {
    const lasting = (LIT_SECONDS.get(name) ?? 0) * 1000;
    (lasting ? props : []).forEach((id, index) => {
      this.#lit.set(id, now + lasting);
      if (animate) this.#hops.set(id, now + 500 + (600 * index) / props.length); // once a cube has turned
    });
    if (animate && ["cracked", "win"].includes(name) && this.#props.size) {
      this.#shower = { start: now, places: [...this.#props.values()].map((prop) => prop.at) };
    }
    return lasting;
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
    for (const [id, start] of this.#hops) {
      const [share, box] = [(now - start) / 1000 / HOP_SECONDS, boxes.get(id)];
      if (share >= 1 || !box) this.#hops.delete(id);
      else if (share > 0) {
        boxes.set(id, { ...box, at: ahead(box.at, Math.sin(Math.PI * share) * Math.min(box.size[0], box.size[1]) * 0.7) });
      }
    }
    for (const [id, end] of this.#lit) if (now >= end) this.#lit.delete(id);
    for (const [id, colour] of new Map([...[...this.#lit.keys()].map((id) => [id, LIT]), ...outlines])) {
      if (!boxes.has(id) || boxes.get(id).turn) continue;
      const box = boxes.get(id);
      const [width, height, depth] = box.size;
      const veil = box.veiled || colour === LIT ? {} : { veil: colour, veiled: 0.22 };
      boxes.set(id, { ...box, at: ahead(box.at, 0.05), ...veil });
      extra.push({ at: ahead(box.at, depth / 2 + 0.02), size: [width + 0.2, height + 0.2, 0.02], face: fullFace({ colour }) });
    }
    const showering = this.#shower && (now - this.#shower.start) / 1000;
    if (this.#shower && showering < SHOWER_SECONDS) extra.push(...confetti(showering, this.#shower.places));
    else this.#shower = null;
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
