// A connection to a room. It comes back by itself, as the same person.

const VERSION = 1;
const MAX_LINE_CHARACTERS = 400;

const FIRST_RETRY_MS = 200;
const LAST_RETRY_MS = 3000;
const QUIET_MS = 10_000; // before a ping
const ANSWER_MS = 6000; // for a ping
const ENTRY_MS = 20_000; // for the whole way in, on a slow line
const PASSING = ["busy", "closing"];

function unpacked(message) {
  if (message.t !== "packed") return message;
  const bytes = Uint8Array.from(atob(message.data), (letter) => letter.charCodeAt(0));
  return new Response(new Response(bytes).body.pipeThrough(new DecompressionStream("deflate"))).json();
}

/**
 * `receive` gets all that arrives, a frame at a time: the daemon's messages, and two of this module's own.
 * {t: "lost"} is followed by a welcome when the connection is back. {t: "notsent", text} is a line that never
 * arrived; it is not sent again, since the moment for it may have passed. A refusal is passed on only when
 * it is final, and has the reason "unreachable", with no text, if a newcomer's first attempt finds no room.
 */
export class Connection {
  #url;
  #receive;
  #socket = null;
  #timer = 0; // the one thing that is waited for: entry, quiet, an answer or the next attempt
  #delay = FIRST_RETRY_MS;
  #inside = false;
  #lines = 0;
  #unconfirmed = new Map();
  #listening = new AbortController();

  /** `room` is the address of the room's page; `hello` holds the fields of a hello but its version. */
  constructor(room, hello, receive) {
    this.#url = new URL("ws", new URL(room, location.href));
    this.#url.protocol = this.#url.protocol.replace("http", "ws");
    this.hello = { ...hello };
    this.#receive = receive;
    // A phone that has slept holds a socket that only looks open.
    const { signal } = this.#listening;
    document.addEventListener("visibilitychange", () => document.hidden || this.#wake(), { signal });
    addEventListener("online", () => this.#wake(), { signal });
    this.#open();
  }

  get inside() {
    return this.#inside;
  }

  say(text, { whisper = false } = {}) {
    if (!this.#inside || [...text].length > MAX_LINE_CHARACTERS) {
      this.#receive([{ t: "notsent", text }]);
      return;
    }
    this.#unconfirmed.set(++this.#lines, text);
    this.send({ t: whisper ? "whisper" : "say", text, n: this.#lines });
    this.#wait(ANSWER_MS, () => this.#lose());
  }

  /** A click or a move. Without a connection it is dropped. */
  send(message) {
    if (this.#inside) this.#write(message);
  }

  close() {
    this.#listening.abort();
    this.#drop();
  }

  /** A screen is nobody, and so needs no token to come back. */
  get #returns() {
    return Boolean(this.hello.token || this.hello.screen);
  }

  #open() {
    const socket = (this.#socket = new WebSocket(this.#url));
    const wants = [...(this.hello.wants ?? []), ...(globalThis.DecompressionStream ? ["packed"] : [])];
    let before = Promise.resolve(); // unpacking takes a while, and nothing may overtake it
    const inTurn = (ready, then) => {
      before = before.then(() => ready).then((got) => socket === this.#socket && then(got)).catch(reportError);
    };
    socket.onopen = () => this.#write({ t: "hello", version: VERSION, ...this.hello, wants });
    socket.onmessage = ({ data }) => inTurn(Promise.all(JSON.parse(data).map(unpacked)), (all) => this.#take(all));
    socket.onclose = () => inTurn(null, () => this.#lose());
    this.#wait(ENTRY_MS, () => this.#lose());
  }

  #write(message) {
    // Half an emoji is no valid JSON to the daemon, which would hang up.
    const whole = (_, value) => (typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "") : value);
    this.#socket.send(JSON.stringify(message, whole));
  }

  #take(messages) {
    this.#wait(QUIET_MS, () => this.#ping());
    const arrivals = [];
    const notSent = [];
    for (const message of messages) {
      if (message.t === "refused") {
        if (this.#returns && PASSING.includes(message.reason) && message.why !== "locked") continue;
        this.close();
      } else if (message.t === "heard") {
        this.#confirm(message.n);
      } else if (message.t === "welcome") {
        Object.assign(this.hello, { name: message.name, token: message.token });
        delete this.hello.code;
        delete this.hello.ask;
        this.#inside = true;
        this.#delay = FIRST_RETRY_MS;
        this.#lines = Math.max(this.#lines, message.heard ?? 0);
        this.#confirm(message.heard ?? 0);
        for (const text of this.#unconfirmed.values()) notSent.push({ t: "notsent", text });
        this.#unconfirmed.clear();
      }
      arrivals.push(message);
    }
    this.#receive([...arrivals, ...notSent]);
  }

  #confirm(last) {
    for (const n of this.#unconfirmed.keys()) if (n <= last) this.#unconfirmed.delete(n);
  }

  #ping() {
    this.#write({ t: "ping" });
    this.#wait(ANSWER_MS, () => this.#lose());
  }

  #wake() {
    if (this.#inside) this.#ping();
    else if (!this.#socket) this.#open();
  }

  #lose() {
    const wasInside = this.#inside;
    this.#drop();
    if (!this.#returns) {
      this.close();
      this.#receive([{ t: "refused", reason: "unreachable", text: "" }]);
      return;
    }
    this.#wait(this.#delay * (0.5 + Math.random() / 2), () => this.#open());
    this.#delay = Math.min(this.#delay * 1.75, LAST_RETRY_MS);
    if (wasInside) this.#receive([{ t: "lost" }]);
  }

  #drop() {
    clearTimeout(this.#timer);
    if (this.#socket) {
      this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
      this.#socket.close();
    }
    this.#socket = null;
    this.#inside = false;
  }

  #wait(milliseconds, then) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(then, milliseconds);
  }
}
