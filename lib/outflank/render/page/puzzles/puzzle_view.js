// One puzzle being played. Its `turn` holds every answer, so the page needs no search;
// but a live page asks for the response to a move when that is played.

import { choiceMarks, startOf } from "outflank/puzzles/paper.js";
import { drawBoard, stage } from "outflank/shared/board.js";
import { action, buttonRow, html, keepingFocus, onFirstClick, put } from "outflank/shared/dom.js";
import { say } from "outflank/shared/language.js";
import { playAll, told, withoutPasses } from "outflank/shared/position.js";
import { paragraph } from "outflank/shared/words.js";

/**
 * @typedef {import("outflank/puzzles/paper.js").Puzzle} Puzzle
 * @typedef {import("outflank/shared/dom.js").Content} Content
 * @typedef {import("outflank/shared/position.js").Position} Position
 * @typedef {{ text: string, area: string[] }} Hint
 * @typedef {{ kind: "right" | "wrong" | "aside", line: string, why?: string, next?: Turn, goes_on?: boolean }} MoveResponse
 * @typedef {{ hints: Hint[], moves: Record<string, MoveResponse> }} Turn
 * @typedef {Puzzle & { turn: Turn }} PlayablePuzzle
 * @typedef {"solved" | "helped" | "missed" | "shown"} PuzzleEvent
 * @typedef {{ position: Position, words: string, last?: string, tone?: string, turn?: Turn | null,
 *   path?: string[], hints?: number, line?: string[], plies?: number }} PuzzleState
 *   With a `line`, the board shows its first `plies` moves, played from `position`.
 *
 * @typedef {object} Owner
 * @property {(event: PuzzleEvent) => boolean | Promise<boolean>} onEvent Returns whether it is recorded. If not, no help is given.
 * @property {(moves: string[]) => Promise<MoveResponse | null>} [respond] To the last of the player's moves, if its turn lacks that.
 * @property {boolean} hasNext Another puzzle follows this one.
 * @property {() => void} onNext The player wants that puzzle.
 */

const DEFENCE_DELAY_MS = 450;

/**
 * The discs that the last of `moves` flips.
 * @param {Position} start
 * @param {string[]} moves
 */
function lastFlips(start, moves) {
  const before = playAll(start, moves.slice(0, -1));
  return moves
    .slice(-1)
    .flatMap((move) => before.flips(before.index(move)))
    .map((index) => before.name(index));
}

export class PuzzleView {
  /**
   * @param {PlayablePuzzle} puzzle
   * @param {Owner} owner
   */
  constructor(puzzle, owner) {
    this.puzzle = puzzle;
    this.owner = owner;
    this.timer = 0;
    /** @type {PuzzleState[]} */
    this.states = [];
    this.board = html("div", { tabindex: -1 });
    this.message = html("div", { class: "message", "aria-live": "polite" });
    this.controls = html("div");
    this.retry();
  }

  /**
   * @param {Content} head The task.
   * @param {Content} rest What goes below the message.
   */
  stage(head, rest) {
    return stage({ head, board: this.board, actions: this.controls, side: [this.message, rest] });
  }

  /** @param {string} square It need not be legal. */
  type(square) {
    if (this.state.turn && this.state.position.moves.includes(square)) this.pick(square);
  }

  get state() {
    return this.states[this.states.length - 1];
  }

  retry() {
    const { choices, turn, last } = this.puzzle;
    this.states = [];
    this.enter({
      position: startOf(this.puzzle),
      turn,
      last,
      words: choices ? say("Click one of the framed squares.") : say("Click a square."),
    });
  }

  /** @param {PuzzleState} state */
  enter(state) {
    this.states.push(state);
    this.draw();
  }

  undo() {
    this.states.pop();
    this.draw();
  }

  /** @param {string} square */
  async pick(square) {
    const { state } = this;
    const { position, turn } = state;
    const path = [...(state.path ?? []), square];
    const response = turn?.moves[square] ?? (await this.owner.respond?.(path));
    if (!response || state !== this.state) return;
    const { kind, why, next } = response;
    const moves = response.line.split(" ");
    if (kind === "aside") return this.draw({ ...state, hints: 0, words: why ?? "" });
    if (kind === "wrong") {
      this.owner.onEvent("missed");
      return this.enter({ position, line: withoutPasses(moves), plies: 1, tone: "wrong", words: say("No: {why}", { why }) });
    }
    const reached = playAll(position, moves);
    const defence = told(position, moves).slice(1); // The pupil knows their own move.
    const ending = reached.moves.length ? [] : [reached.status + say(".")];
    // The explanation is about the first move, and has to say so if there were more.
    const solved =
      path.length > 1
        ? [say("Solved."), ...defence, ...ending, `\n${this.puzzle.recap}`]
        : [say("Solved with {move}.", { move: square }), ...defence, ...ending, `\n${this.puzzle.explanation}`];
    const yes = say("Yes, {move}.", { move: square });
    const words = next ? [yes, ...defence, say("Your move.")] : response.goes_on ? [yes] : solved;
    this.states.push({
      position: reached,
      last: withoutPasses(moves).at(-1),
      turn: next,
      path,
      tone: "right",
      words: paragraph(...words),
    });
    if (!next) this.owner.onEvent("solved");
    // The move stands alone for a moment, so that the defence can be seen to answer it.
    this.draw({ position: position.play(square), last: square, tone: "right", words: yes });
    this.timer = setTimeout(() => this.draw(), moves.length > 1 ? DEFENCE_DELAY_MS : 0);
  }

  async hint() {
    const { state } = this;
    if (!(await this.owner.onEvent("helped"))) return;
    state.hints = (state.hints ?? 0) + 1;
    this.draw();
  }

  async showAnswer() {
    if (!(await this.owner.onEvent("shown"))) return;
    const { solution, line, explanation } = this.puzzle;
    this.states.length = 1;
    this.enter({
      position: startOf(this.puzzle),
      line: withoutPasses(line),
      plies: 1,
      words: `${say("The answer is {move}.", { move: solution })}\n${explanation}`,
    });
  }

  /** @param {number} plies */
  stepTo(plies) {
    this.state.plies = plies;
    this.draw();
  }

  draw(state = this.state) {
    clearTimeout(this.timer);
    const { position, turn, line, plies = 0, hints = 0 } = state;
    const played = line?.slice(0, plies) ?? [];
    const given = turn?.hints.slice(0, hints) ?? [];
    const isStart = this.states.length === 1;
    keepingFocus(this.board, () => {
      put(
        this.board,
        drawBoard(playAll(position, played), {
          last: played.at(-1) ?? state.last,
          marks: turn || (line && plies === 0) ? choiceMarks(this.puzzle) : {},
          pointers: { area: given.at(-1)?.area ?? [], discs: lastFlips(position, played), moves: [] },
          onPick: turn ? (square) => this.pick(square) : undefined,
        }),
      );
      this.message.className = `message ${state.tone ?? ""}`;
      put(
        this.message,
        html("p", {}, given.at(-1)?.text ?? state.words),
        line && html("p", { class: "steps" }, paragraph(...told(position, played)) || say("Before the move.")),
      );
      put(
        this.controls,
        buttonRow(
          line
            ? [
                action(say("◀ Step back"), "back", () => this.stepTo(plies - 1), plies > 0),
                action(say("Step on ▶"), "why", () => this.stepTo(plies + 1), plies < line.length),
              ]
            : [
                action(
                  turn && hints + 1 === turn.hints.length ? say("Hint: the move") : say("Hint"),
                  "hint",
                  () => this.hint(),
                  hints < (turn?.hints.length ?? 0),
                ),
                action(say("Show answer"), "answer", () => this.showAnswer()),
              ],
        ),
        buttonRow(
          action(state.tone === "wrong" ? say("Try again") : say("Undo"), "undo", () => this.undo(), !isStart),
          action(say("Start over"), "retry", () => this.retry(), !isStart),
          action(say("Next ▶"), "next", onFirstClick(this.owner.onNext), this.owner.hasNext, say("Next puzzle")),
        ),
      );
    });
  }
}
