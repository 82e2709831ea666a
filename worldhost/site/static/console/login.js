// What the console and the studio both begin with: the host's key, the parts of every page, and their words.

import { forgetHostKey, keep, takeHostKey } from "../../client/room/storage.js";
import { guardTaps } from "../../client/taps.js";
import { loadWords, t } from "../../client/words.js";
import {} from "../pages.js";
import { host } from "./api.js";
import { onSubmit, reasonOf, write } from "./dom.js";
import { part } from "./parts.js";

export const WRONG_KEY = 401;

/**
 * @param {string[]} parts of the words
 * @param {() => Promise<void>} load shows the page for the key that it has now
 */
export function begin(parts, load) {
  onSubmit(part("login"), async (/** @type {{key: HTMLInputElement}} */ { key }) => {
    const typed = key.value.trim();
    host.key = new URLSearchParams(typed.split("#")[1]).get("key") ?? typed;
    keep("host key", host.key, "sessionStorage");
    key.value = "";
    await load();
  });
  for (const each of document.querySelectorAll("[data-close]")) each.addEventListener("click", () => each.closest("dialog")?.close());
  host.key = takeHostKey();
  guardTaps();
  return loadWords(parts, document.documentElement.lang);
}

/**
 * @param {any} error of a call. A wrong key is forgotten.
 * @param {() => void} showLogin
 */
export function showFailure(error, showLogin) {
  part("offline").hidden = error.status === WRONG_KEY;
  if (error.status !== WRONG_KEY) return write(part("offline"), t("keeps_trying", { reason: reasonOf(error) }));
  host.key = "";
  forgetHostKey();
  showLogin();
  write(part("login").querySelector(".error"), t("wrong_key"));
}
