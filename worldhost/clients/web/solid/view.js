// The 3D view: what is in sight, what the pointer does to it, and when a frame is due.

import { byId, lessMotion, setText } from "../dom.js";
import { pictures } from "../faces/pictures.js";
import { LastLook } from "../screen/last-look.js";
import { language, loadWords, t } from "../words.js";
import { Boxes } from "./boxes.js";
import { homeCamera, rightEdge } from "./camera.js";
import { Cast } from "./cast.js";
import { Flight } from "./flight.js";
import { watchPointer } from "./pointer.js";
import { Renderer } from "./renderer.js";
import { inSight } from "./tags.js";
import { clamp } from "./vectors.js";
import { Walker } from "./walker.js";

const [HOVER, PICKED, GLOW] = ["#5fd0ff", "#ffb300", "#ff4fd8"];
const MOST_PIXELS = 3840 * 2160;
const SETTLE_MS = 250; // from the camera's last move to a fine picture

export class SolidView {
  #canvas = byId("solid");
  #stage = byId("stage");
  #boxes = new Boxes();
  #flight = new Flight();
  #visit;
  #flat;
  #gl;
  #renderer;
  #inSoftware;
  #pointer = null;
  #justClicked = false;
  #frame = 0;
  #stirred = -Infinity;
  #settling = 0;
  #snapshots = 0;
  #homeIsStale = true;
  #cast;
  #walker;
  #me = null;
  #props = new Map(); // those that are in sight
  #corners = []; // what the camera must show besides
  #aspect = Infinity; // the stage's width over its height
  #lastLook = new LastLook();
  #looksBack = false; // at the move that ended the game
  #heldCue = null; // the winner's, which waits for that
  #waiting = 0; // for a bubble or a gesture to end

  /** Throws where there is no WebGL2. */
  static async open(visit, flat) {
    const fetched = async (name) => (await fetch(new URL(`../${name}.json`, import.meta.url))).json();
    const [shaders, wardrobe] = await Promise.all([fetched("shaders"), fetched("figures"), loadWords(["screen"], language())]);
    return new SolidView(visit, flat, shaders, wardrobe);
  }

  constructor(visit, flat, shaders, wardrobe) {
    this.#cast = new Cast(wardrobe);
    this.#walker = new Walker(visit, this.#flight, this.#cast, () => this.#redraw());
    [this.#visit, this.#flat] = [visit, flat];
    this.#inSoftware = isInSoftware();
    const options = { alpha: false, antialias: !this.#inSoftware, preserveDrawingBuffer: true };
    this.#gl = this.#canvas.getContext("webgl2", options);
    this.#renderer = new Renderer(this.#gl, shaders, wardrobe);
    this.#canvas.addEventListener("webglcontextlost", (event) => event.preventDefault()); // or it never returns
    this.#canvas.addEventListener("webglcontextrestored", () => {
      this.#renderer = new Renderer(this.#gl, shaders, wardrobe);
      this.#redraw();
    });
    this.#listen();
    this.#follow();
  }

  get lost() {
    return this.#gl.isContextLost();
  }

  #listen() {
    const flight = this.#flight;
    const redraw = () => this.#redraw();
    this.#visit.on("change", () => this.#follow());
    this.#visit.on("tick", () => this.#follow());
    this.#visit.on("cue", (cue) => this.#celebrate(cue));
    for (const [type, take] of Object.entries({ emote: "gesture", line: "hear", unsaid: "takeBack" })) {
      this.#visit.on(type, (detail) => {
        this.#cast[take](detail, performance.now() / 1000);
        redraw();
      });
    }
    pictures.addEventListener("load", redraw);
    for (const type of ["focusin", "focusout"]) this.#flat.element.addEventListener(type, redraw);
    const resized = new ResizeObserver(() => {
      this.#aspect = this.#stage.clientWidth / this.#stage.clientHeight;
      this.#follow();
    });
    for (const part of [this.#canvas, this.#stage]) resized.observe(part);

    const goHome = () => flight.atHome || this.#steer(() => flight.goHome());
    byId("home").addEventListener("click", goHome);
    document.addEventListener("keydown", ({ key }) => key === "Escape" && goHome());
    const swapView = () => (flight.orbit === null ? this.#me && this.#steer(() => (flight.orbit = 0)) : goHome());
    byId("walk").addEventListener("click", swapView);
    document.addEventListener("keydown", ({ key }) => key === "F8" && !this.#canvas.hidden && swapView());
    watchPointer(this.#stage, () => !this.#canvas.hidden && flight.home, {
      hover: (place) => {
        this.#pointer = place;
        this.#justClicked = false;
        redraw();
      },
      click: (place) => {
        const prop = this.#propAt(place);
        this.#justClicked = true;
        if (prop) this.#visit.click(prop);
        else if (this.#me) this.#walker.walkTo(this.#pixel(place), this.#me, performance.now() / 1000);
        redraw();
      },
      // The world follows the pointer, as if held.
      drag: (...way) => this.#steer(() => flight.look(...way.map((part) => (115 * part * this.#scale) / flight.camera.focal))),
      approach: (place, distance) => this.#steer(() => flight.approach(...this.#pixel(place), distance)),
    });
  }

  #celebrate(cue) {
    if (this.#canvas.hidden) return;
    if (cue.name === "win" && this.#looksBack) this.#heldCue = cue;
    else setTimeout(() => this.#redraw(), this.#boxes.celebrate(cue, performance.now(), !lessMotion.matches) + 20);
    this.#redraw();
  }

  /** In the last look, the game's own board alone, from close by. */
  #chooseProps(isLive) {
    const { backdrop, bulletin, groups, welcome } = this.#visit.mirror;
    this.#looksBack = Boolean(bulletin) && this.#lastLook.of(bulletin, isLive, () => this.#follow()) !== bulletin;
    const props = [...this.#visit.props.values()];
    const edge = welcome.host ? Infinity : rightEdge(props, groups, backdrop.view, this.#aspect);
    const isShown = ({ at, group }) => (this.#looksBack ? bulletin.main.includes(group) : at[0] < edge);
    this.#props = new Map(props.filter(isShown).map((prop) => [prop.id, prop]));
    this.#corners = this.#looksBack ? [] : backdrop.view.map(([x, y, z]) => [Math.min(x, edge), y, z]);
  }

  #follow() {
    const visit = this.#visit;
    const isLive = this.#snapshots === visit.snapshots && !this.#canvas.hidden;
    this.#chooseProps(isLive);
    this.#boxes.show(this.#props, performance.now(), isLive && !lessMotion.matches);
    if (this.#heldCue && !this.#looksBack) {
      this.#celebrate(this.#heldCue);
      this.#heldCue = null;
    }
    this.#snapshots = visit.snapshots;
    this.#homeIsStale = true;
    this.#redraw();
  }

  #steer(move) {
    move();
    this.#stirred = performance.now();
    this.#settling ||= setTimeout(() => this.#settle(), SETTLE_MS);
    this.#redraw();
  }

  #settle() {
    this.#settling = 0;
    if (this.#isStirring) this.#settling = setTimeout(() => this.#settle(), SETTLE_MS);
    else this.#redraw();
  }

  get #isStirring() {
    return this.#flight.gliding || performance.now() - this.#stirred < SETTLE_MS;
  }

  #redraw() {
    this.#frame ||= requestAnimationFrame(() => {
      this.#frame = 0;
      if (this.#canvas.clientWidth && !this.lost) this.#draw(performance.now());
    });
  }

  #draw(now) {
    const [visit, flight] = [this.#visit, this.#flight];
    const { backdrop, people, personal, welcome } = visit.mirror;
    if (this.#homeIsStale) this.#fit();
    flight.advance(now);
    // The winners wait for the last look, and then walk on.
    const figures = this.#looksBack ? [] : this.#cast.figures(people, welcome.you, now / 1000, !lessMotion.matches);
    if ((this.#me = figures.find((one) => one.you))) {
      const before = flight.camera.key;
      flight.follow(this.#me.at);
      if (flight.camera.key !== before) this.#steer(() => {});
      this.#walker.advance(this.#me, now / 1000);
    }
    const { camera, atHome, home } = flight;
    const hovered = this.#pointer && this.#propAt(this.#pointer);
    const focused = visit.props.get(this.#flat.focused);
    const clickable = Boolean(hovered && visit.canClick(hovered));
    const outlines = new Map([
      ...(clickable ? [[hovered.id, HOVER]] : []),
      ...personal.glow.map((id) => [id, GLOW]),
      ...(focused ? [[focused.id, HOVER]] : []),
      ...[...visit.picked, ...(personal.kept ?? [])].map((id) => [id, PICKED]),
    ]);
    this.#renderer.draw({
      backdrop,
      camera,
      boxes: this.#boxes.frame(now, outlines),
      people: inSight(figures.filter((one) => !one.you || atHome || flight.orbit !== null), [...this.#props.values()], camera, atHome),
      // Twice the screen's, which is the most that stays smooth without mipmaps.
      density: clamp(Math.round(home.zoom / 4) * 8, 48, 112),
      rough: this.#inSoftware && this.#isStirring,
    });
    this.#stage.classList.toggle("pointing", clickable);
    byId("home").hidden = atHome;
    byId("walk").hidden = !atHome || !this.#me;
    setText(byId("walk"), t("walk_around"));
    this.#showCaption((this.#justClicked && personal.your_move ? null : hovered) ?? focused);
    clearTimeout(this.#waiting);
    if (this.#boxes.moving || (this.#cast.moving && !this.#looksBack) || flight.gliding) this.#redraw();
    else if (this.#cast.nextChange < Infinity && !this.#looksBack) this.#waiting = setTimeout(() => this.#redraw(), this.#cast.nextChange * 1000 - now + 10);
  }

  #fit() {
    const canvas = this.#canvas;
    const { clientWidth, clientHeight } = canvas;
    const ratio = Math.min(devicePixelRatio, Math.sqrt(MOST_PIXELS / (clientWidth * clientHeight)));
    const [width, height] = [clientWidth, clientHeight].map((length) => Math.max(1, Math.round(length * ratio)));
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });

    const stage = this.#stage.getBoundingClientRect();
    const [left, bottom] = this.#pixel([stage.left, stage.bottom]);
    const area = { left, bottom, width: Math.max(1, stage.width * ratio), height: Math.max(1, stage.height * ratio) };
    this.#flight.setHome(homeCamera([...this.#props.values()], this.#visit.mirror.groups, this.#corners, area));
    this.#homeIsStale = false;
  }

  #showCaption(prop) {
    const visit = this.#visit;
    const label = prop && !visit.canPick(prop) && !visit.picked.length ? visit.names.isolatedIn(prop.label) : "";
    const yours = !label && visit.mirror.personal.your_move && !visit.trouble;
    const caption = byId("caption");
    setText(caption, yours ? visit.prompt : label || (this.#flight.orbit === null ? "" : t("walking")));
    caption.classList.toggle("yours", yours);
    caption.hidden = !caption.textContent;
  }

  get #scale() {
    return this.#canvas.width / this.#canvas.clientWidth;
  }

  #pixel([x, y]) {
    const { left, bottom } = this.#canvas.getBoundingClientRect();
    return [(x - left) * this.#scale, (bottom - y) * this.#scale];
  }

  #propAt(place) {
    return this.#flight.camera.propAt(...this.#pixel(place), this.#props.values());
  }
}

function isInSoftware() {
  const probe = document.createElement("canvas").getContext("webgl2");
  if (!probe) throw new Error("There is no WebGL2.");
  const info = probe.getExtension("WEBGL_debug_renderer_info");
  const name = probe.getParameter(info?.UNMASKED_RENDERER_WEBGL ?? probe.RENDERER);
  probe.getExtension("WEBGL_lose_context")?.loseContext();
  return /swiftshader|llvmpipe|software|basic render/i.test(name);
}
