// Draws the backdrop: sky, water and shapes. The picture is kept until the camera moves.

import { Mesh, Program, SQUARE, Sheet, rgb } from "./gpu.js";
import { MESHES } from "./shapes.js";
import { plus, radians } from "./vectors.js";

const NO_WATER = -1e4;
const INSTANCE = [3, 3, 4, 3];

/** Any number of shapes, drawn with one call a kind. */
class Shapes {
  #meshes;

  constructor(gl) {
    this.#meshes = Object.entries(MESHES).map(([kind, corners]) => [kind, new Mesh(gl, corners, [3, 3], INSTANCE)]);
  }

  place(shapes) {
    for (const [kind, mesh] of this.#meshes) mesh.place(shapes.filter((one) => one.kind === kind).flatMap(instances));
  }

  draw() {
    for (const [, mesh] of this.#meshes) mesh.draw();
  }
}

function instances({ kind, at, size, colour, tilt = 0, turn = 0, glow = false, repeat = [], mirror = false }) {
  let places = [at];
  for (const { times, step } of repeat) {
    places = places.flatMap((place) => Array.from({ length: times }, (_, n) => plus(place, step, n)));
  }
  return (mirror ? [1, -1] : [1]).flatMap((side) => {
    const rest = [...size, ...rgb(colour), glow, side * radians(tilt), side * radians(turn), kind === "arch"];
    return places.flatMap(([x, y, z]) => [side * x, y, z, ...rest]);
  });
}

export class Scenery {
  #gl;
  #programs;
  #shapes;
  #screen;
  #halos;
  #sheets = {};
  #backdrop = null;
  #uniforms = {};
  #drawn = "";
  #kept = null;

  constructor(gl, shaders) {
    this.#gl = gl;
    const names = ["shape", "sky", "halo", "kept"];
    this.#programs = Object.fromEntries(names.map((name) => [name, new Program(gl, shaders, name)]));
    this.#shapes = new Shapes(gl);
    this.#screen = new Mesh(gl, SQUARE, [2]);
    this.#halos = new Mesh(gl, SQUARE, [2], INSTANCE);
  }

  /** Brings the kept picture up to date, and tells whether it changed. A rough one has half the size. */
  prepare(backdrop, camera, size, rough) {
    const wanted = [camera.key, size, rough].join();
    if (backdrop === this.#backdrop && wanted === this.#drawn) return false;
    if (backdrop !== this.#backdrop) this.#load(backdrop);
    if (this.#sheets.fine?.size.join() !== size.join()) this.#resize(size);
    const { fine, sampled, half, reflection } = this.#sheets;
    Object.assign(this.#uniforms, camera.lens(...size));
    if (backdrop.water) this.#drawShapes(reflection, true);
    this.#drawShapes(rough ? half : sampled, false);
    this.#drawSkyAndHalos(reflection);
    if (!rough) sampled.copyTo(fine);
    [this.#kept, this.#drawn] = [rough ? half : fine, wanted];
    return true;
  }

  /** Lays the kept picture on the canvas, and then `figures` in its light. */
  draw(figures) {
    const gl = this.#gl;
    gl.activeTexture(gl.TEXTURE1);
    gl.bindTexture(gl.TEXTURE_2D, this.#kept.depth);
    gl.activeTexture(gl.TEXTURE0);
    gl.bindTexture(gl.TEXTURE_2D, this.#kept.colour);
    gl.depthFunc(gl.ALWAYS);
    this.#programs.kept.use({ colours: 0, depths: 1 });
    this.#screen.draw();
    gl.depthFunc(gl.LEQUAL);
    figures.draw(this.#uniforms);
  }

  #load(backdrop) {
    const { sky, water, shapes } = (this.#backdrop = backdrop);
    this.#shapes.place(shapes);
    this.#halos.place(shapes.filter(({ glow, kind }) => glow && kind === "sphere").flatMap(instances));
    this.#uniforms = {
      top: rgb(sky.top),
      middle: rgb(sky.middle),
      horizon: rgb(sky.horizon),
      stars: Number(sky.stars),
      space: Number(sky.space ?? false),
      level: water?.level ?? NO_WATER,
      water: rgb(water?.colour ?? sky.horizon),
    };
  }

  #resize(size) {
    const gl = this.#gl;
    const halved = size.map((length) => Math.max(1, length >> 1));
    for (const sheet of Object.values(this.#sheets)) sheet.delete();
    this.#sheets = {
      fine: new Sheet(gl, ...size),
      sampled: new Sheet(gl, ...size, Math.min(4, gl.getParameter(gl.MAX_SAMPLES))),
      half: new Sheet(gl, ...halved),
      reflection: new Sheet(gl, ...halved),
    };
  }

  #drawShapes(sheet, mirrored) {
    const gl = this.#gl;
    sheet.use();
    gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT);
    gl.frontFace(mirrored ? gl.CW : gl.CCW);
    this.#programs.shape.use({ ...this.#uniforms, mirrored: Number(mirrored) });
    this.#shapes.draw();
  }

  #drawSkyAndHalos(reflection) {
    const gl = this.#gl;
    gl.bindTexture(gl.TEXTURE_2D, reflection.colour);
    gl.depthMask(false);
    this.#programs.sky.use(this.#uniforms);
    this.#screen.draw();
    gl.enable(gl.BLEND);
    gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_COLOR);
    this.#programs.halo.use(this.#uniforms);
    this.#halos.draw();
    gl.disable(gl.BLEND);
    gl.depthMask(true);
  }
}
