// The shapes of what the daemon sends, with their defaults filled in, for the type checker. No page loads this.

/**
 * @typedef {{colour: string, text: string, ink: string, picture: string, mark: string, align: string,
 *   scale: number}} Face
 * @typedef {{id: string, at: number[], size: number[], face: Face, label: string, group: string, row: number,
 *   column: number, clickable: boolean, link: string, pick: string, clock: boolean, motion: string}} Prop
 * @typedef {{id: string, title: string, columns?: number, focus?: string[], when_glowing?: boolean}} Group
 * @typedef {{status: string, seconds: number | null, game_seconds: number | null, paused: boolean,
 *   cards: ClueCard[]}} Hud
 * @typedef {{text: string, tag?: string, colour?: string, letters?: string[], worth?: string, note?: string,
 *   closed?: boolean}} ClueCard
 * @typedef {{prompt: string, your_move: boolean, notes: string[], pick: {group: string, count: number} | null,
 *   buttons: {label: string, line: string}[], glow: string[], props: Prop[], groups: Group[], score: string,
 *   secret: string[], whisper: boolean, kept: string[], won: Record<string, string>, one_line: boolean,
 *   known: Record<string, string[]>,
 *   carded: number}} Personal
 * @typedef {{you: string, name: string, title: string, host?: boolean, code?: string, link?: string,
 *   language?: string}} Welcome
 * @typedef {{name: string, text?: string, props?: string[]}} Cue
 * @typedef {{text: string, tag?: string, detail?: string, colour?: string}} Card
 * @typedef {{id: string, title: string, cards?: Card[]}} Section
 * @typedef {{place: number, name: string, points: number, team?: string, colour?: string, badges?: string[],
 *   winner?: boolean}} Leader
 * @typedef {{phase: string, title: string, main: string[], turn: string, people: string[], leaders: Leader[],
 *   sections: Section[], last: boolean, result: string, chat: boolean, invitations?: string[]}} Bulletin
 * @typedef {{welcome: Welcome, hud: Hud, personal: Personal, groups: Group[], bulletin: Bulletin | null,
 *   screens: boolean, language: string}} Mirror
 * @typedef {Omit<import("../visit.js").Visit, "mirror"> & {mirror: Mirror}} Visit once it has been welcomed
 */

export {};
