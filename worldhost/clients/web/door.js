// The way in: a name, a password only if the room asks for one, and nothing for someone who has been here.

import { byId, touchOnly } from "./dom.js";
import { forgetHostKey, keepIdentity, recallIdentity, takeHostKey } from "./room/storage.js";

export function openDoor(visit) {
  const [form, name, password, note] = ["door-form", "name", "password", "door-note"].map(byId);
  name.value = new URLSearchParams(location.hash.slice(1)).get("name") ?? "";
  let key = takeHostKey();
  const role = () => (key ? "host" : "guest");
  let identity = recallIdentity("./", role());
  let elsewhere = false; // this identity is in use in another window

  function knock(hello) {
    form.hidden = true;
    note.className = "";
    note.textContent = "Entering…";
    visit.enter({ ...hello, key });
  }

  function ask(text = "", field = name) {
    byId("room").hidden = true;
    byId("door").hidden = form.hidden = false;
    byId("name-label").textContent = key ? "Your name, as host" : "Your name";
    name.value ||= identity?.name ?? "";
    note.className = "refusal";
    note.textContent = text;
    field.focus();
    field.select();
  }

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const typed = name.value.trim();
    const token = elsewhere && typed !== identity?.name ? "" : identity?.token;
    knock({ name: typed || name.value, token, password: password.value || identity?.password });
  });

  visit.on("entered", (hello) => {
    identity = hello;
    elsewhere = false;
    keepIdentity("./", role(), hello);
    if (byId("door").hidden) return;
    byId("door").hidden = true;
    byId("room").hidden = false;
    if (!touchOnly.matches) byId("line").focus();
  });

  visit.on("refused", ({ reason, text }) => {
    byId("menu").close();
    if (reason === "password") {
      byId("password-row").hidden = false;
      return ask(text, password);
    }
    if (reason === "key") {
      forgetHostKey();
      key = "";
      identity = recallIdentity("./", role());
      return ask(`${text} Without it you enter as a player.`);
    }
    elsewhere ||= reason === "replaced";
    ask(reason === "replaced" ? `${text} Enter to go on here, or give another name to be someone else.` : text);
  });

  byId("rename").addEventListener("click", () => {
    byId("menu").close();
    visit.leave();
    ask();
  });

  // A host's link pasted over the open page loads nothing by itself.
  addEventListener("hashchange", () => takeHostKey() !== key && location.reload());

  if (identity) knock(identity);
  else ask();
}
