// One person's visit to a room: what they know of it, and what their typing and clicks send.

import { Names } from "./bidi.js";
import { Picking } from "./picking.js";
import { Connection } from "./room/connection.js";
import { Mirror, clockText } from "./room/mirror.js";

const CHANGES = ["welcome", "snapshot", "changed", "status", "yours", "people", "lost"];

/** Its events: entered, refused, line, history, change, and tick when only the clocks have moved on. */
export class Visit extends EventTarget {
  mirror = new Mirror();
  names = new Names();
  props = new Map(); // all that this person sees, with the countdown on the clocks
  picking = new Picking();
  trouble = ""; // why what is shown may be out of date
  snapshots = 0;
  #connection = null;
  #dressed = new WeakMap();
  #ticker = 0;

  on(type, listener) {
    this.addEventListener(type, (event) => listener(event.detail));
  }

  enter(hello) {
    this.leave();
    this.#connection = new Connection("./", hello, (arrivals) => this.#receive(arrivals));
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
    const { personal } = this.mirror;
    if (this.trouble) return this.trouble;
    if (!this.picked.length) return this.names.isolatedIn(personal.prompt);
    return `${this.picking.line} chosen. Choose ${this.picking.missing} more.`;
  }

  #receive(arrivals) {
    for (const arrival of arrivals) this.#take(arrival);
    if (!arrivals.some(({ t }) => CHANGES.includes(t))) return;
    this.#gather();
    if (this.trouble) this.picking.clear();
    this.picking.follow(this.mirror.personal, this.props);
    this.#emit("change");
  }

  #take(arrival) {
    this.mirror.apply(arrival);
    switch (arrival.t) {
      case "welcome":
        return this.#emit("entered", this.#connection.hello);
      case "refused":
        this.leave();
        return this.#emit("refused", arrival);
      case "snapshot":
        this.trouble = "";
        this.snapshots += 1;
        return;
      case "lost":
        this.trouble = "The connection is lost. Trying to get back in…";
        return;
      case "notsent":
        return this.note(`Not sent: ${arrival.text}`, "red");
      case "people":
        return arrival.here?.forEach(({ name }) => this.names.add(name));
      case "chat":
        return this.#emit("line", arrival);
      case "history":
        return this.#emit("history", arrival.lines);
    }
  }

  #gather() {
    const { props, personal, hud } = this.mirror;
    const countdown = hud.seconds === null ? null : clockText(hud.seconds);
    this.props = new Map([...props.values(), ...personal.props].map((prop) => [prop.id, this.#dress(prop, countdown)]));

    clearTimeout(this.#ticker);
    const running = hud.seconds || hud.game_seconds;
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
    else this.note(`This sign points away from the room, to ${link}`);
  }

  #emit(type, detail) {
    this.dispatchEvent(new CustomEvent(type, { detail }));
  }
}
