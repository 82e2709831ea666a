// One group in the flat view: a titled grid or list, which is a single stop for Tab.

import { element, setChildren, setText } from "../dom.js";
import { Following } from "./following.js";

export class Board {
  #heading = element("h2");
  #body = element("div");
  #pan = element("div", "pan", this.#body);
  element = element("section", "board", this.#heading, this.#pan);
  following = new Following(this.#pan);
  isWall = false; // a square of cubes to click, which is shown whole and can be zoomed
  #rows = []; // of the cells that can take the focus
  #plan = "";
  #stop = null; // the one element that Tab reaches

  constructor() {
    this.#body.addEventListener("focusin", ({ target }) => this.#setStop(target));
    this.#body.addEventListener("keydown", (event) => this.#press(event));
  }

  /** `cells` are in reading order. */
  show({ id, title, columns = 0 }, cells) {
    setText(this.#heading, title);
    this.element.dataset.group = id;
    this.#body.setAttribute("aria-label", title);
    const places = cells.map((cell) => [cell.prop.id, cell.prop.row, cell.prop.column, cell.prop.size, canFocus(cell)]);
    const plan = JSON.stringify([columns, places]);
    if (plan === this.#plan) return;
    this.#plan = plan;

    const focused = this.#body.contains(document.activeElement);
    const rows = columns ? rowsOf(cells) : cells.map((cell) => [cell]);
    this.isWall = columns > 3 && rows.length === columns && cells.length === columns ** 2 && cells.some(({ prop }) => prop.clickable);
    this.element.classList.toggle("wall", this.isWall);
    if (columns) this.#layGrid(rows, cells);
    else this.#layList(cells);
    this.#rows = rows.map((row) => row.filter(canFocus)).filter((row) => row.length);
    const stops = this.#rows.flat().map((cell) => cell.element);
    this.#setStop(stops.includes(this.#stop) ? this.#stop : stops[0]);
    for (const stop of stops) stop.tabIndex = stop === this.#stop ? 0 : -1;
    if (focused) this.focus({ preventScroll: true });
  }

  focus(options) {
    this.#stop?.focus(options);
    return Boolean(this.#stop);
  }

  /** Columns keep the proportions that they have on the stage. Rows are as high as reading or tapping needs. */
  #layGrid(rows, cells) {
    const columns = [...new Set(cells.map(({ prop }) => prop.column))].sort((a, b) => a - b);
    const extent = (some, axis) => Math.max(...some.map(({ prop }) => prop.size[axis]));
    const widths = columns.map((column) => extent(cells.filter(({ prop }) => prop.column === column), 0));
    const width = widths.reduce((sum, one) => sum + one);
    const body = this.#become("grid");
    body.style.setProperty("--columns", widths.map((one) => `minmax(0, ${(100 * one) / width}fr)`).join(" "));
    this.element.style.setProperty("--tiles", width / Math.min(...widths));
    const holder = ({ prop, element: tile }) => {
      const node = withRole("gridcell", tile);
      const column = columns.indexOf(prop.column);
      node.style.gridColumn = column + 1;
      node.style.width = `${(100 * prop.size[0]) / widths[column]}%`;
      return node;
    };
    const kind = (row) => (row.some(({ prop }) => prop.clickable) ? "keys" : row.some(canFocus) ? "" : "captions");
    const { scrollLeft, scrollTop } = this.#pan;
    body.replaceChildren(...rows.map((row) => Object.assign(withRole("row", ...row.map(holder)), { className: kind(row) })));
    if (scrollLeft || scrollTop) this.#pan.scrollTo(scrollLeft, scrollTop);
  }

  #layList(cells) {
    const items = cells.map(({ element: row }) =>
      row.parentNode?.parentNode === this.#body ? row.parentNode : withRole("listitem", row),
    );
    setChildren(this.#become("list"), items);
  }

  #become(role) {
    this.#body.setAttribute("role", role);
    return this.#body;
  }

  #setStop(node) {
    if (this.#stop?.hasAttribute("tabindex")) this.#stop.tabIndex = -1;
    this.#stop = node ?? null;
    if (node) node.tabIndex = 0;
  }

  #press(event) {
    if (event.altKey || event.metaKey) return;
    if (event.key === "Enter" || event.key === " ") {
      if (!event.repeat) event.target.click();
    } else {
      const next = neighbour(this.#rows, event.target, event.key, event.ctrlKey);
      if (!next) return;
      next.element.focus();
    }
    event.preventDefault();
  }
}

const canFocus = (cell) => cell.element.hasAttribute("tabindex");

function rowsOf(cells) {
  const rows = new Map();
  for (const cell of cells) rows.set(cell.prop.row, [...(rows.get(cell.prop.row) ?? []), cell]);
  return [...rows.values()];
}

function withRole(role, ...children) {
  const node = element("div", "", ...children);
  node.setAttribute("role", role);
  return node;
}

/** The cell that a key leads to. At an edge that is the same cell. */
function neighbour(rows, from, key, control) {
  const y = rows.findIndex((row) => row.some((cell) => cell.element === from));
  if (y < 0) return null;
  const row = rows[y];
  const x = row.findIndex((cell) => cell.element === from);
  const away = (cell) => Math.abs(cell.prop.column - row[x].prop.column);
  const inRow = (other = row) => other.reduce((best, cell) => (away(cell) < away(best) ? cell : best));
  const whole = control || row.length === 1;
  return {
    ArrowLeft: row[x - 1] ?? row[x],
    ArrowRight: row[x + 1] ?? row[x],
    ArrowUp: inRow(rows[y - 1]),
    ArrowDown: inRow(rows[y + 1]),
    PageUp: inRow(rows[0]),
    PageDown: inRow(rows.at(-1)),
    Home: (whole ? rows[0] : row)[0],
    End: (whole ? rows.at(-1) : row).at(-1),
  }[key];
}
