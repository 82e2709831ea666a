// A hasty second tap must not act twice, nor on whatever has taken the place of what the first one pressed.

const GUARD_MS = 500;
const ONCE = "button:not([data-repeat]), [data-once]";
const FINGER_PX = 24;

/**
 * From now on, a press on a button or on anything with `data-once` leaves a clear cover over the spot for a
 * moment. A button with `data-repeat` is meant to be pressed again at once.
 */
export function guardTaps() {
  addEventListener(
    "click",
    (event) => {
      const pressed = event.target instanceof Element && event.target.closest(ONCE);
      const byKey = event.detail === 0;
      if (pressed && !byKey) cover(pressed.getBoundingClientRect(), event);
    },
    { capture: true },
  );
}

/**
 * @param {DOMRect} pressed
 * @param {MouseEvent} tap
 */
function cover(pressed, { clientX: x, clientY: y }) {
  const [left, top] = [Math.min(pressed.left, x - FINGER_PX), Math.min(pressed.top, y - FINGER_PX)];
  const [right, bottom] = [Math.max(pressed.right, x + FINGER_PX), Math.max(pressed.bottom, y + FINGER_PX)];
  const shield = Object.assign(document.createElement("div"), { className: "tap-guard" });
  shield.style.cssText = `position: fixed; z-index: 99; margin: 0; left: ${left}px; top: ${top}px;
    width: ${right - left}px; height: ${bottom - top}px; touch-action: manipulation; cursor: pointer;
    -webkit-tap-highlight-color: transparent`;
  shield.addEventListener("mousedown", (event) => event.preventDefault()); // the focus stays where it is
  shield.addEventListener("click", (event) => event.stopPropagation());

  // Nothing outside an open dialog can lie above it.
  const place = () => ([...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body).append(shield);
  const dialogs = new MutationObserver(place);
  dialogs.observe(document.body, { subtree: true, attributeFilter: ["open"] });
  place();
  setTimeout(() => {
    dialogs.disconnect();
    shield.remove();
  }, GUARD_MS);
}
