// The page's own buttons: the choice of view, the zoom and the menu.

import { byId, touchOnly } from "./dom.js";
import { keep, recall } from "./room/storage.js";

const SMALL_SCREEN = "(max-width: 899px), (max-height: 499px)";

export function offerTools(visit, flat) {
  const [room, canvas, view, zoom] = ["room", "solid", "view", "zoom"].map(byId);
  let wanted = recall("view") ?? (matchMedia(SMALL_SCREEN).matches || touchOnly.matches ? "flat" : "solid");
  let solid = null; // the promise of the 3D view, whose code is fetched only when it is wanted

  function show(name) {
    room.dataset.view = name;
    canvas.hidden = name !== "solid";
    zoom.hidden = name === "solid";
    view.textContent = name === "solid" ? "Flat" : "3D";
    view.setAttribute("aria-label", `${view.textContent} view`);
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
      visit.note("This browser cannot draw the 3D view, so you get the flat one. The game is the same.");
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
  byId("open-menu").addEventListener("click", () => byId("menu").showModal());
  visit.addEventListener("entered", choose, { once: true });
}
