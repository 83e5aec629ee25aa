// The box in which the user writes on a move, or on the game.

import { html } from "outflank/shared/dom.js";

/**
 * @typedef {{ text: string, seen: string, isQueued: boolean }} Draft What the user has typed, and the saved text that it is to replace.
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
    this.element = /** @type {HTMLTextAreaElement} */ (
      html("textarea", { id, rows: 2, oninput: () => this.typed(), onblur: () => this.draw() })
    );
  }

  /**
   * @param {string} moves Up to the one that the comment is on.
   * @param {string} stored The comment as the server has it.
   * @param {string} label
   */
  show(moves, stored, label) {
    Object.assign(this, { moves, stored });
    this.element.placeholder = this.element.ariaLabel = label;
    this.draw();
  }

  /** What another window has added to the comment appears only once the user has left the box, and never under their hands. */
  draw() {
    const { element, drafts } = this;
    for (const [moves, { text, seen, isQueued }] of drafts) {
      if (text === seen && !isQueued && (moves !== this.moves || document.activeElement !== element)) drafts.delete(moves);
    }
    const text = drafts.get(this.moves)?.text ?? this.stored;
    if (element.value !== text) element.value = text;
  }

  async typed() {
    const { moves } = this;
    const draft = this.drafts.get(moves) ?? { text: "", seen: this.stored, isQueued: false };
    this.drafts.set(moves, draft);
    draft.text = this.element.value;
    if (draft.isQueued) return;
    draft.isQueued = true;
    // What is typed while one request is under way goes with the next.
    for (let sent = ""; draft.seen !== draft.text; draft.seen = sent) {
      if (!(await this.onSave(() => ({ moves, text: (sent = draft.text), seen: draft.seen })))) break;
    }
    draft.isQueued = false;
    this.draw();
  }
}
