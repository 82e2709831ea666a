// The masks that stand beside people's names.

/** @type {Map<string, string[]>} each name's mask and colour. Whoever has left keeps theirs, for the podium. */
const looks = new Map();

/**
 * Gives an element a symbol to show before its text. The daemon draws it, since not every device has emoji.
 * @param {HTMLElement} element
 * @param {string} symbol
 */
export function pictured(element, symbol) {
  const address = new URL(`picture?${new URLSearchParams({ name: symbol, icon: "1" })}`, location.href);
  element.dataset.symbol = symbol;
  element.style.setProperty("--picture", symbol && `url("${address}")`);
  return element;
}

/**
 * Puts the mask before an element that holds a person's name.
 * @param {HTMLElement} element
 */
export function masked(element) {
  const [mask = "", colour = ""] = looks.get(element.textContent ?? "") ?? [];
  element.dataset.mask = mask;
  element.style.setProperty("--own", colour);
  return pictured(element, mask);
}

/** @param {{name: string, mask?: string, own_colour?: string}[]} [avatars] */
export function learnMasks(avatars = []) {
  const news = avatars.filter(({ name, mask, own_colour: colour }) => String(looks.get(name)) !== String([mask, colour]));
  for (const { name, mask = "", own_colour: colour = "" } of news) looks.set(name, [mask, colour]);
  if (news.length) for (const each of document.querySelectorAll("[data-mask]")) masked(/** @type {HTMLElement} */ (each));
}
