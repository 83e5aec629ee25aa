// One analysed game: a board to step through, with its graphs and its table of moves.

/**
 * It stands before move `number` + 1, which it discusses, so that the choices are on the board. A
 * side line from there has its own `moves`, of which `shown` are on the board.
 */
class GameView {
  /** `summary` goes below the board. */
  constructor(game, summary, onMove) {
    this.game = game;
    this.onMove = onMove;
    this.positions = [Position.parse(game.start, game.rules)];
    for (const move of game.moves) this.positions.push(this.positions.at(-1).play(move.move));

    // The panel above the graphs changes its height, and they must not move under the finger.
    const goToMove = (number) => {
      const top = () => this.graphs[0].element.getBoundingClientRect().top;
      const before = top();
      this.go(number - 1);
      scrollBy(0, top() - before);
    };
    const isSearched = game.moves.some((move) => move.value != null);
    this.graphs = game.moves.length < 2 ? [] :
      [...(isSearched ? [valueGraph(game.moves, goToMove)] : []), mobilityGraph(game.moves, goToMove)];
    this.rows = game.moves.map((move) => this.tableRow(move));
    this.board = html("div", { class: "board-box", tabindex: -1 });
    this.status = html("p", { class: "status" });
    this.panel = html("div", { class: "panel", "aria-live": "polite" });
    this.element = html("div", {},
      html("div", { class: "stage" },
        html("div", { class: "screen-only" }, this.board, this.controls(), this.status),
        html("div", {}, this.panel, html("div", { class: "graphs" }, this.graphs.map((graph) => graph.element)))),
      summary,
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
    this.number = Math.max(0, Math.min(this.game.moves.length, Math.floor(number)));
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
    else this.tryMove(square);
  }

  tryMove(square) {
    const { move } = this;
    this.branch(square === move?.best ? move.line : square === move?.move ? move.refutation ?? [square] : [square]);
  }

  draw() {
    keepingFocus(this.board, () => {
      this.drawBoard();
      put(this.panel, this.panelParts());
    });
    for (const graph of this.graphs) graph.point(Math.min(this.number + 1, this.game.moves.length));
    this.rows.forEach((each, index) => each.classList.toggle("current", index === this.number));
  }

  drawBoard() {
    const { side, move } = this;
    const before = this.positions[this.number];
    const position = side ? playAll(before, side.moves.slice(0, side.shown)) : before;
    const marks = side ? { [side.moves[side.shown]]: "best" } : move ? { [move.best]: "best", [move.move]: "played" } : {};
    put(this.board, drawBoard(position, {
      last: side ? side.moves[side.shown - 1] : this.game.moves[this.number - 1]?.move,
      labels: valueLabels((!side && move?.moves) || {}, move?.exact),
      marks,
      pointers: side ? null : move?.marks,
      onPick: (square) => this.pick(square),
    }));
    put(this.status, side ? "Side line. " : "", position.status + ".");
  }

  panelParts() {
    const { side, move } = this;
    const line = (kind, label, moves) => html("p", { class: `line ${kind}` }, html("b", {}, label), this.lineButtons(kind, moves));
    const first = side?.moves[0];
    const isTrial = move && side && first !== move.move;
    const isListed = !isTrial && [move?.line, move?.refutation].some((moves) => moves && this.isShown(moves));
    return [
      isTrial ? trial(first, move, (square) => this.tryMove(square))
        : move ? discussion(move, line, "Better (B)")
          : html("h2", {}, this.positions[this.number].moves.length ? "The record stops here" : "The end"),
      side && !isListed && (move?.line && this.isShown(move.line)
        ? line("better", move.exact ? "Best play" : "Expected", move.line) : line("own", "Your line", side.moves)),
      side && html("p", {}, button("Back to the game (Esc)", () => this.go(this.number), { class: "leave" })),
      move && !side && html("p", { class: "counts" }, MARKS_KEY),
    ];
  }

  isShown(line) {
    return String(this.side?.moves) === String(withoutPasses(line));
  }

  lineButtons(kind, line) {
    const moves = withoutPasses(line);
    const isShown = this.isShown(line);
    let placed = 0;
    return line.map((move) => {
      if (move === "pass") return html("i", {}, "pass");
      const shown = ++placed;
      return button(move, () => this.branch(moves, shown),
        { class: isShown && shown === this.side.shown ? "current" : null, "data-key": `${kind} ${shown}` });
    });
  }

  tableRow(move) {
    const hasLost = move.loss > 0 && !move.assigned;
    const comment = [
      gradeText(move) && html("span", { class: `grade ${move.grade}` }, gradeText(move)), " ",
      move.explanation ?? move.praise ?? worthReading(move).map((note) => (note.warning ? "Warning: " : "") + note.text).join("; "),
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
        drawMistake(this.positions[number - 1], move),
        html("figcaption", {}, html("b", {}, `Move ${number}, ${capital(move.side)}. `), move.explanation));
    });
    return figures.length > 0 && [html("h2", {}, "Turning points"), html("div", { class: "mistakes" }, figures)];
  }
}
