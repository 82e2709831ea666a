// When a game ends, its board stays up for a moment, so that all see the deciding move and the last code.

/** @import { Bulletin } from "../room/types.js" */

import { LAST_LOOK_MS } from "../finale.js";

export class LastLook {
  #phase = "";
  #timer = 0;

  /**
   * Gives the bulletin to show now, and calls `done` when the finale is due.
   * @param {Bulletin} bulletin
   * @param {boolean} live whether the screen has seen this happen
   * @param {() => void} done
   * @returns {Bulletin}
   */
  of(bulletin, live, done) {
    const justEnded = live && this.#phase === "play" && bulletin.phase === "finale";
    this.#phase = bulletin.phase;
    if (bulletin.phase !== "finale" || bulletin.last) this.#stop();
    else if (justEnded) {
      this.#timer = window.setTimeout(() => {
        this.#stop();
        done();
      }, LAST_LOOK_MS);
    }
    if (!this.#timer) return bulletin;
    return { ...bulletin, phase: "play", result: "", sections: bulletin.sections.filter(({ id }) => ["solved", "honours"].includes(id)) };
  }

  #stop() {
    clearTimeout(this.#timer);
    this.#timer = 0;
  }
}
