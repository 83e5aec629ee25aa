// A game on a board, to step through. Reports, the pages of events and the live study all use it.

import { MARKS_KEY, drawBoard, stage, valueLabels } from "outflank/shared/board.js";
import { discussion, gradeLabel, lineLabel, moveTitle, trial } from "outflank/shared/discussion.js";
import { action, button, buttonRow, faintNote, html, keepingFocus, put } from "outflank/shared/dom.js";
import { gameGraphs } from "outflank/shared/game_graphs.js";
import { phrase, say } from "outflank/shared/language.js";
import { passText, playAll, withoutPasses } from "outflank/shared/position.js";
import { SPACE, paragraph, scoreText } from "outflank/shared/words.js";

/**
 * @typedef {import("outflank/shared/discussion.js").AnalysedMove} AnalysedMove
 * @typedef {import("outflank/shared/dom.js").Content} Content
 * @typedef {import("outflank/shared/position.js").Position} Position
 * @typedef {{ moves: Record<string, number>, exact: boolean, depth?: number | null }} MoveValues
 *
 * @typedef {object} ShownGame
 * @property {Position} start
 * @property {string[]} moves
 * @property {(AnalysedMove | undefined)[]} reports For each move that has been analysed.
 * @property {string | null} [player] The side whose mistakes are of interest.
 *
 * @typedef {object} Owner
 * @property {() => void} onChange Another position is on the board.
 * @property {(moves: string[]) => void} [onPlay] Keeps moves from the start that the game lacks. Without it, they are only shown.
 */

/**
 * It stands before move `number` + 1, and discusses that move. So the board, its values and the words are all about one position,
 * and for the side that moves there. A side line from that position has its own `moves`, of which `shown` are on the board.
 */
export class GameView {
  /**
   * @param {ShownGame} game
   * @param {Owner} owner
   * @param {{ head: Content, tools?: Content }} parts The owner's elements, for above the board and below the discussion.
   */
  constructor(game, owner, { head, tools }) {
    this.game = game;
    this.owner = owner;
    this.number = 0;
    /** @type {{ moves: string[], shown: number } | null} */
    this.side = null;
    /** @type {MoveValues | null} The owner's values for the position on the board. */
    this.values = null;
    /** @type {Position[]} After each number of moves. */
    this.positions = [];
    /** @type {ReturnType<typeof gameGraphs>} */
    this.graphs = [];
    this.board = html("div", { tabindex: -1 });
    this.status = html("p", { class: "status" });
    this.panel = html("div", { class: "panel", "aria-live": "polite" });
    this.graphBox = html("div", { class: "graphs" });
    this.element = stage({
      head,
      board: this.board,
      actions: [this.controls(), this.status],
      side: [this.panel, tools, this.graphBox],
    });
    this.setGame(game);
  }

  /** @param {ShownGame} game It is drawn by the next call of `go` or `draw`. */
  setGame(game) {
    this.game = game;
    this.positions = [game.start];
    for (const move of game.moves) this.positions.push(this.positions[this.positions.length - 1].play(move));
    this.graphs = gameGraphs(
      game.reports.flatMap((report) => report ?? []),
      game.moves.length,
      (number) => {
        // The panel above the graphs changes its height, and they must not move under the finger.
        const before = this.graphBox.getBoundingClientRect().top;
        this.go(number - 1);
        scrollBy(0, this.graphBox.getBoundingClientRect().top - before);
      },
    );
    put(
      this.graphBox,
      this.graphs.map((graph) => graph.element),
    );
  }

  get report() {
    return this.game.reports[this.number];
  }

  /** The moves from the start to the position on the board. */
  get path() {
    return [...this.game.moves.slice(0, this.number), ...(this.side?.moves.slice(0, this.side.shown) ?? [])];
  }

  get position() {
    return playAll(this.positions[this.number], this.path.slice(this.number));
  }

  /** @returns {Record<string, [label: string, title: string, act: () => void]>} By key. */
  get steps() {
    return {
      Home: ["|◀", say("Start (Home)"), () => this.go(0)],
      ArrowLeft: ["◀", say("Back (left arrow)"), () => this.step(-1)],
      ArrowRight: ["▶", say("Forward (right arrow)"), () => this.step(1)],
      End: ["▶|", say("End (End)"), () => this.go(Infinity)],
      p: ["◀ ?", say("Previous mistake (P)"), () => this.seekMistake(-1)],
      n: ["? ▶", say("Next mistake (N)"), () => this.seekMistake(1)],
    };
  }

  controls() {
    return buttonRow(Object.entries(this.steps).map(([key, [label, title, act]]) => action(label, key, act, true, title)));
  }

  /** @param {string} pressed Returns whether that key means something. */
  press(pressed) {
    const key = pressed.length === 1 ? pressed.toLowerCase() : pressed;
    // Where moves can be typed, "b" begins a square.
    if (key === "b" && !this.owner.onPlay && this.report?.line) this.branch(this.report.line);
    else if (key === "Escape") this.go(this.number);
    else if (key in this.steps) this.steps[key][2]();
    else return false;
    return true;
  }

  /** @param {number} number Of the moves that are to be on the board. */
  go(number) {
    this.number = Math.max(0, Math.min(this.game.moves.length, Math.floor(number)));
    this.branch([], 0);
  }

  /** @param {string[]} line */
  branch(line, shown = 1) {
    this.side = shown > 0 ? { moves: withoutPasses(line), shown } : null;
    this.values = null;
    this.draw();
    this.owner.onChange();
  }

  /** @param {number} by */
  step(by) {
    if (this.side) this.branch(this.side.moves, Math.min(this.side.moves.length, this.side.shown + by));
    else this.go(this.number + by);
  }

  /** @param {number} direction */
  seekMistake(direction) {
    const { reports, player } = this.game;
    const found = reports
      .filter(
        (move) => move?.explanation && move.side === (player ?? move.side) && (move.number - 1 - this.number) * direction > 0,
      )
      .at(direction > 0 ? 0 : -1);
    if (found) this.go(found.number - 1);
  }

  /** @param {string} square A legal move. */
  pick(square) {
    const { side } = this;
    if (square === (side ? side.moves[side.shown] : this.game.moves[this.number])) this.step(1);
    else if (this.owner.onPlay) this.owner.onPlay([...this.path, square]);
    else if (side) this.branch([...side.moves.slice(0, side.shown), square], side.shown + 1);
    else this.tryMove(square);
  }

  /** @param {string} square */
  tryMove(square) {
    const { report } = this;
    this.branch((square === report?.best ? report.line : square === report?.move ? report.refutation : null) ?? [square]);
  }

  draw() {
    this.drawBoard();
    keepingFocus(this.board, () => put(this.panel, this.panelParts()));
    for (const graph of this.graphs) graph.point(Math.min(this.number + 1, this.game.moves.length));
  }

  drawBoard() {
    const { side, report, path, position } = this;
    const next = this.game.moves[this.number];
    const values = this.values ?? (!side && report?.moves ? { moves: report.moves, exact: report.exact } : null);
    keepingFocus(this.board, () =>
      put(
        this.board,
        drawBoard(position, {
          last: path.at(-1),
          labels: values ? valueLabels(values.moves, values.exact) : {},
          marks: side ? { [side.moves[side.shown]]: "best" } : { ...(report && { [report.best]: "best" }), [next]: "played" },
          pointers: side ? null : report?.marks,
          onPick: (square) => this.pick(square),
        }),
      ),
    );
    const before = side ? playAll(this.positions[this.number], path.slice(this.number, -1)) : this.positions[this.number - 1];
    const [best] = Object.entries(this.values?.moves ?? {});
    put(
      this.status,
      paragraph(side && say("Side line."), passText(before, position), position.status + say(".")),
      SPACE,
      this.values &&
        html(
          "span",
          { class: "about" },
          say(
            this.values.exact
              ? phrase("Best: {move} {value}, proved.")
              : phrase("Best: {move} {value}, estimated at depth {depth}."),
            { move: best[0], value: scoreText(best[1], this.values.exact), depth: this.values.depth },
          ),
        ),
    );
  }

  panelParts() {
    const { side, report, owner } = this;
    /** @type {(kind: string, label: string, moves: string[]) => HTMLElement} */
    const line = (kind, label, moves) =>
      html("p", { class: `line ${kind}` }, html("b", {}, label), this.lineButtons(kind, moves));
    const first = side?.moves[0];
    const isTrial = report?.moves && first && first !== report.move;
    const isListed = !isTrial && [report?.line, report?.refutation].some((moves) => moves && this.isShown(moves));
    return [
      isTrial
        ? trial(first, report, (square) => this.tryMove(square))
        : report
          ? discussion(report, line, owner.onPlay ? say("Better") : say("Better (B)"))
          : this.withoutReport(),
      side &&
        !isListed &&
        (report?.line && this.isShown(report.line)
          ? line("better", lineLabel(report), report.line)
          : line("own", say("Your line"), side.moves)),
      side &&
        buttonRow(
          button(say("Back to the game (Esc)"), () => this.go(this.number), { class: "leave" }),
          owner.onPlay && action(say("Keep as a variation"), "keep", () => owner.onPlay?.(this.path)),
        ),
      report && !side && html("p", { class: "counts" }, MARKS_KEY),
    ];
  }

  /** At the end of the moves, the last one is only named, since what is said of it is about the position before. */
  withoutReport() {
    const { number, game } = this;
    if (number < game.moves.length) return faintNote(say("Looking at {move}…", { move: game.moves[number] }));
    const last = game.reports[number - 1];
    const isOver = !this.position.moves.length;
    if (!this.owner.onPlay) return html("h2", {}, isOver ? say("The end") : say("The record stops here"));
    return [
      last && html("h2", {}, say("After {move}", { move: moveTitle(last) }), " ", gradeLabel(last)),
      last?.explanation &&
        html(
          "p",
          {},
          action(say("◀ See what is wrong with {move}", last), "why", () => this.step(-1)),
        ),
      !isOver &&
        faintNote(
          say(
            "Click a square to play it, or type it, as f5. The numbers are final margins for the side to move; ≈ marks an estimate.",
          ),
        ),
    ];
  }

  /** @param {string[]} line */
  isShown(line) {
    return String(this.side?.moves) === String(withoutPasses(line));
  }

  /**
   * @param {string} kind
   * @param {string[]} line
   */
  lineButtons(kind, line) {
    const isShown = this.isShown(line);
    let placed = 0;
    return line.map((move) => {
      if (move === "pass") return html("i", {}, say("pass"));
      const shown = ++placed;
      return button(move, () => this.branch(line, shown), {
        class: isShown && shown === this.side?.shown && "current",
        "data-key": `${kind} ${shown}`,
      });
    });
  }
}
