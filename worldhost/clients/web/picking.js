// How taps become a line of chat. stage/picking.py does the same, and both are tested on the same vectors.

/** @import { Personal, Prop } from "./room/types.js" */

export class Picking {
  /** @type {string[]} in the order of the taps */
  ids = [];
  /** @type {Personal["pick"]} */
  #pick = null;
  /** @type {string[]} */
  #kept = [];
  /** @type {Map<string, Prop>} */
  #props = new Map();

  /**
   * Drops the picks that the room no longer asks for.
   * @param {Pick<Personal, "pick"> & Partial<Personal>} personal
   * @param {Map<string, Prop>} props
   */
  follow({ pick, kept = [] }, props) {
    const same = pick?.group === this.#pick?.group && pick?.count === this.#pick?.count;
    [this.#pick, this.#kept, this.#props] = [pick, kept, props];
    this.ids = this.ids.filter((id) => same && this.canPick(props.get(id)));
  }

  clear() {
    this.ids = [];
  }

  /**
   * A prop that the game keeps already is not picked again: a tap on it is a click, which drops it.
   * @param {Prop | undefined} prop
   */
  canPick(prop) {
    return Boolean(prop?.pick && prop.group === this.#pick?.group && !this.#kept.includes(prop.id));
  }

  /** How many taps are still to come. */
  get missing() {
    return (this.#pick?.count ?? 0) - this.ids.length;
  }

  get line() {
    return this.ids.map((id) => this.#props.get(id)?.pick).join(" ");
  }

  /**
   * @param {Prop} prop
   * @returns {string | null} the line to say, once it is whole
   */
  tap(prop) {
    if (!this.canPick(prop)) return null;
    this.ids = this.ids.includes(prop.id) ? this.ids.filter((id) => id !== prop.id) : [...this.ids, prop.id];
    if (this.missing > 0) return null;
    const { line } = this;
    this.clear();
    return line;
  }
}
