// The mesh of each kind of shape: triangles in a unit box around the origin, anticlockwise from outside.
// A corner is a position and its normal. An arch's top is a half ellipse, which the shader makes round.

const { PI, sin, cos, SQRT1_2 } = Math;
const count = (length, make) => Array.from({ length }, (_, n) => make(n));
const pairs = (items) => items.slice(1).map((item, n) => [items[n], item]);
const fan = ([first, ...rest]) => pairs(rest).flatMap((pair) => [first, ...pair]);

const archTop = count(9, (n) => [cos((n * PI) / 8) / 2, sin((n * PI) / 8) / 2]);
const halfCircle = count(11, (n) => [sin((n * PI) / 10) / 2, -cos((n * PI) / 10) / 2]);

export const MESHES = {
  box: prism([[-0.5, -0.5], [0.5, -0.5], [0.5, 0.5], [-0.5, 0.5]]).flat(),
  arch: prism([[-0.5, -0.5], [0.5, -0.5], ...archTop]).flat(),
  cylinder: lathe([[0, -0.5], [0.5, -0.5], [0.5, 0.5], [0, 0.5]], 12).flat(),
  cone: lathe([[0, -0.5], [0.5, -0.5], [0, 0.5]], 12).flat(),
  pyramid: lathe([[0, -0.5], [SQRT1_2, -0.5], [0, 0.5]], 4).flat(),
  sphere: lathe(halfCircle, 14).flatMap(([x, y, z]) => [x, y, z, x, y, z]),
};

/** A sphere with few corners, for the small parts of a figure. */
export const BALL = lathe(count(5, (n) => [sin((n * PI) / 4) / 2, -cos((n * PI) / 4) / 2]), 8).flatMap(([x, y, z]) => [x, y, z, x, y, z]);

function prism(outline) {
  const sides = pairs([...outline, outline[0]]).flatMap(([[x0, y0], [x1, y1]]) => {
    const points = [[x0, y0, 0.5], [x0, y0, -0.5], [x1, y1, -0.5], [x1, y1, 0.5]];
    return fan(points.map((point) => [...point, y1 - y0, x0 - x1, 0]));
  });
  const front = outline.map(([x, y]) => [x, y, 0.5, 0, 0, 1]);
  const back = outline.map(([x, y]) => [x, y, -0.5, 0, 0, -1]).reverse();
  return [...fan(front), ...sides, ...fan(back)];
}

/** Spins [radius, height] points about the y axis. Four sides stay flat; more are shaded as round. */
function lathe(profile, sides) {
  const angles = count(sides + 1, (n) => ((n + 0.5) * 2 * PI) / sides);
  return pairs(profile).flatMap(([[r0, y0], [r1, y1]]) =>
    pairs(angles).flatMap(([a0, a1]) => {
      const patch = [[r0, y0, a0], [r0, y0, a1], [r1, y1, a1], [r1, y1, a0]];
      if (r0 < 1e-9 || r1 < 1e-9) patch.splice(r0 < 1e-9 ? 0 : 2, 1); // on the axis, two corners are one
      const corner = ([radius, y, angle]) => {
        const facing = sides === 4 ? (a0 + a1) / 2 : angle;
        return [sin(angle) * radius, y, cos(angle) * radius, sin(facing) * (y1 - y0), r0 - r1, cos(facing) * (y1 - y0)];
      };
      return fan(patch.map(corner));
    }),
  );
}
