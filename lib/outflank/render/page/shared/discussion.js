// What the panel beside the board says: of the game's move, or of one that the reader tries.

import { button, html } from "outflank/shared/dom.js";
import { other } from "outflank/shared/position.js";
import { capital, counted, scoreText } from "outflank/shared/words.js";

/**
 * A move of the report, as outflank-analyze(1) describes it.
 * @typedef {{ warning: boolean, routine: boolean, text: string }} Note
 * @typedef {{ number: number, side: string, move: string, flips: number, grade: string, mark: string, label: string,
 *   assigned: boolean, marks: import("outflank/shared/board.js").Pointers | null, loss: number,
 *   exact: boolean, value: number, best: string, best_value: number, moves: Record<string, number> | null,
 *   line: string[] | null, refutation: string[] | null, explanation: string | null, praise: string | null, notes: Note[],
 *   findability?: { text: string } | null, practical_chance?: { text: string } | null,
 *   mobility: number, safe_mobility: number, opponent_mobility: number, opponent_safe_mobility: number,
 *   frontier: number, opponent_frontier: number, stable: number, opponent_stable: number }} AnalysedMove
 */

/** @param {AnalysedMove} move */
export const moveTitle = (move) => `${move.number}. ${capital(move.side)} ${move.move}${move.mark}`;
/** @param {AnalysedMove} move */
export const worthReading = (move) => move.notes.filter((note) => !note.routine || (note.warning && !move.explanation));

/**
 * @param {AnalysedMove} move
 * @param {(kind: string, label: string, moves: string[]) => Element} line Makes the row of buttons for a line of play.
 * @param {string} betterLabel
 */
export function discussion(move, line, betterLabel = "Better") {
  return [
    html("h2", {}, moveTitle(move), " ", html("span", { class: `grade ${move.grade}` }, move.label)),
    move.explanation && html("p", { class: "explanation" }, move.explanation),
    move.praise && html("p", { class: "praise" }, move.praise),
    [move.findability, move.practical_chance].map((remark) => remark && html("p", { class: "about people" }, remark.text)),
    html(
      "ul",
      {},
      worthReading(move).map((note) => html("li", {}, note.warning && html("b", {}, "Warning: "), note.text)),
    ),
    move.refutation && line("played", `Played ${scoreText(move.value, move.exact)}`, move.refutation),
    move.line &&
      line(
        "better",
        `${move.refutation ? betterLabel : move.exact ? "Best play" : "Expected"} ${scoreText(move.best_value, move.exact)}`,
        move.line,
      ),
    html(
      "p",
      { class: "counts" },
      `Chosen from ${counted(move.mobility, "move")} (${move.safe_mobility} safe); flips ${move.flips} and leaves ` +
        `${capital(other(move.side))} ${move.opponent_mobility} (${move.opponent_safe_mobility} safe). Then ${capital(move.side)} ` +
        `has ${counted(move.frontier, "frontier disc")} to ${move.opponent_frontier}` +
        (move.stable + move.opponent_stable ? `, and at least ${move.stable} stable to ${move.opponent_stable}.` : "."),
    ),
  ];
}

/**
 * What the values of the position say of playing `square` in place of `move`.
 * @param {string} square
 * @param {AnalysedMove} move
 */
function verdictOn(square, move) {
  const value = move.moves?.[square];
  if (value == null) return "This page has no value for that move.";
  /** @param {number} number */
  const discs = (number) => (move.exact ? "" : "an estimated ") + counted(Math.abs(number), "disc");
  const outlook =
    value === 0
      ? move.exact
        ? "draws"
        : "seems level"
      : `${move.exact ? (value > 0 ? "wins" : "loses") : value > 0 ? "leads" : "trails"} by ${discs(value)}`;
  const rank =
    square === move.best
      ? "is the best move"
      : value === move.best_value
        ? `${move.exact ? "is" : "seems"} as good as ${move.best}`
        : `is ${discs(move.best_value - value)} worse than ${move.best}, the best move`;
  const beside =
    move.best === move.move
      ? ""
      : value === move.value
        ? ` It is worth as much as the game's ${move.move}.`
        : ` It is ${value > move.value ? "better" : "worse"} than the game's ${move.move}.`;
  return `${square} ${rank}: ${capital(move.side)} then ${outlook}.${beside}`;
}

/**
 * @param {string} square
 * @param {AnalysedMove} move
 * @param {(square: string) => void} onTry Is told when the reader picks another square to try.
 */
export function trial(square, move, onTry) {
  const choices = Object.entries(move.moves ?? {}).map(([choice, value]) =>
    button(`${choice} ${scoreText(value, move.exact)}`, () => onTry(choice), {
      class: choice === square ? "current" : null,
      "data-key": `try ${choice}`,
    }),
  );
  return [
    html(
      "h2",
      {},
      `${move.number}. ${capital(move.side)} ${square} `,
      html("span", { class: "grade" }, `in place of ${move.move}`),
    ),
    html("p", { class: "verdict" }, verdictOn(square, move)),
    choices.length > 0 && html("p", { class: "line choices" }, html("b", {}, "Every move"), choices),
  ];
}
