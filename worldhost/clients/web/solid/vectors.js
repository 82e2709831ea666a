// Points and directions are arrays of three numbers.

export const plus = (a, b, times = 1) => a.map((value, axis) => value + b[axis] * times);
export const minus = (a, b) => plus(a, b, -1);
export const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
export const clamp = (value, least, most) => Math.max(least, Math.min(most, value));
export const radians = (degrees) => (degrees * Math.PI) / 180;
export const within = (point, [low, high]) => point.map((value, axis) => clamp(value, low[axis], high[axis]));
