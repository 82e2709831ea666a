// Safari lays its keyboard over the page instead of making the page shorter, so the room is sized by script.

import { byId, touchOnly } from "./dom.js";

const CRAMPED_HEIGHT = 520;
const LEAST_KEYBOARD = 100;
const LEAST_SCREEN = 260; // a phone that is turned with its keyboard up has not yet shown its whole height

export function stayAboveKeyboard() {
  const { style, classList } = byId("room");
  const tallest = new Map(); // by width. The line keeps the focus when the keyboard is folded away.
  function fit() {
    if (Math.abs(visualViewport.scale - 1) > 0.01) return; // a pinch, which should magnify
    style.height = `${visualViewport.height}px`;
    style.top = `${visualViewport.offsetTop}px`;
    tallest.set(innerWidth, Math.max(tallest.get(innerWidth) ?? 0, visualViewport.height));
    const hasKeyboard = visualViewport.height < Math.max(LEAST_SCREEN, tallest.get(innerWidth) - LEAST_KEYBOARD);
    const typing = touchOnly.matches && hasKeyboard && document.activeElement === byId("line");
    classList.toggle("typing", typing && visualViewport.height < CRAMPED_HEIGHT);
  }
  visualViewport.addEventListener("resize", fit);
  visualViewport.addEventListener("scroll", fit);
  for (const type of ["focus", "blur"]) byId("line").addEventListener(type, fit);
}
