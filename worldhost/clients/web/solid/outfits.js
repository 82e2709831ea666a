// Draws figures: each outfit is one mesh, and figure.glsl poses it for all who wear it.

/** @import { Figure, Wardrobe } from "./cast.js" */

import { Mesh, Program, rgb } from "./gpu.js";
import { BALL, MESHES } from "./shapes.js";

/** @type {Record<string, number[]>} */
const KINDS = { ...MESHES, ball: BALL };

export class Outfits {
  #program;
  #meshes;

  /**
   * @param {WebGL2RenderingContext} gl
   * @param {Record<string, string>} shaders
   * @param {Wardrobe} wardrobe
   */
  constructor(gl, shaders, { outfits }) {
    this.#program = new Program(gl, shaders, "figure");
    const meshOf = (/** @type {any[][]} */ parts) => new Mesh(gl, parts.flatMap(cornersOf), [3, 3, 4, 4, 4, 3], [4, 4, 3, 4, 4, 4]);
    this.#meshes = new Map(Object.entries(outfits).map(([name, parts]) => [name, meshOf(parts)]));
  }

  /** @param {Figure[]} figures */
  place(figures) {
    /** @type {Map<unknown, number[]>} */
    const wearers = new Map([...this.#meshes.keys()].map((name) => [name, []]));
    for (const { person, at, yaw, pose, you, size } of figures) {
      const numbers = [...at, yaw, ...rgb(person.colour || person.own_colour), size, ...rgb(person.own_colour), ...pose];
      for (const outfit of ["body", person.mask, person.host && "host", person.on_turn && "turn", you && "you"]) {
        wearers.get(outfit)?.push(...numbers);
      }
    }
    for (const [name, mesh] of this.#meshes) mesh.place(wearers.get(name));
  }

  /** @param {object} uniforms */
  draw(uniforms) {
    this.#program.use(uniforms);
    for (const mesh of this.#meshes.values()) mesh.draw();
  }
}

/** @param {any[]} part */
function cornersOf([kind, at, size, colour, dye, tilt, limb, pivot]) {
  const own = [...at, tilt, ...size, limb, ...rgb(colour), dye, ...pivot];
  return KINDS[kind].flatMap((number, index) => (index % 6 === 5 ? [number, ...own] : number));
}
