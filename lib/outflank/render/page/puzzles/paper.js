// Puzzles as they are printed: the diagram to solve, and its answer.

import { drawBoard } from "outflank/shared/board.js";
import { html } from "outflank/shared/dom.js";
import { Position } from "outflank/shared/position.js";
import { capital, counted } from "outflank/shared/words.js";

/**
 * @typedef {import("outflank/shared/position.js").Rules} Rules
 * @typedef {{ id: string, position: string, rules: Rules, kind: string, task: string, band: string, exact: boolean,
 *   choices?: string[], solution: string, line: string[], theme: string, explanation: string, recap: string,
 *   way?: string, last?: string,
 *   temptation: string, objections: string[], why_not: Record<string, string>, refutations: Record<string, string[]>,
 *   source: { black?: string, white?: string, event?: string, date?: string, played?: string } }} Puzzle
 */

/** @param {Puzzle} puzzle */
export const startOf = (puzzle) => Position.parse(puzzle.position, puzzle.rules);
/** @param {Puzzle} puzzle */
export const choiceMarks = (puzzle) => Object.fromEntries((puzzle.choices ?? []).map((square) => [square, "choice"]));

/** @param {Puzzle} puzzle */
export function detailsOf({ band, position, kind, exact, way }) {
  if (way) return way;
  const doubt = !exact && ["midgame", "choice"].includes(kind) ? "; the answer is an estimate" : "";
  return `${capital(band)}, ${counted(position.split("-").length - 1, "empty square")}${doubt}`;
}

/** @param {Puzzle} puzzle */
function sourceOf({ source }) {
  const players = (source.black || source.white) && `${source.black ?? "?"} – ${source.white ?? "?"}`;
  return [players, source.event, source.date].filter(Boolean).join(", ");
}

/** @param {Puzzle} puzzle */
export const aboutPuzzle = (puzzle) => [detailsOf(puzzle), !puzzle.way && sourceOf(puzzle)].filter(Boolean).join(" · ");

/**
 * @param {string} title
 * @param {Puzzle[]} puzzles
 */
export function paperSheet(title, puzzles) {
  return html(
    "section",
    { class: "sheet" },
    html("header", {}, html("h1", {}, title), html("span", {}, "Name: ______________________")),
    html(
      "div",
      { class: "exercises" },
      puzzles.map((puzzle, index) =>
        html(
          "figure",
          {},
          html("figcaption", {}, html("b", {}, `${index + 1}. ${puzzle.task}`)),
          drawBoard(startOf(puzzle), { marks: choiceMarks(puzzle), last: puzzle.last }),
          html("p", { class: "blank" }, html("small", {}, detailsOf(puzzle)), html("span", {}, "Move: ______")),
        ),
      ),
    ),
  );
}

/**
 * @param {Puzzle} puzzle
 * @param {number} index
 */
function paperAnswer(puzzle, index) {
  const { kind, solution, line, theme, explanation, source } = puzzle;
  return html(
    "div",
    { class: "answer" },
    html(
      "p",
      {},
      html("b", {}, `${index + 1}. ${solution}`),
      html("i", {}, ` (${theme}). `),
      explanation,
      kind !== "corner" && line.length > 1 && ` Best play: ${line.join(" ")}.`,
    ),
    html(
      "ul",
      {},
      puzzle.objections.map((words) => html("li", {}, words)),
    ),
    sourceOf(puzzle) && html("small", {}, sourceOf(puzzle), source.played && `; ${source.played} was played.`),
  );
}

/** @param {{ title?: string, puzzles: Puzzle[] }[]} sheets */
export const paperAnswers = (sheets) =>
  html(
    "section",
    { class: "answers" },
    html("h1", {}, "Answers"),
    html(
      "div",
      {},
      sheets.map(({ title, puzzles }) => [title && html("h2", {}, title), puzzles.map(paperAnswer)]),
    ),
  );
