// A guest's private code, and the link that makes another browser the same person.

/** @import { Welcome } from "../room/types.js" */

import { element } from "../dom.js";
import { t } from "../words.js";

/**
 * Empty for a host, who has no code.
 * @param {Welcome} welcome
 * @param {() => void} renew
 * @returns {HTMLElement}
 */
export function codeCard({ code }, renew) {
  if (!code) return element("div");
  const card = element("div", "own-code");
  const copy = element("button", "", t("copy_link"));
  copy.addEventListener("click", async () => {
    // This page's own address is one that works, which the daemon cannot know of its own.
    const link = `${location.origin}${location.pathname}#code=${code}`;
    try {
      await navigator.clipboard.writeText(link);
    } catch {
      // Over plain HTTP there is only the old way, which copies what is selected.
      const field = Object.assign(element("input"), { value: link, readOnly: true });
      field.setAttribute("aria-label", t("copy_link"));
      card.querySelector("input")?.remove();
      card.append(field);
      field.select();
      if (!document.execCommand("copy")) return;
    }
    copy.textContent = t("link_copied");
  });
  const shown = element("p", "", element("small", "", t("your_code")), element("code", "", code));
  const fresh = element("button", "", t("code_renew"));
  fresh.addEventListener("click", renew);
  card.append(shown, copy, fresh, element("small", "", t("code_help")));
  return card;
}
