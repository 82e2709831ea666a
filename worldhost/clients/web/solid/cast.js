// The people on the stage from moment to moment: they walk, turn, gesture and speak. It follows the viewer's cast.py.

import { covers } from "../unsaid.js";
import { minus, plus, radians } from "./vectors.js";

export const AIRBORNE = 0.3;
const SPEED = 4.5; // units a second
const LONGEST_WALK = 2; // seconds, as are all times here
const TURN = 600; // degrees a second
const BUBBLE = 5;
const LEAD = 0.8; // for which one's own last step counts more than the room's word
const ELBOW_ROOM = 0.9; // that someone who walks past leaves another
const BACKSTAGE = 2; // how far behind the podium its winners set off
const STILL = Array(12).fill(0);

/**
 * @typedef {{at: number[], yaw: number}} Place
 * @typedef {Place & {id: string, name: string, host?: boolean, bot?: boolean, team?: string, colour?: string,
 *   on_turn?: boolean, mask?: string, own_colour?: string}} Avatar
 * @typedef {Place & {person: Avatar, pose: number[], said: string, symbol: string, you: boolean, size: number,
 *   walks: boolean}} Figure
 * @typedef {Place & {goal: string, speed: number, movement: string, since: number}} Actor
 * @typedef {{seconds: number, swings: number[][]}} Movement
 * @typedef {{outfits: Record<string, any[][]>, movements: Record<string, Movement>} &
 *   Record<"gestures" | "masks" | "colours", Record<string, string>>} Wardrobe
 */

export class Cast {
  moving = false;
  nextChange = Infinity;
  /** @type {Map<string, Actor>} */
  #actors = new Map();
  /** @type {{name: string, text: string, until: number}[]} */
  #lines = [];
  /** @type {Place & {until: number}} */
  #lead = { at: [], yaw: 0, until: 0 };
  #now = 0;

  /** @param {Wardrobe} wardrobe */
  constructor(wardrobe) {
    this.wardrobe = wardrobe;
  }

  /**
   * @param {{person?: string, gesture: string}} emote
   * @param {number} now
   */
  gesture({ person = "", gesture }, now) {
    Object.assign(this.#actors.get(person) ?? {}, { movement: gesture, since: now });
  }

  /**
   * A private line, which is how a held one comes back, gets no bubble.
   * @param {{name?: string, text: string, private?: boolean}} line
   * @param {number} now
   */
  hear({ name, text, private: secret }, now) {
    if (!name || secret || text.startsWith("!")) return;
    this.#lines = [{ name, text, until: now + BUBBLE }, ...this.#lines.filter((line) => line.until > now && line.name !== name)];
  }

  /** @param {Parameters<typeof covers>[0]} unsaid */
  takeBack(unsaid) {
    this.#lines = this.#lines.filter((line) => !covers(unsaid, line));
  }

  /**
   * Sets one's own figure off at once, without waiting for the room.
   * @param {Place} place
   * @param {number} now
   */
  lead(place, now) {
    [this.#lead, this.moving] = [{ ...place, until: now + LEAD }, true];
  }

  /**
   * @param {Map<string, Avatar>} people
   * @param {string} you
   * @param {number} now
   * @param {boolean} animate
   * @returns {Figure[]}
   */
  figures(people, you, now, animate) {
    const seconds = Math.min(now - this.#now, this.moving ? 0.25 : 1 / 60);
    const { movements, gestures } = this.wardrobe;
    const ends = [this.#lead.until, ...this.#lines.map((line) => line.until)];
    [this.#now, this.moving] = [now, false];
    for (const id of this.#actors.keys()) if (!people.has(id)) this.#actors.delete(id);
    const figures = [...people.values()].map((person) => {
      const goal = person.id === you && now < this.#lead.until ? this.#lead : person;
      const there = { at: goal.at, yaw: goal.yaw };
      const actor = this.#actors.get(person.id) ?? { ...there, goal: "", speed: SPEED, movement: "idle", since: -Infinity };
      this.#actors.set(person.id, animate ? actor : Object.assign(actor, there));
      const walks = this.#advance(actor, goal, seconds);
      const [movement, elapsed] = [movements[actor.movement], now - actor.since];
      let [pose, symbol] = [STILL, ""];
      if (movement && elapsed < movement.seconds) {
        symbol = gestures[actor.movement] ?? "";
        ends.push(actor.since + movement.seconds);
        if (animate) pose = poseOf(movement, elapsed, Math.min(1, 6 * elapsed, 4 * (movement.seconds - elapsed)));
        this.moving ||= animate;
      }
      if (walks && !symbol) {
        pose = poseOf(movements.walk, now + goal.at[0], 1);
        Object.assign(actor, { movement: goal.at[2] <= 0 ? "cheer" : "idle", since: now }); // on the podium
      }
      const said = this.#lines.find((line) => line.name === person.name && now < line.until)?.text ?? "";
      return { person, at: actor.at, yaw: actor.yaw, pose, said, symbol, you: person.id === you, size: 1, walks };
    });
    for (const figure of figures) if (figure.walks) stepAside(figure, figures);
    this.nextChange = Math.min(...ends.filter((end) => end > now));
    return figures;
  }

  /**
   * Tells whether they are walking, in which case they face the way that they go.
   * @param {Actor} actor
   * @param {Place} goal
   * @param {number} seconds
   */
  #advance(actor, goal, seconds) {
    // The way from the front leads across the wall.
    if (goal.at[2] <= 0 && actor.at[2] > 0 && goal.at[1] > AIRBORNE) [actor.at, actor.yaw] = [plus(goal.at, [0, 0, -BACKSTAGE]), goal.yaw];
    const way = minus(goal.at, actor.at);
    const far = Math.hypot(...way);
    if (actor.goal !== (actor.goal = goal.at.join())) actor.speed = Math.max(SPEED, far / LONGEST_WALK);
    const walks = far > actor.speed * seconds;
    const yaw = walks ? yawOf(way) : goal.yaw;
    const turn = ((((yaw - actor.yaw) % 360) + 540) % 360) - 180;
    actor.at = walks ? plus(actor.at, way, (actor.speed * seconds) / far) : goal.at;
    actor.yaw = Math.abs(turn) <= TURN * seconds ? yaw : actor.yaw + Math.sign(turn) * TURN * seconds;
    this.moving ||= walks || actor.yaw !== yaw;
    return walks;
  }
}

/**
 * Moves a walker sideways, so that they go around whoever is in their way.
 * @param {Figure} walker
 * @param {Figure[]} figures
 */
function stepAside(walker, figures) {
  const [sine, cosine] = [Math.sin(radians(walker.yaw)), Math.cos(radians(walker.yaw))];
  for (const other of figures) {
    const [dx, dy, dz] = minus(walker.at, other.at);
    if (other === walker || Math.hypot(dx, dy, dz) >= ELBOW_ROOM) continue;
    const [ahead, aside] = [dx * sine + dz * cosine, dx * cosine - dz * sine];
    const room = Math.sqrt(Math.max(0, ELBOW_ROOM ** 2 - ahead ** 2));
    walker.at = plus(walker.at, [cosine, 0, -sine], (aside > -0.05 ? room : -room) - aside);
  }
}

export const yawOf = (/** @type {number[]} */ [x, , z]) => (Math.atan2(-x, -z) * 180) / Math.PI;

/**
 * @param {Movement} movement
 * @param {number} seconds
 * @param {number} strength
 */
function poseOf({ swings }, seconds, strength) {
  const pose = [...STILL];
  for (const [channel, rest, reach, hertz] of swings) {
    pose[channel] += strength * (rest + reach * Math.sin(2 * Math.PI * hertz * seconds));
  }
  return pose;
}
