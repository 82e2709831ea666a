// One person's visit to a room: what they know of it, and what their typing and clicks send.

import { Names } from "./bidi.js";
import { learnMasks } from "./masks.js";
import { Picking } from "./picking.js";
import { Connection } from "./room/connection.js";
import { Mirror, clockText } from "./room/mirror.js";
import { dozes } from "./staying.js";
import { language, t } from "./words.js";

const CHANGES = ["welcome", "snapshot", "changed", "reworded", "status", "yours", "people", "bulletin", "screens", "named", "lost"];
const WANTS = ["cue", "outline", "screens", "language", "named", "unsaid", "emote", "reworded"];

const withMinutes = (time) => (time.includes(":") ? time : `0:${time.padStart(2, "0")}`);

/**
 * Its events: entered, refused, waiting, language, line, history, unsaid, emote, change, cue after the change that it is about,
 * and tick when only the clocks have moved on.
 */
export class Visit extends EventTarget {
  mirror = new Mirror();
  names = new Names();
  props = new Map(); // all that this person sees, with the countdown on the clocks
  picking = new Picking();
  snapshots = 0;
  #connection = null;
  #lost = false;
  #dressed = new WeakMap();
  #ticker = 0;

  on(type, listener) {
    this.addEventListener(type, (event) => listener(event.detail));
  }

  enter(hello) {
    this.leave();
    const whole = { ...hello, wants: WANTS, language: language(), dozes: dozes() };
    this.#connection = new Connection("./", whole, (arrivals) => this.#receive(arrivals));
  }

  get inside() {
    return Boolean(this.#connection?.inside);
  }

  /** Why what is shown may be out of date. */
  get trouble() {
    return this.#lost ? t("connection_lost") : "";
  }

  /** After a switch of language. */
  reword() {
    if (this.#connection) this.#connection.hello.language = language();
    if (this.mirror.welcome) this.#emit("change");
  }

  leave() {
    this.#connection?.close();
    clearTimeout(this.#ticker);
  }

  say(text, options) {
    this.#connection.say(text, options);
  }

  send(message) {
    this.#connection.send(message);
  }

  /** A line of the page's own in the chat. */
  note(text, colour = "grey") {
    this.#emit("line", { text, colour, private: true });
  }

  /** Their ids. */
  get picked() {
    return this.picking.ids;
  }

  canPick(prop) {
    return this.picking.canPick(prop);
  }

  canClick(prop) {
    return prop.clickable || Boolean(prop.link) || this.canPick(prop);
  }

  click(prop) {
    if (this.canPick(prop)) return this.#pick(prop);
    if (prop.link) this.#follow(prop.link);
    if (prop.clickable) this.send({ t: "click", prop: prop.id });
  }

  /** What this person can do now. */
  get prompt() {
    const { personal, waitLeft } = this.mirror;
    if (this.trouble) return this.trouble;
    if (personal.wait) return waitLeft ? personal.wait.during.replace("%s", withMinutes(clockText(waitLeft))) : personal.wait.after;
    if (!this.picked.length) return this.names.isolatedIn(personal.prompt);
    return t("picked", { picks: this.picking.line, count: this.picking.missing });
  }

  #receive(arrivals) {
    for (const arrival of arrivals) this.#take(arrival);
    if (this.mirror.welcome && arrivals.some(({ t }) => CHANGES.includes(t))) this.#change();
    for (const arrival of arrivals) if (arrival.t === "cue") this.#emit("cue", arrival.cue);
  }

  #change() {
    this.#gather();
    if (this.trouble) this.picking.clear();
    this.picking.follow(this.mirror.personal, this.props);
    this.#emit("change");
  }

  #take(arrival) {
    this.mirror.apply(arrival);
    switch (arrival.t) {
      case "welcome":
        this.#emit("entered", this.#connection.hello);
        return this.#emit("language", this.mirror.language);
      case "language":
        return this.#emit("language", this.mirror.language);
      case "waiting":
        return this.#emit("waiting", arrival);
      case "refused":
        this.leave();
        return this.#emit("refused", arrival);
      case "snapshot":
        this.#lost = false;
        this.snapshots += 1;
        return;
      case "lost":
        this.#lost = true;
        return;
      case "notsent":
        return this.note(t("not_sent", { text: arrival.text }), "red");
      case "emote":
        return this.#emit("emote", arrival);
      case "people":
        learnMasks(arrival.here);
        return arrival.here?.forEach(({ name }) => this.names.add(name));
      case "chat":
        return this.#emit("line", arrival);
      case "unsaid":
        return this.#emit("unsaid", arrival);
      case "history":
        return this.#emit("history", arrival.lines);
    }
  }

  #gather() {
    const { props, reworded, personal, hud, waitLeft } = this.mirror;
    const own = [...props.values()].map((prop) => reworded.get(prop.id) ?? prop);
    const countdown = hud.seconds === null ? null : clockText(hud.seconds);
    this.props = new Map([...own, ...personal.props].map((prop) => [prop.id, this.#dress(prop, countdown)]));

    clearTimeout(this.#ticker);
    const running = hud.seconds || hud.game_seconds || waitLeft;
    if (running && !hud.paused) this.#ticker = setTimeout(() => this.#tick(), (running % 1) * 1000 + 10);
  }

  #tick() {
    this.#gather();
    this.#emit("tick");
  }

  /** The prop as it is shown: the same object for as long as it looks the same. */
  #dress(prop, countdown) {
    const ticking = prop.clock && countdown !== null;
    const text = ticking ? countdown : this.names.isolatedIn(prop.face.text);
    if (text === prop.face.text) return prop;
    if (this.#dressed.get(prop)?.face.text !== text) {
      this.#dressed.set(prop, { ...prop, face: { ...prop.face, text }, motion: ticking ? "" : prop.motion });
    }
    return this.#dressed.get(prop);
  }

  #pick(prop) {
    const line = this.picking.tap(prop);
    if (line !== null) this.say(line);
    this.#emit("change");
  }

  /** A sign may open the daemon's own pages, and nothing else. */
  #follow(link) {
    const page = Object.assign(document.createElement("a"), { href: link });
    if (page.protocol === location.protocol && page.host === location.host) open(page.href, "_blank", "noopener");
    else this.note(t("foreign_link", { link }));
  }

  #emit(type, detail) {
    this.dispatchEvent(new CustomEvent(type, { detail }));
  }
}
