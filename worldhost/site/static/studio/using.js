// What is done with a finished board: playing it, trying it, printing its key and downloading it.

import { keep, recall } from "../../client/room/storage.js";
import { t } from "../../client/words.js";
import { download, get, post, postOrAsk } from "../console/api.js";
import { button, closeSheet, make, openSheet, save, toast } from "../console/dom.js";
import { chooser, labelled } from "../console/parts.js";
import { busy, limits, once, pathOf, refusal } from "./common.js";

const LETTER_PAPER = /-(US|CA|MX|PH|CL|CO)$/;

/** @param {string} title */
const fileName = (title) => title.replace(/[^\p{L}\p{M}\p{N}]+/gu, "-").replace(/^-|-$/g, "") || "board";

/**
 * With the settings that the room has, if it plays this game.
 * @param {string} id
 * @param {string} title
 */
export async function offerPlay(id, title) {
  await post(`${pathOf(id)}/ready`);
  /** @type {{name: string, open: boolean}[]} */
  const rooms = await get("rooms");
  const names = rooms.filter(({ open }) => open).map(({ name }) => name);
  if (!names.length) throw refusal(t("play_no_room"));
  const room = chooser(names.map((name) => [name, name]));
  room.value = names.find((name) => name === recall("console room", "sessionStorage")) ?? names[0];

  async function chosen() {
    const { next } = await get(`rooms/${room.value}`);
    return { game: limits.game, board: id, settings: next.game === limits.game ? next.settings : {} };
  }

  async function toConsole() {
    keep("console room", room.value, "sessionStorage");
    keep("console tab", "run", "sessionStorage");
    location.assign("../");
  }

  // A refusal is told in a toast, which would lie behind the sheet.
  const now = once(async () => {
    closeSheet();
    await postOrAsk(`rooms/${room.value}/play`, await chosen(), t("break_off"), toConsole);
  });
  const later = once(async () => {
    closeSheet();
    await post(`rooms/${room.value}/evening`, { add: [await chosen()] });
    toast(t("added_to_evening"));
  });
  const actions = make("div", { className: "row" }, button(t("play_now"), now, "main"), button(t("add_to_evening"), later));
  openSheet(t("play_title", { title }), t("cancel"), labelled(t("room"), room), actions);
}

/** @param {string} id */
export async function tryBoard(id) {
  const { room } = await busy(t("busy_trying"), () => post(`${pathOf(id)}/try`));
  // A tab of its own does not get the host key, so its visitor is a player.
  const link = make("a", { href: `../../r/${room}/`, target: "_blank", rel: "noopener", className: "button main" }, t("try_open"));
  link.onclick = () => setTimeout(closeSheet);
  openSheet(t("board_try"), t("close"), make("p", {}, t("try_text")), link);
  link.focus();
}

/**
 * @param {string} id
 * @param {string} title
 */
export async function printKey(id, title) {
  const paper = LETTER_PAPER.test(navigator.language) ? "letter" : "a4";
  save(`${fileName(title)}.pdf`, await busy(t("busy_printing"), () => download(`${pathOf(id)}/key.pdf?paper=${paper}`)));
}

/**
 * @param {string} id
 * @param {string} title
 */
export async function downloadBoard(id, title) {
  save(`${fileName(title)}.yaml`, await download(`${pathOf(id)}/board.yaml`));
}
