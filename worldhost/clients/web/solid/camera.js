// Where the eye is, what it sees, and what lies under the pointer. Pixels count from the canvas's lower left.
// The lens is shifted instead of tilted, so that from home the stage fills its part of the page and stays level.

import { clamp, dot, minus, plus, radians, within } from "./vectors.js";

const EYE_LEVEL = 0.31; // of the way up the view
const DISTANCE = 1.25; // times the view's height
const MARGIN = 0.25;
const NARROW = 0.85; // of the width that the whole stage needs
const AIR = [[-29, 0.8, 1.5], [29, 30, 55]]; // the corners of the space in which one flies
const [BEHIND, OVER, DOWN] = [9, 5.2, -23]; // where the eye is that follows a figure, and its pitch

export class Camera {
  /** `focal` is the pixels that one unit covers, one unit away; `centre` is the pixel straight ahead. */
  constructor({ eye, focal, centre, yaw = 0, pitch = 0 }) {
    Object.assign(this, { eye, focal, centre, yaw, pitch });
    const [sy, cy, sp, cp] = [yaw, pitch].flatMap((angle) => [Math.sin(radians(angle)), Math.cos(radians(angle))]);
    this.right = [cy, 0, -sy];
    this.up = [sy * sp, cp, cy * sp];
    this.ahead = [-sy * cp, sp, -cy * cp];
    this.key = [eye, focal, centre, yaw, pitch].join();
  }

  with(changes) {
    return new Camera({ ...this, ...changes });
  }

  /** The uniforms that common.glsl projects with. */
  lens(width, height) {
    const { eye, right, up, ahead, focal, centre } = this;
    const zoom = [(2 * focal) / width, (2 * focal) / height];
    return { eye, right, up, ahead, zoom, shift: [(2 * centre[0]) / width - 1, (2 * centre[1]) / height - 1] };
  }

  ray(x, y) {
    const [across, high] = [(x - this.centre[0]) / this.focal, (y - this.centre[1]) / this.focal];
    const way = plus(plus(this.ahead, this.right, across), this.up, high);
    return way.map((part) => part / Math.hypot(...way));
  }

  /** Where a point is seen, and how far ahead it lies. */
  pixel(point) {
    const way = minus(point, this.eye);
    const depth = dot(way, this.ahead);
    const scale = this.focal / depth;
    return [this.centre[0] + scale * dot(way, this.right), this.centre[1] + scale * dot(way, this.up), depth];
  }

  turned(yaw, pitch) {
    return this.with({ yaw: ((this.yaw + yaw + 540) % 360) - 180, pitch: clamp(this.pitch + pitch, -85, 75) });
  }

  moved(way, distance) {
    return this.with({ eye: within(plus(this.eye, way, distance), AIR) });
  }

  behind(feet, yaw) {
    const back = [Math.sin(radians(yaw)) * BEHIND, OVER, Math.cos(radians(yaw)) * BEHIND];
    return this.with({ eye: feet, yaw, pitch: DOWN }).moved(back, 1);
  }

  groundAt(x, y, level) {
    const ray = this.ray(x, y);
    return ray[1] < 0 && level < this.eye[1] ? plus(this.eye, ray, (level - this.eye[1]) / ray[1]) : null;
  }

  towards(goal, share) {
    const between = (name) => this[name] + (goal[name] - this[name]) * share;
    const eye = plus(this.eye, minus(goal.eye, this.eye), share);
    return goal.with({ eye, yaw: between("yaw"), pitch: between("pitch") });
  }

  propAt(x, y, props) {
    const ray = this.ray(x, y);
    let [nearest, least] = [null, Infinity];
    for (const prop of props) {
      const distance = distanceTo(prop, this.eye, ray);
      if (distance < least) [nearest, least] = [prop, distance];
    }
    return nearest;
  }
}

/** Faces the stage, with all props and `corners` inside `area`: {left, bottom, width, height}. */
export function homeCamera(props, groups, corners, area) {
  const points = [...corners];
  for (const { at, size } of props) {
    for (const side of [-1, 1]) {
      points.push([at[0] + side * (size[0] / 2 + MARGIN), at[1] + side * (size[1] / 2 + MARGIN), at[2] + size[2] / 2]);
    }
  }
  if (!points.length) points.push([-10, 0, 0], [10, 20, 0]);
  const [low, high] = [Math.min, Math.max].map((most) => [0, 1, 2].map((axis) => most(...points.map((p) => p[axis]))));
  const [wide, tall] = minus(high, low).map((length) => Math.max(length, 1));
  let zoom = Math.min(area.width / wide, area.height / tall);
  const grid = firstGrid(props, groups);
  // A whole number of pixels a cell keeps the gaps between cubes even.
  if (grid) zoom = Math.floor(zoom * grid.pitch + 1e-6) / grid.pitch || zoom;
  const eye = [(low[0] + high[0]) / 2, low[1] + tall * EYE_LEVEL, (grid?.front ?? high[2]) + tall * DISTANCE];
  const centre = [area.left + area.width / 2, area.bottom + area.height / 2 - tall * (0.5 - EYE_LEVEL) * zoom];
  return Object.assign(new Camera({ eye, focal: zoom * tall * DISTANCE, centre }), { zoom });
}

/** Where the stage ends for a guest. A narrow window does without the wing whose cubes only a host needs. */
export function rightEdge(props, groups, view, aspect) {
  const [wide, tall] = [0, 1].map((axis) => view.map((point) => point[axis])).map((all) => Math.max(...all) - Math.min(...all));
  if (!view.length || aspect * tall >= NARROW * wide) return Infinity;
  const forHosts = groups.filter((group) => group.when_glowing).map(({ id }) => id);
  const edge = Math.min(...props.filter(({ group }) => forHosts.includes(group)).map(({ at, size }) => at[0] - size[0] / 2));
  return props.every(({ group, at }) => group !== groups[0]?.id || at[0] < edge) ? edge : Infinity;
}

function firstGrid(props, groups) {
  const id = groups.find((group) => group.columns > 1)?.id;
  const cells = props.filter((prop) => prop.group === id).sort((a, b) => a.column - b.column);
  const [first, last] = [cells[0], cells.at(-1)];
  if (!first || last.at[0] <= first.at[0] || last.column === first.column) return null;
  return { pitch: (last.at[0] - first.at[0]) / (last.column - first.column), front: first.at[2] + first.size[2] / 2 };
}

/** How far along the ray it enters the prop's box. */
function distanceTo({ at, size }, eye, ray) {
  let [near, far] = [0, Infinity];
  for (const axis of [0, 1, 2]) {
    const slope = ray[axis] || 1e-12;
    const [reach, half] = [(at[axis] - eye[axis]) / slope, Math.abs(size[axis] / 2 / slope)];
    [near, far] = [Math.max(near, reach - half), Math.min(far, reach + half)];
  }
  return near <= far ? near : Infinity;
}
