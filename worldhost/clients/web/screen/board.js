// The game's main groups, as large as they fit. If all cannot be read, the first groups show their last rows.

import { lessMotion } from "../dom.js";
import { pictures } from "../faces/pictures.js";
import { LIT_SECONDS } from "../solid/moments.js";
import { paintFace } from "../solid/paint.js";
import { make, rem, shrinkToFit } from "./parts.js";

/** @typedef {import("../room/types.js").Prop} Prop */
/** @typedef {{title: string, rows: Prop[][], unit: number, width: number}} Block its width is in cells */

const [READABLE, LARGEST] = [2.1, 8.5]; // a cell's side, in rem
const [TITLE, GAP] = [0.7, 0.3]; // in cells, as in screen.css
const FEWEST_ROWS = 2;
/** @type {Record<string, Keyframe[]>} */
const MOTIONS = {
  turn: [{ transform: "perspective(30rem) rotateY(90deg)" }, { transform: "none" }],
  flush: [{ transform: "scale(0.8)" }, { transform: "none" }],
  fall: [{ transform: "scale(0.3) rotate(-25deg)" }, { transform: "none" }],
};

export class Board {
  #element;
  /** @type {Map<string, Tile>} */
  #tiles = new Map();
  #arrangement = "";
  #cell = 0;
  /** @type {Block[]} */
  #blocks = [];

  /** @param {HTMLElement} element */
  constructor(element) {
    this.#element = element;
    pictures.addEventListener("load", () => this.#tiles.forEach((tile) => tile.prop?.face.picture && tile.paint()));
  }

  /**
   * Gives the board's shape, by which the page is laid out before `show`.
   * @param {import("../room/types.js").Group[]} groups
   * @param {Prop[]} props
   */
  take(groups, props) {
    this.#blocks = groups.map((group) => blockOf(group, props)).filter((block) => block.rows.length);
    const [first, second] = this.#blocks;
    if (!first) return "none";
    if (!second && first.rows.length === 1) return "row";
    return !second && isSquare(first) ? "square" : "wide";
  }

  /**
   * @param {Set<string>} focus the ids of the props to ring
   * @param {boolean} animate
   */
  show(focus, animate) {
    const { clientWidth, clientHeight } = this.#element;
    const { blocks, cell } = arranged(clientWidth ? this.#blocks : [], clientWidth, clientHeight);
    const shown = blocks.flatMap(({ rows, unit }) => rows.flat().map((prop) => ({ prop, unit })));
    this.#tiles = new Map(shown.map(({ prop }) => [prop.id, this.#tiles.get(prop.id) ?? new Tile()]));
    const arrangement = JSON.stringify(blocks.map(({ title, rows }) => [title, rows.map((row) => row.map(({ id }) => id))]));
    const isLaidOut = arrangement === this.#arrangement && cell === this.#cell;
    if (arrangement !== this.#arrangement) this.#build(blocks);
    [this.#arrangement, this.#cell] = [arrangement, cell];
    this.#element.style.setProperty("--cell", `${cell}px`);
    for (const { prop, unit } of shown) {
      const tile = /** @type {Tile} */ (this.#tiles.get(prop.id));
      tile.show(prop, (cell * prop.size[0]) / unit, cell, animate && !lessMotion.matches);
      tile.element.classList.toggle("focus", focus.has(prop.id));
    }
    if (!isLaidOut) for (const title of this.#element.querySelectorAll("h2")) shrinkToFit(title, 0.7);
  }

  /** @param {import("../room/types.js").Cue} cue */
  celebrate({ name, props = [] }) {
    const seconds = LIT_SECONDS.get(name);
    if (seconds) props.forEach((id, index) => this.#tiles.get(id)?.light(seconds, 500 + (600 * index) / props.length));
  }

  /** @param {Block[]} blocks */
  #build(blocks) {
    const rowOf = (/** @type {Prop[]} */ row) => make("div", "row", ...row.map(({ id }) => this.#tiles.get(id)?.element));
    const made = blocks.flatMap(({ title, rows }, index) => {
      const block = make("div", "block", this.#blocks.length > 1 && make("h2", "", title), ...rows.map(rowOf));
      return startsLine(blocks, index) ? [make("div", "break"), block] : block;
    });
    this.#element.replaceChildren(...made);
  }
}

class Tile {
  element = document.createElement("canvas");
  /** @type {Prop | null} */
  prop = null;
  #look = "";
  #lit = 0;

  /**
   * @param {Prop} prop
   * @param {number} width with the gap to its neighbour, in the page's pixels
   * @param {number} height
   * @param {boolean} animate
   */
  show(prop, width, height, animate) {
    const [before, look, canvas] = [this.prop, JSON.stringify([prop.face, width, height]), this.element];
    this.prop = prop;
    canvas.setAttribute("role", "img");
    canvas.setAttribute("aria-label", prop.label || prop.face.text || prop.id);
    if (look === this.#look) return;
    this.#look = look;
    const gap = Math.max(2, Math.round(height * 0.06));
    [canvas.width, canvas.height] = [width, height].map((side) => Math.round((side - gap) * devicePixelRatio));
    Object.assign(canvas.style, { width: `${width - gap}px`, height: `${height - gap}px`, margin: `0 ${gap}px ${gap}px 0` });
    canvas.dataset.prop = prop.id;
    this.paint();
    if (animate && before && prop.motion in MOTIONS && JSON.stringify(before.face) !== JSON.stringify(prop.face)) {
      canvas.animate(MOTIONS[prop.motion], { duration: 450, easing: "ease-out" });
    }
  }

  paint() {
    const [pen, { width, height }] = [this.element.getContext("2d"), this.element];
    if (!pen || !this.prop) return;
    pen.fillStyle = this.prop.face.colour;
    pen.fillRect(0, 0, width, height);
    paintFace(pen, this.prop.face, width, height);
  }

  /**
   * @param {number} seconds
   * @param {number} delay until it hops, in milliseconds
   */
  light(seconds, delay) {
    this.element.classList.add("lit");
    clearTimeout(this.#lit);
    this.#lit = window.setTimeout(() => this.element.classList.remove("lit"), seconds * 1000);
    if (!lessMotion.matches) this.element.animate({ scale: [1, 1.14, 1] }, { duration: 450, delay });
  }
}

/**
 * @param {import("../room/types.js").Group} group
 * @param {Prop[]} props
 * @returns {Block}
 */
function blockOf(group, props) {
  const own = props.filter((prop) => prop.group === group.id).sort((a, b) => a.row - b.row || a.column - b.column);
  const rows = [...new Set(own.map(({ row }) => row))].map((row) => own.filter((prop) => prop.row === row));
  const unit = Math.min(...own.map(({ size }) => size[0]));
  const width = Math.max(...rows.map((row) => row.reduce((sum, { size }) => sum + size[0] / unit, 0)));
  return { title: group.title, rows, unit, width };
}

/**
 * The blocks that are shown, and a cell's side in pixels. A square wall is always whole.
 * @param {Block[]} all
 * @param {number} width
 * @param {number} height
 */
function arranged(all, width, height) {
  const [readable, titled] = [READABLE * rem(), all.length > 1];
  let blocks = all;
  const whole = !all.length || (!titled && (all[0].rows.length === 1 || isSquare(all[0])));
  while (!whole && !fits(blocks, titled, width / readable, height / readable)) {
    const most = Math.max(...blocks.map(({ rows }) => rows.length));
    if (most > FEWEST_ROWS) blocks = blocks.map((block) => ({ ...block, rows: block.rows.slice(1 - most) }));
    else if (blocks.length > 1) blocks = blocks.slice(0, -1);
    else break;
  }
  const sized = (/** @type {Block[]} */ some) => {
    let cell = Math.floor(LARGEST * rem());
    while (cell > 4 && !fits(some, titled, width / cell, height / cell)) cell -= 1;
    return { blocks: some, cell };
  };
  const plain = sized(blocks);
  if (titled || whole) return plain;
  // One long list may do better in two columns.
  const [{ rows }, half] = [blocks[0], Math.ceil(blocks[0].rows.length / 2)];
  const halved = sized([rows.slice(0, half), rows.slice(half)].map((some) => ({ ...blocks[0], rows: some })));
  return halved.cell > plain.cell * 1.1 ? halved : plain;
}

const isSquare = (/** @type {Block} */ { rows, width }) => rows.length === rows[0].length && width < rows.length + 0.1;

/**
 * Only blocks of one kind stand side by side.
 * @param {Block[]} blocks
 * @param {number} index
 */
function startsLine(blocks, index) {
  return index > 0 && blocks[index].rows[0].length !== blocks[index - 1].rows[0].length;
}

/**
 * Whether they fit so many cells, side by side and wrapped as words are.
 * @param {Block[]} blocks
 * @param {boolean} titled
 * @param {number} width
 * @param {number} height
 */
function fits(blocks, titled, width, height) {
  let [left, top, bottom] = [0, 0, 0];
  for (const [index, block] of blocks.entries()) {
    if (block.width > width) return false;
    if (startsLine(blocks, index)) [left, top] = [0, bottom + 2 * GAP];
    else if (left + block.width > width) [left, top] = [0, bottom + GAP];
    left += block.width + GAP;
    bottom = Math.max(bottom, top + block.rows.length + (titled ? TITLE : 0));
  }
  return bottom <= height;
}
