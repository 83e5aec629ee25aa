// One puzzle being played. Its `turn` holds every answer, so the page needs no search;
// but a live page gets each later turn when it is reached.

const DEFENCE_DELAY_MS = 450;

/**
 * @typedef {{ text: string, area: string[] }} Hint
 * @typedef {{ hints: Hint[], moves: Record<string, { line: string, why?: string, next?: Turn | true | null }> }} Turn
 * @typedef {Puzzle & { turn: Turn }} PlayablePuzzle
 * @typedef {"solved" | "helped" | "missed" | "shown"} PuzzleEvent
 * @typedef {{ position: Position, words: string, last?: string, tone?: string, turn?: Turn | null,
 *   path?: string[], hints?: number, line?: string[], plies?: number }} PuzzleState
 *   With a `line`, the board shows its first `plies` moves, played from `position`.
 */

class PuzzleView {
  /**
   * @param {PlayablePuzzle} puzzle
   * @param {(event: PuzzleEvent) => void} onEvent
   * @param {(path: string[]) => Promise<Turn | null>} [loadTurn] For a `next` that is only `true`: it follows those moves of the player.
   */
  constructor(puzzle, onEvent, loadTurn) {
    this.loadTurn = loadTurn;
    this.puzzle = puzzle;
    this.onEvent = onEvent;
    this.timer = 0;
    /** @type {PuzzleState[]} */
    this.states = [];
    this.board = html("div", { tabindex: -1 });
    this.message = html("div", { class: "message", "aria-live": "polite" });
    this.controls = html("div");
    this.retry();
  }

  get state() {
    return this.states[this.states.length - 1];
  }

  retry() {
    const { choices, turn } = this.puzzle;
    this.states = [];
    this.enter({ position: startOf(this.puzzle), turn, words: choices ? "Click one of the framed squares." : "Click a square." });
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
    const answer = turn?.moves[square];
    if (!answer) return this.draw({ ...this.state, words: `${square} is not one of the choices. Click a framed square.` });
    const moves = answer.line.split(" ");
    if (answer.why) {
      this.onEvent("missed");
      return this.enter({ position, line: withoutPasses(moves), plies: 1, tone: "wrong", words: `No: ${answer.why}` });
    }
    const path = [...state.path ?? [], square];
    const next = answer.next === true ? await this.loadTurn?.(path) : answer.next;
    if (state !== this.state || (answer.next && !next)) return;
    const reached = playAll(position, moves);
    const defence = told(position, moves).slice(1);
    const ending = reached.moves.length ? [] : [`${reached.status}.`];
    this.states.push({
      position: reached, last: withoutPasses(moves).at(-1), turn: next, path, tone: "right",
      words: (next ? [`Yes, ${square}.`, ...defence, "Your move."]
        : [`Solved with ${square}.`, ...defence, ...ending, `\n${this.puzzle.explanation}`]).join(" "),
    });
    if (!next) this.onEvent("solved");
    // The move stands alone for a moment, so that the defence can be seen to answer it.
    this.draw({ position: position.play(square), last: square, tone: "right", words: `Yes, ${square}.` });
    this.timer = setTimeout(() => this.draw(), moves.length > 1 ? DEFENCE_DELAY_MS : 0);
  }

  hint() {
    this.onEvent("helped");
    const { state } = this;
    state.hints = (state.hints ?? 0) + 1;
    this.draw();
  }

  showAnswer() {
    this.onEvent("shown");
    const { solution, line, explanation } = this.puzzle;
    this.states.length = 1;
    this.enter({ position: startOf(this.puzzle), line: withoutPasses(line), plies: 1, words: `The answer is ${solution}.\n${explanation}` });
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
      put(this.board, drawBoard(playAll(position, played), {
        last: played.at(-1) ?? state.last,
        marks: turn || (line && plies === 0) ? choiceMarks(this.puzzle) : {},
        pointers: { area: given.at(-1)?.area ?? [], discs: lastFlips(position, played), moves: [] },
        onPick: turn ? (square) => this.pick(square) : undefined,
      }));
      this.message.className = `message ${state.tone ?? ""}`;
      put(this.message, html("p", {}, given.at(-1)?.text ?? state.words),
        line && html("p", { class: "steps" }, told(position, played).join(" ") || "Before the move."));
      /** @type {(label: string, id: string, onclick: () => void, isOn: boolean) => HTMLElement} */
      const control = (label, id, onclick, isOn) => button(label, onclick, { id, "data-key": id, disabled: !isOn });
      put(this.controls,
        html("div", { class: "controls" }, line
          ? [control("◀ Step back", "back", () => this.stepTo(plies - 1), plies > 0),
            control("Step on ▶", "why", () => this.stepTo(plies + 1), plies < line.length)]
          : [control(turn && hints + 1 === turn.hints.length ? "Hint: the move" : "Hint", "hint", () => this.hint(),
            hints < (turn?.hints.length ?? 0)),
          control("Show answer", "answer", () => this.showAnswer(), true)]),
        html("div", { class: "controls" },
          control(state.tone === "wrong" ? "Try again" : "Undo", "undo", () => this.undo(), !isStart),
          control("Start over", "retry", () => this.retry(), !isStart)));
    });
  }
}
