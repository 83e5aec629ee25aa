// The rules of the game, so that lines can be played on the page.

const DIRECTIONS = [[-1, -1], [0, -1], [1, -1], [-1, 0], [1, 0], [-1, 1], [0, 1], [1, 1]];
const other = (side) => (side === "black" ? "white" : "black");

/** Never changed once made. Squares are known by their names; a cell is a side, or null. */
class Position {
  constructor(cells, side, rules) {
    /** @type {(string | null)[]} */
    this.cells = cells;
    this.side = side;
    this.rules = rules;
    /** @type {number} */
    this.size = rules.size;
  }

  static parse(obf, rules) {
    const sides = { X: "black", O: "white" };
    const [board, side] = obf.split(" ");
    return new Position([...board].map((cell) => sides[cell] ?? null), sides[side], rules).afterForcedPass;
  }

  name(index) {
    return String.fromCharCode(97 + (index % this.size)) + (Math.floor(index / this.size) + 1);
  }
  index(name) {
    return (Number(name.slice(1)) - 1) * this.size + name.charCodeAt(0) - 97;
  }
  count(side) {
    return this.cells.filter((cell) => cell === side).length;
  }

  /** The indices of the discs that a move at `index` outflanks. */
  flips(index) {
    const inside = (coordinate) => coordinate >= 0 && coordinate < this.size;
    return DIRECTIONS.flatMap(([across, down]) => {
      const run = [];
      let [x, y] = [(index % this.size) + across, Math.floor(index / this.size) + down];
      for (; inside(x) && inside(y); x += across, y += down) {
        const cell = this.cells[y * this.size + x];
        if (cell !== other(this.side)) return cell === this.side ? run : [];
        run.push(y * this.size + x);
      }
      return [];
    });
  }

  /** The squares of the centre that a free opening has yet to fill. */
  get unplaced() {
    const first = (this.size / 2 - 1) * (this.size + 1);
    const centre = [first, first + 1, first + this.size, first + this.size + 1];
    return this.rules.free_opening ? centre.filter((index) => !this.cells[index]) : [];
  }

  get moves() {
    const outflanking = () => [...this.cells.keys()].filter((index) => !this.cells[index] && this.flips(index).length);
    return (this.unplaced.length ? this.unplaced : outflanking()).map((index) => this.name(index));
  }

  /** The position after a legal move and any forced pass. */
  play(name) {
    const index = this.index(name);
    const cells = [...this.cells];
    for (const changed of [index, ...(this.unplaced.length ? [] : this.flips(index))]) cells[changed] = this.side;
    return new Position(cells, other(this.side), this.rules).afterForcedPass;
  }

  get afterForcedPass() {
    const passed = new Position(this.cells, other(this.side), this.rules);
    return this.moves.length || !passed.moves.length ? this : passed;
  }

  /** Whose turn it is, or who has won. */
  get status() {
    const [black, white] = [this.count("black"), this.count("white")];
    if (this.moves.length) return `${capital(this.side)} to play, at ${black}-${white}`;
    if (black === white) return `Drawn, with ${black}-${white} on the board`;
    return black > white !== this.rules.anti
      ? `Black wins, with ${black}-${white} on the board` : `White wins, with ${white}-${black} on the board`;
  }
}

const withoutPasses = (line) => line.filter((move) => move !== "pass");
const playAll = (position, line) => withoutPasses(line).reduce((reached, move) => reached.play(move), position);
