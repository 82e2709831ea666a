// The switch of language. The page and the daemon keep one and the same choice, whichever of them was told.

/** @import { Visit } from "./room/types.js" */

import { language, languages, onLanguage, switchLanguage } from "./words.js";

/** @param {Visit} visit */
export function offerLanguages(visit) {
  const switches = /** @type {HTMLSelectElement[]} */ ([...document.querySelectorAll("select.language")]);
  let untold = false; // chosen here, and the daemon does not know yet

  function show() {
    for (const one of switches) one.value = language();
  }

  function tell() {
    if (!untold || !visit.inside) return;
    untold = false;
    visit.say(`!language ${language()}`, { whisper: true });
  }

  /** @param {string} tag */
  const take = (tag) => switchLanguage(tag).catch(show);

  for (const one of switches) {
    const names = Object.entries(languages());
    one.append(...names.map(([tag, name]) => Object.assign(new Option(name, tag), { lang: tag })));
    one.addEventListener("change", async () => {
      untold = true;
      await take(one.value);
      tell();
    });
  }
  onLanguage(() => {
    show();
    visit.reword();
  });
  visit.on("language", (/** @type {string} */ tag) => {
    if (untold) tell();
    else if (tag !== language() && tag in languages()) take(tag);
  });
  show();
}
