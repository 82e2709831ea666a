// Tells a screen reader what happens: new lines, one's own move and a lost connection. Never the clock.

import { byId, element } from "../dom.js";
import { t } from "../words.js";

const KEPT = 30;

export function announce(visit) {
  let told = "";

  visit.on("line", ({ name, text }) => {
    if (name !== visit.mirror.welcome?.name) tell("news", name ? `${name}: ${text}` : text);
  });
  visit.on("unsaid", () => byId("news").replaceChildren());
  visit.on("change", () => {
    const urgent = visit.trouble || visit.mirror.personal.your_move ? visit.prompt || t("your_move") : "";
    if (urgent && urgent !== told) tell("urgent-news", urgent);
    told = urgent;
  });
}

function tell(id, text) {
  const region = byId(id);
  region.append(element("p", "", text));
  if (region.childElementCount > KEPT) region.firstChild.remove();
}
