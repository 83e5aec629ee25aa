// The box in which the user writes on a move, or on the game.

import { html } from "outflank/shared/dom.js";

/**
 * @typedef {{ text: string, seen: string, isQueued: boolean }} Draft What is typed and not yet saved, and the comment that it began from.
 * @typedef {(fields: () => object) => Promise<any>} SaveComment Sends the request, and gives null if it has failed.
 */

export class CommentBox {
  /**
   * @param {string} id
   * @param {SaveComment} onSave
   */
  constructor(id, onSave) {
    this.onSave = onSave;
    this.moves = "";
    this.stored = "";
    /** @type {Map<string, Draft>} By the moves up to the one that each is on. */
    this.drafts = new Map();
    this.element = /** @type {HTMLTextAreaElement} */ (html("textarea", { id, rows: 2, oninput: () => this.typed() }));
  }

  /**
   * @param {string} moves Up to the one that the comment is on.
   * @param {string} stored The comment as the server has it.
   * @param {string} label
   */
  show(moves, stored, label) {
    const box = this.element;
    const text = this.drafts.get(moves)?.text ?? stored;
    // The server drops the spaces at the ends, but the writer may be about to go on from one.
    if (moves !== this.moves || box.value.trim() !== text.trim()) box.value = text;
    Object.assign(this, { moves, stored });
    box.placeholder = box.ariaLabel = label;
  }

  async typed() {
    const { moves } = this;
    const draft = this.drafts.get(moves) ?? { text: "", seen: this.stored, isQueued: false };
    this.drafts.set(moves, draft);
    draft.text = this.element.value;
    if (draft.isQueued) return;
    draft.isQueued = true;
    // What is typed while one request is under way goes with the next.
    for (let sent = null; sent !== draft.text;) {
      const view = await this.onSave(() => ({ moves, text: (sent = draft.text), seen: draft.seen }));
      if (!view) return void (draft.isQueued = false);
      draft.seen = sent ?? "";
    }
    this.drafts.delete(moves);
    if (moves === this.moves) this.show(moves, this.stored, this.element.placeholder);
  }
}
