// One's own figure: where clicks, keys and flight take it, and when the room hears of that. It follows walker.py.

/** @import { Cast, Figure, Place } from "./cast.js" */

import { AIRBORNE, yawOf } from "./cast.js";
import { minus, plus, radians, within } from "./vectors.js";

const EYE_HEIGHT = 1.3;
const REPORT_MS = 250;
const STRIDE = 1.5; // how far ahead a held key aims, so that others see no stop between two reports
const MISS = 2.5; // by which a click may miss the ground
/** @type {Record<string, number[]>} */
const ARROWS = { ArrowUp: [0, 0, -1], ArrowDown: [0, 0, 1], ArrowLeft: [-1, 0, 0], ArrowRight: [1, 0, 0] };

export class Walker {
  #visit;
  #flight;
  #cast;
  /** @type {Set<string>} */
  #held = new Set();
  /** @type {Place | null} where one took off */
  #ground = null;
  /** @type {Place | null} */
  #unreported = null;
  #flown = "";
  #striding = false;
  #resting = 0;

  /**
   * @param {any} visit
   * @param {any} flight
   * @param {Cast} cast
   * @param {() => void} redraw
   */
  constructor(visit, flight, cast, redraw) {
    this.#visit = visit;
    this.#flight = flight;
    this.#cast = cast;
    // Letters still type, so that walking never costs an answer.
    const press = (/** @type {KeyboardEvent} */ event) => {
      const isTyping = event.target instanceof HTMLInputElement && event.target.value;
      const isCovered = document.querySelector("dialog[open], #solid[hidden]");
      if (flight.orbit === null || !(event.key in ARROWS) || isTyping || isCovered) return;
      event.preventDefault();
      event.stopPropagation();
      this.#held.add(event.key);
      redraw();
    };
    addEventListener("keydown", press, { capture: true });
    addEventListener("keyup", ({ key }) => this.#held.delete(key));
    addEventListener("blur", () => this.#held.clear());
  }

  /**
   * To the ground at a pixel. In the game's view one then turns to the audience.
   * @param {number[]} pixel
   * @param {Figure} me
   * @param {number} now
   */
  walkTo(pixel, me, now) {
    const { crowd } = this.#visit.mirror.backdrop;
    const point = this.#flight.camera.groundAt(...pixel, crowd[0][1]);
    const goal = point && within(point, crowd);
    if (!goal || this.#ground || Math.hypot(...minus(point, goal)) > MISS) return;
    this.#go({ at: goal, yaw: this.#flight.atHome ? 180 : yawOf(minus(goal, me.at)) }, now);
  }

  /**
   * @param {Figure} me
   * @param {number} now
   */
  advance(me, now) {
    const { atHome, orbit, gliding, camera } = this.#flight;
    const { crowd } = this.#visit.mirror.backdrop;
    const way = [...this.#held].reduce((sum, key) => plus(sum, ARROWS[key]), [0, 0, 0]);
    const strides = orbit !== null && way.some(Boolean);
    if (!atHome && orbit === null && !gliding) {
      const [x, y, z] = camera.eye;
      const at = [x, Math.max(crowd[0][1] + 2 * AIRBORNE, y - EYE_HEIGHT), z];
      this.#ground ??= { at: me.person.at, yaw: me.person.yaw };
      if (this.#flown !== (this.#flown = camera.key)) this.#report({ at, yaw: camera.yaw });
    } else if (this.#ground) {
      this.#report(this.#ground);
      [this.#ground, this.#flown] = [null, ""];
    } else if (strides) {
      const yaw = orbit + yawOf(way);
      this.#go({ at: within(plus(me.at, [-Math.sin(radians(yaw)), 0, -Math.cos(radians(yaw))], STRIDE), crowd), yaw }, now);
    } else if (this.#striding) {
      this.#go({ at: me.at, yaw: me.yaw }, now);
    }
    this.#striding = strides;
  }

  /**
   * @param {Place} place
   * @param {number} now
   */
  #go(place, now) {
    this.#cast.lead(place, now);
    this.#report(place);
  }

  /** @param {Place | null} place */
  #report(place) {
    this.#unreported = this.#resting ? place : null;
    if (this.#resting || !place) return;
    this.#visit.send({ t: "move", ...place });
    this.#resting = window.setTimeout(() => {
      this.#resting = 0;
      this.#report(this.#unreported);
    }, REPORT_MS);
  }
}
