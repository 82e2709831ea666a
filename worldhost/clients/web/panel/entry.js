// The line that is being typed: said aloud or whispered, and the earlier lines behind it.

import { byId } from "../dom.js";

const KEPT_LINES = 50;

/** `leave` takes the focus back to the board. */
export function takeLines(visit, leave) {
  const [form, input, toggle] = ["entry", "line", "whisper"].map(byId);
  const earlier = [];
  let back = 0; // how many lines back the input shows
  let draft = "";
  let whispering = false;

  function setWhispering(on) {
    whispering = on;
    toggle.setAttribute("aria-pressed", on);
    form.classList.toggle("whispering", on);
    input.placeholder = on ? "Only the game hears this" : "Answer or chat";
    input.setAttribute("aria-label", on ? "Your whisper" : "Your line");
  }

  function recall(step) {
    if (!back) draft = input.value;
    back = Math.max(0, Math.min(earlier.length, back + step));
    input.value = back ? earlier.at(-back) : draft;
  }

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const line = input.value.trim();
    const aside = /^\/w(?:\s+|$)(.*)/i.exec(line);
    if (!line) return;
    if (aside && !aside[1]) return visit.note("Type your whisper after /w, or press Whisper to whisper every line.");
    if (visit.trouble) return visit.note("Not sent, since the connection is lost. Send it again in a moment.", "red");
    visit.say(aside ? aside[1] : line, { whisper: whispering || Boolean(aside) });
    if (earlier.at(-1) !== line && earlier.push(line) > KEPT_LINES) earlier.shift();
    input.value = "";
    back = 0;
  });

  input.addEventListener("keydown", (event) => {
    if (event.isComposing) return;
    if (event.key === "Escape") leave();
    else if (event.key === "ArrowUp" || event.key === "ArrowDown") recall(event.key === "ArrowUp" ? 1 : -1);
    else return;
    event.preventDefault();
  });

  toggle.addEventListener("click", () => {
    setWhispering(!whispering);
    input.focus();
  });
  // A press on these must not take the focus, or a phone would fold its keyboard away.
  for (const button of [toggle, byId("send")]) button.addEventListener("mousedown", (event) => event.preventDefault());

  // An answer can be typed at once, wherever the focus is.
  document.addEventListener("keydown", (event) => {
    const shortcut = event.metaKey || (event.ctrlKey && !event.altKey); // Ctrl with Alt is AltGr
    const types = event.key === "Dead" || /^\S$/u.test(event.key);
    if (types && !shortcut && !byId("room").hidden && !byId("menu").open) input.focus();
  });
  setWhispering(false);
}
