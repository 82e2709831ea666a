// One prop in the flat view: a tile of a grid, or a row of a list.

import { element, lessMotion } from "../dom.js";
import { insistentImage, pictureAddress } from "../faces/pictures.js";
import { t } from "../words.js";
import { lineOf, tileParts } from "./tile.js";

const LIT_MS = 3000;
const MOTIONS = {
  turn: [{ transform: "rotateY(90deg)" }, { transform: "none" }],
  flush: [{ filter: "brightness(2.5)" }, { filter: "none" }],
  fall: [{ transform: "translateY(-40%)", opacity: 0 }, { transform: "none", opacity: 1 }],
};

export class Cell {
  element = element("div", "prop");
  prop = null;
  tile = false;
  #look = "";
  #state = "";
  #dimming = 0;

  /** `state` holds tile, pickable, clickable, picked, glowing, once and language. */
  show(prop, state, animate) {
    const stateKey = Object.values(state).join();
    if (prop === this.prop && stateKey === this.#state) return;
    const look = JSON.stringify([prop.face, state.tile, prop.group === "podium" && prop.label]);
    if (look !== this.#look) {
      this.#draw(prop, state.tile);
      if (this.#look && animate && Object.hasOwn(MOTIONS, prop.motion) && !lessMotion.matches) {
        this.element.animate(MOTIONS[prop.motion], { duration: 320, easing: "ease-out" });
      }
    }
    this.#describe(prop, state);
    [this.prop, this.tile, this.#look, this.#state] = [prop, state.tile, look, stateKey];
  }

  light() {
    this.element.classList.add("lit");
    clearTimeout(this.#dimming);
    this.#dimming = setTimeout(() => this.element.classList.remove("lit"), LIT_MS);
  }

  /** A podium's steps are in no list, so its rows say place and points as their labels do. */
  #draw({ face, group, label }, tile) {
    const { style } = this.element;
    style.backgroundColor = face.colour;
    style.color = face.ink;
    this.element.replaceChildren(...(tile ? tileParts(face) : rowParts(group === "podium" && label ? { ...face, text: label } : face)));
  }

  #describe(prop, { pickable, clickable, picked, glowing, once }) {
    const node = this.element;
    const set = (name, value) => (value === null ? node.removeAttribute(name) : node.setAttribute(name, value));
    const ornament = !prop.label && !clickable;
    const label = prop.label || prop.face.text || prop.id;
    set("data-prop", prop.id);
    set("role", ornament ? null : prop.link ? "link" : clickable ? "button" : "img");
    set("aria-hidden", ornament || null);
    set("aria-label", ornament ? null : glowing ? t("click_next", { label }) : label);
    set("aria-pressed", pickable || picked ? picked : null);
    set("data-once", once ? "" : null);
    set("tabindex", ornament ? null : (node.getAttribute("tabindex") ?? -1));
    node.classList.toggle("glowing", glowing);
  }
}

function rowParts(face) {
  return [
    ...(face.picture ? [insistentImage(pictureAddress(face))] : []),
    element("span", "text", ...face.text.split("\n").map((line) => lineOf(line, face.align))),
    ...(face.mark ? [element("span", "mark", face.mark)] : []),
  ];
}
