// The button that wears one's mask. What it opens is fetched only when it is pressed.

import { byId } from "../dom.js";
import { pictured } from "../masks.js";
import { language, loadWords, t } from "../words.js";

/** @param {any} visit */
export function offerFigure(visit) {
  const button = /** @type {HTMLElement} */ (byId("figure"));
  const me = () => visit.mirror.people.get(visit.mirror.welcome.you) ?? {};
  visit.on("change", () => button.dataset.symbol !== (me().mask ?? "🎭") && pictured(button, me().mask ?? "🎭"));
  button.addEventListener("click", () => {
    Promise.all([import(new URL("tray.js", import.meta.url).href), loadWords(["screen"], language())])
      .then(([{ openTray }]) => openTray(visit, me()))
      .catch(() => visit.note(t("connection_lost")));
  });
}
