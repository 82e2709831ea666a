// A cue's banner and confetti. Neither is ever over the board.

import { lessMotion } from "../dom.js";
import { make, part } from "./parts.js";

const BANNER_MS = 2800;
const MOST_WAITING = 2; // a banner that would come much later than its moment is dropped
const COLOURS = ["#ffd45e", "#ff6b8b", "#5fd0ff", "#7ee081", "#ffffff"];
const FLAKES = 70;

export class Moments {
  /** @type {import("../room/types.js").Cue[]} the first is on show */
  #banners = [];

  /** @param {import("../room/types.js").Cue} cue */
  celebrate(cue) {
    if (["cracked", "win"].includes(cue.name) && !lessMotion.matches) shower();
    if (!cue.text || cue.name === "win") return; // the finale's heading says it
    if (this.#banners.push(cue) === 1) this.#show();
    if (this.#banners.length > 1 + MOST_WAITING) this.#banners.splice(1, 1);
  }

  #show() {
    const [banner, [cue]] = [part("banner"), this.#banners];
    banner.hidden = !cue;
    if (!cue) return;
    banner.textContent = cue.text ?? "";
    banner.dataset.cue = cue.name;
    if (!lessMotion.matches) banner.animate({ scale: [0.9, 1.02, 1] }, { duration: 320, easing: "ease-out" });
    setTimeout(() => {
      this.#banners.shift();
      this.#show();
    }, BANNER_MS);
  }
}

function shower() {
  for (let index = 0; index < FLAKES; index++) {
    const flake = make("i", "");
    Object.assign(flake.style, { left: `${Math.random() * 100}%`, background: COLOURS[index % COLOURS.length] });
    part("confetti").append(flake);
    const end = `translate(${Math.random() * 8 - 4}rem, 106vh) rotate3d(1, ${Math.random()}, 1, ${2 + (index % 3)}turn)`;
    const timing = { duration: 2600 + Math.random() * 1600, delay: Math.random() * 1400, easing: "ease-in" };
    flake.animate({ transform: ["none", end] }, timing).onfinish = () => flake.remove();
  }
}
