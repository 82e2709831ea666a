// Fills the page from a copy of the room. It knows no game: only props, groups, the HUD and the bulletin.

import { setText } from "../dom.js";
import { clockText } from "../room/mirror.js";
import { t } from "../words.js";
import { Board } from "./board.js";
import { LastLook } from "./last-look.js";
import { showClues } from "./clues.js";
import { part, shrinkToFit } from "./parts.js";
import { Sections } from "./sections.js";
import { podiumOf, stripOf } from "./standings.js";

/** @import { Bulletin, Card, Hud, Mirror, Prop } from "../room/types.js" */
/** @typedef {Mirror & {props: Map<string, Prop>}} Room */

const LAST_SECONDS = 3;
const BARE = { phase: "play", turn: "", people: [], leaders: [], sections: [], last: false, result: "", chat: false };

// For a stream: the page's ground lets the video through.
document.documentElement.classList.toggle("overlay", new URLSearchParams(location.search).has("overlay"));

export class Page {
  board = new Board(part("board"));
  /** @type {Card[]} guests' latest lines, the newest first */
  chat = [];
  #span = 0; // the seconds that the running countdown began with
  #sections = new Sections(part("sections"));
  #standings = "";
  #seconds = 0;
  #lastLook = new LastLook();

  /**
   * @param {Room} room
   * @param {boolean} animate
   */
  show(room, animate) {
    if (!room.welcome) return;
    // A game that posts no bulletin still has a board.
    const posted = room.bulletin?.title ? room.bulletin : { ...BARE, title: room.welcome.title, main: [room.groups[0]?.id] };
    const bulletin = this.#lastLook.of(posted, animate, () => this.show(room, false));
    const groups = bulletin.main.flatMap((id) => room.groups.filter((group) => group.id === id));
    const shape = this.board.take(bulletin.phase === "play" ? groups : [], [...room.props.values()]);
    Object.assign(part("screen").dataset, { phase: bulletin.phase, board: shape });
    document.title = bulletin.title;
    setText(part("title"), bulletin.last ? t("screen_evening") : bulletin.title);
    showLinks(room.welcome.link || new URL(".", location.href).href, bulletin);
    const invitations = (bulletin.invitations ?? []).join(" · ");
    setText(part("invitations"), invitations);
    part("invitations").hidden = !invitations;
    this.tick(room.hud);
    this.#showStandings(bulletin);
    this.board.show(new Set(shape === "square" ? groups[0].focus : []), animate);
    this.#sections.show(showClues(part("cards"), room.hud.cards, this.#sectionsOf(bulletin)));
    for (const id of ["title", "status", "address"]) shrinkToFit(part(id), 0.4);
    if (bulletin.phase === "finale") for (const name of part("podium").querySelectorAll("bdi.name")) shrinkToFit(/** @type {HTMLElement} */ (name), 0.55);
    part("status").classList.toggle("turn", Boolean(bulletin.turn));
  }

  /** After a change of language. */
  forget() {
    this.#standings = "";
  }

  /** @param {Hud} hud */
  tick({ status, seconds, game_seconds: left, paused }) {
    const timer = part("timer");
    if (seconds === null || seconds > this.#seconds + 0.3 || this.#seconds - seconds > 2) this.#span = seconds ?? 0;
    this.#seconds = seconds ?? 0;
    setText(part("status"), status);
    timer.hidden = seconds === null && !paused;
    setText(part("seconds"), paused ? "❚❚" : clockText(seconds ?? 0));
    timer.style.setProperty("--share", String(seconds ? seconds / this.#span : 0));
    timer.style.setProperty("--letters", String(Math.max(2.6, part("seconds").textContent?.length ?? 0)));
    timer.classList.toggle("last", !paused && this.#seconds <= LAST_SECONDS);
    setText(part("left"), paused ? t("screen_paused") : left === null ? "" : t("screen_left", { time: clockText(left) }));
  }

  /** @param {Bulletin} bulletin */
  #showStandings({ phase, leaders, turn }) {
    const standings = JSON.stringify([phase, leaders, turn]);
    if (standings === this.#standings) return;
    this.#standings = standings;
    part("leaders").replaceChildren(...(phase === "play" ? stripOf(leaders, turn) : []));
    part("podium").replaceChildren(...(phase === "finale" ? podiumOf(leaders) : []));
  }

  /** @param {Bulletin} bulletin */
  #sectionsOf({ phase, people, sections, chat }) {
    const title = t("screen_people", { count: people.length });
    return [
      ...(phase === "lobby" ? [{ id: "people", title, cards: people.map((text) => ({ text })) }] : []),
      ...sections,
      ...(chat ? [{ id: "chat", title: t("screen_chat"), cards: this.chat }] : []),
    ];
  }
}

/**
 * @param {string} address
 * @param {Bulletin} bulletin
 */
function showLinks(address, { phase, result }) {
  const short = address.replace(/^https?:\/\/|\/$/g, "");
  for (const id of ["address", "short-address"]) setText(part(id), short);
  // The daemon draws its own address. It is named here only so that a new one is fetched anew.
  const query = (/** @type {string} */ page) => `screen/code.svg?${new URLSearchParams({ page, of: address })}`;
  if (phase === "lobby") showImage(part("code"), query(""));
  part("result").hidden = !result;
  if (result) showImage(part("result-code"), query(result));
}

/**
 * @param {HTMLElement} image
 * @param {string} source
 */
function showImage(image, source) {
  if (image.getAttribute("src") !== source) image.setAttribute("src", source);
  image.setAttribute("alt", t("screen_code_label"));
}
