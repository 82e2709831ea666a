// A cue's banner and confetti. Neither is ever over the board.

import { lessMotion } from "../dom.js";
import { make, part, shrinkToFit } from "./parts.js";

/** @import { Cue } from "../room/types.js" */

const BANNER_MS = 2800;
const COLOURS = ["#ffd45e", "#ff6b8b", "#5fd0ff", "#7ee081", "#ffffff"];
const FLAKES = 70;

export class Moments {
  /** @type {Cue | null} */
  #waiting = null;
  #timer = 0;

  /**
   * A banner replaces the one that is up, but a change of leader waits for the move that made it.
   * @param {Cue} cue
   */
  celebrate(cue) {
    if (["cracked", "win"].includes(cue.name) && !lessMotion.matches) shower();
    if (cue.name === "leader" && !part("banner").hidden) this.#waiting = cue;
    else if (cue.name === "win") this.#waiting = null; // the heading names the winner, after the deciding move's banner
    else if (cue.text) this.#show(cue);
  }

  /** @param {Cue | null} cue */
  #show(cue) {
    const banner = part("banner");
    clearTimeout(this.#timer);
    [this.#waiting, banner.hidden] = [null, !cue];
    if (!cue) return;
    banner.textContent = cue.text ?? "";
    banner.dataset.cue = cue.name;
    shrinkToFit(banner, 0.4);
    if (!lessMotion.matches) banner.animate({ scale: [0.9, 1.02, 1] }, { duration: 320, easing: "ease-out" });
    this.#timer = window.setTimeout(() => this.#show(this.#waiting), BANNER_MS);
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
