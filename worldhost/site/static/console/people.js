// Seats, the queue and the scores, and what a host can do about a person. Commands name people by their id.

import { ask, button, byId, closeSheet, fill, make, openSheet, option, tag, toast, write } from "./dom.js";

let visit = null;
let view = null;

export function showPeople(...current) {
  [visit, view] = current;
  const count = (test) => view.people.filter(test).length;
  const seated = `${count((each) => each.seat)}${view.seats ? ` of ${view.seats}` : ""} seated`;
  const waiting = count((each) => each.queued);
  const here = `${count((each) => each.present && !each.host)} here`;
  write(byId("counts"), [here, view.seats !== 0 && seated, waiting && `${waiting} waiting`].filter(Boolean).join(" · "));
  fill(byId("people"), view.people, row);
}

export function award(currentVisit, { awards, people }) {
  const guests = people.filter((person) => !person.host && !person.banned);
  if (!awards.length || !guests.length) {
    toast("There is nothing to award, or nobody to give it to.");
    return;
  }
  const what = make("select", {}, ...awards.map(({ label, line }) => option(line, label)));
  const who = make("select", {}, ...guests.map(({ id, name }) => option(id, name)));
  const give = () => {
    currentVisit.say(`${what.value} ${who.value}`);
    closeSheet();
  };
  const fields = [make("label", {}, "Question ", what), make("label", {}, "Goes to ", who)];
  openSheet("Award a question", "Cancel", ...fields, button("Give the points", give, "main"));
}

function row(person) {
  const marks = [
    ...["host", "bot", "muted", "banned"].filter((mark) => person[mark]),
    ...(person.queued ? [`queue ${person.queued}`] : []),
    ...(person.present || person.banned ? [] : ["gone"]),
  ];
  const tags = [...marks.map((mark) => tag(mark)), ...(person.winner ? [tag("winner", "gold")] : [])];
  const manage = button("⋯", () => openPerson(person));
  manage.ariaLabel = `Manage ${person.name}`;
  return make(
    "li",
    {},
    make("span", { className: "seat", title: "Seat" }, person.seat || ""),
    make("span", { className: "grows" }, make("bdi", {}, person.name), ...tags.flatMap((each) => [" ", each])),
    !person.host && make("b", { className: "number", title: "Points" }, person.points),
    !person.host && manage,
  );
}

function openPerson({ id, name, seat, queued, points, present, muted, banned }) {
  const say = (line) => {
    visit.say(line);
    closeSheet();
  };
  const act = (label, command) => button(label, () => say(`!${command} ${id}`));
  const ban = () => ask(`Ban ${name}?`, "They are put out, and kept out until you unban them.", "Ban them", () => say(`!ban ${id}`));
  const actions = make(
    "div",
    { className: "row" },
    view.seats !== 0 && !banned && (seat || queued ? act("Unseat", "unseat") : act("Seat", "seat")),
    muted ? act("Unmute", "unmute") : act("Mute", "mute"),
    present && act("Kick", "kick"),
    banned ? act("Unban", "unban") : button("Ban", ban, "danger"),
  );
  const change = make("input", { type: "number", value: 1, min: 0, max: 999999, required: true, ariaLabel: "Points" });
  const score = (label, sign) => button(label, () => change.reportValidity() && say(`!score ${id} ${sign}${change.valueAsNumber}`));
  const scoring = make("div", { className: "row tight" }, change, score("Add", "+"), score("Take", "-"), score("Set", "="));
  openSheet(name, "Close", actions, view.started && make("p", {}, `Points: ${points}`), view.started && scoring);
}
