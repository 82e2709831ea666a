// One prop in the flat view: a tile of a grid, or a row of a list.

import { element, lessMotion } from "../dom.js";
import { layOut } from "../faces/layout.js";
import { insistentImage, pictureAddress } from "../faces/pictures.js";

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

  /** `state` holds tile, pickable, clickable, picked and glowing. */
  show(prop, state, animate) {
    const stateKey = Object.values(state).join();
    if (prop === this.prop && stateKey === this.#state) return;
    const look = JSON.stringify([prop.face, prop.size, state.tile]);
    if (look !== this.#look) {
      this.#draw(prop, state.tile);
      if (this.#look && animate && Object.hasOwn(MOTIONS, prop.motion) && !lessMotion.matches) {
        this.element.animate(MOTIONS[prop.motion], { duration: 320, easing: "ease-out" });
      }
    }
    this.#describe(prop, state);
    [this.prop, this.tile, this.#look, this.#state] = [prop, state.tile, look, stateKey];
  }

  #draw({ face, size: [width, height] }, tile) {
    const { style } = this.element;
    style.backgroundColor = face.colour;
    style.color = face.ink;
    style.aspectRatio = tile ? `${width} / ${height}` : "";
    this.element.replaceChildren(...(tile ? tileParts(face, (100 * height) / width) : rowParts(face)));
  }

  #describe(prop, { pickable, clickable, picked, glowing }) {
    const node = this.element;
    const set = (name, value) => (value === null ? node.removeAttribute(name) : node.setAttribute(name, value));
    const ornament = !prop.label && !clickable;
    const label = prop.label || prop.face.text || prop.id;
    set("data-prop", prop.id);
    set("role", ornament ? null : prop.link ? "link" : clickable ? "button" : "img");
    set("aria-hidden", ornament || null);
    set("aria-label", ornament ? null : glowing ? `${label}, click next` : label);
    set("aria-pressed", pickable ? picked : null);
    set("tabindex", ornament ? null : (node.getAttribute("tabindex") ?? -1));
    node.classList.toggle("glowing", glowing);
  }
}

/** Lengths are hundredths of the tile's width, so that it looks the same at any size. */
function tileParts(face, height) {
  const { picture, text, mark } = layOut(face, 100, height);
  const parts = [];
  const place = (node, lengths) => {
    for (const [name, length] of Object.entries(lengths)) node.style[name] = `${length.toFixed(2)}cqw`;
    parts.push(node);
  };
  if (picture) {
    const { left, top, side } = picture;
    place(insistentImage(pictureAddress(face)), { left, top, width: side, height: side });
  }
  if (text) {
    const { left, top, right, bottom, size, lines } = text;
    const node = element("span", "text", ...lines.map((line) => lineOf(line, face.align)));
    place(node, { left, top, width: right - left, height: bottom - top, fontSize: size });
  }
  if (mark) place(element("span", "mark", face.mark), { fontSize: mark.size * 1.1 });
  return parts;
}

function rowParts(face) {
  return [
    ...(face.picture ? [insistentImage(pictureAddress(face))] : []),
    element("span", "text", ...face.text.split("\n").map((line) => lineOf(line, face.align))),
    ...(face.mark ? [element("span", "mark", face.mark)] : []),
  ];
}

function lineOf(line, align) {
  const [start, ...rest] = line.split("\t");
  if (!rest.length) return element("span", align === "left" ? "line left" : "line", line);
  return element("span", "line apart", element("span", "", start), element("span", "", rest.join(" ")));
}
