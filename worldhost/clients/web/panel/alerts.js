// A chime and a buzz when it becomes this person's move.

import { byId } from "../dom.js";
import { keep, recall } from "../room/storage.js";

const NOTES_HZ = [659, 880];
const BUZZ_MS = [120, 60, 120];

export function alertOnYourMove(visit) {
  const wanted = byId("sound");
  let audio = null;
  let yours = false;

  function alert() {
    if (!wanted.checked || !audio) return;
    navigator.vibrate?.(BUZZ_MS);
    if (audio.state === "running") chime(audio);
  }

  // Browsers allow neither before a touch or a key, and silence a page again after the phone has slept.
  for (const gesture of ["click", "keydown"]) {
    const allow = () => (audio ??= new AudioContext()).state === "running" || audio.resume().catch(() => {});
    addEventListener(gesture, allow, { capture: true });
  }

  wanted.checked = recall("sound") ?? true;
  wanted.addEventListener("change", () => {
    keep("sound", wanted.checked);
    alert();
  });
  visit.on("change", () => {
    if (visit.mirror.personal.your_move && !yours) alert();
    yours = visit.mirror.personal.your_move;
  });
}

function chime(audio) {
  NOTES_HZ.forEach((frequency, index) => {
    const start = audio.currentTime + index * 0.13;
    const tone = new OscillatorNode(audio, { frequency, type: "triangle" });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0, start);
    volume.gain.linearRampToValueAtTime(0.2, start + 0.01);
    volume.gain.exponentialRampToValueAtTime(0.001, start + 0.5);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.5);
  });
}
