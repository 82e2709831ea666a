// The wall as it will lie, and what there is to say of it.

/** @import { Draft } from "./draft.js" */
/** @import { Content, Cube, Remark } from "./types.js" */

import { t } from "../../client/words.js";
import { post } from "../console/api.js";
import { button, fill, make, told, write } from "../console/dom.js";
import { part } from "../console/parts.js";
import { busy, isNews, remarkItem, same } from "./common.js";
import { builtInAddress, images } from "./pictures.js";

const grid = part("wall");

/** @type {Draft} */
let draft;
/** @type {Remark[]} from the last laying */
let advice = [];
/** @type {Content | null} that the advice is about */
let advised = null;
let lit = "";
let isLayWaiting = false;
let laying = Promise.resolve();

/** @param {Draft} opened */
export function openWall(opened) {
  [draft, advice] = [opened, []];
}

export function showWall() {
  const { wall, stale, remarks, content } = draft.view;
  if (advice.length && !same(advised, content)) advice = [];
  grid.hidden = !wall;
  grid.classList.toggle("stale", stale);
  if (isNews(grid, [wall, Object.keys(images)]) && wall) {
    grid.style.setProperty("--size", String(wall.size));
    grid.replaceChildren(...wall.cubes.map(cubeOf));
    light(lit);
  }
  write(part("facts"), wall ? `${t("wall_facts", wall)} · ${t("wall_minutes", wall)}` : "");

  const count = content.rows.filter((row) => row.answer.trim()).length - (wall?.words ?? 0);
  const state = !wall ? t("wall_none") : stale ? t("mark_stale") : count > 0 ? t("wall_lacks", { count }) : "";
  write(part("wall-state"), state);
  part("wall-state").hidden = !state;
  part("wall-state").classList.toggle("urgent", stale);
  write(part("lay"), t(wall ? "lay_again" : "lay"));
  part("lay").classList.toggle("main", !wall || stale);
  part("play").classList.toggle("main", Boolean(wall) && !stale);
  for (const use of part("uses").children) use.setAttribute("aria-disabled", String(!wall || stale));
  part("bare").hidden = !content.rows.some((row) => row.answer) || content.rows.some((row) => row.clue);

  const general = [...advice, ...remarks.filter(({ row }) => !row)];
  fill(part("advice"), general, remarkWithRemedy);
}

/** @param {Remark} remark it gets a button if another size of wall would mend it */
export function remarkWithRemedy(remark) {
  const { size } = remark;
  return remarkItem(remark, size !== null && button(t("use_size", { size }), () => lay({ size })));
}

/**
 * With these wishes. Of those that come while it is at work, one more laying takes care.
 * @param {Partial<Content>} [wishes]
 */
export function lay(wishes) {
  const opened = draft;
  if (wishes) draft.edit(wishes);
  if (isLayWaiting) return laying;
  isLayWaiting = true;
  const work = async () => {
    isLayWaiting = false;
    await opened.change((path, revision) => post(`${path}/lay`, { revision }));
    if (opened !== draft) return;
    [advice, advised] = [draft.view.advice ?? [], draft.view.content];
    showWall();
  };
  laying = laying.then(told(() => busy(t("busy_laying"), work)));
  return laying;
}

/** @param {string} row the id of the word to point out */
export function light(row) {
  lit = row;
  for (const cube of grid.children) cube.classList.toggle("lit", Boolean(row) && cube.getAttribute("data-row") === row);
}

/** @param {Cube} cube */
function cubeOf({ text = "", picture = "", colour = "", ink = "", row = "", first = false }) {
  const isOwn = draft.view.pictures.includes(picture);
  const src = isOwn ? images[picture] : picture && builtInAddress(picture);
  const className = first ? "first" : picture && "picture";
  /** @type {HTMLElement} */
  const cube = make("span", { className, translate: false }, src ? make("img", { src, alt: "" }) : text);
  Object.assign(cube.style, { background: colour, color: ink });
  if (row) cube.dataset.row = row;
  return cube;
}
