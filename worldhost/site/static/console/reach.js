// Who can join: the switch, this computer's addresses, and the three steps of a first visit.

import { keep, recall } from "../../client/room/storage.js";
import { t } from "../../client/words.js";
import { post } from "./api.js";
import { ask, fill, make, openSheet, option, told, write } from "./dom.js";
import { labelled, offer, part } from "./parts.js";
import { shell } from "./shell.js";

const modes = [...part("reach").querySelectorAll("input")];
const network = /** @type {HTMLSelectElement} */ (part("network").querySelector("select"));

/** @param {import("./shell.js").Share} share */
const isShared = ({ state }) => ["starting", "on", "failed"].includes(state);

/** @param {import("./shell.js").View} view */
export function showReach(view) {
  const { reach, share } = view;
  for (const each of modes) each.checked = each.value === reach.mode;
  part("network").hidden = reach.mode !== "wifi" || reach.addresses.length < 2;
  fill(network, reach.addresses, (/** @type {string} */ address) => option(address, address));
  network.value = reach.address;
  part("only-here").hidden = !view.only_here || isShared(share);
  write(part("only-here"), t(reach.mode === "here" ? "only_here" : "reach_no_network"));
  part("unreached").hidden = !reach.is_unreached || view.only_here;
  write(part("sharing"), isShared(share) ? t(`share_${share.state}`) : "");

  part("first-steps").hidden = !shell.owner || !view.is_new || view.started || Boolean(recall("first steps hidden"));
  const done = [reach.mode !== "here", view.people.some(({ present, host }) => present && !host), false];
  for (const [index, step] of [...part("first-steps").querySelectorAll("li")].entries()) {
    step.className = done[index] ? "done" : index === done.indexOf(false) ? "now" : "";
  }
}

/** @param {...[path: string, form: object]} calls */
async function change(...calls) {
  try {
    for (const [path, form] of calls) {
      const reply = await post(path, form);
      if (reply?.state !== "missing") continue;
      const how = make("p", { className: "address", translate: false }, reply.help);
      openSheet(t("share"), t("close"), make("p", {}, t("share_missing")), how);
    }
  } finally {
    await shell.refresh();
  }
}

/** @param {string} mode */
function choose(mode) {
  const { view, room } = shell;
  if (!view || mode === view.reach.mode) return;
  showReach(view); // the switch moves only once the change is made
  if (mode === "online") {
    const warnings = ["share_third_party", "share_changes", "share_anyone", "share_limit"].map((key) => make("li", {}, t(key)));
    const content = [make("p", {}, t("share_text")), make("ul", { className: "points" }, ...warnings)];
    offer(t("share"), content, t("share_yes"), told(() => change(["share", { on: true, room }])));
    return;
  }
  const narrow = told(() => change(["reach", { wifi: mode === "wifi", own_address: "" }], ["share", { on: false, room }]));
  if (view.reach.mode === "online") ask(t("share_stop"), t("share_stop_text"), t("share_stop_yes"), narrow);
  else narrow();
}

for (const each of modes) each.onchange = () => choose(each.value);
network.onchange = told(() => change(["reach", { address: network.value }]));
part("first-wifi").onclick = () => choose("wifi");
part("first-online").onclick = () => choose("online");
part("first-code").onclick = () => part("qr-button").click();
part("first-hide").onclick = () => {
  keep("first steps hidden", true);
  part("first-steps").hidden = true;
};

part("own-address").onclick = () => {
  const value = shell.view?.reach.own_address;
  const field = make("input", { type: "url", value, placeholder: "https://games.example.org/", dir: "ltr", translate: false });
  const content = [make("p", {}, t("reach_own_text")), labelled(t("reach_own"), field)];
  offer(t("reach_own"), content, t("save"), told(() => change(["reach", { own_address: field.value }])));
};
