// Tells a click from a drag, and a wheel or a pinch from both. Places are in the page's pixels.

const SLIP = 8; // pixels that a pointer may slip in a click

/** `on` has hover(place or null), click(place), drag(dx, dy) and approach(place, distance). */
export function watchPointer(area, isActive, on) {
  const down = new Map();
  let pressed = null; // until it becomes a drag
  const placeOf = (event) => [event.clientX, event.clientY];
  const apart = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);
  const listen = (type, listener) =>
    area.addEventListener(type, (event) => isActive() && listener(event), { passive: false });

  listen("pointerdown", (event) => {
    if (event.button !== 0 || event.target.closest("button")) return;
    area.setPointerCapture(event.pointerId);
    down.set(event.pointerId, placeOf(event));
    pressed = down.size === 1 ? placeOf(event) : null;
  });
  // The chat line keeps the focus, so that a click on a letter can be followed by its answer.
  listen("mousedown", (event) => event.preventDefault());

  listen("pointermove", (event) => {
    const [before, now] = [down.get(event.pointerId), placeOf(event)];
    if (!before) return on.hover(now);
    if (pressed && apart(pressed, now) <= SLIP) return;
    pressed = null;
    down.set(event.pointerId, now);
    on.hover(null);
    const other = [...down].find(([id]) => id !== event.pointerId)?.[1];
    if (!other) return on.drag(now[0] - before[0], now[1] - before[1]);
    on.approach([(now[0] + other[0]) / 2, (now[1] + other[1]) / 2], (apart(now, other) - apart(before, other)) / 12);
  });

  for (const type of ["pointerup", "pointercancel"]) {
    area.addEventListener(type, (event) => {
      if (down.delete(event.pointerId) && pressed && type === "pointerup") on.click(pressed);
      pressed = null;
    });
  }
  listen("pointerleave", () => on.hover(null));

  listen("wheel", (event) => {
    if (event.ctrlKey) return; // the browser's own zoom
    event.preventDefault();
    on.approach(placeOf(event), -event.deltaY / (event.deltaMode ? 1.5 : 50));
  });
}
