// Puts a frame together: the scenery, the people, and all boxes in one batch. It draws only what has changed.

import { Atlas } from "./atlas.js";
import { Mesh, Program, rgb } from "./gpu.js";
import { Outfits } from "./outfits.js";
import { Scenery } from "./scenery.js";
import { MESHES } from "./shapes.js";
import { nameTags } from "./tags.js";
import { plus } from "./vectors.js";

const CORNERS = [-1, 1].flatMap((x) => [-1, 1].flatMap((y) => [-1, 1].map((z) => [x, y, z])));

const onlyIn = (some, others) => [...some].filter(([key]) => !others.has(key)).map(([, box]) => box);

export class Renderer {
  #gl;
  #scenery;
  #atlas;
  #program;
  #boxes;
  #figures;
  #people = new Map(); // the last frame's figures, as boxes that hold them in any pose
  #drawn = new Map(); // the last frame's boxes, by all that shows of them
  #known = new WeakMap();

  constructor(gl, shaders, wardrobe) {
    this.#gl = gl;
    this.#scenery = new Scenery(gl, shaders);
    this.#atlas = new Atlas(gl);
    this.#program = new Program(gl, shaders, "box");
    this.#boxes = new Mesh(gl, MESHES.box, [3, 3], [3, 3, 2, 4, 4, 4]);
    this.#figures = new Outfits(gl, shaders, wardrobe);
    gl.enable(gl.DEPTH_TEST);
    gl.enable(gl.CULL_FACE);
    gl.depthFunc(gl.LEQUAL);
  }

  /** `density` is the pixels that a unit of a face gets. */
  draw({ backdrop, camera, boxes, people, density, rough }) {
    const gl = this.#gl;
    const size = [gl.drawingBufferWidth, gl.drawingBufferHeight];
    const newScenery = this.#scenery.prepare(backdrop, camera, size, rough);
    const moved = this.#placePeople(people);
    const changed = this.#placeBoxes([...boxes, ...nameTags(people, boxes, camera)], density);
    if (!newScenery) {
      if (!changed.length && !moved.length) return;
      // The rest of the last frame still stands, and pixels are what software drawing is slow at.
      gl.scissor(...pixelsAround([...changed, ...moved], camera, size));
      gl.enable(gl.SCISSOR_TEST);
    }
    gl.bindFramebuffer(gl.FRAMEBUFFER, null);
    gl.viewport(0, 0, ...size);
    this.#scenery.draw(this.#figures);
    gl.bindTexture(gl.TEXTURE_2D, this.#atlas.texture);
    this.#program.use(camera.lens(...size));
    this.#boxes.draw();
    gl.disable(gl.SCISSOR_TEST);
  }

  #placePeople(people) {
    const before = this.#people;
    this.#people = new Map(people.map((one) => [JSON.stringify(one), { at: plus(one.at, [0, 1, 0]), size: [1.9, 1.9, 1.9] }]));
    const moved = [...onlyIn(before, this.#people), ...onlyIn(this.#people, before)];
    if (moved.length) this.#figures.place(people);
    return moved;
  }

  /** Gives those that came or went. */
  #placeBoxes(boxes, density) {
    const spots = this.#atlas.hold(boxes, density);
    const before = this.#drawn;
    const instances = boxes.map((box, index) => this.#instance(box, spots[index]));
    this.#drawn = new Map(instances.map(({ key }, index) => [key, boxes[index]]));
    const changed = [...onlyIn(before, this.#drawn), ...onlyIn(this.#drawn, before)];
    if (changed.length) this.#boxes.place(instances.flatMap(({ numbers }) => numbers));
    return changed;
  }

  #instance(box, spot) {
    if (this.#known.get(box)?.spot !== spot) {
      const { at, size, face, turn = 0, tumble = 0, veil = "#ffffff", veiled = 0, shrunk = 0 } = box;
      const pose = [...at, ...size.map((side) => side * (1 - shrunk)), turn, tumble];
      const numbers = [...pose, ...(spot?.place ?? [0, 0, 0, 0]), ...rgb(face.colour), spot ? 1 : 0, ...rgb(veil), veiled];
      this.#known.set(box, { spot, numbers, key: `${numbers} ${spot?.painting}` });
    }
    return this.#known.get(box);
  }
}

/** Left, bottom, width and height of an area that holds the boxes, however they are turned. */
function pixelsAround(boxes, camera, size) {
  if (boxes.length > 200) return [0, 0, ...size];
  const seen = boxes.flatMap((box) => {
    const reach = Math.hypot(...box.size) / 2;
    return CORNERS.map((corner) => camera.pixel(plus(box.at, corner, reach)));
  });
  if (seen.some(([, , depth]) => depth < 1)) return [0, 0, ...size];
  const [xs, ys] = [0, 1].map((axis) => seen.map((pixel) => pixel[axis]));
  const [left, bottom] = [Math.floor(Math.min(...xs)), Math.floor(Math.min(...ys))];
  return [left, bottom, Math.ceil(Math.max(...xs)) - left, Math.ceil(Math.max(...ys)) - bottom];
}
