// The crowd's gestures, which rise at the edge of the screen.

import { lessMotion } from "../dom.js";
import { pictured } from "../masks.js";
import { make, part } from "./parts.js";

const SHOWN_MS = 2800;
const LANES = 7;
let count = 0;

/** @param {{symbol?: string, name?: string}} emote */
export function react({ symbol = "", name = "" }) {
  const reaction = make("p", "", pictured(make("b", ""), symbol), make("bdi", "", name));
  reaction.style.right = `${((count++ * 3) % LANES) * 3.2}rem`;
  part("reactions").append(reaction);
  const rise = lessMotion.matches ? {} : { translate: ["0 0", `0 -${3 + (count % 3) * 2}rem`] };
  reaction.animate({ opacity: [0, 1, 1, 1, 1, 0], ...rise }, SHOWN_MS).onfinish = () => reaction.remove();
}
