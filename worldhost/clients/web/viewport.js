// Safari lays its keyboard over the page instead of making the page shorter, so the room is sized by script.

import { byId, touchOnly } from "./dom.js";

const CRAMPED_HEIGHT = 520;

export function stayAboveKeyboard() {
  const { style, classList } = byId("room");
  function fit() {
    if (Math.abs(visualViewport.scale - 1) > 0.01) return; // a pinch, which should magnify
    style.height = `${visualViewport.height}px`;
    style.top = `${visualViewport.offsetTop}px`;
    const typing = touchOnly.matches && document.activeElement === byId("line");
    classList.toggle("typing", typing && visualViewport.height < CRAMPED_HEIGHT);
  }
  visualViewport.addEventListener("resize", fit);
  visualViewport.addEventListener("scroll", fit);
  for (const type of ["focus", "blur"]) byId("line").addEventListener(type, fit);
}
