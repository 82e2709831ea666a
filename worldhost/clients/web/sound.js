// Plays the daemon's sounds. Each is fetched when it is first wanted, so a muted page fetches none.

/** @import { Hud } from "./room/types.js" */

const STALE_MS = 1500;
const [TICKS, SHORTEST_COUNTDOWN] = [3, 10];

export class Sounds {
  muted = false;
  /** @type {AudioContext | null} */
  #audio = null;
  /** @type {Map<string, Promise<AudioBuffer>>} */
  #buffers = new Map();

  constructor() {
    // Browsers allow no sound before a touch or a key, and silence a page again after the phone has slept.
    for (const gesture of ["click", "keydown"]) addEventListener(gesture, () => this.wake(), { capture: true });
  }

  /** Whether the browser still waits for a touch or a key. */
  get blocked() {
    return this.#audio?.state !== "running";
  }

  wake() {
    if (this.muted || !window.AudioContext) return;
    this.#audio ??= new AudioContext();
    if (this.blocked) this.#audio.resume().catch(() => {});
  }

  /**
   * A name that the daemon has no sound for is silent.
   * @param {string} name
   */
  async play(name) {
    const [audio, asked] = [this.#audio, performance.now()];
    if (this.muted || !audio) return;
    if (!this.#buffers.has(name)) this.#buffers.set(name, decoded(audio, name));
    try {
      const buffer = await this.#buffers.get(name);
      if (this.muted || this.blocked || performance.now() - asked > STALE_MS) return;
      const source = new AudioBufferSourceNode(audio, { buffer });
      source.connect(audio.destination);
      source.start();
    } catch {
      this.#buffers.delete(name);
    }
  }
}

/**
 * @param {AudioContext} audio
 * @param {string} name
 */
async function decoded(audio, name) {
  const response = await fetch(new URL(`sounds/${encodeURIComponent(name)}.wav`, import.meta.url));
  return audio.decodeAudioData(await response.arrayBuffer());
}

/** Tells when a countdown that was not short to begin with reaches 3, 2 and 1. */
export class LastSeconds {
  #last = 0;
  #began = 0;

  /** @param {Hud} hud as it reads now */
  due({ seconds, paused }) {
    const [whole, before] = [Math.ceil(seconds ?? 0), this.#last];
    this.#last = whole;
    if (whole > before || whole < before - 2) this.#began = whole;
    return !paused && whole < before && whole > 0 && whole <= TICKS && this.#began >= SHORTEST_COUNTDOWN;
  }
}
