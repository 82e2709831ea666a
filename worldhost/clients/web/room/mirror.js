// A copy of the room, kept up to date from the daemon's messages. Fields that the wire leaves out are filled in.

const FACE = { colour: "#ffffff", text: "", ink: "#1b1f2a", picture: "", mark: "", align: "centre", scale: 0.72 };
const PROP = { label: "", group: "", row: 0, column: 0, clickable: false, link: "", pick: "", clock: false, motion: "" };
const HUD = { status: "", seconds: null, game_seconds: null, paused: false, cards: [] };
const PERSONAL = {
  prompt: "", your_move: false, notes: [], pick: null, buttons: [], glow: [], props: [], groups: [],
  score: "", secret: [], whisper: false, kept: [], won: {}, known: {}, one_line: false, wait: null, carded: 0,
};
const BULLETIN = {
  phase: "lobby", title: "", main: [], turn: "", people: [], leaders: [], sections: [], last: false, result: "", chat: false,
};
const BACKDROP = {
  sky: { top: "#1c2450", middle: "#7a5a8c", horizon: "#f0a070", stars: false },
  water: null,
  shapes: [],
  view: [],
};

export const fullFace = (face) => ({ ...FACE, ...face });
const fullProp = (prop) => ({ ...PROP, ...prop, face: fullFace(prop.face) });

/** A prop that changes is replaced by a new object, so that a view can tell by identity. */
export class Mirror {
  welcome = null;
  backdrop = BACKDROP;
  props = new Map(); // the public ones; private ones are in `personal`
  reworded = new Map(); // those of them that read otherwise in this person's language
  personal = PERSONAL;
  people = new Map();
  bulletin = null;
  screens = false; // whether a shared screen shows the room
  language = "";
  #hud = HUD;
  #hudArrived = 0;
  #personalArrived = 0;
  #groups = [];
  #rewordedGroups = [];

  get groups() {
    return this.#rewordedGroups.length ? this.#rewordedGroups : this.#groups;
  }

  /** The seconds that are left of this person's own countdown. */
  get waitLeft() {
    return Math.max(0, (this.personal.wait?.seconds ?? 0) - (performance.now() - this.#personalArrived) / 1000);
  }

  /** The HUD as it reads now. */
  get hud() {
    const hud = this.#hud;
    const elapsed = hud.paused ? 0 : (performance.now() - this.#hudArrived) / 1000;
    const less = (seconds) => (seconds === null ? null : Math.max(0, seconds - elapsed));
    return { ...hud, seconds: less(hud.seconds), game_seconds: less(hud.game_seconds) };
  }

  apply(message) {
    switch (message.t) {
      case "welcome":
        this.welcome = message;
        this.personal = PERSONAL;
        this.people = new Map();
        this.screens = message.screens ?? false;
        this.language = message.language ?? "";
        break;
      case "bulletin":
        this.bulletin = { ...BULLETIN, ...message.bulletin };
        break;
      case "screens":
        this.screens = message.watching ?? false;
        break;
      case "language":
        this.language = message.language;
        break;
      case "named":
        this.welcome = { ...this.welcome, name: message.name };
        break;
      case "snapshot":
        this.backdrop = { ...BACKDROP, ...message.backdrop };
        this.props = new Map(message.props.map((prop) => [prop.id, fullProp(prop)]));
        this.#groups = message.groups;
        break;
      case "changed":
        for (const id of message.removed ?? []) this.props.delete(id);
        for (const prop of message.added ?? []) this.props.set(prop.id, fullProp(prop));
        for (const patch of message.patched ?? []) {
          this.props.set(patch.id, fullProp({ ...this.props.get(patch.id), ...patch }));
        }
        this.#groups = message.groups ?? this.#groups;
        break;
      case "reworded":
        if (message.whole) this.reworded.clear();
        for (const id of message.removed ?? []) this.reworded.delete(id);
        for (const prop of message.props ?? []) this.reworded.set(prop.id, fullProp(prop));
        this.#rewordedGroups = message.groups ?? this.#rewordedGroups;
        break;
      case "status":
        this.#hud = { ...HUD, ...message.hud };
        this.#hudArrived = performance.now();
        break;
      case "yours":
        this.#personalArrived = performance.now();
        this.personal = { ...PERSONAL, ...message.personal, props: (message.personal.props ?? []).map(fullProp) };
        break;
      case "people":
        for (const id of message.gone ?? []) this.people.delete(id);
        for (const avatar of message.here ?? []) this.people.set(avatar.id, { yaw: 0, ...avatar });
        break;
    }
  }
}

/** A countdown as every client writes it: "7", "1:30", "23:59:00". */
export function clockText(seconds) {
  const whole = Math.max(0, Math.ceil(seconds - 1e-6));
  const minutes = Math.floor(whole / 60);
  const two = (number) => String(number % 60).padStart(2, "0");
  if (whole >= 3600) return `${Math.floor(minutes / 60)}:${two(minutes)}:${two(whole)}`;
  return minutes ? `${minutes}:${two(whole)}` : String(whole);
}
