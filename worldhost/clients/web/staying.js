// Keeps a phone in the game: its guest is remembered from week to week, and its screen stays on.

import { touchOnly } from "./dom.js";

/** Browsers hold a screen awake on https alone. Elsewhere the daemon is asked to wait longer for this phone. */
export const dozes = () => touchOnly.matches && !navigator.wakeLock;

/** @param {import("./visit.js").Visit} visit */
export function stayInTheGame(visit) {
  const stayAwake = () => {
    if (touchOnly.matches && visit.inside && !document.hidden) navigator.wakeLock?.request("screen").catch(() => {});
  };
  document.addEventListener("visibilitychange", stayAwake);
  visit.on("entered", (/** @type {{token: string, key?: string}} */ { token, key }) => {
    if (!key) fetch("remembered", { method: "POST", body: token }).catch(() => {});
    setTimeout(stayAwake);
  });
}

/** @returns {Promise<{name: string, token: string} | null>} who this browser was here, if its page has forgotten */
export const remembered = () =>
  fetch("remembered")
    .then((reply) => reply.json())
    .catch(() => null);
