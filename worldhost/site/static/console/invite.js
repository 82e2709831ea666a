// The ways in: the guests' link and its QR code, and the screen's link.

import { t } from "../../client/words.js";
import { post } from "./api.js";
import { ask, button, make, openSheet, told } from "./dom.js";
import { copyLink, part, showLink } from "./parts.js";
import { shell } from "./shell.js";

const link = /** @type {HTMLAnchorElement} */ (part("link"));

/** @param {import("./shell.js").View} view */
export function showInvite(view) {
  if (link.href !== view.link) {
    Object.assign(link, { href: view.link, textContent: view.link });
    part("qr").setAttribute("src", view.qr);
  }
  part("has-password").hidden = !view.password;
}

part("copy").onclick = () => copyLink(link);

part("qr-button").onclick = () => {
  const picture = make("img", { className: "poster", src: shell.view?.qr, alt: t("qr_alt") });
  openSheet(t("qr_title"), t("close"), picture, make("p", { className: "large", translate: false }, link.href));
};

part("screen").onclick = () => {
  const address = shell.view?.screen ?? "";
  // From this page's own address, which works here even where the guests' does not.
  const href = `../r/${shell.room}/screen${new URL(address).hash}`;
  const here = make("a", { className: "button main", target: "_blank", href }, t("screen_open"));
  const renew = told(async () => {
    await post(`rooms/${shell.room}/screen/renew`);
    await shell.refresh();
  });
  const end = button(t("screen_end"), () => ask(t("screen_end"), t("screen_end_text"), t("screen_end_yes"), renew));
  if (shell.view?.password) showLink(t("screen"), t("screen_text_password"), address, here, end);
  else showLink(t("screen"), t("screen_text"), address, here);
};
