// The wall as it will lie, what there is to say of it, and the author's own pictures.

/** @import { Draft } from "./draft.js" */
/** @import { Content, Cube, Remark } from "./types.js" */

import { t } from "../../client/words.js";
import { post, upload } from "../console/api.js";
import { button, fill, make, named, reasonOf, toast, told, write } from "../console/dom.js";
import { part } from "../console/parts.js";
import { busy, bytesOf, fetched, isNews, limits, pathOf, remarkItem } from "./common.js";

const grid = part("wall");

/** @type {Draft} */
let draft;
/** @type {Remark[]} from the last laying, and from pictures that were refused */
let advice = [];
/** @type {Record<string, string>} */
let images = {};
let lit = "";
let isLayWaiting = false;
let laying = Promise.resolve();

/** @param {Draft} opened */
export function openWall(opened) {
  [draft, advice, images] = [opened, [], {}];
  isNews(part("own-pictures"), []);
}

export function showWall() {
  const { wall, stale, pictures, remarks, content } = draft.view;
  if (isNews(part("own-pictures"), pictures)) fetchImages();
  grid.hidden = !wall;
  grid.classList.toggle("stale", stale);
  if (isNews(grid, [wall, Object.keys(images)]) && wall) {
    grid.style.setProperty("--size", String(wall.size));
    grid.replaceChildren(...wall.cubes.map(cubeOf));
    light(lit);
  }
  write(part("facts"), wall ? `${t("wall_facts", wall)} · ${t("wall_minutes", wall)}` : "");

  const count = content.rows.filter((row) => row.answer.trim()).length - (wall?.words ?? 0);
  const state = !wall ? t("wall_none") : stale ? t("wall_stale") : count > 0 ? t("wall_lacks", { count }) : "";
  write(part("wall-state"), state);
  part("wall-state").hidden = !state;
  part("wall-state").classList.toggle("urgent", stale);
  write(part("lay"), t(wall ? "lay_again" : "lay"));
  part("lay").classList.toggle("main", !wall || stale);
  part("play").classList.toggle("main", Boolean(wall) && !stale);
  for (const use of part("uses").children) use.setAttribute("aria-disabled", String(!wall || stale));
  part("bare").hidden = !content.rows.some((row) => row.answer) || content.rows.some((row) => row.clue);

  const general = [...advice, ...remarks.filter(({ row }) => !row)];
  const resize = (/** @type {number} */ size) => button(t("use_size", { size }), () => lay({ size }));
  fill(part("advice"), general, (/** @type {Remark} */ each) => remarkItem(each, each.size !== null && resize(each.size)));
  fill(part("pictures"), pictures.filter((face) => face in images), pictureItem);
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
    advice = draft.view.advice ?? [];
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

/** @param {File[]} files */
export async function addPictures(files) {
  const opened = draft;
  /** @type {HTMLDetailsElement} */ (part("own-pictures")).open = true;
  advice = [];
  for (const [index, file] of files.entries()) {
    if (opened.view.pictures.length >= limits.pictures) return toast(t("pictures_full", { count: limits.pictures }));
    try {
      const bytes = await bytesOf(file, limits.picture);
      const add = () => opened.change((path) => upload(`${path}/pictures?${new URLSearchParams({ name: file.name })}`, bytes));
      await busy(t("busy_pictures", { number: index + 1, count: files.length }), add);
    } catch (error) {
      const reason = reasonOf(error);
      const text = reason.includes(file.name) ? reason : t("picture_refused", { name: file.name, reason });
      if (opened === draft) advice.push({ level: "skipped", text, row: "", size: null, line: null });
      showWall();
    }
  }
}

async function fetchImages() {
  const opened = draft;
  try {
    const found = await fetched(`${pathOf(draft.id)}/pictures`);
    if (opened !== draft) return;
    images = { ...images, ...found };
    showWall();
  } catch {
    isNews(part("own-pictures"), null); // the next showing tries again
  }
}

/** @param {Cube} cube */
function cubeOf({ text = "", picture = "", colour = "", ink = "", row = "", first = false }) {
  const isOwn = draft.view.pictures.includes(picture);
  const src = isOwn ? images[picture] : picture && `../../picture?${new URLSearchParams({ name: picture })}`;
  const className = first ? "first" : picture && "picture";
  /** @type {HTMLElement} */
  const cube = make("span", { className, translate: false }, src ? make("img", { src, alt: "" }) : text);
  Object.assign(cube.style, { background: colour, color: ink });
  if (row) cube.dataset.row = row;
  return cube;
}

/** @param {string} face */
function pictureItem(face) {
  const title = face.replace(/^.*\/|(-[0-9a-f]{8})?\.\w+$/g, "");
  const remove = told(() => draft.change((path) => post(`${path}/pictures/remove`, { face })));
  const shown = named(button("×", remove), t("action_on", { action: t("row_remove"), title }));
  shown.prepend(make("img", { src: images[face], alt: "" }));
  return make("li", {}, shown);
}
