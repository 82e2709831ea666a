// Building the page. Whatever people wrote goes in as text, never as markup.

import { t } from "../../client/words.js";

const TOAST_MS = 7000;

export const byId = (id) => document.getElementById(id);

export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children.filter((child) => child || child === 0));
  return element;
}

export const button = (label, onclick, className = "") => make("button", { type: "button", onclick, className }, label);
export const tag = (text, colour = "") => make("span", { className: `tag ${colour}` }, text);
export const option = (value, label = value) => make("option", { value }, label);
export const nameOf = (text) => make("bdi", { translate: false }, text);

/** Firefox before 119 has no `ariaLabel`. */
export function named(element, label) {
  element.setAttribute("aria-label", label);
  return element;
}

/** Writing the same text again would make a screen reader repeat it. */
export function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

const sources = new WeakMap();

/** Shows a child for each item. Those of unchanged items stay, and with them a press or the focus. */
export function fill(parent, items, build) {
  const before = [...parent.children];
  const focused = before.findIndex((child) => child.contains(document.activeElement));
  const spare = new Map(before.map((child) => [sources.get(child), child]));
  const wanted = items.map((item) => {
    const source = JSON.stringify(item);
    const child = spare.get(source) ?? build(item);
    spare.delete(source);
    sources.set(child, source);
    return child;
  });
  const kept = new Set(wanted);
  for (const child of before) if (!kept.has(child)) child.remove();
  wanted.forEach((child, index) => parent.children[index] === child || parent.insertBefore(child, parent.children[index]));
  if (focused >= 0 && !parent.contains(document.activeElement)) {
    const heir = kept.has(before[focused]) ? before[focused] : wanted[Math.min(focused, wanted.length - 1)];
    (heir?.querySelector("button") ?? heir)?.focus({ preventScroll: true });
  }
}

let toastTimer = 0;

export function toast(text) {
  byId("toast").textContent = text;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (byId("toast").textContent = ""), TOAST_MS);
}

/** A handler whose failure is told to the host. */
export function told(work) {
  return (...values) => work(...values).catch((error) => toast(reasonOf(error)));
}

/** A form runs once at a time, and shows its own refusal. */
export function onSubmit(form, work) {
  form.onsubmit = async (event) => {
    event.preventDefault();
    if (form.getAttribute("aria-busy") === "true") return;
    const refusal = form.querySelector(".error");
    refusal.textContent = "";
    form.setAttribute("aria-busy", "true");
    try {
      await work(form.elements, event.submitter);
    } catch (error) {
      refusal.textContent = reasonOf(error);
    } finally {
      form.setAttribute("aria-busy", "false");
    }
  };
}

export function reasonOf(error) {
  if (!("status" in error)) throw error;
  return error.message;
}

export function openSheet(title, closing, ...children) {
  byId("sheet-title").textContent = title;
  byId("sheet").querySelector("[data-close]").textContent = closing;
  byId("sheet-body").replaceChildren(...children.filter(Boolean));
  if (!byId("sheet").open) byId("sheet").showModal();
}

// It may have held a code or a co-host's link.
byId("sheet").onclose = () => byId("sheet").open || byId("sheet-body").replaceChildren();

export const closeSheet = () => byId("sheet").close();

/** Does `work` if the host agrees. */
export function ask(question, detail, yes, work) {
  const agree = () => {
    closeSheet();
    work();
  };
  openSheet(question, t("cancel"), make("p", {}, detail), button(yes, agree, "danger"));
}

export function save(name, blob) {
  const href = URL.createObjectURL(blob);
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
