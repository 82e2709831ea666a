// The sounds of the game, and a buzz when it becomes this person's move.

import { byId, touchOnly } from "../dom.js";
import { keep, recall } from "../room/storage.js";
import { LastSeconds, Sounds } from "../sound.js";

const BUZZ_MS = [120, 60, 120];
const WON_BUZZ_MS = 45;
const SAME_MOVE_MS = 1000; // a move is told by a cue, or by `your_move`, or by both

export function alertOnYourMove(visit) {
  const [sound, buzz] = ["sound", "buzz"].map(byId);
  const [sounds, lastSeconds] = [new Sounds(), new LastSeconds()];
  let chosen = recall("sound");
  let yours = false;
  let won = 0;
  let alerted = -Infinity;

  function vibrate(pattern) {
    if (buzz.checked && navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.(pattern);
  }

  function alert() {
    if (performance.now() - alerted < SAME_MOVE_MS) return;
    alerted = performance.now();
    vibrate(BUZZ_MS);
    sounds.play("your_turn");
  }

  // Thirty phones would drown the room's screen.
  function settle() {
    sound.checked = chosen ?? !(touchOnly.matches && visit.mirror.screens);
    sounds.muted = !sound.checked;
  }

  function tick() {
    if (lastSeconds.due(visit.mirror.hud) && yours) sounds.play("last_seconds");
  }

  settle();
  buzz.checked = recall("buzz") ?? chosen ?? true;
  byId("buzz-row").hidden = !(navigator.vibrate && touchOnly.matches);
  buzz.addEventListener("change", () => keep("buzz", buzz.checked));
  sound.addEventListener("change", () => {
    keep("sound", (chosen = sound.checked));
    keep("buzz", buzz.checked);
    settle();
    sounds.wake();
    sounds.play("your_turn");
  });
  visit.on("cue", ({ name }) => (name === "your_turn" ? alert() : sounds.play(name)));
  visit.on("tick", tick);
  visit.on("change", () => {
    settle();
    if (visit.mirror.personal.your_move && !yours) alert();
    yours = visit.mirror.personal.your_move;
    const before = won;
    won = Object.keys(visit.mirror.personal.won).length;
    if (won > before) vibrate(WON_BUZZ_MS);
    tick();
  });
}
