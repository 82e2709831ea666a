// The flat view: each group of props as a grid or a list. Behind the 3D view it stays, unseen, for the
// keyboard and for screen readers.

import { pointToCard } from "../cards.js";
import { byId, lessMotion, setChildren } from "../dom.js";
import { language } from "../words.js";
import { Board } from "./board.js";
import { Cell } from "./cell.js";
import { zonesOf } from "./zones.js";

const MOST_TURNED = 2;

export class FlatView {
  element = byId("flat");
  #visit;
  #boards = new Map(); // by group, in the order shown
  #cells = new Map(); // by prop
  #snapshots = 0;
  #wanted = null; // what was last brought into sight
  #turned = [];

  constructor(visit) {
    this.#visit = visit;
    visit.on("change", () => this.#show());
    visit.on("tick", () => this.#tick());
    visit.on("cue", ({ props = [] }) => this.#light(props));
    this.element.addEventListener("click", ({ target }) => {
      const prop = visit.props.get(target.closest("[data-prop]")?.dataset.prop);
      if (prop) visit.click(prop);
      if (prop?.face.mark) pointToCard(byId("cards"), prop.face.mark);
    });
  }

  /** The id of the prop that the keyboard is on. */
  get focused() {
    return this.element.querySelector(":focus-visible")?.dataset.prop;
  }

  /** Goes to where something waits to be clicked, or else to the most important board. */
  focus() {
    const { glow, pick } = this.#visit.mirror.personal;
    const glowing = this.#cells.get(glow[0]);
    if (glowing) glowing.element.focus();
    else [this.#boards.get(pick?.group), ...this.#boards.values()].some((board) => board?.focus());
  }

  /** Scrolls within it to what was last touched. What the move needs is followed after that. */
  showMainBoard() {
    this.showAside(false);
    byId("main-group").querySelector('[tabindex="0"]')?.scrollIntoView({ block: "center", inline: "nearest" });
  }

  /** On a small screen, the scores and signs are a page of their own beside the game. */
  showAside(wanted) {
    const behavior = lessMotion.matches ? "auto" : "smooth";
    this.element.scrollTo({ left: byId(wanted ? "other-groups" : "play").offsetLeft, behavior });
  }

  #show() {
    const visit = this.#visit;
    const [old, oldCells] = [this.#boards, this.#cells];
    const hadFocus = this.element.contains(document.activeElement);
    const members = this.#members();
    const propsOf = ({ id, columns }) =>
      (members.get(id) ?? []).filter((prop) => columns || prop.label || visit.canClick(prop));
    const isWanted = (group) => propsOf(group).some(({ id }) => !group.when_glowing || visit.mirror.personal.glow.includes(id));
    const { top, table, first, hand, aside } = zonesOf(visit.mirror, isWanted);
    [this.#boards, this.#cells] = [new Map(), new Map()];
    for (const group of [...hand, ...table, ...top, ...aside]) {
      const board = old.get(group.id) ?? new Board();
      const fill = (prop) => this.#fill(oldCells.get(prop.id) ?? new Cell(), prop, Boolean(group.columns));
      board.show(group, propsOf(group).map(fill));
      const focus = this.#focusOf(group);
      const news = focus.map(({ prop }) => `${prop.id} ${prop.label}`).join();
      board.following.follow(focus.map((cell) => cell.element), news, visit.picked.length > 0);
      this.#boards.set(group.id, board);
    }
    this.#snapshots = visit.snapshots;

    const zones = {
      "top-groups": top,
      "main-group": first,
      "more-groups": table.slice(first.length),
      "own-groups": hand,
      "other-groups": aside,
    };
    for (const [id, some] of Object.entries(zones)) {
      setChildren(byId(id), some.map((group) => this.#boards.get(group.id).element));
    }
    byId("table").style.setProperty("--more", table.length - 1);
    const walled = Boolean(this.#boards.get(table[0]?.id)?.isWall);
    byId("room").classList.toggle("walled", walled);
    this.#showTurned(walled ? this.#focusOf(table[0]) : []);
    if (hadFocus && !this.element.contains(document.activeElement)) this.focus();
    this.#bringIntoSight(this.#boards.get(hand[0]?.id)?.element);
  }

  /** The cells that the next move needs in sight. A letter says more than a picture. */
  #focusOf({ focus = [] }) {
    const cells = focus.flatMap((id) => this.#cells.get(id) ?? []);
    return cells.sort((a, b) => Boolean(a.prop.face.picture) - Boolean(b.prop.face.picture));
  }

  /** Copies of the cubes just turned, for when too little of the wall is in sight to hold both. */
  #showTurned(cells) {
    this.#turned = cells.slice(0, MOST_TURNED).map(({ prop }, index) => {
      const copy = this.#turned[index] ?? new Cell();
      copy.show({ ...prop, id: "", label: "" }, { tile: true, glowing: false }, false);
      return copy;
    });
    setChildren(byId("turned"), this.#turned.map((copy) => copy.element));
  }

  #light(ids) {
    for (const id of ids) this.#cells.get(id)?.light();
  }

  #tick() {
    for (const [id, cell] of this.#cells) if (cell.prop.clock) this.#fill(cell, this.#visit.props.get(id), cell.tile);
  }

  /** The props of each group, in reading order. The clock is in the HUD, and only a host has use for its button. */
  #members() {
    const { props, mirror } = this.#visit;
    const members = new Map();
    for (const prop of props.values()) {
      if (prop.clock && !mirror.welcome.host) continue;
      if (!members.has(prop.group)) members.set(prop.group, []);
      members.get(prop.group).push(prop);
    }
    for (const some of members.values()) some.sort((a, b) => a.row - b.row || a.column - b.column);
    return members;
  }

  #fill(cell, prop, tile) {
    const visit = this.#visit;
    const { glow, kept } = visit.mirror.personal;
    const [pickable, picked] = [visit.canPick(prop), visit.picked.includes(prop.id)];
    const state = {
      tile,
      pickable,
      clickable: visit.canClick(prop),
      picked: picked || kept.includes(prop.id),
      glowing: glow.includes(prop.id),
      // A second tap on what has just sent something would begin the next move.
      once: glow.includes(prop.id) || kept.includes(prop.id) || (pickable && !picked && visit.picking.missing === 1),
      language: language(),
    };
    cell.show(prop, state, this.#snapshots === visit.snapshots);
    this.#cells.set(prop.id, cell);
    return cell;
  }

  /** On a small screen, what has just come to wait for this person may be scrolled away. */
  #bringIntoSight(ownBoard) {
    const { glow, pick } = this.#visit.mirror.personal;
    const target = this.#cells.get(glow[0])?.element ?? this.#boards.get(pick?.group)?.element ?? ownBoard;
    if (target && target !== this.#wanted && byId("room").dataset.view === "flat") {
      this.showAside(byId("other-groups").contains(target));
      if (glow.length && !byId("own-groups").contains(target)) target.scrollIntoView({ block: "nearest", inline: "nearest" });
    }
    this.#wanted = target;
  }
}
