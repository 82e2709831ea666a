// Teams: their scores, a shuffle, and moving one person.

import { t } from "../../client/words.js";
import { closeSheet, fill, make, nameOf } from "./dom.js";
import { chooser, labelled, part } from "./parts.js";
import { shell } from "./shell.js";

/** @param {import("./shell.js").View} view */
export function showTeams({ teams, running }) {
  part("teams").hidden = !teams.length;
  part("shuffle").hidden = running;
  fill(part("team-scores"), teams, (/** @type {import("./shell.js").Team} */ { name, colour, points }) =>
    make("li", {}, teamTag(name, colour), " ", make("b", {}, points)),
  );
}

/**
 * @param {string} name
 * @param {string} colour
 */
export function teamTag(name, colour) {
  const made = make("span", { className: "tag team" }, nameOf(name));
  made.style.setProperty("--team", colour);
  return made;
}

/**
 * @param {import("./shell.js").View} view
 * @param {string} person
 * @param {string} team the one that they are in
 */
export function teamChoice({ teams }, person, team) {
  if (!teams.length) return null;
  const choice = chooser(teams.map(({ name }) => [name, name]));
  choice.value = team;
  choice.onchange = () => {
    shell.say(`!team @${person} ${choice.value}`);
    closeSheet();
  };
  return labelled(t("team"), choice);
}

part("shuffle").onclick = () => shell.say("!shuffle");
