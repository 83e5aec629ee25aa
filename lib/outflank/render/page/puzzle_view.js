// One puzzle being played. Its `turn` holds every answer, so the page needs no search.

const DEFENCE_DELAY_MS = 450;

class PuzzleView {
  /** `onResult` hears "solved", "helped" or "missed". */
  constructor(puzzle, onResult) {
    Object.assign(this, { puzzle, onResult, isHelped: false });
    this.board = html("div");
    this.message = html("p", { class: "message", "aria-live": "polite" });
    this.controls = html("div", { class: "controls" });
    this.retry();
  }

  /** A state has the position, the turn to answer (none once it is over), and what to say. */
  get state() {
    return this.states.at(-1);
  }

  retry() {
    const { position, rules, turn } = this.puzzle;
    this.states = [];
    this.enter({ position: Position.parse(position, rules), turn, words: "Click a square." });
  }

  enter(state) {
    this.states.push(state);
    this.draw();
  }

  undo() {
    if (this.states.length > 1) this.states.pop();
    this.draw();
  }

  pick(square) {
    const { position, turn } = this.state;
    const { line, next, why } = turn.moves[square];
    const moves = line.split(" ");
    if (why) {
      this.isHelped = true;
      this.onResult("missed");
      return this.enter({ position: position.play(square), last: square, rest: withoutPasses(moves).slice(1), tone: "wrong", words: `No: ${why}.` });
    }
    const reached = playAll(position, moves);
    const defence = moves.length > 1 ? ` Then ${moves.slice(1).join(" ")}.` : "";
    const ending = reached.moves.length ? "" : ` ${reached.status}.`;
    this.states.push({
      position: reached, last: withoutPasses(moves).at(-1), turn: next, tone: "right",
      words: next ? `Yes, ${square}.${defence} Your move.` : `Solved with ${square}.${defence}${ending}`,
    });
    if (!next) this.onResult(this.isHelped ? "helped" : "solved");
    // The move stands alone for a moment, so that the defence can be seen to answer it.
    this.draw({ position: position.play(square), last: square, tone: "right", words: `Yes, ${square}.` });
    this.timer = setTimeout(() => this.draw(), moves.length > 1 ? DEFENCE_DELAY_MS : 0);
  }

  /** Plays the next move of a refutation. */
  showNext() {
    const { position, rest } = this.state;
    Object.assign(this.state, { position: position.play(rest[0]), last: rest[0], rest: rest.slice(1) });
    this.draw();
  }

  hint() {
    this.isHelped = true;
    const { state } = this;
    const nudges = this.states.length === 1 && this.puzzle.hint && state.words !== this.puzzle.hint;
    Object.assign(state, nudges ? { words: this.puzzle.hint } : { words: `Play ${state.turn.best}.`, marks: { [state.turn.best]: "best" } });
    this.draw();
  }

  draw(state = this.state) {
    clearTimeout(this.timer);
    const { position, last, marks, turn, rest, tone, words } = state;
    const isStart = this.states.length === 1;
    put(this.board, drawBoard(position, { last, marks, onPick: turn && ((square) => this.pick(square)) }));
    this.message.className = `message ${tone ?? ""}`;
    put(this.message, words);
    put(this.controls,
      rest ? button("Show why ▶", () => this.showNext(), { disabled: !rest.length, id: "why" })
        : button("Hint", () => this.hint(), { disabled: !turn, id: "hint" }),
      button("Undo", () => this.undo(), { disabled: isStart, id: "undo" }),
      button("Retry", () => this.retry(), { disabled: isStart, id: "retry" }));
  }
}
