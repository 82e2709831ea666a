// The ways in: the guests' link and its QR code, the screen's link, and sharing with guests from afar.

import { t } from "../../client/words.js";
import { post } from "./api.js";
import { ask, button, make, openSheet, told, write } from "./dom.js";
import { copyLink, offer, part, showLink } from "./parts.js";
import { shell } from "./shell.js";

const link = /** @type {HTMLAnchorElement} */ (part("link"));

/** @param {import("./shell.js").Share} share */
const isShared = ({ state }) => ["starting", "on", "failed"].includes(state);

/** @param {import("./shell.js").View} view */
export function showInvite(view) {
  if (link.href !== view.link) {
    Object.assign(link, { href: view.link, textContent: view.link });
    part("qr").setAttribute("src", view.qr);
  }
  part("only-here").hidden = !view.only_here || isShared(view.share);
  part("has-password").hidden = !view.password;
  write(part("sharing"), isShared(view.share) ? t(`share_${view.share.state}`) : "");
  write(part("share"), t(isShared(view.share) ? "share_stop" : "share"));
}

/** @param {boolean} on */
async function share(on) {
  const { state, help } = await post("share", { on, room: shell.room });
  if (state === "missing") {
    const how = make("p", { className: "address", translate: false }, help);
    openSheet(t("share"), t("close"), make("p", {}, t("share_missing")), how);
  }
  await shell.refresh();
}

part("share").onclick = () => {
  if (shell.view && isShared(shell.view.share)) {
    ask(t("share_stop"), t("share_stop_text"), t("share_stop_yes"), told(() => share(false)));
    return;
  }
  const warnings = ["share_third_party", "share_changes", "share_anyone", "share_limit"].map((key) => make("li", {}, t(key)));
  const content = [make("p", {}, t("share_text")), make("ul", { className: "points" }, ...warnings)];
  offer(t("share"), content, t("share_yes"), told(() => share(true)));
};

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
