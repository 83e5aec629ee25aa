// Studying a game: any move can be tried anywhere, and the server values and grades it.

/** @typedef {{ moves: Record<string, number>, exact: boolean, depth: number | null, is_deepest: boolean, line: string[] }} MoveValues */

/** The search goes no deeper once a step has taken this long, as the next would take several times that. */
const LONGEST_STEP_MS = 8000;
/** These tags are about the end of the game, so they hold only for the main line that it had. */
const ENDING_TAGS = ["Result", "Termination", "Theoretical"];

class Study {
  /**
   * @param {StoredGame} game
   * @param {string[]} path The moves to the position that is shown first.
   * @param {{ onChange: (isEdit: boolean) => void, onOpen: (game: StoredGame, moves: number) => void }} owner
   */
  constructor(game, path, owner) {
    this.game = game;
    this.owner = owner;
    this.root = new MoveNode(Position.parse(game.start, game.rules));
    this.root.add(game);
    this.root.comment = tagOf(game, "Comment") ?? "";
    this.node = path.reduce((node, move) => node.children.find((child) => child.move === move) ?? node, this.root);
    this.isShown = false;
    this.isAnalysing = false;
    /** @type {MoveValues | null} */
    this.values = null;
    /** Rises whenever what was asked about is no longer on the board. */
    this.turn = 0;
    /** @type {(() => void) | null} Is set while the last change was a deletion. */
    this.undoDeletion = null;

    const part = (/** @type {string} */ kind, attributes = {}) => html("div", { class: kind, ...attributes });
    this.board = part("board-box", { tabindex: -1 });
    this.controls = part("controls");
    this.status = part("status");
    this.panel = part("panel", { "aria-live": "polite" });
    this.graph = part("graphs");
    this.tree = part("tree", { role: "group", "aria-label": "Moves" });
    this.editing = part("controls");
    this.known = part("known");
    this.comment = /** @type {HTMLTextAreaElement} */ (html("textarea", { id: "comment", rows: 2, "aria-label": "Comment", oninput: () => {
      this.node.comment = this.comment.value;
      this.edited();
      this.drawAnalysis();
    } }));
    this.element = html("div", { class: "stage study" },
      html("div", {}, this.board, this.controls, this.status),
      html("div", {}, this.panel, this.graph, this.tree, this.comment, this.editing),
      this.known);
    this.redrawAnalysis = () => this.drawAnalysis();
    this.redrawBoard = () => this.drawBoard();
  }

  /** @param {boolean} isShown A study that is out of sight asks for nothing. */
  show(isShown) {
    if (this.isShown && !isShown) ask("rest", {}, { isQuiet: true });
    this.isShown = isShown;
    this.go(this.node);
  }

  /** @param {MoveNode} node */
  subject(node) {
    const { start, rules, tags } = this.game;
    return { start, rules, tags, moves: node.path.map(({ move }) => move).join(" ") };
  }

  edited() {
    const line = this.root.toLine();
    const { moves, tags } = this.game;
    const recorded = (this.game.recorded ??= { moves, ending: tags.filter(([name]) => ENDING_TAGS.includes(name)) });
    Object.assign(this.game, line, { isEdited: true, tags: [
      ...tags.filter(([name]) => name !== "Comment" && !ENDING_TAGS.includes(name)),
      ...(line.moves === recorded.moves ? recorded.ending : []),
      ...(this.root.comment ? [["Comment", this.root.comment]] : []),
    ] });
    this.undoDeletion = null;
    this.owner.onChange(true);
  }

  /** @param {MoveNode | null | undefined} node */
  go(node) {
    this.turn += node ? 1 : 0;
    if (!node || !this.isShown) return;
    this.node = node;
    this.values = null;
    this.comment.value = node.comment;
    this.comment.placeholder = node.parent ? `Your comment on ${node.move}` : "Your comment on the game";
    this.owner.onChange(false);
    this.deepen();
    this.drawBoard();
    this.drawAnalysis();
    this.lookUp();
    this.analyse();
  }

  /**
   * @param {string[]} moves
   * @param {MoveNode} from
   */
  play(moves, from = this.node) {
    const isNew = !moves.reduce((/** @type {MoveNode | undefined} */ node, move) => node?.children.find((child) => child.move === move), from);
    const node = moves.reduce((reached, move) => reached.play(move), from);
    if (isNew) this.edited();
    this.go(node);
  }

  /** @param {string} square */
  type(square) {
    if (this.node.position.moves.includes(square)) this.play([square]);
  }

  async deepen() {
    const { turn, node } = this;
    if (!node.position.moves.length) return ask("rest", {}, { isQuiet: true });
    for (let depth = 2, took = 0; took < LONGEST_STEP_MS && !this.values?.is_deepest; depth += depth < 14 && took < 100 ? 4 : 2) {
      const began = performance.now();
      const values = await ask("values", { ...this.subject(node), depth }, { isQuiet: true });
      if (!values || turn !== this.turn) return;
      took = performance.now() - began;
      this.values = values;
      whenStill(this.redrawBoard);
    }
  }

  async lookUp() {
    const { turn, node } = this;
    const known = await ask("known", this.subject(node));
    if (turn !== this.turn) return;
    keepingFocus(this.board, () => put(this.known,
      known && drawKnownPlay(known, (square) => this.play([square], node), (game) => this.owner.onOpen(game, node.path.length))));
  }

  /** Grades the move on the board, then the others of its line, and last tells a finished game's story. */
  async analyse() {
    if (this.isAnalysing) return;
    this.isAnalysing = true;
    while (this.isShown) {
      const { end } = this.node;
      const next = [this.node, ...end.path].find((node) => node.parent && !node.report);
      if (!next && (end.story !== null || !end.parent || end.position.moves.length)) break;
      const report = await ask("analysis", { ...this.subject(next ?? end), whole: !next });
      if (!report) break;
      if (next) next.report = report.moves[0];
      else end.story = report.story ?? "";
      whenStill(this.redrawAnalysis);
      if (next === this.node) whenStill(this.redrawBoard);
    }
    this.isAnalysing = false;
  }

  drawBoard() {
    const { node, values } = this;
    const best = Object.entries(values?.moves ?? {});
    const mistake = node.report?.explanation ? node.report : null;
    keepingFocus(this.board, () => put(this.board, drawBoard(node.position, {
      last: node.move,
      labels: valueLabels(values?.moves ?? {}, values?.exact ?? false),
      marks: { ...(mistake && { [mistake.move]: "played", [mistake.best]: "best" }) },
      pointers: mistake?.marks,
      onPick: (square) => this.play([square]),
    })));
    put(this.status, `${node.position.status}. `, values && html("span", { class: "about" },
      `Best: ${best[0][0]} ${scoreText(best[0][1], values.exact)}, ${values.exact ? "proved" : `estimated at depth ${values.depth}`}.`));
  }

  /** @param {number} direction */
  nextMistake(direction) {
    const number = this.node.path.length;
    return this.node.end.path.filter((node, index) => node.report?.explanation && (index + 1 - number) * direction > 0).at(direction > 0 ? 0 : -1);
  }

  /** @returns {Record<string, [label: string, title: string, target: MoveNode | null | undefined]>} By key. */
  get steps() {
    const { node } = this;
    return {
      Home: ["|◀", "Start (Home)", node.parent && this.root],
      ArrowLeft: ["◀", "Back (left arrow)", node.parent],
      ArrowRight: ["▶", "Forward (right arrow)", node.children[0]],
      End: ["▶|", "End (End)", node.children[0]?.end],
      p: ["◀ ?", "Previous mistake (P)", this.nextMistake(-1)],
      n: ["? ▶", "Next mistake (N)", this.nextMistake(1)],
    };
  }

  /** @param {string} key Returns whether it meant something. */
  press(key) {
    const siblings = this.node.parent?.children ?? [];
    if (key === "v") this.go(siblings[(siblings.indexOf(this.node) + 1) % siblings.length]);
    if (key in this.steps) this.go(this.steps[key][2]);
    return key === "v" || key in this.steps;
  }

  drawAnalysis() {
    const { node } = this;
    const line = node.end.path;
    /** @type {(kind: string, label: string, moves: string[]) => Element} */
    const lineButtons = (kind, label, moves) => html("p", { class: `line ${kind}` }, html("b", {}, label),
      withoutPasses(moves).map((/** @type {string} */ move, /** @type {number} */ index, /** @type {string[]} */ all) =>
        button(move, () => this.play(all.slice(0, index + 1), node.parent ?? node), { "data-key": `${kind} ${index}` })));
    const graded = line.filter(({ report }) => report).length;
    const graph = line.length > 1 && valueGraph(line.map(({ report }) => report ?? {}), (/** @type {number} */ number) => this.go(line[number - 1] ?? this.root));
    if (graph) graph.point(node.path.length);
    keepingFocus(this.board, () => {
      put(this.controls, Object.entries(this.steps).map(([key, [label, title, target]]) => action(label, key, () => this.go(target), Boolean(target), title)));
      put(this.panel,
        node.end.story && (node === this.root || node === node.end) && html("p", { class: "story" }, node.end.story),
        node.report ? discussion(node.report, lineButtons)
          : html("p", { class: "about" }, node.parent ? `Looking at ${node.move}…` : "Click a square to play it, or type it, as f5. The numbers are final margins for the side to move; ≈ marks an estimate."),
        node.report?.explanation && html("p", { class: "counts" }, MARKS_KEY));
      put(this.graph, graph && graph.element, graded < line.length && html("p", { class: "counts" }, `Analysed ${graded} of ${counted(line.length, "move")}…`));
      put(this.tree, this.root.children[0] && drawLine(this.root.children[0], node, (picked) => this.go(picked)));
      put(this.editing,
        action("Promote", "promote", () => this.promote(), Boolean(node.branch), "Promote this variation"),
        action("Delete", "delete", () => this.deleteMove(), Boolean(node.parent), "Delete this move and all after it"),
        this.undoDeletion && action("Undo delete", "undelete", this.undoDeletion),
        action("Save as PGN", "save", () => this.save()));
    });
    const current = this.tree.querySelector(".current");
    if (current instanceof HTMLElement) this.tree.scrollTop = current.offsetTop - this.tree.clientHeight / 2;
  }

  promote() {
    this.node.branch?.promote();
    this.edited();
    this.drawAnalysis();
  }

  deleteMove() {
    const { node } = this;
    const { parent } = node;
    if (!parent) return;
    const { children } = parent;
    node.remove();
    this.edited();
    this.undoDeletion = () => {
      parent.children = children;
      this.edited();
      this.go(node);
    };
    this.go(parent);
  }

  async save() {
    const pgn = await ask("pgn", this.game);
    if (!pgn) return;
    const href = URL.createObjectURL(new Blob([pgn.text], { type: "application/x-chess-pgn" }));
    html("a", { href, download: "game.pgn" }).click();
  }
}
