// What the daemon sends: see draft.py, library.py and workshop.py in site/studio/.

/**
 * @typedef {object} Row
 * @property {string} id
 * @property {string} answer
 * @property {string} clue
 * @property {string[]} also
 * @property {Record<string, string>} clues
 * @property {string[]} translated
 * @property {boolean} required
 * @property {string} listed
 * @property {Partial<Row> | null} was
 * @property {Partial<Row> | null} back
 *
 * @typedef {object} Content
 * @property {string} title
 * @property {Row[]} rows
 * @property {string} credit
 * @property {string} language
 * @property {string} accents
 * @property {number | null} size
 * @property {number | null} minutes
 * @property {number | null} pairs
 * @property {string} bare_clues
 * @property {string[]} picked
 * @property {string} directions
 * @property {string} room
 *
 * @typedef {{level: string, text: string, row: string, size: number | null, line: number | null}} Remark
 * @typedef {{text?: string, picture?: string, colour?: string, ink?: string, row?: string, first?: boolean}} Cube
 * @typedef {{size: number, words: number, pairs: number, minutes: number, cubes: Cube[]}} Wall
 *
 * @typedef {object} View
 * @property {string} revision
 * @property {Content} content
 * @property {Remark[]} remarks
 * @property {Remark[] | null} advice only after laying
 * @property {Wall | null} wall
 * @property {boolean} stale
 * @property {boolean} deleted
 * @property {string[]} pictures
 *
 * @typedef {{name: string, role: string, sample: string}} Column
 * @typedef {{remarks: Remark[], content: Content, columns: Column[], count: number, read_as: string}} Reading
 *
 * @typedef {object} Listed
 * @property {string} id
 * @property {string} title
 * @property {string} fault
 * @property {string} room
 * @property {number} words
 * @property {number} size
 * @property {boolean} stale
 * @property {number} changed
 * @property {number | null} played
 * @property {number | null} deleted
 */

export {};
