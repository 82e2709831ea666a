// Giving a question to someone, or moving one that went to the wrong person.

import { t } from "../../client/words.js";
import { toast } from "./dom.js";
import { chooser, labelled, offer } from "./parts.js";
import { shell } from "./shell.js";

/** @param {import("./shell.js").View} view */
export function award({ awards, people }) {
  const guests = people.filter((person) => !person.host && !person.banned);
  if (!awards.length || !guests.length) {
    toast(t("award_nothing"));
    return;
  }
  const what = chooser(awards.map((each) => [each.line, described(each)]));
  const who = chooser(guests.map(({ id, name }) => [id, name]));
  const fields = [labelled(t("award_question"), what), labelled(t("award_to"), who)];
  offer(t("award_title"), fields, t("award_give"), () => shell.say(`${what.value} @${who.value}`));
}

/** @param {import("./shell.js").Award} award */
function described({ label, clue, holder }) {
  const question = `${label} ${clue || t("award_unseen")}`;
  return holder ? t("award_held", { question, name: holder }) : question;
}
