// What the panel beside the board says: of the game's move, or of one that the reader tries.

import { button, elements, html } from "outflank/shared/dom.js";
import { phrase, say } from "outflank/shared/language.js";
import { other } from "outflank/shared/position.js";
import { SPACE, paragraph, scoreText, sideText } from "outflank/shared/words.js";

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
export const moveTitle = (move) => `${move.number}. ${sideText(move.side)} ${move.move}${move.mark}`;
/** @param {AnalysedMove} move */
export const gradeLabel = (move) => html("span", { class: `grade ${move.grade}` }, move.label);
/** @type {(move: AnalysedMove) => import("outflank/shared/dom.js").Content} The words below the diagram of a turning point. */
export const turningPointCaption = (move) => [
  html("b", {}, say("Move {n}, {side}.", { n: move.number, side: sideText(move.side) }), SPACE),
  move.explanation,
];
/** @param {AnalysedMove} move */
export const lineLabel = (move) => (move.exact ? say("Best play") : say("Expected"));
/** @param {AnalysedMove} move */
export const worthReading = (move) => move.notes.filter((note) => !note.routine || (note.warning && !move.explanation));

/**
 * @param {AnalysedMove} move
 * @param {(kind: string, label: string, moves: string[]) => Element} line Makes the row of buttons for a line of play.
 * @param {string} betterLabel
 */
export function discussion(move, line, betterLabel) {
  const notes = worthReading(move).map((note) => [note.warning && html("b", {}, say("Warning: ")), note.text]);
  return [
    html("h2", {}, moveTitle(move), " ", gradeLabel(move)),
    move.explanation && html("p", { class: "explanation" }, move.explanation),
    move.praise && html("p", { class: "praise" }, move.praise),
    [move.findability, move.practical_chance].map((remark) => remark && html("p", { class: "about people" }, remark.text)),
    html("ul", {}, elements("li", notes)),
    move.refutation && line("played", `${say("Played")} ${scoreText(move.value, move.exact)}`, move.refutation),
    move.line &&
      line("better", `${move.refutation ? betterLabel : lineLabel(move)} ${scoreText(move.best_value, move.exact)}`, move.line),
    html("p", { class: "counts" }, countsText(move)),
  ];
}

/** @param {AnalysedMove} move */
function countsText(move) {
  const slots = { ...move, side: sideText(move.side), other: sideText(other(move.side)) };
  const after =
    move.stable + move.opponent_stable
      ? phrase(
          "Then {side} has {frontier} frontier {frontier:disc|discs} to {opponent_frontier}, and at least {stable} stable to {opponent_stable}.",
        )
      : phrase("Then {side} has {frontier} frontier {frontier:disc|discs} to {opponent_frontier}.");
  return paragraph(
    say(
      "Chosen from {mobility} {mobility:move|moves} ({safe_mobility} safe); flips {flips} and leaves {other} {opponent_mobility} ({opponent_safe_mobility} safe).",
      slots,
    ),
    say(after, slots),
  );
}

/**
 * What the values of the position say of playing `square` in place of `move`.
 * @param {string} square
 * @param {AnalysedMove} move
 */
function verdictOn(square, move) {
  const value = move.moves?.[square];
  if (value == null) return say("This page has no value for that move.");
  /** @param {number} number */
  const discs = (number) =>
    say(move.exact ? phrase("{n} {n:disc|discs}") : phrase("an estimated {n} {n:disc|discs}"), { n: Math.abs(number) });
  // These are in the order of worse, equal and better.
  const outlooks = move.exact
    ? [phrase("{side} then loses by {discs}"), phrase("{side} then draws"), phrase("{side} then wins by {discs}")]
    : [phrase("{side} then trails by {discs}"), phrase("{side} then seems level"), phrase("{side} then leads by {discs}")];
  const besides = [
    phrase("It is worse than the game's {move}."),
    phrase("It is worth as much as the game's {move}."),
    phrase("It is better than the game's {move}."),
  ];
  const equal = move.exact ? phrase("{move} is as good as {best}") : phrase("{move} seems as good as {best}");
  const rank =
    square === move.best
      ? phrase("{move} is the best move")
      : value === move.best_value
        ? equal
        : phrase("{move} is {discs} worse than {best}, the best move");
  const verdict = say("{verdict}: {idea}", {
    verdict: say(rank, { move: square, best: move.best, discs: discs(move.best_value - value) }),
    idea: say(outlooks[Math.sign(value) + 1], { side: sideText(move.side), discs: discs(value) }),
  });
  return paragraph(verdict + say("."), move.best !== move.move && say(besides[Math.sign(value - move.value) + 1], move));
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
      `${move.number}. ${sideText(move.side)} ${square} `,
      html("span", { class: "grade" }, say("in place of {move}", move)),
    ),
    html("p", { class: "verdict" }, verdictOn(square, move)),
    choices.length > 0 && html("p", { class: "line choices" }, html("b", {}, say("Every move")), choices),
  ];
}
