// Guests who wait to be let in under the name of someone absent, in any of this host's rooms.

import { t } from "../../client/words.js";
import { post } from "./api.js";
import { button, fill, make, told } from "./dom.js";
import { part } from "./parts.js";
import { shell } from "./shell.js";

/** @param {import("./shell.js").ListedRoom[]} rooms */
export function showAsks(rooms) {
  const asks = rooms.flatMap(({ name: room, asks: waiting }) => waiting.map((ask) => ({ ...ask, room })));
  // One at a time, so that a second one neither covers the page nor moves the buttons of the first.
  fill(part("asks"), asks.slice(0, 1), row);
}

/** @param {{room: string, name: string, number: string}} ask */
function row({ room, name, number }) {
  const answer = (/** @type {boolean} */ yes) =>
    told(() => post(`rooms/${room}/asks/${number}`, { yes }).finally(shell.refresh));
  const buttons = [button(t("ask_yes", { name }), answer(true), "main"), button(t("ask_no"), answer(false))];
  const text = make("p", {}, t("ask_text", { name, room, number }));
  return make("li", { className: "card" }, text, make("div", { className: "row" }, ...buttons));
}
