// What the parts of the console share: the room that is looked at, and the ways to act on it.

/**
 * @typedef {{title: string, minutes: number, state: "done" | "now" | "coming"}} Item
 * @typedef {{items: Item[], at: string, timezone: string, teams: string[], can_start: boolean, starts: string | null, seen: string, minutes: number}} Evening
 * @typedef {{id: string, name: string, present: boolean, host: boolean, banned: boolean}} Person
 * @typedef {{label: string, line: string, clue: string, holder: string}} Award
 * @typedef {{name: string, typed: string, questions: {label: string, line: string}[]}} Accept
 * @typedef {{name: string, colour: string, points: number}} Team
 * @typedef {{state: string, help: string}} Share
 * @typedef {{name: string, asks: {number: string, name: string}[]}} ListedRoom
 * @typedef {object} View what views.py tells of a room
 * @property {string} link
 * @property {string} qr
 * @property {string} screen
 * @property {string} password
 * @property {boolean} only_here
 * @property {boolean} running
 * @property {boolean} can_accept
 * @property {Person[]} people
 * @property {Award[]} awards
 * @property {Accept[]} accepts
 * @property {Team[]} teams
 * @property {Evening} evening
 * @property {{in_evening: boolean}} next
 * @property {Share} share
 * @property {{mode: string, address: string, addresses: string[], own_address: string, is_unreached: boolean}} reach
 * @property {boolean} is_new
 * @property {boolean} started
 */

/** main.js fills it in. */
export const shell = /**
 * @type {{
 *   room: string, view: View | null, owner: boolean, say: (line: string) => void,
 *   refresh: () => Promise<void>, openTab: (tab: string, room?: string) => Promise<void>,
 * }}
 */ ({});
