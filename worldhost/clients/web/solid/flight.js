// Moves the camera: at home before the stage, behind one's figure, flying freely, or gliding back.

import { lessMotion } from "../dom.js";

const GLIDE_MS = 450;

export class Flight {
  home = null;
  orbit = null; // the yaw of a camera that follows one's figure
  #away = null;
  #glide = null; // from where, and since when

  get camera() {
    return this.#away ?? this.home;
  }

  get atHome() {
    return !this.#away;
  }

  get gliding() {
    return Boolean(this.#glide);
  }

  setHome(home) {
    this.home = home;
    this.#away &&= this.#away.with({ focal: home.focal, centre: home.centre });
  }

  goHome() {
    this.orbit = null;
    if (lessMotion.matches) this.#away = null;
    this.#glide = this.#away && { from: this.#away, since: performance.now() };
  }

  look(yaw, pitch) {
    if (this.orbit === null) this.#go(this.camera.turned(yaw, pitch));
    else this.orbit = ((this.orbit + yaw + 540) % 360) - 180;
  }

  follow(feet) {
    if (this.orbit !== null) this.#go(this.home.behind(feet, this.orbit));
  }

  /** Fly towards what lies at a pixel. */
  approach(x, y, distance) {
    this.orbit = null;
    this.#go(this.camera.moved(this.camera.ray(x, y), distance));
  }

  advance(now) {
    if (!this.#glide) return;
    const share = Math.max(0, now - this.#glide.since) / GLIDE_MS;
    if (share < 1) this.#away = this.#glide.from.towards(this.home, 1 - (1 - share) ** 3);
    else this.#go(null);
  }

  #go(camera) {
    [this.#away, this.#glide] = [camera, null];
  }
}
