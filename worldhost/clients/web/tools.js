// The page's own buttons: the choice of view, the scores, the zoom and the menu.

import { byId, touchOnly } from "./dom.js";
import { keep, recall } from "./room/storage.js";
import { onLanguage, t } from "./words.js";

const SMALL_SCREEN = "(max-width: 899px), (max-height: 499px)";

export function offerTools(visit, flat) {
  const [room, canvas, view, zoom, more] = ["room", "solid", "view", "zoom", "more"].map(byId);
  let wanted = recall("view") ?? (matchMedia(SMALL_SCREEN).matches || touchOnly.matches ? "flat" : "solid");
  let solid = null; // the promise of the 3D view, whose code is fetched only when it is wanted

  function show(name) {
    room.dataset.view = name;
    canvas.hidden = name !== "solid";
    view.textContent = t(name === "solid" ? "view_flat" : "view_solid");
    view.setAttribute("aria-label", t(name === "solid" ? "view_flat_label" : "view_solid_label"));
  }

  async function choose() {
    show(wanted);
    if (wanted !== "solid") return;
    try {
      solid ??= import("./solid/view.js").then(({ SolidView }) => SolidView.open(visit, flat));
      if ((await solid).lost) show("flat");
    } catch (error) {
      console.warn(error);
      solid = null;
      show((wanted = "flat"));
      visit.note(t("no_solid_view"));
    }
  }

  view.addEventListener("click", () => {
    wanted = room.dataset.view === "solid" ? "flat" : "solid";
    keep("view", wanted);
    choose();
  });
  // A phone takes the graphics card away from a page that is out of sight.
  canvas.addEventListener("webglcontextlost", () => show("flat"));
  canvas.addEventListener("webglcontextrestored", () => show(wanted));

  zoom.addEventListener("click", () => {
    const zoomed = room.classList.toggle("zoomed");
    zoom.setAttribute("aria-pressed", zoomed);
    flat.showMainBoard();
  });
  const isAside = () => Math.abs(flat.element.scrollLeft) > flat.element.clientWidth / 2;
  more.addEventListener("click", () => flat.showAside(!isAside()));
  flat.element.addEventListener("scroll", () => more.setAttribute("aria-pressed", isAside()));
  new ResizeObserver(() => (more.hidden = flat.element.scrollWidth < 1.5 * flat.element.clientWidth)).observe(flat.element);
  onLanguage(() => room.dataset.view && show(room.dataset.view));
  byId("open-menu").addEventListener("click", () => byId("menu").showModal());
  visit.addEventListener("entered", choose, { once: true });
}
