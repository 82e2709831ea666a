// Two people's changes to one board, made one. They clash only where both changed the same field.

/** @import { Content, Row } from "./types.js" */
/** @typedef {{mine: unknown, theirs: unknown, answer: string}} Clash */

import { same } from "./common.js";

const UNSEEN = ["listed", "was", "back"]; // of a row. No author could choose between two of these.

/**
 * @param {Content} base what both began with
 * @param {Content} mine
 * @param {Content} theirs
 * @param {"mine" | "theirs"} [winner] of each clash
 */
export function merged(base, mine, theirs, winner = "mine") {
  /** @type {Clash[]} */
  const clashes = [];

  /** @type {(before: any, one: any, other: any, answer: string) => any} */
  function value(before, one, other, answer) {
    if (same(before, other) || same(one, other)) return one;
    if (same(before, one)) return other;
    if ([before, one, other].every(isRecord)) {
      const unseen = (/** @type {string} */ key) => (same(before[key], one[key]) ? other : one)[key];
      const keys = [...new Set([...Object.keys(one), ...Object.keys(other)])];
      const entries = keys.map((key) => [key, UNSEEN.includes(key) ? unseen(key) : value(before[key], one[key], other[key], one.answer ?? answer)]);
      return Object.fromEntries(entries.filter(([, each]) => each !== undefined));
    }
    clashes.push({ mine: one, theirs: other, answer: answer || (before?.answer ?? "") });
    return winner === "mine" ? one : other;
  }

  const keyed = (/** @type {Content} */ content) => ({
    ...content,
    rows: Object.fromEntries(content.rows.map((row) => [`row ${row.id}`, row])), // a key of digits would move first
  });
  const whole = value(keyed(base), keyed(mine), keyed(theirs), "");
  /** @type {Content} */
  const content = { ...whole, rows: /** @type {Row[]} */ (Object.values(whole.rows)) };
  return { content, clashes };
}

/** @param {unknown} value */
const isRecord = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
