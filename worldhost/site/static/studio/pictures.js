// The pictures that the author chooses: their own, and built-in ones.

/** @import { Draft } from "./draft.js" */

import { t } from "../../client/words.js";
import { post, upload } from "../console/api.js";
import { button, fill, make, nameOf, named, reasonOf, toast, told, write } from "../console/dom.js";
import { part } from "../console/parts.js";
import { busy, bytesOf, fetched, isNews, limits, offerRename, offerUndo, pathOf, remarkItem } from "./common.js";

const files = /** @type {HTMLInputElement} */ (part("picture-files"));
const picker = /** @type {HTMLDialogElement} */ (part("picker"));
const find = /** @type {HTMLInputElement} */ (part("picker-find"));
const boxes = [...part("built-in").querySelectorAll("input")];

/** @type {Draft} */
let draft;
/** @type {Record<string, string>} the author's own, by face */
export let images = {};
let onImages = () => {};

/** @param {Draft} opened @param {() => void} whenFetched */
export function openPictures(opened, whenFetched) {
  [draft, images, onImages] = [opened, {}, whenFetched];
  isNews(part("own-pictures"), []);
  part("refused-pictures").replaceChildren();
}

export function showPictures() {
  const [{ pictures, wall }, { picked }] = [draft.view, draft.content];
  if (isNews(part("own-pictures"), pictures)) fetchImages();
  fill(part("pictures"), [...pictures.filter((face) => face in images), ...picked], pictureItem);
  for (const box of boxes) box.checked = picked.includes(box.value);
  write(part("picked"), wall ? t("pictures_picked", { count: picked.length + pictures.length, pairs: wall.pairs }) : "");
}

/** @param {string} face of a picture that is not the author's own */
export const builtInAddress = (face) => `../../picture?${new URLSearchParams({ name: face })}`;

/** @param {File[]} given */
export async function addPictures(given) {
  const opened = draft;
  /** @type {HTMLDetailsElement} */ (part("own-pictures")).open = true;
  part("refused-pictures").replaceChildren();
  for (const [index, file] of given.entries()) {
    if (opened.view.pictures.length >= limits.pictures) return toast(t("pictures_full", { count: limits.pictures }));
    try {
      const bytes = await bytesOf(file, limits.picture);
      const add = () => opened.change((path) => upload(`${path}/pictures?${new URLSearchParams({ name: file.name })}`, bytes));
      await busy(t("busy_pictures", { number: index + 1, count: given.length }), add);
    } catch (error) {
      const reason = reasonOf(error);
      const text = reason.includes(file.name) ? reason : t("picture_refused", { name: file.name, reason });
      if (opened === draft) part("refused-pictures").append(remarkItem({ level: "skipped", text, row: "", size: null, line: null }));
    }
  }
}

async function fetchImages() {
  const opened = draft;
  try {
    const found = await fetched(`${pathOf(draft.id)}/pictures`);
    if (opened !== draft) return;
    images = { ...images, ...found };
    showPictures();
    onImages();
  } catch {
    isNews(part("own-pictures"), null); // the next showing tries again
  }
}

/**
 * @param {string} face
 * @param {boolean} isPicked
 */
function pick(face, isPicked) {
  const others = draft.content.picked.filter((each) => each !== face);
  if (isPicked && others.length >= limits.pictures) toast(t("pictures_full", { count: limits.pictures }));
  else draft.edit({ picked: isPicked ? [...others, face] : others });
  showPictures();
}

/** @param {string} face */
function pictureItem(face) {
  const box = boxes.find(({ value }) => value === face);
  const title = box?.parentElement?.textContent?.trim() ?? face.replace(/^.*\/|(-[0-9a-f]{8})?\.\w+$/g, "");
  const look = [make("img", { src: images[face] ?? builtInAddress(face), alt: "" }), nameOf(title)];
  const shown = box ? make("span") : named(button("", () => rename(face, title)), t("action_on", { action: t("board_rename"), title }));
  shown.append(...look);
  const remove = told(async () => {
    const image = images[face];
    if (image) await draft.change((path) => post(`${path}/pictures/remove`, { face }));
    else pick(face, false);
    offerUndo(t("row_removed", { answer: title }), async () => {
      if (!image) return pick(face, true);
      const bytes = Uint8Array.from(atob(image.split(",")[1]), (letter) => letter.charCodeAt(0));
      return addPictures([new File([bytes], `${title}.png`)]);
    });
  });
  return make("li", {}, shown, named(button("×", remove, "remove"), t("action_on", { action: t("row_remove"), title })));
}

/**
 * @param {string} face
 * @param {string} title
 */
function rename(face, title) {
  const send = (/** @type {string} */ name) => draft.change((path) => post(`${path}/pictures/rename`, { face, name }));
  offerRename({ label: t("picture_name"), value: title, maxLength: 40 }, send, make("img", { src: images[face], alt: "" }));
}

part("add-pictures").onclick = () => files.click();
files.onchange = told(async () => {
  const given = [...(files.files ?? [])];
  files.value = "";
  await addPictures(given);
});
part("pick-pictures").onclick = () => picker.showModal();
for (const box of boxes) box.onchange = () => pick(box.value, box.checked);
find.oninput = () => {
  const wanted = find.value.trim().toLowerCase();
  for (const label of part("built-in").querySelectorAll("label")) label.hidden = !label.textContent?.toLowerCase().includes(wanted);
};
