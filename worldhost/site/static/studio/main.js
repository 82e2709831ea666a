// The studio: the key, which of the library and a board is shown, dropped files, and keeping up.

import { takeHostKey } from "../../client/room/storage.js";
import { t } from "../../client/words.js";
import { get, host } from "../console/api.js";
import { reasonOf, toast, told } from "../console/dom.js";
import { begin, showFailure, WRONG_KEY } from "../console/login.js";
import { part } from "../console/parts.js";
import { statusOf, studio, withdrawUndo } from "./common.js";
import { closeEditor, draft, openEditor } from "./editor.js";
import { showLibrary } from "./library.js";
import { addPictures } from "./pictures.js";
import { readFile } from "./reading.js";

const POLL_MS = 3000;
const LIBRARY_POLLS = 5; // the library is looked at less often

let place = "";
let queue = Promise.resolve();

/** @param {"login" | "library" | "editor"} name */
function showPlace(name) {
  place = name;
  for (const id of ["login", "library", "editor"]) part(id).hidden = id !== name;
  part("to-library").hidden = name !== "editor";
  if (name !== "editor") document.title = t("studio");
}

/** Shows what the address names. One at a time, so that the last choice stands. */
function arrive() {
  queue = queue.then(load).catch(fail);
  return queue;
}

async function load() {
  place = "";
  withdrawUndo();
  await closeEditor();
  if (!host.key) return showPlace("login");
  const [{ owner }, rooms] = await Promise.all([get("me"), get("rooms")]);
  Object.assign(studio, { owner, rooms: rooms.map((/** @type {{name: string}} */ { name }) => name) });
  part("offline").hidden = true;
  const id = new URLSearchParams(location.search).get("board");
  try {
    if (id) return await openEditor(id).then(() => showPlace("editor"));
  } catch (error) {
    if (![400, 404].includes(statusOf(error) ?? 0)) throw error;
    toast(reasonOf(error));
    history.replaceState(null, "", location.pathname);
  }
  await showLibrary();
  showPlace("library");
}

const fail = (/** @type {unknown} */ error) => showFailure(error, () => showPlace("login"));

async function go(id = "") {
  history.pushState(null, "", id ? `?${new URLSearchParams({ board: id })}` : location.pathname);
  await arrive();
  scrollTo(0, 0);
  part(place === "editor" ? "head" : "library-title").focus({ preventScroll: true });
}

async function poll(count = 1) {
  try {
    await queue;
    if (!place) await arrive();
    else if (draft && !(document.hidden && draft.isSaved)) await draft.keepUp();
    else if (place === "library" && !document.hidden && count % LIBRARY_POLLS === 0) await showLibrary();
    if (draft?.status === WRONG_KEY) await arrive();
    if (place === "library" && count % LIBRARY_POLLS === 0) part("offline").hidden = true;
  } catch (error) {
    fail(error);
  } finally {
    setTimeout(poll, POLL_MS, count + 1);
  }
}

// A file that is dropped would otherwise replace the studio in this tab.
const carriesFile = (/** @type {DragEvent} */ event) => event.dataTransfer?.types.includes("Files");
document.ondragover = (event) => {
  if (!carriesFile(event)) return;
  event.preventDefault();
  document.body.classList.add("over");
};
document.ondragleave = () => document.body.classList.remove("over");
document.ondrop = (event) => {
  if (!carriesFile(event)) return;
  event.preventDefault();
  document.body.classList.remove("over");
  const files = [...(event.dataTransfer?.files ?? [])];
  const pictures = draft ? files.filter((file) => file.type.startsWith("image/")) : [];
  const list = files.find((file) => !pictures.includes(file));
  if (pictures.length) told(addPictures)(pictures);
  if (list && ["library", "editor"].includes(place)) told(readFile)(list);
};

part("to-library").onclick = (event) => {
  event.preventDefault();
  go();
};
// So that the console offers the board as it was last seen.
part("to-console").onclick = (event) => {
  if (!draft || draft.isSaved) return;
  event.preventDefault();
  closeEditor().then(() => location.assign("../"));
};
addEventListener("popstate", () => {
  host.key = takeHostKey();
  arrive();
});

studio.go = go;
begin(["console", "studio"], arrive).then(() => poll());
