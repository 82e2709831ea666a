// The board that is open. It saves itself, follows what others do to it, and keeps in the browser whatever
// the daemon has not yet got.

/** @import { Content, Row, View } from "./types.js" */

import { t } from "../../client/words.js";
import { post } from "../console/api.js";
import { reasonOf, toast } from "../console/dom.js";
import { fetched, newId, pathOf, refusal, same, statusOf } from "./common.js";
import { merged } from "./merging.js";
import { forgetUnsaved, keepUnsaved, leftBehind } from "./unsaved.js";

const SAVE_MS = 600;
const CHANGED_ELSEWHERE = 412;

export class Draft {
  /** @type {View | null} someone else's save, while its clashes with ours are undecided */
  rival = null;
  /** @type {Content | null} a save whose answer has not come, and which may have arrived all the same */
  sent = null;
  trouble = "";
  /** @type {number | undefined} of the last failure */
  status;
  onChange = () => {};
  onEdit = () => {};
  /** @type {(typed: Row, found: Row) => void} */
  onForms = () => {};
  #queue = Promise.resolve();
  #timer = 0;
  #isLeft = false;
  #storedAs;
  /** @type {Set<string>} the rows whose forms are to be worked out */
  #typed = new Set();

  /** @param {string} id */
  static async open(id) {
    return new Draft(id, await fetched(pathOf(id)));
  }

  /**
   * @param {string} id
   * @param {View} view
   */
  constructor(id, view) {
    this.id = id;
    this.view = view;
    /** @type {Content} what our changes were made to */
    this.base = view.content;
    /** @type {Content} */
    this.content = view.content;
    this.#storedAs = `draft ${id} ${newId()}`;
    this.#takeOver();
    this.#finishRows();
  }

  get isSaved() {
    return same(this.content, this.base);
  }

  get clashes() {
    return this.rival ? merged(this.base, this.content, this.rival.content).clashes : [];
  }

  /** @param {Partial<Content>} change */
  edit(change) {
    this.content = { ...this.content, ...change };
    this.#keep();
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => this.keepUp(), SAVE_MS);
    this.onEdit();
  }

  /**
   * @param {string} id
   * @param {(row: Row) => Partial<Row>} change
   */
  editRow(id, change) {
    this.edit({ rows: this.content.rows.map((row) => (row.id === id ? { ...row, ...change(row) } : row)) });
  }

  /** @param {string} id of a row that the author has typed in and left. It gets its forms. */
  finishRow(id) {
    this.#typed.add(id);
    return this.#inTurn(() => this.#workOutForms()).catch(reasonOf);
  }

  /** @param {boolean} isLeft so that another tab may take over at once what is not saved */
  setLeft(isLeft) {
    this.#isLeft = isLeft;
    this.#keep();
  }

  /** Saves, or else looks for others' changes. A failure shows as `trouble`, and the next call tries again. */
  keepUp() {
    return this.#inTurn(async () => {
      this.#keep();
      this.#takeOver();
      await this.#workOutForms();
      await (this.isSaved || this.rival || this.view.deleted ? this.#look() : this.#save());
    }).catch(reasonOf);
  }

  /** Once this resolves, the daemon has what is shown. */
  saved() {
    return this.#inTurn(() => this.#saveAll());
  }

  /** @param {(path: string, revision: string) => Promise<View>} call changes the board, once it is saved */
  async change(call) {
    await this.saved();
    await this.#inTurn(async () => this.#take(await call(pathOf(this.id), this.view.revision)), false);
  }

  /** @param {"mine" | "theirs"} winner */
  decide(winner) {
    if (this.rival) this.#take(this.rival, winner);
    return this.keepUp();
  }

  /** @param {() => Promise<void>} work */
  #inTurn(work, isSaving = true) {
    const done = this.#queue.then(work);
    const note = (/** @type {unknown} */ error) => {
      if (isSaving) this.trouble = error instanceof Error ? error.message : "";
      this.status = error ? statusOf(error) : undefined;
      this.onChange();
    };
    this.#queue = done.then(note, note);
    return done;
  }

  #takeOver() {
    const left = !this.#isLeft && this.isSaved && !this.rival && leftBehind(this.id, this.view.content);
    if (!left) return;
    [this.base, this.content, this.sent] = [left.base, left.content, left.sent];
    this.#take(this.view);
    this.#finishRows();
    forgetUnsaved(left.name);
  }

  #finishRows() {
    for (const row of this.content.rows) if (row.was) this.#typed.add(row.id);
  }

  async #workOutForms() {
    const typed = this.content.rows.filter((row) => row.was && this.#typed.has(row.id));
    /** @type {Row[]} */
    const found = typed.length ? await post("studio/forms", { language: this.content.language, rows: typed }) : [];
    typed.forEach((before, index) => {
      this.#typed.delete(before.id);
      const { answer, also, translated, listed, was, clue, clues } = found[index];
      const now = this.content.rows.find(({ id }) => id === before.id);
      // Whoever has typed on meanwhile will leave that field too.
      if (!now || !same([now.answer, now.also, now.translated], [before.answer, before.also, before.translated])) return;
      const wording = { ...(now.clue === before.clue && { clue }), ...(same(now.clues, before.clues) && { clues }) };
      this.editRow(now.id, () => ({ answer, also, translated, listed, was, ...wording }));
      this.onForms(before, found[index]);
    });
  }

  async #saveAll() {
    await this.#look();
    this.#takeOver();
    this.#finishRows();
    await this.#workOutForms();
    while (!this.isSaved) {
      if (this.rival || this.view.deleted) throw refusal(t(this.rival ? "changed_elsewhere" : "board_is_deleted"));
      await this.#save();
    }
  }

  async #save() {
    const content = this.content;
    try {
      if (this.sent) await this.#look();
      if (this.rival || content !== this.content) return;
      this.sent = content;
      this.#keep();
      const view = await post(pathOf(this.id), { revision: this.view.revision, content });
      this.base = content;
      this.#take(view, "mine");
      if (view.content.title !== content.title && content.title.trim()) toast(t("title_taken", view.content));
    } catch (error) {
      if (statusOf(error) !== CHANGED_ELSEWHERE) throw error;
      await this.#look();
      this.edit({});
    }
  }

  async #look() {
    const view = await fetched(`${pathOf(this.id)}?since=${(this.rival ?? this.view).revision}`);
    if (!view) return;
    const isOthers = ![this.base, this.sent].some((each) => same(each, view.content));
    this.#take(view);
    if (isOthers && !this.rival) toast(t("merged"));
  }

  /**
   * @param {View} view
   * @param {"mine" | "theirs"} [winner]
   */
  #take(view, winner) {
    if (this.sent && same(this.sent, view.content)) this.base = this.sent;
    const { content, clashes } = merged(this.base, this.content, view.content, winner);
    this.sent = null;
    this.rival = clashes.length && !winner ? view : null;
    if (!this.rival) {
      const isOurs = same(content, this.content);
      [this.view, this.base, this.content] = [view, view.content, isOurs ? this.content : content];
    }
    this.#keep();
  }

  #keep() {
    if (this.isSaved) forgetUnsaved(this.#storedAs);
    else keepUnsaved(this.#storedAs, this, this.#isLeft);
  }
}
