// What a host does to the standings as a whole.

import { t } from "../../client/words.js";
import { make, told } from "./dom.js";
import { eraseSomeone, merge, renameSomeone } from "./identity.js";
import { labelled, offer, part } from "./parts.js";
import { shell } from "./shell.js";

export function prepareSeason() {
  part("merge").onclick = told(() => merge());
  part("rename-person").onclick = told(renameSomeone);
  part("erase").onclick = told(eraseSomeone);
  part("new-season").onclick = () => {
    const name = make("input", { required: true, maxLength: 40, pattern: ".*\\S.*", autocomplete: "off" });
    const content = [make("p", {}, t("season_new_text")), labelled(t("season_name"), name)];
    offer(t("season_new"), content, t("season_begin"), () => shell.say(`!season ${name.value.trim()}`));
  };
}
