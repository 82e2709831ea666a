// From a pasted or dropped word list to a board that the host can look at, keep and play.

import { upload } from "./api.js";
import { byId, make, onSubmit, save, tag, told } from "./dom.js";
import { gameName, play } from "./setup.js";

const PROBLEMS_SHOWN = 200;

const form = byId("list");
const { words, upload: fileField } = form.elements;
let draft = null;

async function makeDraft() {
  const file = fileField.files[0];
  const content = file ?? new Blob([words.value]);
  const limit = Number(form.dataset.limit);
  const refuse = (text) => Object.assign(new Error(text), { status: 400 });
  showDraft(null);
  if (!file && !words.value.trim()) throw refuse("Paste a list or choose a file first.");
  if (content.size > limit) throw refuse(`This is over the limit of ${limit / 2 ** 20} MB. Use a part of it.`);
  // A browser will not read a file that was saved again after it was chosen.
  const bytes = await content.arrayBuffer().catch(() => {
    fileField.value = "";
    throw refuse("That file has changed, or cannot be read. Choose it again.");
  });
  const given = [...byId("options").querySelectorAll("input, select")].map(({ name, value }) => [name, value]);
  byId("making").textContent = "Laying out the words…";
  try {
    showDraft(await upload(`drafts?${new URLSearchParams([["file", file?.name ?? ""], ...given])}`, bytes));
  } finally {
    byId("making").textContent = "";
  }
}

function showDraft(made) {
  draft = made;
  byId("draft").hidden = !draft;
  if (!draft) return;
  const more = draft.problems.length - PROBLEMS_SHOWN;
  byId("draft-title").textContent = draft.text ? "Your board" : "No board yet";
  byId("draft-summary").replaceChildren(...draft.summary.map((line) => make("p", {}, line)));
  byId("problems").replaceChildren(...draft.problems.slice(0, PROBLEMS_SHOWN).map(problem));
  if (more > 0) byId("problems").append(make("li", {}, `And ${more} more.`));
  byId("made").hidden = !draft.text;
  if (draft.text) byId("draft-picture").src = `data:image/png;base64,${draft.picture}`;
  byId("draft-title").focus();
  byId("draft").scrollIntoView();
}

function problem({ level, message, line }) {
  const text = line ? ` Line ${line}: ${message}` : ` ${message}`;
  return make("li", { className: level === "error" ? "error" : "" }, tag(level, level === "note" ? "" : "gold"), text);
}

/** The answers leave the page when the board is played, since the screen may be shared from then on. */
function forget() {
  form.reset();
  showDraft(null);
}

onSubmit(form, makeDraft);
words.oninput = () => (fileField.value = "");
fileField.onchange = () => fileField.files.length && form.requestSubmit();

// A file that is dropped beside the form would otherwise replace the console in this tab.
const carriesFile = (event) => event.dataTransfer.types.includes("Files");
document.ondragover = (event) => {
  if (!carriesFile(event)) return;
  event.preventDefault();
  form.classList.add("over");
};
document.ondragleave = () => form.classList.remove("over");
document.ondrop = (event) => {
  if (!carriesFile(event)) return;
  event.preventDefault();
  form.classList.remove("over");
  if (!form.offsetParent) return;
  fileField.files = event.dataTransfer.files;
  form.requestSubmit();
};

byId("play-draft").onclick = told(async () => {
  const { name } = await upload(`games/${gameName()}/boards`, draft.text);
  await play(name, forget);
});
byId("save-draft").onclick = () => save("board.yaml", new Blob([draft.text]));
byId("print-draft").onclick = () => {
  const bytes = Uint8Array.from(atob(draft.pdf), (character) => character.charCodeAt(0));
  save("key.pdf", new Blob([bytes], { type: "application/pdf" }));
};
