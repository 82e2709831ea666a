// The board that is open. It saves itself, follows what others do to it, and keeps in the browser whatever
// the daemon has not yet got.

/** @import { Content, Row, View } from "./types.js" */

import { keep, recall } from "../../client/room/storage.js";
import { t } from "../../client/words.js";
import { post } from "../console/api.js";
import { reasonOf, toast } from "../console/dom.js";
import { fetched, pathOf, refusal, same, statusOf } from "./common.js";
import { merged } from "./merging.js";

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
  #queue = Promise.resolve();
  #timer = 0;

  /** @param {string} id */
  static async open(id) {
    return new Draft(id, await fetched(pathOf(id)));
  }

  /**
   * @param {string} id
   * @param {View} view
   */
  constructor(id, view) {
    const unsaved = recall(`draft ${id}`);
    this.id = id;
    this.view = view;
    /** @type {Content} what our changes were made to */
    this.base = unsaved?.base ?? view.content;
    /** @type {Content} */
    this.content = unsaved?.content ?? view.content;
    this.sent = unsaved?.sent ?? null;
    this.#take(view);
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

  /** Saves, or else looks for others' changes. A failure shows as `trouble`, and the next call tries again. */
  keepUp() {
    return this.#inTurn(() => (this.isSaved || this.rival || this.view.deleted ? this.#look() : this.#save())).catch(reasonOf);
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

  async #saveAll() {
    await this.#look();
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
      this.#take(view);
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
    const { base, content, sent } = this;
    keep(`draft ${this.id}`, this.isSaved ? null : { base, content, sent });
  }
}
