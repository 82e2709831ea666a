// The way in: a name, a password only if the room asks for one, and nothing for someone who has been here.
// On another device, one's code, one's link or a host's leave makes one the same person again.

import { byId, touchOnly } from "./dom.js";
import { forgetHostKey, keepIdentity, recallIdentity, takeFromAddress, takeHostKey } from "./room/storage.js";
import { remembered } from "./staying.js";
import { onLanguage, t } from "./words.js";

export function openDoor(visit) {
  const [form, name, password, code, note] = ["door-form", "name", "password", "code", "door-note"].map(byId);
  name.value = new URLSearchParams(location.hash.slice(1)).get("name") ?? "";
  let key = takeHostKey();
  const role = () => (key ? "host" : "guest");
  let identity = recallIdentity("./", role());
  let elsewhere = false; // this identity is in use in another window
  let way = "name"; // or "code", or "again" where there is nothing to fill in
  let last = {}; // the latest hello

  function tell(text, kind = "") {
    byId("room").hidden = true;
    byId("door").hidden = false;
    note.className = kind;
    note.textContent = text;
  }

  function knock(hello) {
    form.hidden = byId("give-up").hidden = true;
    tell(t("door_entering"));
    last = hello;
    visit.enter({ ...hello, key });
  }

  function label() {
    byId("name-label").textContent = t(key ? "door_name_as_host" : "door_name");
    byId("enter").textContent = t(way === "again" ? "door_again" : "door_enter");
  }

  function ask(text = "", { by = "name", field = by === "code" ? code : name, absent = false, kind = "refusal" } = {}) {
    way = by;
    tell(text, kind);
    label();
    form.hidden = false;
    form.dataset.way = way;
    name.disabled = byId("name-row").hidden = way !== "name";
    code.disabled = byId("code-row").hidden = way !== "code";
    byId("give-up").hidden = true;
    byId("use-code").hidden = way !== "name" || Boolean(key);
    byId("use-name").hidden = way !== "code";
    byId("ask-host").hidden = !absent;
    name.value ||= identity?.name ?? "";
    if (way === "again") return byId("enter").focus();
    field.focus();
    field.select();
  }

  function named() {
    const typed = name.value.trim();
    const token = elsewhere && typed !== identity?.name ? "" : identity?.token;
    return { name: typed || name.value, token, password: password.value || identity?.password };
  }

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    knock(way === "name" ? named() : way === "code" ? { code: code.value.normalize("NFKC"), password: password.value } : last);
  });
  byId("use-code").addEventListener("click", () => ask(t("door_code_help"), { by: "code", kind: "" }));
  byId("use-name").addEventListener("click", () => ask());
  byId("ask-host").addEventListener("click", () => knock({ ...named(), token: "", ask: true }));
  name.addEventListener("input", () => (byId("ask-host").hidden = true));
  byId("give-up").addEventListener("click", () => {
    visit.leave();
    ask("", { absent: true });
  });
  onLanguage(label);

  visit.on("waiting", ({ text }) => {
    tell(text, "waiting");
    byId("give-up").hidden = false;
  });

  visit.on("entered", (hello) => {
    identity = last = { name: hello.name, token: hello.token, password: hello.password };
    name.value = code.value = "";
    byId("keep-name").hidden = true;
    elsewhere = false;
    keepIdentity("./", role(), hello);
    if (byId("door").hidden) return;
    byId("door").hidden = true;
    byId("room").hidden = false;
    if (!touchOnly.matches) byId("line").focus();
  });

  visit.on("refused", ({ reason, why, text }) => {
    byId("menu").close();
    if (reason === "unreachable") return ask(t("door_unreachable"), { by: last.code ? "code" : "name" });
    if (why === "closed") return ask(text, { by: "again", kind: "" });
    if (last.code && reason !== "password") return ask(text, { by: "code" });
    if (reason === "password") {
      byId("password-row").hidden = false;
      if (identity) identity.password = "";
      return ask(text, { by: last.code ? "code" : "name", field: password });
    }
    if (reason === "key") {
      forgetHostKey();
      key = "";
      identity = recallIdentity("./", role());
      return ask(t("door_as_player", { refusal: text }));
    }
    elsewhere ||= reason === "replaced";
    const absent = ["absent", "unanswered"].includes(why);
    ask(reason === "replaced" ? t("door_elsewhere", { refusal: text }) : text, { absent });
  });

  byId("rename").addEventListener("click", () => {
    byId("menu").close();
    visit.leave();
    byId("keep-name").hidden = false;
    ask();
  });
  byId("keep-name").addEventListener("click", () => knock(identity));

  function enterByLink() {
    code.value = takeFromAddress("code");
    if (!code.value) return false;
    key = "";
    forgetHostKey();
    knock({ code: code.value });
    return true;
  }

  // A link pasted over the open page loads nothing by itself.
  addEventListener("hashchange", () => enterByLink() || (takeHostKey() !== key && location.reload()));

  byId("door-foot").hidden = false;
  if (enterByLink()) return;
  if (identity) knock(identity);
  else if (key && name.value) knock({ name: name.value });
  else {
    ask();
    remembered().then((known) => known && !key && !name.value && way === "name" && !form.hidden && knock((identity = known)));
  }
}
