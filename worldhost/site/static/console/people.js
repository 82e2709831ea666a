// Seats, the queue and the scores, and what a host can do about a person. Commands name people by their id.

import { t } from "../../client/words.js";
import { ask, button, byId, closeSheet, fill, make, named, nameOf, openSheet, tag, told, write } from "./dom.js";
import { erase, merge, rename, showCode } from "./identity.js";
import { showTeams, teamChoice, teamTag } from "./teams.js";

let visit = null;
let view = null;
let namesMode = "";

byId("names-switch").onchange = ({ target }) => visit?.say(`!names ${target.value}`);

export function showPeople(...current) {
  [visit, view] = current;
  const count = (test) => view.people.filter(test).length;
  const seated = t(view.seats ? "seated_of" : "seated", { count: count((each) => each.seat), seats: view.seats });
  const waiting = count((each) => each.queued);
  const here = t("here", { count: count((each) => each.present && !each.host) });
  write(byId("counts"), [here, view.seats !== 0 && seated, waiting && t("waiting", { count: waiting })].filter(Boolean).join(" · "));
  if (view.names !== namesMode) byId("names-switch").value = namesMode = view.names;
  showTeams(view);
  fill(byId("people"), view.people, row);
}

function row(person) {
  const marks = [
    ...["host", "bot", "muted", "banned"].filter((mark) => person[mark]).map((mark) => t(`mark_${mark}`)),
    ...(person.queued ? [t("mark_queue", { place: person.queued })] : []),
    ...(person.present || person.banned ? [] : [t("mark_gone")]),
  ];
  const team = person.team ? [teamTag(person.team, person.colour)] : [];
  const tags = [...team, ...marks.map((mark) => tag(mark)), ...(person.winner ? [tag(t("mark_winner"), "gold")] : [])];
  const manage = named(button("⋯", () => openPerson(person)), t("manage", { name: person.name }));
  return make(
    "li",
    {},
    make("span", { className: "seat", title: t("seat_number") }, person.seat || ""),
    make("span", { className: "grows" }, nameOf(person.name), ...tags.flatMap((each) => [" ", each])),
    !person.host && make("b", { className: "number", title: t("points") }, person.points),
    !person.host && manage,
  );
}

function openPerson({ id, name, seat, queued, points, present, muted, banned, team, has_code: hasCode }) {
  const say = (line) => {
    visit.say(line);
    closeSheet();
  };
  const act = (command) => button(t(`do_${command}`), () => say(`!${command} @${id}`));
  const ban = () => ask(t("ban_ask", { name }), t("ban_text"), t("ban_yes"), () => say(`!ban @${id}`));
  const actions = make(
    "div",
    { className: "row" },
    view.seats !== 0 && !banned && (seat || queued ? act("unseat") : act("seat")),
    muted ? act("unmute") : act("mute"),
    present && act("kick"),
    banned ? act("unban") : button(t("do_ban"), ban, "danger"),
  );
  const change = named(make("input", { type: "number", value: 1, min: 0, max: 999999, required: true }), t("points"));
  const score = (label, sign) => button(label, () => change.reportValidity() && say(`!score @${id} ${sign}${change.valueAsNumber}`));
  const scoring = make("div", { className: "row tight" }, change, score(t("points_add"), "+"), score(t("points_take"), "-"), score(t("points_set"), "="));
  const identity = make(
    "div",
    { className: "row" },
    hasCode && !banned && button(t("code_show"), told(() => showCode(id, name))),
    button(t("person_rename"), () => rename(id, name)),
    button(t("merge_with"), told(() => merge(id))),
    button(t("erase"), () => erase(id, name), "danger"),
  );
  const scores = view.started ? [make("p", {}, t("points_now", { points })), scoring] : [];
  openSheet(name, t("close"), actions, !banned && teamChoice(view, id, team), ...scores, identity);
}
