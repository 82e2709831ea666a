// What a phone and a screen do alike when a game has ended.

export const LAST_LOOK_MS = 4000; // at the move that ended the game, before the result covers it
export const BADGE_SIGNS = new Map([["active", "✦"], ["silver", "☆"], ["gold", "★"]]);
