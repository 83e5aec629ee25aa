// The few rules that a page needs to show a line of play without asking anyone.

import { phrase, say } from "outflank/shared/language.js";
import { sideText } from "outflank/shared/words.js";

/** @typedef {{ size: number, anti?: boolean, free_opening?: boolean }} Rules */

const DIRECTIONS = [
  [-1, -1],
  [0, -1],
  [1, -1],
  [-1, 0],
  [1, 0],
  [-1, 1],
  [0, 1],
  [1, 1],
];
/** @type {Record<string, string>} */
const SIDES = { X: "black", O: "white" };
/** @param {string} side */
export const other = (side) => (side === "black" ? "white" : "black");

/** Never changed once made. Squares are known by their names. */
export class Position {
  /**
   * @param {(string | null)[]} cells Each is a side, or null.
   * @param {string} side To move.
   * @param {Rules} rules
   */
  constructor(cells, side, rules) {
    this.cells = cells;
    this.side = side;
    this.rules = rules;
    this.size = rules.size;
  }

  /**
   * @param {string} obf
   * @param {Rules} rules
   */
  static parse(obf, rules) {
    return Position.asWritten(obf, rules).afterForcedPass;
  }

  /**
   * @param {string} obf
   * @param {Rules} rules
   */
  static asWritten(obf, rules) {
    const [board, side] = obf.split(" ");
    return new Position(
      [...board].map((cell) => SIDES[cell] ?? null),
      SIDES[side],
      rules,
    );
  }

  get obf() {
    const letter = (/** @type {string | null} */ cell) => Object.keys(SIDES).find((each) => SIDES[each] === cell) ?? "-";
    return `${this.cells.map(letter).join("")} ${letter(this.side)}`;
  }

  /** @param {number} index */
  name(index) {
    return String.fromCharCode(97 + (index % this.size)) + (Math.floor(index / this.size) + 1);
  }
  /** @param {string} name */
  index(name) {
    return (Number(name.slice(1)) - 1) * this.size + name.charCodeAt(0) - 97;
  }
  /** @param {string | null} side With null, the empty squares. */
  count(side) {
    return this.cells.filter((cell) => cell === side).length;
  }

  /** @param {number} index Returns the indices of the discs that a move there outflanks. */
  flips(index) {
    const inside = (/** @type {number} */ coordinate) => coordinate >= 0 && coordinate < this.size;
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

  /**
   * @param {string} name A legal move.
   * @returns {Position} After it, and any forced pass.
   */
  play(name) {
    const index = this.index(name);
    const cells = [...this.cells];
    for (const changed of [index, ...(this.unplaced.length ? [] : this.flips(index))]) cells[changed] = this.side;
    return new Position(cells, other(this.side), this.rules).afterForcedPass;
  }

  /** @returns {Position} */
  get afterForcedPass() {
    const passed = new Position(this.cells, other(this.side), this.rules);
    return this.moves.length || !passed.moves.length ? this : passed;
  }

  /** Whose turn it is, or who has won. */
  get status() {
    const [black, white, empties] = ["black", "white", null].map((side) => this.count(side));
    if (this.moves.length) return say("{side} to play, at {black}-{white}", { side: sideText(this.side), black, white });
    const isBlacks = black > white !== Boolean(this.rules.anti);
    const result = black === white ? say("Drawn") : say("{side} wins", { side: sideText(isBlacks ? "black" : "white") });
    return say(
      empties > 0
        ? phrase("{result}, with {discs} on the board and {n} empty {n:square|squares}")
        : phrase("{result}, with {discs} on the board"),
      { result, discs: isBlacks ? `${black}-${white}` : `${white}-${black}`, n: empties },
    );
  }
}

/** @param {string[]} line */
export const withoutPasses = (line) => line.filter((move) => move !== "pass");
/** @type {(position: Position, line: string[]) => Position} */
export const playAll = (position, line) => withoutPasses(line).reduce((reached, move) => reached.play(move), position);

/**
 * Says so if a side had to pass between two positions that are one move apart; otherwise it is empty.
 * @type {(before: Position | undefined, after: Position) => string}
 */
export const passText = (before, after) =>
  before?.side === after.side ? say("{side} has to pass.", { side: sideText(other(after.side)) }) : "";

/**
 * A sentence for each move of `line`, which says who plays it, and one for each pass.
 * @param {Position} start
 * @param {string[]} line
 * @param {boolean} counts Each move also has the discs that the first side then has.
 */
export function told(start, line, counts = false) {
  let position = start;
  return withoutPasses(line).flatMap((move) => {
    const before = position;
    position = position.play(move);
    const slots = { side: sideText(before.side), move, first: sideText(start.side), n: position.count(start.side) };
    return [
      say(counts ? phrase("{side} plays {move} ({first} has {n}).") : phrase("{side} plays {move}."), slots),
      passText(before, position),
    ].filter(Boolean);
  });
}
