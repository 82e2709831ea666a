// The line that is being typed: said aloud or whispered, and the earlier lines behind it.

import { byId } from "../dom.js";
import { isSecret, mayBeAnswer } from "../whispering.js";
import { t } from "../words.js";

const KEPT_LINES = 50;
const ASIDE = /^[/／][wｗ](?:\s+|$)(.*)/i;
const INPUT_METHOD = 229; // the key code of a key that an input method has taken

/** `leave` takes the focus back to the board. */
export function takeLines(visit, leave) {
  const [form, input, toggle] = ["entry", "line", "whisper"].map(byId);
  const earlier = [];
  let back = 0; // how many lines back the input shows
  let draft = "";
  let choice = null; // what the button says of this one line, if it was pressed
  let composing = false;

  function isWhisper() {
    const [line, { personal }] = [input.value.trim(), visit.mirror];
    return ASIDE.test(line) || isSecret(line, personal) || (!personal.one_line && (choice ?? mayBeAnswer(line, personal)));
  }

  function showWay() {
    const on = isWhisper();
    toggle.hidden = visit.mirror.personal.one_line;
    toggle.setAttribute("aria-pressed", on);
    form.classList.toggle("whispering", on);
    input.placeholder = t(on ? "whisper_placeholder" : "line_placeholder");
    input.setAttribute("aria-label", t(on ? "whisper_label" : "line_label"));
  }

  function recall(step) {
    if (!back) draft = input.value;
    back = Math.max(0, Math.min(earlier.length, back + step));
    input.value = back ? earlier.at(-back).line : draft;
    choice = back && earlier.at(-back).whisper ? true : null;
    showWay();
  }

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    // A syllable that is still being composed would come back at the start of the next line.
    if (composing) {
      input.blur();
      input.focus();
    }
    const line = input.value.trim();
    const aside = ASIDE.exec(line);
    if (!line) return;
    if (aside && !aside[1]) return visit.note(t("whisper_how"));
    if (visit.trouble) return visit.note(t("not_sent_lost"), "red");
    const whisper = isWhisper();
    visit.say(aside ? aside[1] : line, { whisper });
    if (earlier.at(-1)?.line !== line && earlier.push({ line, whisper }) > KEPT_LINES) earlier.shift();
    input.value = "";
    [back, choice] = [0, null];
    showWay();
  });

  input.addEventListener("input", showWay);
  visit.on("change", showWay);
  input.addEventListener("compositionstart", () => (composing = true));
  input.addEventListener("compositionend", () => (composing = false));
  input.addEventListener("keydown", (event) => {
    if (event.isComposing || event.keyCode === INPUT_METHOD) return;
    if (event.key === "Escape") leave();
    else if (event.key === "ArrowUp" || event.key === "ArrowDown") recall(event.key === "ArrowUp" ? 1 : -1);
    else return;
    event.preventDefault();
  });

  toggle.addEventListener("click", () => {
    choice = !isWhisper();
    showWay();
    input.focus();
  });
  // A press on these must not take the focus, or a phone would fold its keyboard away.
  for (const button of [toggle, byId("send")]) button.addEventListener("mousedown", (event) => event.preventDefault());
  // Nor a tap on a cube: the wall would move with the keyboard, and an input method would miss the next key.
  byId("stage").addEventListener("mousedown", (event) => document.activeElement === input && event.preventDefault());

  byId("cards").addEventListener("mousedown", (event) => event.preventDefault());
  byId("cards").addEventListener("click", () => input.focus());

  // An answer can be typed at once, wherever the focus is.
  document.addEventListener("keydown", (event) => {
    const shortcut = event.metaKey || (event.ctrlKey && !event.altKey); // Ctrl with Alt is AltGr
    const types = ["Dead", "Process"].includes(event.key) || /^(?:\S|\P{ASCII}+)$/u.test(event.key);
    if (types && !shortcut && !byId("room").hidden && !byId("menu").open) input.focus();
  });
  showWay();
}
