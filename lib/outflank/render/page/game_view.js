// One analysed game: a board to step through, with its graphs and its table of moves.

const moveTitle = (move) => `${move.number}. ${capital(move.side)} ${move.move}${MARKS[move.grade] ?? ""}`;
const gradeText = (move) =>
  move.assigned ? "assigned" : move.mobility === 1 ? "forced" : move.theory ? "book"
    : MARKS[move.grade] ? (move.exact ? "" : "likely ") + move.grade : "";
const worthReading = (move) => move.notes.filter((note) => !note.routine || (note.warning && !move.explanation));

/**
 * It stands before move `number` + 1, which it discusses, so that the choices are on the board. A
 * side line from there has its own `moves`, of which `shown` are on the board.
 */
class GameView {
  constructor(game, onMove) {
    this.game = game;
    this.onMove = onMove;
    this.positions = [Position.parse(game.start, game.rules)];
    for (const move of game.moves) this.positions.push(this.positions.at(-1).play(move.move));

    const goToMove = (number) => this.go(number - 1);
    const isSearched = game.moves.some((move) => move.value != null);
    this.graphs = game.moves.length < 2 ? [] :
      [...(isSearched ? [valueGraph(game.moves, goToMove)] : []), mobilityGraph(game.moves, goToMove)];
    this.rows = game.moves.map((move) => this.tableRow(move));
    this.board = html("div");
    this.status = html("p", { class: "status" });
    this.panel = html("div", { class: "panel", "aria-live": "polite" });
    this.element = html("div", {},
      html("div", { class: "stage" },
        html("div", { class: "screen-only" }, this.board, this.controls(), this.status),
        html("div", {}, this.panel, html("div", { class: "graphs" }, this.graphs.map((graph) => graph.element)))),
      this.turningPoints(),
      html("h2", {}, "Moves"),
      html("div", { class: "scroll" }, table(
        ["Move", "Flips", "Moves", "Replies", "Value", "Best", "Loss", "Comment"], this.rows, { class: "moves" })));
  }

  controls() {
    const step = (label, title, action) => button(label, action, { title, "aria-label": title });
    return html("div", { class: "controls" },
      step("|◀", "Start (Home)", () => this.go(0)),
      step("◀", "Back (left arrow)", () => this.step(-1)),
      step("▶", "Forward (right arrow)", () => this.step(1)),
      step("▶|", "End (End)", () => this.go(Infinity)),
      step("◀ ?", "Previous mistake (P)", () => this.seekMistake(-1)),
      step("? ▶", "Next mistake (N)", () => this.seekMistake(1)));
  }

  /** Whether `key` meant something. */
  press(key) {
    const action = {
      ArrowLeft: () => this.step(-1),
      ArrowRight: () => this.step(1),
      Home: () => this.go(0),
      End: () => this.go(Infinity),
      n: () => this.seekMistake(1),
      p: () => this.seekMistake(-1),
      b: () => this.move?.line && this.branch(this.move.line),
      Escape: () => this.go(this.number),
    }[key.length === 1 ? key.toLowerCase() : key];
    action?.();
    return Boolean(action);
  }

  get move() {
    return this.game.moves[this.number];
  }

  go(number) {
    this.number = Math.max(0, Math.min(this.game.moves.length, number));
    this.side = null;
    this.draw();
    this.onMove(this.number);
  }

  branch(line, shown = 1) {
    this.side = shown > 0 ? { moves: withoutPasses(line), shown } : null;
    this.draw();
  }

  step(by) {
    if (this.side) this.branch(this.side.moves, Math.min(this.side.moves.length, this.side.shown + by));
    else this.go(this.number + by);
  }

  seekMistake(direction) {
    const { moves, player } = this.game;
    const found = moves.filter((move) =>
      move.explanation && move.side === (player ?? move.side) && (move.number - 1 - this.number) * direction > 0);
    if (found.length) this.go(found.at(direction > 0 ? 0 : -1).number - 1);
  }

  pick(square) {
    const { side, move } = this;
    if (side?.moves[side.shown] === square) this.step(1);
    else if (side) this.branch([...side.moves.slice(0, side.shown), square], side.shown + 1);
    else if (square === move?.move) this.step(1);
    else this.branch(square === move?.best ? move.line : [square]);
  }

  draw() {
    const { side, move } = this;
    const before = this.positions[this.number];
    const position = side ? playAll(before, side.moves.slice(0, side.shown)) : before;
    const marks = side ? { [side.moves[side.shown]]: "best" } : move ? { [move.best]: "best", [move.move]: "played" } : {};
    const values = Object.entries((!side && move?.moves) || {});
    put(this.board, drawBoard(position, {
      last: side ? side.moves[side.shown - 1] : this.game.moves[this.number - 1]?.move,
      labels: Object.fromEntries(values.map(([square, value]) => [square, scoreText(value, move.exact).replace("~", "≈")])),
      marks,
      onPick: (square) => this.pick(square),
    }));
    put(this.status, side ? "Side line. " : "", position.status + ".",
      !side && move && html("small", {}, " Solid frame: the move played. Dashed: a better one."));
    put(this.panel, move ? this.discussion(move) : html("h2", {}, position.moves.length ? "The record stops here" : "The end"),
      side && html("p", { class: "line" },
        ![move?.line, move?.refutation].some((line) => line && this.isShown(line)) &&
          [html("b", {}, "Your line"), this.lineButtons(side.moves)],
        button("Back to the game (Esc)", () => this.go(this.number), { class: "leave" })));
    for (const graph of this.graphs) graph.point(Math.min(this.number + 1, this.game.moves.length));
    this.rows.forEach((each, index) => each.classList.toggle("current", index === this.number));
  }

  isShown(line) {
    return String(this.side?.moves) === String(withoutPasses(line));
  }

  lineButtons(line) {
    const moves = withoutPasses(line);
    const isShown = this.isShown(line);
    let placed = 0;
    return line.map((move) => {
      if (move === "pass") return html("i", {}, "pass");
      const shown = ++placed;
      return button(move, () => this.branch(moves, shown), { class: isShown && shown === this.side.shown ? "current" : null });
    });
  }

  discussion(move) {
    const line = (kind, label, value, moves) => moves &&
      html("p", { class: `line ${kind}` }, html("b", {}, `${label} ${scoreText(value, move.exact)}`), this.lineButtons(moves));
    return [
      html("h2", {}, moveTitle(move), " ", html("span", { class: `grade ${move.grade}` }, gradeText(move))),
      move.explanation && html("p", { class: "explanation" }, move.explanation),
      html("ul", {}, worthReading(move).map((note) => html("li", {}, note.warning && html("b", {}, "Warning: "), note.text))),
      line("played", "Played", move.value, move.refutation),
      line("better", move.refutation ? "Better (B)" : move.exact ? "Best play" : "Expected", move.best_value, move.line),
      html("p", { class: "counts" },
        `Chosen from ${counted(move.mobility, "move")} (${move.safe_mobility} safe); flips ${move.flips} and leaves ` +
        `${capital(other(move.side))} ${move.opponent_mobility} (${move.opponent_safe_mobility} safe). Then ${capital(move.side)} ` +
        `has ${counted(move.frontier, "frontier disc")} to ${move.opponent_frontier}` +
        (move.stable + move.opponent_stable ? `, and at least ${move.stable} stable to ${move.opponent_stable}.` : ".")),
    ];
  }

  tableRow(move) {
    const hasLost = move.loss > 0 && !move.assigned;
    const comment = [
      gradeText(move) && html("span", { class: `grade ${move.grade}` }, gradeText(move)), " ",
      move.explanation ?? worthReading(move).map((note) => (note.warning ? "Warning: " : "") + note.text).join("; "),
    ];
    return row("td", [
      moveTitle(move), move.flips, move.mobility, move.opponent_mobility,
      move.value == null ? "" : scoreText(move.value, move.exact),
      hasLost ? move.best : "", hasLost ? lossText(move.loss, move.exact) : "", comment,
    ], { onclick: () => this.show(move) });
  }

  show(move) {
    this.go(move.number - 1);
    this.board.scrollIntoView({ block: "nearest" });
  }

  turningPoints() {
    const figures = this.game.turning_points.map((number) => {
      const move = this.game.moves[number - 1];
      return html("figure", { onclick: () => this.show(move) },
        drawBoard(this.positions[number - 1], {
          labels: { [move.move]: "?", [move.best]: "!" },
          marks: { [move.move]: "played", [move.best]: "best" },
        }),
        html("figcaption", {}, html("b", {}, `Move ${number}, ${capital(move.side)}. `), move.explanation));
    });
    return figures.length > 0 && [html("h2", {}, "Turning points"), html("div", { class: "turning-points" }, figures)];
  }
}
