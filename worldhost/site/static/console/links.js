// A room's co-hosts. A link is shown only when it is asked for, since hosts share their screens.

import { t } from "../../client/words.js";
import { get, post } from "./api.js";
import { ask, button, fill, make, named, nameOf, onSubmit, told } from "./dom.js";
import { part, showLink } from "./parts.js";
import { shell } from "./shell.js";

/** @typedef {{id: string, name: string, link: string}} Link */

export async function showLinks() {
  fill(part("links"), await get(`rooms/${shell.room}/links`), row);
}

/** @param {Link} link */
const show = ({ name, link }) => showLink(name, t("co_host_link_text", { name, room: shell.room }), link);

/** @param {Link} link */
function row(link) {
  const { id, name } = link;
  const revoke = told(() => post(`rooms/${shell.room}/links/${id}/revoke`).then(shell.refresh));
  const confirm = () => ask(t("co_host_revoke_of", { name }), t("co_host_revoke_text"), t("co_host_revoke_yes"), revoke);
  return make(
    "li",
    {},
    make("span", { className: "grows" }, nameOf(name)),
    named(button(t("co_host_link"), () => show(link)), t("co_host_link_of", { name })),
    named(button(t("co_host_revoke"), confirm, "danger"), t("co_host_revoke_of", { name })),
  );
}

onSubmit(part("co-hosts"), async (/** @type {{name: HTMLInputElement}} */ { name }) => {
  const link = await post(`rooms/${shell.room}/links`, { name: name.value });
  name.value = "";
  await shell.refresh();
  show(link);
});
