// The bulletin's lists. One that does not fit turns its pages by itself, since nobody is there to scroll.

import { coloured, make, shrinkToFit } from "./parts.js";

/** @typedef {import("../room/types.js").Section} Section */

const PAGE_MS = 7000;
const CHIPS = ["people", "key", "ready"];

export class Sections {
  #element;
  /** @type {Map<string, {element: HTMLElement, content: string, cards: Set<string>, page: number}>} */
  #shown = new Map();

  /** @param {HTMLElement} element */
  constructor(element) {
    this.#element = element;
    setInterval(() => {
      for (const section of this.#shown.values()) section.page += 1;
      this.#turnPages();
    }, PAGE_MS);
  }

  /** @param {Section[]} sections */
  show(sections) {
    const filled = sections.filter(({ id, cards }) => cards?.length || id === "people");
    this.#shown = new Map(filled.map((section) => [section.id, this.#current(section)]));
    const elements = [...this.#shown.values()].map(({ element }) => element);
    for (const old of [...this.#element.children]) if (!elements.some((element) => element === old)) old.remove();
    elements.forEach((element, index) => {
      if (this.#element.children[index] !== element) this.#element.insertBefore(element, this.#element.children[index]);
    });
    for (const [id, { element }] of this.#shown) {
      if (id === "fresh" || CHIPS.includes(id)) shrinkToFit(/** @type {HTMLElement} */ (element.lastChild), 0.6);
    }
    this.#turnPages();
  }

  /** @param {Section} section */
  #current(section) {
    const { id, title, cards = [] } = section;
    const [old, content] = [this.#shown.get(id), JSON.stringify(section)];
    if (old?.content === content) return old;
    const items = cards.map(({ text, tag, detail, colour }) =>
      make(
        "li",
        old?.cards.has(text) ? "" : "new",
        (tag || colour) && coloured(make("b", "tag", tag), colour),
        make("p", "", make("bdi", "text", text), " ", detail && make("bdi", "detail", detail)),
      ),
    );
    const heading = make("h2", "", make("span", "", title), make("span", "pages"));
    const element = make("section", CHIPS.includes(id) ? "chips" : "", heading, make("ul", "", ...items));
    element.dataset.section = id;
    return { element, content, cards: new Set(cards.map(({ text }) => text)), page: 0 };
  }

  #turnPages() {
    for (const section of this.#shown.values()) {
      const list = /** @type {HTMLElement} */ (section.element.lastChild);
      const items = /** @type {HTMLElement[]} */ ([...list.children]);
      const tops = [0];
      const pageOf = items.map(({ offsetTop, offsetHeight }) => {
        const top = tops[tops.length - 1];
        if (offsetTop > top && offsetTop + offsetHeight > top + list.clientHeight + 2) tops.push(offsetTop);
        return tops.length - 1;
      });
      section.page %= tops.length;
      items.forEach(({ style }, index) => {
        style.visibility = pageOf[index] === section.page ? "" : "hidden";
        style.translate = `0 ${-tops[section.page]}px`;
      });
      const counter = /** @type {HTMLElement} */ (section.element.querySelector(".pages"));
      counter.textContent = tops.length > 1 ? `${section.page + 1}/${tops.length}` : "";
    }
  }
}
