// The console's stay in a room: it is a host there like any other, under an identity of its own.

import { Connection } from "../../client/room/connection.js";
import { Mirror } from "../../client/room/mirror.js";
import { keepIdentity, recallIdentity } from "../../client/room/storage.js";
import { host } from "./api.js";

const ROLE = "console";
const MOST_NAMESAKES = 20;

export class Visit {
  mirror = new Mirror();
  #connection;
  #receive;
  #namesakes = 0;

  constructor(room, receive) {
    this.room = room;
    this.page = `../r/${room}/`;
    this.#receive = receive;
    this.#enter(recallIdentity(this.page, ROLE)?.token);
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

  #enter(token) {
    const name = this.#namesakes ? `Host ${this.#namesakes + 1}` : "Host";
    this.#connection = new Connection(this.page, { name, token, key: host.key }, (arrivals) => this.#take(arrivals));
  }

  #take(arrivals) {
    for (const arrival of arrivals) {
      if (arrival.t === "refused" && arrival.reason === "name" && ++this.#namesakes < MOST_NAMESAKES) {
        this.#enter(this.#connection.hello.token);
        return;
      }
      if (arrival.t === "welcome") keepIdentity(this.page, ROLE, this.#connection.hello);
      this.mirror.apply(arrival);
    }
    this.#receive(arrivals);
  }
}
