// What the server's engine says of the game that is being studied. A search that is no longer wanted is stopped.

import { squaresOf, transcriptsAlong } from "outflank/live/tree.js";
import { ask } from "outflank/transport/requests.js";

/**
 * @typedef {import("outflank/shared/discussion.js").AnalysedMove} AnalysedMove
 * @typedef {{ onValues: (values: import("outflank/shared/game_view.js").MoveValues) => void,
 *   onKnown: (known: import("outflank/live/known.js").KnownPlay) => void }} Listeners
 */

export class Engine {
  /**
   * @param {import("outflank/live/study.js").StudiedGame} game
   * @param {AbortSignal} signal Ends all its searches.
   * @param {() => void} onReport There are more reports.
   */
  constructor(game, signal, onReport) {
    this.game = game;
    this.signal = signal;
    this.onReport = onReport;
    /** @type {Map<string, AnalysedMove>} By the moves up to theirs, run together. */
    this.reports = new Map();
    /** @type {Map<string, string>} Likewise, for whole games. */
    this.stories = new Map();
    /** @type {string[]} The keys of the reports that are wanted, the most urgent first. */
    this.wanted = [];
    this.isAnalysing = false;
    this.looking = new AbortController();
    signal.addEventListener("abort", () => this.looking.abort());
  }

  /** @param {string} moves */
  subject(moves) {
    const { game, start, rules } = this.game;
    return { game, start, rules, moves };
  }

  /**
   * Turns to the position after `path`, and to the moves of `line`. A hidden window asks for nothing.
   * @param {string[]} path
   * @param {string[]} line
   * @param {boolean} hasMoves The game is not over there.
   * @param {Listeners} listeners
   */
  lookAt(path, line, hasMoves, { onValues, onKnown }) {
    this.looking.abort();
    this.wanted = [];
    if (document.hidden || this.signal.aborted) return;
    const { signal } = (this.looking = new AbortController());
    const subject = this.subject(path.join(""));
    ask("known", subject, { signal }).then((known) => known && onKnown(known));
    if (hasMoves) this.deepen(subject, signal, onValues);
    const keys = transcriptsAlong(line);
    const first = Math.max(0, Math.min(path.length, keys.length - 1));
    this.wanted = [...keys.slice(first), ...keys.slice(0, first).reverse()];
    this.analyse();
  }

  /**
   * @param {object} subject
   * @param {AbortSignal} signal
   * @param {Listeners["onValues"]} onValues
   */
  async deepen(subject, signal, onValues) {
    for (let depth = 0; depth !== null; ) {
      const values = await ask("values", { ...subject, depth }, { signal });
      if (!values) return;
      onValues(values);
      depth = values.next_depth;
    }
  }

  async analyse() {
    if (this.isAnalysing) return;
    this.isAnalysing = true;
    for (let key; (key = this.wanted.find((each) => !this.reports.has(each))); ) {
      // The move on the board is asked about alone, since that is quicker than the whole game.
      const analysis = await ask(
        "analysis",
        { ...this.subject(key), alone: this.reports.size === 0 && this.wanted.length > 1 },
        { signal: this.signal },
      );
      if (!analysis) break;
      const moves = squaresOf(analysis.transcript);
      for (const report of analysis.moves) this.reports.set(moves.slice(0, report.number).join(""), report);
      if (analysis.story) this.stories.set(analysis.transcript, analysis.story);
      this.onReport();
    }
    this.isAnalysing = false;
  }
}
