// The evening: its games in order, its length, and its time. Each change is saved at once.

import { t } from "../../client/words.js";
import { timeText, untilText, weekdayText } from "../times.js";
import { post, postOrAsk } from "./api.js";
import { button, fill, make, named, onSubmit, option, tag, toast, told, write } from "./dom.js";
import { part } from "./parts.js";
import { shell } from "./shell.js";

/** @typedef {import("./shell.js").Item} Item */

const DAYS = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"]; // as a config has them
const OWN_ZONE = Intl.DateTimeFormat().resolvedOptions().timeZone;

const timing = /** @type {HTMLFormElement} */ (part("timing"));
const fields = /** @type {Record<string, HTMLInputElement>} */ (/** @type {unknown} */ (timing.elements));
const teamsForm = /** @type {HTMLFormElement} */ (part("evening-teams"));
const teamsField = /** @type {HTMLInputElement} */ (teamsForm.elements.namedItem("teams"));
let timeShown = "";
let teamsShown = "";

/** @param {number} minutes */
function lengthText(minutes) {
  const rounded = minutes > 15 ? 5 * Math.round(minutes / 5) : Math.ceil(minutes);
  const hours = Math.floor(rounded / 60);
  return hours ? t("about_hours", { hours, minutes: rounded % 60 }) : t("about_minutes", { minutes: rounded });
}

/** @param {import("./shell.js").View} view */
export function showEvening({ evening, next: coming }) {
  const { items, at, timezone, starts } = evening;
  const begun = items.filter(({ state }) => state !== "coming").length;
  const rows = items.map((item, index) => ({ ...item, index, place: index - begun, last: index === items.length - 1 }));
  fill(part("items"), rows, row);
  part("no-evening").hidden = begun < items.length || items.some(({ state }) => state === "now");
  part("evening-help").hidden = !items.length;
  timing.hidden = !items.length && !at;
  teamsForm.hidden = !items.length && !evening.teams.length;
  part("start-now").hidden = !evening.can_start;
  if (teamsShown !== (teamsShown = `${shell.room} ${evening.teams}`)) teamsField.value = evening.teams.join(", ");
  write(part("evening-length"), items.length ? lengthText(evening.minutes) : "");

  const start = starts ? t("evening_starts", { time: timeText(starts), until: untilText(starts) }) : "";
  const next = items[begun] && coming.in_evening ? t("evening_next", { title: items[begun].title }) : "";
  const progress = begun ? `${t("evening_game", { number: begun, count: items.length })} ${next}` : next;
  write(part("programme"), !begun && start ? start : progress);
  write(part("starts"), start);
  Object.assign(part("calendar"), { hidden: !starts, href: `../r/${shell.room}/evening.ics` });
  if (timeShown !== (timeShown = `${shell.room} ${at} ${timezone}`)) fillTiming(at, timezone || OWN_ZONE);
}

/** @param {Item & {index: number, place: number, last: boolean}} item `place` counts those still to come */
function row({ title, minutes, state, index, place, last }) {
  const number = index + 1;
  /** @type {(sign: string, key: string, able: boolean, change: object) => HTMLElement} */
  const control = (sign, key, able, change) =>
    Object.assign(named(button(sign, told(() => changeEvening(change))), t(key, { number })), { disabled: !able });
  const controls = [
    control("↑", "item_earlier", place > 0, { move: [place, place - 1] }),
    control("↓", "item_later", !last, { move: [place, place + 1] }),
    control("✕", "item_skip", true, { skip: place }),
  ];
  const about = [make("b", { dir: "auto" }, title), make("span", { className: "faint" }, lengthText(minutes))];
  return make(
    "li",
    { className: state },
    make("span", { className: "seat" }, number),
    make("span", { className: "grows stacked" }, ...about),
    ...(state === "coming" ? controls : [tag(t(`item_${state}`), state === "now" ? "gold" : "")]),
  );
}

/** @param {object} change it is refused if the evening is no longer the one that is shown */
export async function changeEvening(change) {
  try {
    await post(`rooms/${shell.room}/evening`, { seen: shell.view?.evening.seen, ...change });
  } finally {
    await shell.refresh();
  }
}

/**
 * @param {string} at "Friday 20:00", "2027-01-08 20:00" or nothing
 * @param {string} zone
 */
function fillTiming(at, zone) {
  const [day, time = "20:00"] = at.split(" ");
  const zones = new Set([zone, "UTC", ...(Intl.supportedValuesOf?.("timeZone") ?? [])]);
  fields.zone.replaceChildren(...[...zones].sort().map((name) => option(name, name.replaceAll("_", " "))));
  fields.day.replaceChildren(...DAYS.map((name, index) => option(name, weekdayText(index))));
  fields.repeat.value = "";
  if (at) fields.repeat.value = DAYS.includes(day) ? "weekly" : "once";
  fields.day.value = DAYS.includes(day) ? day : "Friday";
  fields.date.value = fields.repeat.value === "once" ? day : "";
  [fields.time.value, fields.zone.value] = [time, zone];
  showTimingFields();
}

function showTimingFields() {
  for (const label of timing.querySelectorAll("label")) {
    const kinds = label.dataset.repeatKind?.split(" ");
    label.hidden = Boolean(kinds && !kinds.includes(fields.repeat.value));
    label.control?.toggleAttribute("disabled", label.hidden);
  }
}

fields.repeat.onchange = showTimingFields;

part("start-now").onclick = told(() => postOrAsk(`rooms/${shell.room}/evening/start`, {}, t("break_off"), () => shell.openTab("run")));

onSubmit(teamsForm, async () => {
  await changeEvening({ teams: teamsField.value.split(",").map((name) => name.trim()).filter(Boolean) });
  toast(t("evening_teams_saved"));
});

onSubmit(timing, async () => {
  const day = fields.repeat.value === "weekly" ? fields.day.value : fields.date.value;
  await changeEvening({ time: [fields.repeat.value && `${day} ${fields.time.value}`, fields.zone.value] });
  toast(t("when_saved"));
});
