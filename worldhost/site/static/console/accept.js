// Lines that were just typed and did not score. One click accepts a fair one as the answer to a clue.

import { t } from "../../client/words.js";
import { button, fill, make, named, nameOf } from "./dom.js";
import { part } from "./parts.js";
import { shell } from "./shell.js";

/** @typedef {import("./shell.js").Accept} Accept */

const ROWS = 2;
const SETTLE_MS = 700; // a click sooner than this was meant for what stood there before

/** @type {(Accept | null)[]} */
let rows = Array(ROWS).fill(null);

/**
 * A line keeps its row for as long as it is shown, so that no button moves under a finger.
 * @param {import("./shell.js").View} view
 */
export function showAccepts({ accepts, can_accept: canAccept, running }) {
  const latest = accepts.slice(0, ROWS);
  const kept = rows.map((row) => latest.find(({ name, typed }) => name === row?.name && typed === row.typed) ?? null);
  const arrivals = latest.filter((each) => !kept.includes(each));
  rows = kept.map((row) => row ?? arrivals.shift() ?? null);
  part("typed").hidden = !canAccept || !running;
  part("accepts-none").hidden = latest.length > 0;
  fill(part("accepts"), rows.map((row, index) => row ?? index), build);
}

/** @param {Accept | number} accept a number is an empty row */
function build(accept) {
  if (typeof accept === "number") return make("li", { className: "empty" });
  const { name, typed, questions } = accept;
  const choices = questions.map(({ label, line }) => {
    const choice = Object.assign(button(`✓ ${label}`, () => shell.say(line)), { disabled: true, title: label, translate: false });
    setTimeout(() => (choice.disabled = false), SETTLE_MS);
    return named(choice, t("accept_of", { typed, question: label }));
  });
  return make("li", {}, make("p", {}, nameOf(name), t("colon"), " ", make("b", {}, nameOf(typed))), make("div", {}, ...choices));
}
