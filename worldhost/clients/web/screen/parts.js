// Small builders for the screen's page. Text only ever goes in as text.

import { inkOn } from "../solid/ink.js";

export const part = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** All lengths are multiples of this, which is 16 pixels at 1280 by 720. */
export const rem = () => parseFloat(getComputedStyle(document.documentElement).fontSize);

/**
 * @param {string} tag
 * @param {string} className
 * @param {...(Node | string | false | undefined)} children those that are empty are left out
 */
export function make(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  for (const child of children) if (child) made.append(child);
  return made;
}

/**
 * @param {HTMLElement} element
 * @param {string | undefined} colour
 */
export function coloured(element, colour) {
  if (colour) Object.assign(element.style, { background: colour, color: inkOn(colour) });
  return element;
}

/**
 * Sets the element's --fit to the largest share of its usual size at which nothing sticks out of it.
 * @param {HTMLElement} element
 * @param {number} least
 */
export function shrinkToFit(element, least) {
  for (let fit = 1; ; fit *= 0.93) {
    element.style.setProperty("--fit", String(fit));
    const overflows = element.scrollHeight > element.clientHeight + 2 || element.scrollWidth > element.clientWidth + 2;
    if (!overflows || fit <= least) return;
  }
}
