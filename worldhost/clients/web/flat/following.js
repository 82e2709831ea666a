// Scrolls a board to what the next move needs, but never under a finger.

const HANDS_OFF_MS = 900;
let lastTouch = -Infinity;

for (const type of ["pointerdown", "pointerup", "touchmove", "wheel"]) {
  const note = (/** @type {Event} */ { target }) => {
    if (target instanceof Element && target.closest(".pan")) lastTouch = performance.now();
  };
  addEventListener(type, note, { capture: true, passive: true });
}

export class Following {
  #pan;
  /** @type {Element[]} */
  #targets = [];
  #news = "";
  #held = false;
  #timer = 0;

  /** @param {HTMLElement} pan what scrolls */
  constructor(pan) {
    this.#pan = pan;
    const resized = new ResizeObserver(() => this.#scroll());
    for (const part of [pan, ...pan.children]) resized.observe(part);
  }

  /**
   * @param {Element[]} targets the most important first
   * @param {string} news differs from the last whenever they are worth another look
   * @param {boolean} held someone is between two taps
   */
  follow(targets, news, held) {
    [this.#targets, this.#held] = [targets, held];
    if (news === this.#news) return;
    this.#news = news;
    this.#wait();
  }

  #wait() {
    clearTimeout(this.#timer);
    const left = lastTouch + HANDS_OFF_MS - performance.now();
    this.#timer = window.setTimeout(() => (left > 0 ? this.#wait() : this.#held || this.#scroll()), left);
  }

  #scroll() {
    const pan = this.#pan;
    if (!this.#targets.length) return;
    const view = pan.getBoundingClientRect();
    const boxes = this.#targets.map((target) => target.getBoundingClientRect());
    const left = way(boxes.map((box) => [box.left - view.left, box.right - view.left]), pan.clientWidth);
    const top = way(boxes.map((box) => [box.top - view.top, box.bottom - view.top]), pan.clientHeight);
    pan.scrollBy(left, top);
  }
}

/**
 * How far to scroll along one axis: to the middle of all the spans if they fit, or else of the first.
 * @param {number[][]} spans
 * @param {number} room
 * @returns {number}
 */
function way(spans, room) {
  const [start, end] = [Math.min(...spans.flat()), Math.max(...spans.flat())];
  if (end - start > room && spans.length > 1) return way(spans.slice(0, 1), room);
  return start > -1 && end < room + 1 ? 0 : (start + end - room) / 2;
}
