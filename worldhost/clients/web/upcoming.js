// The countdown to the room's next evening, wherever the page has a place for it.

/** @import { Visit } from "./room/types.js" */

import { element, setText } from "./dom.js";
import { clockText } from "./room/mirror.js";
import { onLanguage, t } from "./words.js";

const DAY_SECONDS = 86400;

/** @param {Visit} visit */
export function countDown(visit) {
  /** @type {{at: Date, due: number} | null} */
  let next = null;
  let [timer, phase] = [0, ""];

  function show() {
    clearTimeout(timer);
    const left = next ? (next.due - Date.now()) / 1000 : 0;
    for (const place of document.querySelectorAll(".upcoming")) {
      place.toggleAttribute("hidden", left <= 0);
      if (!next || left <= 0) continue;
      if (!place.firstChild) {
        place.append(element("span"), element("b"), Object.assign(element("a"), { href: "evening.ics" }));
      }
      const days = Math.round(left / DAY_SECONDS);
      const soon = left < DAY_SECONDS ? t("upcoming_in", { time: clockText(left) }) : t("upcoming_in_days", { days });
      const texts = [t("upcoming_at", { at: next.at }), soon, t("upcoming_calendar")];
      texts.forEach((text, index) => setText(place.children[index], text));
    }
    if (left > 0) timer = window.setTimeout(show, left < DAY_SECONDS + 60 ? (left % 1) * 1000 + 10 : 60_000);
  }

  /** The daemon counts the seconds, since this device's clock may be wrong. */
  async function ask() {
    const reply = await fetch("next").then((response) => response.json()).catch(() => null);
    next = reply?.at ? { at: new Date(reply.at), due: Date.now() + reply.seconds * 1000 } : null;
    show();
  }

  visit.on("change", () => {
    const now = visit.mirror.bulletin?.phase ?? "";
    if (now !== phase && now !== "play") ask();
    phase = now;
  });
  onLanguage(show);
  ask();
}
