// The dialog with the gestures, masks and colours.

import { element } from "./dom.js";
import { pictured } from "./masks.js";
import { t } from "./words.js";

/**
 * A new look is sent on closing, so that trying them all does not count as a flood of lines.
 * @param {any} visit
 * @param {{mask?: string, own_colour?: string}} me
 */
export async function openTray(visit, me) {
  /** @type {import("./solid/cast.js").Wardrobe} */
  const { gestures, masks, colours } = await (await fetch(new URL("figures.json", import.meta.url))).json();
  if (document.getElementById("tray")) return;
  const dialog = Object.assign(element("dialog"), { id: "tray", ariaLabel: t("figure_label") });
  const buttons = Object.entries(gestures).map(([name, symbol]) => {
    const button = element("button", "", pictured(element("b"), symbol), t(`gesture_${name}`));
    return Object.assign(button, { value: `!${name}` });
  });

  /**
   * @param {string} name
   * @param {Record<string, string>} known
   * @param {string} [worn]
   */
  function choice(name, known, worn) {
    const options = Object.entries(known).map(([value, look]) => {
      const title = t(`look_${value}`);
      const input = Object.assign(element("input"), { type: "radio", name, value, ariaLabel: title, defaultChecked: look === worn });
      const label = Object.assign(element("label", "", input), { title });
      if (known === colours) label.style.background = look;
      else pictured(label, look);
      return label;
    });
    return element("fieldset", "", element("legend", "", t(name)), ...options);
  }

  const choices = [choice("your_mask", masks, me.mask), choice("your_colour", colours, me.own_colour)];
  const form = element("form", "", element("div", "", ...buttons), ...choices, element("button", "primary", t("mask_done")));
  const wasYourMove = visit.mirror.personal.your_move;
  const makeWay = () => visit.mirror.personal.your_move && !wasYourMove && dialog.close();
  visit.addEventListener("change", makeWay);
  dialog.addEventListener("click", (/** @type {Event} */ { target }) => target === dialog && dialog.close());
  dialog.addEventListener("close", () => {
    const chosen = [...form.querySelectorAll(":checked")].filter((input) => !input.defaultChecked);
    if (chosen.length) visit.say(`!mask ${chosen.map((input) => input.value).join(" ")}`, { whisper: true });
    if (dialog.returnValue) visit.say(dialog.returnValue, { whisper: true });
    visit.removeEventListener("change", makeWay);
    dialog.remove();
  });
  dialog.append(Object.assign(form, { method: "dialog" }));
  document.body.append(dialog);
  dialog.showModal();
}
