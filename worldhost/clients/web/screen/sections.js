// The bulletin's lists. One that does not fit turns its pages by itself, since nobody is there to scroll.

import { setChildren, setText } from "../dom.js";
import { masked } from "../masks.js";
import { t } from "../words.js";
import { coloured, make, shrinkToFit } from "./parts.js";

/** @typedef {import("../room/types.js").Section} Section */

const [PAGE_MS, QUICKEST_PAGE_MS] = [7000, 3500];
const ALL_PAGES_MS = 28_000; // so that a break of a minute shows each twice
const CHIPS = ["people", "key", "marks", "ready", "awaited", "climbing"];
const SPARE = ["evening", "next", "teams"]; // are left out, in this order, if they would run off the screen

export class Sections {
  #element;
  /** @type {Map<string, {element: HTMLElement, content: string, cards: Set<string>, since: number}>} */
  #shown = new Map();

  /** @param {HTMLElement} element */
  constructor(element) {
    this.#element = element;
    setInterval(() => this.#turnPages(), 1000);
  }

  /** @param {Section[]} sections */
  show(sections) {
    const filled = sections.filter(({ id, cards }) => cards?.length || id === "people");
    this.#shown = new Map(filled.map((section) => [section.id, this.#current(section)]));
    setChildren(this.#element, [...this.#shown.values()].map(({ element }) => element));
    const spare = SPARE.flatMap((id) => this.#shown.get(id)?.element ?? []);
    for (const { style } of spare) style.display = "";
    for (const { style } of spare) {
      if (spare.some((each) => each.getBoundingClientRect().bottom > innerHeight)) style.display = "none";
    }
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
        make("p", "", id === "people" ? masked(make("bdi", "text", text)) : make("bdi", "text", text), " ", detail && make("bdi", "detail", detail)),
      ),
    );
    const heading = make("h2", "", make("span", "", title), make("span", "pages"));
    const element = make("section", CHIPS.includes(id) ? "chips" : "", title && heading, make("ul", "", ...items));
    element.dataset.section = id;
    return { element, content, cards: new Set(cards.map(({ text }) => text)), since: performance.now() };
  }

  #turnPages() {
    for (const { element, since } of this.#shown.values()) {
      const list = /** @type {HTMLElement} */ (element.lastChild);
      const items = /** @type {HTMLElement[]} */ ([...list.children]);
      const room = list.clientHeight + 2;
      const foot = (/** @type {HTMLElement} */ item) => item.offsetTop + item.offsetHeight;
      const tops = [0];
      for (const item of items) {
        const top = tops[tops.length - 1];
        if (item.offsetTop > top && foot(item) > top + room) tops.push(item.offsetTop);
      }
      const pageMs = Math.max(QUICKEST_PAGE_MS, Math.min(PAGE_MS, ALL_PAGES_MS / tops.length));
      const page = Math.floor((performance.now() - since) / pageMs) % tops.length;
      // The last page is filled up from the one before.
      const fullest = items.find((item) => foot(items[items.length - 1]) <= item.offsetTop + room);
      const top = Math.min(tops[page], fullest?.offsetTop ?? Infinity);
      const seen = items.map((item) => item.offsetTop === top || (item.offsetTop > top && foot(item) <= top + room));
      items.forEach(({ style }, index) => {
        style.visibility = seen[index] ? "" : "hidden";
        style.translate = `0 ${-top}px`;
      });
      const pages = element.querySelector(".pages");
      if (pages) setText(pages, tops.length > 1 ? t("screen_page", { page: page + 1, pages: tops.length }) : "");
    }
  }
}
