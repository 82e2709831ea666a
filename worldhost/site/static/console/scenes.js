// The room's scene, chosen by its picture, and the host's own picture in it. Both act at once.

import { t } from "../../client/words.js";
import { get, post, upload } from "./api.js";
import { make, told } from "./dom.js";
import { part } from "./parts.js";
import { shell } from "./shell.js";

/** @typedef {{scenes: [name: string, preview: string][], chosen: string, has_place: boolean, picture: string}} Scenes */

const file = /** @type {HTMLInputElement} */ (part("picture-file"));

export async function showScenes() {
  const room = shell.room;
  /** @type {Scenes} */
  const { scenes, chosen, has_place: hasPlace, picture } = await get(`rooms/${room}/scene`);
  if (room !== shell.room) return;
  const hadFocus = part("scenes").contains(document.activeElement);
  part("scenes").replaceChildren(...scenes.map(([name, preview]) => choice(name, preview, name === chosen)));
  if (hadFocus) part("scenes").querySelector(/** @type {"input"} */ ("input:checked"))?.focus();
  part("own-picture").hidden = !hasPlace;
  part("hung").replaceChildren(...(picture ? [make("img", { src: picture, alt: t("picture_own") })] : []));
  part("take-down").hidden = !picture;
}

/**
 * @param {string} name "" for the config's own file
 * @param {string} src
 * @param {boolean} checked
 */
function choice(name, src, checked) {
  const onchange = told(() => post(`rooms/${shell.room}/scene`, { name }).finally(showScenes));
  const input = make("input", { type: "radio", name: "scene", checked, onchange });
  return make("label", {}, src && make("img", { src, alt: "" }), make("span", {}, input, t("scene_name", { name })));
}

part("hang").onclick = () => file.click();
file.onchange = told(async () => {
  const [chosen] = file.files ?? [];
  if (chosen) await upload(`rooms/${shell.room}/picture`, chosen).finally(() => (file.value = ""));
  await showScenes();
});
part("take-down").onclick = told(async () => {
  await post(`rooms/${shell.room}/picture/remove`);
  await showScenes();
  part("hang").focus();
});
