// Pieces that several of the console's sheets are made of.

import { t } from "../../client/words.js";
import { button, byId, closeSheet, make, openSheet, option, toast } from "./dom.js";

/** @param {string} id of an element that the page is known to have */
export const part = (id) => /** @type {HTMLElement} */ (byId(id));

/**
 * @param {string} label
 * @param {HTMLElement} field
 */
export const labelled = (label, field) => make("label", {}, label, " ", field);

/**
 * @param {[value: string, label: string][]} choices
 * @returns {HTMLSelectElement}
 */
export function chooser(choices) {
  return make("select", { translate: false }, ...choices.map(([value, label]) => option(value, label)));
}

/**
 * A sheet with one thing to do, which closes it.
 * @param {string} title
 * @param {HTMLElement[]} content
 * @param {string} label
 * @param {() => void} work
 */
export function offer(title, content, label, work, look = "main") {
  const submit = make("button", { className: look }, label);
  const form = make("form", {}, ...content, submit);
  form.onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    closeSheet();
    work();
  };
  openSheet(title, t("cancel"), form);
}

/** @param {HTMLElement} shown an element whose text is a link */
export async function copyLink(shown) {
  getSelection()?.selectAllChildren(shown);
  // The clipboard's API is withheld from a plain http:// page on a local network.
  const copied = await navigator.clipboard?.writeText(shown.textContent ?? "").then(
    () => true,
    () => false,
  );
  toast(t(copied || document.execCommand("copy") ? "copied" : "selected"));
}

/**
 * @param {string} title
 * @param {string} text
 * @param {string} link
 * @param {HTMLElement[]} actions
 */
export function showLink(title, text, link, ...actions) {
  const shown = make("p", { className: "address", translate: false, dir: "ltr" }, link);
  const copy = button(t("copy_link"), () => copyLink(shown));
  openSheet(title, t("close"), make("p", {}, text), shown, make("div", { className: "row" }, ...actions, copy));
}
