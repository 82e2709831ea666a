// A card for each other world that the room can stand in. What it says and asks comes from that world's adapter.

import { t } from "../../client/words.js";
import { download, get, post } from "./api.js";
import { button, make, onSubmit, save, tag, toast, told } from "./dom.js";
import { chooser, labelled, part, showLink } from "./parts.js";
import { shell } from "./shell.js";

/**
 * @typedef {{name: string, label: string, value: string, options: [string, string][], is_secret: boolean}} Field
 * @typedef {{name: string, title: string, steps: string[], fields: Field[], links: [string, string][],
 *   wants_screen: boolean, download: string, on: boolean, up: boolean}} Card
 */

export async function showWorlds() {
  const room = shell.room;
  /** @type {Card[]} */
  const cards = await get(`rooms/${room}/worlds`);
  if (room === shell.room) part("other-worlds").replaceChildren(...cards.map((each) => card(each, each.on)));
}

/**
 * @param {Card} world
 * @param {boolean} open
 * @returns {HTMLElement}
 */
function card(world, open) {
  const path = `rooms/${shell.room}/worlds/${world.name}`;
  const inputs = world.fields.map(input);
  const actions = [
    ...(inputs.length ? [make("button", { className: "main" }, t(world.on ? "save" : "world_go_on"))] : []),
    ...(world.on && world.wants_screen ? [button(t("world_overlay"), showOverlay)] : []),
    ...(world.on && world.download ? [button(world.download, told(() => saveDownload(path, world.name)))] : []),
    ...(world.on && inputs.length ? [button(t("world_leave"), told(() => post(`${path}/leave`).then(showWorlds)), "danger")] : []),
  ];
  const form = make(
    "form",
    {},
    make(world.steps.length > 1 ? "ol" : "div", { className: "points faint" }, ...world.steps.map((step) => make(world.steps.length > 1 ? "li" : "p", {}, step))),
    ...world.links.map(([label, href]) => make("p", {}, make("a", { href, target: "_blank", rel: "noreferrer" }, label))),
    ...world.fields.map(({ label }, index) => labelled(label, inputs[index])),
    make("p", { className: "error", role: "alert" }),
    make("div", { className: "row" }, ...actions),
  );
  const heading = make("summary", { translate: false }, world.title, " ", ...(world.on ? [tag(t("world_on"), "gold")] : []));
  const whole = make("details", { className: "card narrow", open }, heading, form);
  onSubmit(form, async () => {
    whole.replaceWith(card(await post(path, Object.fromEntries(inputs.map(({ name, value }) => [name, value]))), true));
  });
  return whole;
}

/**
 * @param {Field} field
 * @returns {HTMLInputElement | HTMLSelectElement}
 */
function input({ name, value, options, is_secret: isSecret }) {
  if (!options.length) return make("input", { name, value, type: isSecret ? "password" : "text", autocomplete: "off" });
  const field = Object.assign(chooser(options), { name });
  if (options.some(([each]) => each === value)) field.value = value;
  return field;
}

function showOverlay() {
  const address = new URL(`../r/${shell.room}/screen?overlay${new URL(shell.view?.screen ?? "").hash}`, location.href);
  showLink(t("world_overlay"), t("world_overlay_text"), address.href);
}

/**
 * @param {string} path
 * @param {string} world
 */
async function saveDownload(path, world) {
  toast(t("world_pack_making"));
  save(`${shell.room}-${world}.zip`, await download(`${path}/download`));
}
