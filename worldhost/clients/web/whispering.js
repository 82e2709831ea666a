// Which typed lines are whispered unasked.

/** @import { Personal } from "./room/types.js" */

/** @param {string} text as an input method may give it, in full width */
const plain = (text) => text.normalize("NFKC").toLowerCase().replace(/^\s*!\s*/, "!");

/**
 * A command whose words would spoil the game if others heard them.
 * @param {string} line
 * @param {Personal} personal
 */
export function isSecret(line, { secret }) {
  return secret.some((command) => plain(line).startsWith(plain(command)));
}

/**
 * Where answers are private. Numbers alone are a choice of cubes, which only counts aloud.
 * @param {string} line
 * @param {Personal} personal
 */
export function mayBeAnswer(line, { whisper, one_line: oneLine }) {
  return whisper && !oneLine && (!line || /\p{L}/u.test(line));
}
