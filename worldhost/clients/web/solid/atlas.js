// One texture that holds every face in sight, each once.

import { loadedPicture } from "../faces/pictures.js";
import { texture } from "./gpu.js";
import { paintFace } from "./paint.js";

const LONGEST_SIDE = 1536;
const BORDER = 2; // so that neighbours do not bleed in

export class Atlas {
  #gl;
  #size;
  #pen = document.createElement("canvas").getContext("2d", { willReadFrequently: true });
  #keys = new WeakMap();
  #wanted = 0; // pixels a unit
  #density = 0;
  #spots = new Map();
  #free = new Map(); // by size
  #shelf = null;
  #paintings = 0;

  constructor(gl) {
    this.#gl = gl;
    this.#size = [Math.min(4096, gl.getParameter(gl.MAX_TEXTURE_SIZE)), 2048];
    this.texture = texture(gl, ...this.#size);
  }

  /**
   * Gives each box's spot, or null for a plain face. Its `place` is left, top, right and bottom from 0 to 1,
   * and its `painting` tells it from what had that place before.
   */
  hold(boxes, density) {
    const keys = boxes.map((box) => this.#keyOf(box));
    const tiles = new Map(keys.flatMap((key, index) => (key ? [[key, boxes[index]]] : [])));
    if (density !== this.#wanted) this.#empty((this.#wanted = density));
    for (const [key, spot] of this.#spots) {
      if (tiles.has(key)) continue;
      this.#spots.delete(key);
      this.#free.set(spot.size, [...(this.#free.get(spot.size) ?? []), spot]);
    }
    const add = () =>
      [...tiles]
        .filter(([key]) => !this.#spots.has(key))
        .sort(([, a], [, b]) => b.size[1] - a.size[1])
        .every(([key, box]) => this.#add(key, box));
    // Packing afresh usually makes room; only a huge stage gets coarser faces.
    for (let coarser = density; !add(); coarser *= 0.75) this.#empty(coarser);
    return keys.map((key) => this.#spots.get(key) ?? null);
  }

  #keyOf({ face, size }) {
    if (!face.text && !face.picture && !face.mark) return "";
    if (!this.#keys.has(face)) this.#keys.set(face, JSON.stringify(face));
    return [this.#keys.get(face), size[0], size[1], Boolean(face.picture && loadedPicture(face))].join();
  }

  #empty(density) {
    this.#density = density;
    this.#spots.clear();
    this.#free.clear();
    this.#shelf = { x: 0, y: 0, height: 0 };
  }

  #add(key, { face, size }) {
    const density = Math.min(this.#density, LONGEST_SIDE / Math.max(size[0], size[1], 0.01));
    const [width, height] = size.map((side) => Math.max(1, Math.round(side * density)));
    const spot = this.#free.get(`${width} ${height}`)?.pop() ?? this.#allot(width, height);
    if (!spot) return false;
    const [gl, pen] = [this.#gl, this.#pen];
    const outer = [width + 2 * BORDER, height + 2 * BORDER];
    [pen.canvas.width, pen.canvas.height] = outer;
    pen.fillStyle = face.colour;
    pen.fillRect(0, 0, ...outer);
    pen.translate(BORDER, BORDER);
    paintFace(pen, face, width, height);
    gl.bindTexture(gl.TEXTURE_2D, this.texture);
    gl.texSubImage2D(gl.TEXTURE_2D, 0, spot.x, spot.y, gl.RGBA, gl.UNSIGNED_BYTE, pen.canvas);
    this.#spots.set(key, { ...spot, painting: ++this.#paintings });
    return true;
  }

  #allot(width, height) {
    const [across, down] = this.#size;
    if (this.#shelf.x + width + 2 * BORDER > across) {
      this.#shelf = { x: 0, y: this.#shelf.y + this.#shelf.height, height: 0 };
    }
    const { x, y } = this.#shelf;
    if (y + height + 2 * BORDER > down) return null;
    this.#shelf = { x: x + width + 2 * BORDER, y, height: Math.max(this.#shelf.height, height + 2 * BORDER) };
    const [left, top] = [x + BORDER, y + BORDER];
    const place = [left / across, top / down, (left + width) / across, (top + height) / down];
    return { x, y, place, size: `${width} ${height}` };
  }
}
