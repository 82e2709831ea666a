// Changes that are not saved yet, kept in the browser. Each opening of a board has a place of its own, so that
// no tab writes over another's; what one leaves behind, the next to look takes over.

/** @import { Content, Row } from "./types.js" */
/** @typedef {{base: Content, content: Content, sent: Content | null}} Unsaved */

import { keep, recall } from "../../client/room/storage.js";
import { same } from "./common.js";

const PREFIX = "worldhost ";
const LEFT_MS = 10_000; // an open tab renews its own more often

/** @type {(content: Content) => Map<string, Row>} */
const byId = ({ rows }) => new Map(rows.map((row) => [row.id, row]));

/**
 * Rows that have not changed are kept as their ids, since a long table would not fit.
 * @param {string} name
 * @param {Unsaved} unsaved
 * @param {boolean} isLeft
 */
export function keepUnsaved(name, { base, content, sent }, isLeft) {
  const versions = [content, sent ?? content].map(byId);
  const alike = new Set(base.rows.filter((row) => versions.every((rows) => same(rows.get(row.id), row))).map((row) => row.id));
  const short = (/** @type {Content} */ each) => ({ ...each, rows: each.rows.map((row) => (alike.has(row.id) ? row.id : row)) });
  keep(name, { base: short(base), content: short(content), sent: sent && short(sent), at: isLeft ? 0 : Date.now() });
}

/** @param {string} name */
export function forgetUnsaved(name) {
  if (recall(name)) localStorage.removeItem(PREFIX + name);
}

/**
 * The changes that some tab has left behind for this board, with the name under which they are kept.
 * @param {string} id
 * @param {Content} saved
 * @returns {(Unsaved & {name: string}) | undefined}
 */
export function leftBehind(id, saved) {
  const name = storedNames().find((each) => `${each} `.startsWith(`draft ${id} `) && recall(each) && Date.now() - (recall(each).at ?? 0) > LEFT_MS);
  if (!name) return undefined;
  const [{ base, content, sent }, rows] = [recall(name), byId(saved)];
  /** @type {(each: any) => Content} */
  const whole = (each) => ({ ...saved, ...each, rows: each.rows.flatMap((/** @type {Row | string} */ row) => (typeof row === "string" ? (rows.get(row) ?? []) : row)) });
  return { name, base: whole(base), content: whole(content), sent: sent && whole(sent) };
}

function storedNames() {
  try {
    return Object.keys(localStorage).map((key) => key.slice(PREFIX.length));
  } catch {
    return []; // storage is forbidden
  }
}
