// Who is who: a guest's code and name, two people made one, and a person taken out of all results.

import { t } from "../../client/words.js";
import { get, post } from "./api.js";
import { ask, button, make, openSheet, toast, told } from "./dom.js";
import { chooser, labelled, offer } from "./parts.js";
import { shell } from "./shell.js";

/**
 * @param {string} id
 * @param {string} name
 */
export async function showCode(id, name) {
  const query = new URLSearchParams({ person: id });
  const { code } = await get(`rooms/${shell.room}/code?${query}`);
  const shown = make("p", { className: "code", translate: false }, code);
  const renew = async () => (shown.textContent = (await post(`rooms/${shell.room}/code/renew?${query}`)).code);
  const help = make("p", { className: "faint" }, t("code_renew_text"));
  openSheet(name, t("close"), make("p", {}, t("code_text", { name })), shown, button(t("code_renew"), told(renew)), help);
}

/** @param {string} [kept] the id of the person who stays */
export async function merge(kept) {
  const people = await everyone();
  if (people.length < 2) return toast(t("merge_nobody"));
  const [old, heir] = [chooser(people), chooser(people)];
  heir.value = kept ?? heir.value;
  old.value = people.find(([id]) => id !== heir.value)?.[0] ?? "";
  const check = () => heir.setCustomValidity(old.value === heir.value ? t("merge_same") : "");
  old.onchange = heir.onchange = check;
  const content = [make("p", {}, t("merge_text")), labelled(t("merge_old"), old), labelled(t("merge_new"), heir)];
  offer(t("merge_two"), content, t("merge_yes"), () => shell.say(`!merge @${old.value} @${heir.value}`), "danger");
}

export async function renameSomeone() {
  const people = await everyone();
  if (!people.length) return toast(t("erase_nobody"));
  const who = chooser(people);
  offerName(t("rename_someone"), () => who.value, labelled(t("erase_who"), who));
}

/**
 * @param {string} id
 * @param {string} name
 */
export function rename(id, name) {
  offerName(name, () => id);
}

/**
 * @param {string} title
 * @param {() => string} id
 * @param {HTMLElement[]} fields
 */
function offerName(title, id, ...fields) {
  const name = make("input", { required: true, maxLength: 24, pattern: ".*\\S.*", autocomplete: "off" });
  const content = [make("p", {}, t("rename_text")), ...fields, labelled(t("rename_new"), name)];
  offer(title, content, t("person_rename"), () => shell.say(`!rename @${id()} ${name.value}`));
  if (!fields.length) name.focus();
}

export async function eraseSomeone() {
  const people = await everyone();
  if (!people.length) return toast(t("erase_nobody"));
  const who = chooser(people);
  offer(t("erase_someone"), [labelled(t("erase_who"), who)], t("erase"), () => erase(who.value, who.selectedOptions[0].text));
}

/**
 * @param {string} id
 * @param {string} name
 */
export function erase(id, name) {
  ask(t("erase_ask", { name }), t("erase_text"), t("erase_yes"), () => shell.say(`!erase @${id}`));
}

/** @returns {Promise<[string, string][]>} the ids and names of those in the game and in past results */
function everyone() {
  return get(`rooms/${shell.room}/people`);
}
