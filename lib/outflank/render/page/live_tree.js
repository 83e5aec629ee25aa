// A game with its variations, as a tree of moves.

/**
 * As the server has them.
 * @typedef {{ moves: string, notes?: { mark: string, glyphs?: number[], comment: string, variations: LineOfPlay[] }[] }} LineOfPlay
 * @typedef {LineOfPlay & { start: string, rules: GameRules, tags: string[][], id?: string, isEdited?: boolean,
 *   recorded?: { moves: string, ending: string[][] } }} StoredGame `recorded` is the main line as it was opened, with its result.
 */

/** @type {(game: StoredGame, name: string) => string | undefined} */
const tagOf = (game, name) => game.tags.find(([each]) => each === name)?.[1];

/** @param {StoredGame} game */
const storedTitle = (game) =>
  [`${tagOf(game, "Black") ?? "Black"} – ${tagOf(game, "White") ?? "White"}`, tagOf(game, "Result"), tagOf(game, "Event"), tagOf(game, "Date")]
    .filter(Boolean).join(", ");

/** The first child goes on with the line, and the others are its variations. */
class MoveNode {
  /**
   * @param {Position} position After the move.
   * @param {MoveNode | null} parent
   */
  constructor(position, parent = null, move = "") {
    this.position = position;
    this.parent = parent;
    this.move = move;
    this.mark = "";
    /** @type {number[]} The numbered marks of PGN, which are kept but not shown. */
    this.glyphs = [];
    this.comment = "";
    /** @type {MoveNode[]} */
    this.children = [];
    /** @type {(AnalysedMove & { marks: Pointers | null }) | null} */
    this.report = null;
    /** @type {string | null} Of the whole game, if it ends here. */
    this.story = null;
  }

  /** @returns {MoveNode[]} From the first move to this one. */
  get path() {
    return this.parent ? [...this.parent.path, this] : [];
  }

  /** @returns {MoveNode} */
  get end() {
    return this.children[0]?.end ?? this;
  }

  /** @returns {MoveNode | undefined} The first move of the innermost variation that this is in. */
  get branch() {
    return this.path.reverse().find((node) => node.parent?.children[0] !== node);
  }

  /**
   * @param {string} move
   * @returns {MoveNode}
   */
  play(move) {
    const known = this.children.find((child) => child.move === move);
    if (known) return known;
    const child = new MoveNode(this.position.play(move), this, move);
    this.children.push(child);
    return child;
  }

  /** @param {LineOfPlay} line */
  add({ moves, notes = [] }) {
    moves.split(" ").filter(Boolean).reduce((/** @type {MoveNode} */ before, move, index) => {
      const node = before.play(move);
      const note = notes[index];
      node.mark ||= note?.mark ?? "";
      if (note?.glyphs?.length) node.glyphs = note.glyphs;
      node.comment = [node.comment, note?.comment].filter(Boolean).join(" ");
      for (const variation of note?.variations ?? []) before.add(variation);
      return node;
    }, this);
  }

  /** @returns {LineOfPlay} From this move to the end of its line. */
  toLine() {
    const nodes = this.end.path.slice(Math.max(this.path.length - 1, 0));
    return {
      moves: nodes.map(({ move }) => move).join(" "),
      notes: nodes.map((node) => ({
        mark: node.mark, glyphs: node.glyphs, comment: node.comment, variations: node.variations.map((each) => each.toLine()),
      })),
    };
  }

  /** @returns {MoveNode[]} The moves in place of this one, unless it is such a move itself. */
  get variations() {
    return this.parent?.children[0] === this ? this.parent.children.slice(1) : [];
  }

  remove() {
    if (this.parent) this.parent.children = this.parent.children.filter((child) => child !== this);
  }

  promote() {
    this.remove();
    this.parent?.children.unshift(this);
  }
}

/**
 * The moves from `first` on as buttons, with their comments and variations.
 * @param {MoveNode} first
 * @param {MoveNode} current
 * @param {(node: MoveNode) => void} onPick
 * @returns {any[]}
 */
function drawLine(first, current, onPick) {
  const skipped = first.path.length - 1;
  return first.end.path.slice(skipped).map((node, index) => [
    button(`${skipped + index + 1}. ${node.move}${MARKS[node.report?.grade ?? ""] ?? node.mark}`, () => onPick(node),
      node === current ? { class: "current", "aria-current": "true", "data-key": "current-move" } : { tabindex: -1, class: node.report?.grade }),
    node.comment && html("i", {}, node.comment),
    node.variations.map((variation) => html("div", { class: "variation" }, drawLine(variation, current, onPick))),
  ]);
}
