// A class's report on one game, by word and by pupil, and the next board from what they missed.

import { t } from "../../client/words.js";
import { download, get, postOrAsk } from "./api.js";
import { make, nameOf, save, told, write } from "./dom.js";
import { part } from "./parts.js";
import { shell } from "./shell.js";

/**
 * @typedef {object} Line a word with its pupils, or a pupil with their words
 * @property {string} name
 * @property {string} detail
 * @property {number} right
 * @property {number} of none for a word that never came up
 * @property {number | null} seconds
 * @property {[string, number | null][]} got with the seconds that each took, unless a host gave it
 * @property {string[]} missed
 * @property {string[]} near_misses
 */

let path = "";

/**
 * @param {number} number
 * @param {string} title
 */
export async function showReport(number, title) {
  path = `rooms/${shell.room}/reports/${number}`;
  /** @type {{words: Line[], pupils: Line[], missed: number}} */
  const { words, pupils, missed } = await get(path);
  write(part("report-title"), t("report_title", { number, title }));
  part("by-word").replaceChildren(...words.map(row));
  part("by-pupil").replaceChildren(...pupils.map(row));
  write(part("practise"), t("report_practise", { count: missed }));
  part("practise").hidden = !missed || !shell.view;
  switchReport(true);
  part("report-title").focus();
}

/** @param {boolean} shown */
export function switchReport(shown) {
  part("report").hidden = !shown;
  part("finished").hidden = part("season").hidden = shown;
}

/** @param {Line} line */
function row({ name, detail, right, of, seconds, got, missed, near_misses: nearMisses }) {
  const times = got.map(([who, taken]) => (taken === null ? who : `${who} (${secondsText(taken)})`));
  const lists = Object.entries({ report_got: times, report_missed: missed, report_near: nearMisses });
  const notes = lists.filter(([, names]) => names.length).map(([key, names]) => make("p", {}, t(key, { names })));
  const share = of ? [t("report_right_of", { right, of }), make("meter", { max: of, value: right })] : [t("report_unasked")];
  return make(
    "tr",
    {},
    make("th", { scope: "row" }, nameOf(name), make("p", { className: "faint" }, nameOf(detail))),
    make("td", {}, ...share),
    make("td", { className: "number" }, seconds === null ? "–" : secondsText(seconds)),
    make("td", { className: "faint" }, ...notes),
  );
}

/** @param {number} seconds */
const secondsText = (seconds) => t("report_seconds", { seconds: Math.round(seconds) });

part("report-back").onclick = () => switchReport(false);
part("report-print").onclick = () => print();
for (const by of ["word", "pupil"]) {
  const name = () => `${shell.room}-report-${path.split("/").pop()}-by-${by}.csv`;
  part(`save-by-${by}`).onclick = told(async () => save(name(), await download(`${path}/${by}.csv`)));
}

part("practise").onclick = told(async () => {
  part("practise").setAttribute("disabled", "");
  try {
    await postOrAsk(`${path}/practise`, {}, t("break_off"), () => shell.openTab("run"));
  } finally {
    part("practise").removeAttribute("disabled");
  }
});
