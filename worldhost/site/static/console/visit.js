// The console's stay in a room: it is a host there like any other, under an identity of its own.

import { Connection } from "../../client/room/connection.js";
import { Mirror } from "../../client/room/mirror.js";
import { keepIdentity, recallIdentity } from "../../client/room/storage.js";
import { host } from "./api.js";

const ROLE = "console";
const EVERY_ROOM = "./"; // one identity for all, so that the host stays in a room while looking at another

export class Visit {
  mirror = new Mirror();
  #connection;
  #receive;

  constructor(room, receive) {
    this.room = room;
    this.page = `../r/${room}/`;
    this.#receive = receive;
    const { token } = recallIdentity(EVERY_ROOM, ROLE) ?? recallIdentity(this.page, ROLE) ?? {};
    const hello = { token, key: host.key, console: true, wants: ["bulletin", "unsaid"], language: document.documentElement.lang };
    this.#connection = new Connection(this.page, hello, (arrivals) => this.#take(arrivals));
  }

  /** A command is whispered, since it may hold a secret. */
  say(line) {
    this.#connection.say(line, { whisper: /^[!！]/.test(line) });
  }

  click(prop) {
    this.#connection.send({ t: "click", prop });
  }

  close() {
    this.#connection.close();
  }

  #take(arrivals) {
    for (const arrival of arrivals) {
      if (arrival.t === "welcome") keepIdentity(EVERY_ROOM, ROLE, this.#connection.hello);
      this.mirror.apply(arrival);
    }
    this.#receive(arrivals);
  }
}
