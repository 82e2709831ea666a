// The flat view: each group of props as a grid or a list. Behind the 3D view it stays, unseen, for the
// keyboard and for screen readers.

import { byId, lessMotion, setChildren } from "../dom.js";
import { Board } from "./board.js";
import { Cell } from "./cell.js";

export class FlatView {
  element = byId("flat");
  #visit;
  #boards = new Map(); // by group, in the order shown
  #cells = new Map(); // by prop
  #snapshots = 0;
  #wanted = null; // what was last brought into sight

  constructor(visit) {
    this.#visit = visit;
    visit.on("change", () => this.#show());
    visit.on("tick", () => this.#tick());
    this.element.addEventListener("click", ({ target }) => {
      const prop = visit.props.get(target.closest("[data-prop]")?.dataset.prop);
      if (prop) visit.click(prop);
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

  /** Scrolls to it, and within it to what was last touched. */
  showMainBoard() {
    const board = byId("main-group");
    board.querySelector('[tabindex="0"]')?.scrollIntoView({ block: "center", inline: "center" });
    board.scrollIntoView({ block: "nearest" });
  }

  #show() {
    const { groups, personal } = this.#visit.mirror;
    const [old, oldCells] = [this.#boards, this.#cells];
    const hadFocus = this.element.contains(document.activeElement);
    const members = this.#members();
    [this.#boards, this.#cells] = [new Map(), new Map()];
    for (const group of [...personal.groups, ...groups]) {
      if (!members.has(group.id) || this.#boards.has(group.id)) continue;
      const board = old.get(group.id) ?? new Board();
      const tile = Boolean(group.columns);
      const props = members.get(group.id).filter((prop) => tile || prop.label || this.#visit.canClick(prop));
      if (!props.length) continue;
      board.show(group, props.map((prop) => this.#fill(oldCells.get(prop.id) ?? new Cell(), prop, tile)));
      this.#boards.set(group.id, board);
    }
    this.#snapshots = this.#visit.snapshots;

    const shown = (some) => some.flatMap(({ id }) => this.#boards.get(id)?.element ?? []);
    const own = shown(personal.groups);
    const main = shown(groups.slice(0, 1)).filter((board) => !own.includes(board));
    setChildren(byId("own-groups"), own);
    setChildren(byId("main-group"), main);
    setChildren(byId("other-groups"), shown(groups.slice(1)).filter((board) => !own.includes(board)));
    if (hadFocus && !this.element.contains(document.activeElement)) this.focus();
    this.#bringIntoSight(own[0]);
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
    const state = {
      tile,
      pickable: visit.canPick(prop),
      clickable: visit.canClick(prop),
      picked: visit.picked.includes(prop.id),
      glowing: visit.mirror.personal.glow.includes(prop.id),
    };
    cell.show(prop, state, this.#snapshots === visit.snapshots);
    this.#cells.set(prop.id, cell);
    return cell;
  }

  /** On a small screen, what has just come to wait for this person may be scrolled away. */
  #bringIntoSight(ownBoard) {
    const { glow, pick } = this.#visit.mirror.personal;
    const target = this.#cells.get(glow[0])?.element ?? this.#boards.get(pick?.group)?.element ?? ownBoard;
    if (target !== this.#wanted && byId("room").dataset.view === "flat") {
      target?.scrollIntoView({ block: "nearest", inline: "nearest", behavior: lessMotion.matches ? "auto" : "smooth" });
    }
    this.#wanted = target;
  }
}
