// Puzzles as they are printed: the diagram to solve, and its answer.

import { drawBoard } from "outflank/shared/board.js";
import { elements, html } from "outflank/shared/dom.js";
import { phrase, say, term } from "outflank/shared/language.js";
import { Position } from "outflank/shared/position.js";
import { SPACE, capital, joined } from "outflank/shared/words.js";

/**
 * @typedef {import("outflank/shared/position.js").Rules} Rules
 * @typedef {{ id: string, position: string, rules: Rules, kind: string, task: string, band: string,
 *   is_estimate: boolean, is_played_out: boolean,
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
export function detailsOf({ band, position, is_estimate: isEstimate, way }) {
  if (way) return way;
  const pattern = isEstimate
    ? phrase("{band}, {n} empty {n:square|squares}; the answer is an estimate")
    : phrase("{band}, {n} empty {n:square|squares}");
  return say(pattern, { band: capital(term("band", band)), n: position.split("-").length - 1 });
}

/** @param {Puzzle} puzzle */
function sourceOf({ source }) {
  const players = (source.black || source.white) && `${source.black ?? "?"} – ${source.white ?? "?"}`;
  return joined([players, source.event, source.date]);
}

/** @param {Puzzle} puzzle */
export const aboutPuzzle = (puzzle) => joined([detailsOf(puzzle), !puzzle.way && sourceOf(puzzle)], " · ");

/**
 * @param {string} title
 * @param {Puzzle[]} puzzles
 */
export function paperSheet(title, puzzles) {
  return html(
    "section",
    { class: "sheet" },
    html("header", {}, html("h1", {}, title), html("span", {}, say("Name: ______________________"))),
    html(
      "div",
      { class: "exercises" },
      puzzles.map((puzzle, index) =>
        html(
          "figure",
          {},
          html("figcaption", {}, html("b", {}, `${index + 1}. ${puzzle.task}`)),
          drawBoard(startOf(puzzle), { marks: choiceMarks(puzzle), last: puzzle.last }),
          html("p", { class: "blank" }, html("small", {}, detailsOf(puzzle)), html("span", {}, say("Move: ______"))),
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
  const { solution, line, theme, explanation, source } = puzzle;
  return html(
    "div",
    { class: "answer" },
    html(
      "p",
      {},
      html("b", {}, `${index + 1}. ${solution}`),
      html("i", {}, say(" ({theme}). ", { theme: term("theme", theme) })),
      explanation,
      puzzle.is_played_out &&
        line.length > 1 && [SPACE, say("Best play: {line}", { line: line.join(" ").replaceAll("pass", say("pass")) }), say(".")],
    ),
    html("ul", {}, elements("li", puzzle.objections)),
    sourceOf(puzzle) &&
      html("small", {}, sourceOf(puzzle), source.played && say("; {move} was played.", { move: source.played })),
  );
}

/** @param {{ title?: string, puzzles: Puzzle[] }[]} sheets */
export const paperAnswers = (sheets) =>
  html(
    "section",
    { class: "answers" },
    html("h1", {}, say("Answers")),
    html(
      "div",
      {},
      sheets.map(({ title, puzzles }) => [title && html("h2", {}, title), puzzles.map(paperAnswer)]),
    ),
  );

/** @type {(title: string, puzzles: Puzzle[]) => HTMLElement} One sheet and its answers, which are seen only on paper. */
export const printedWorksheet = (title, puzzles) =>
  html("div", { class: "print-only" }, paperSheet(title, puzzles), paperAnswers([{ puzzles }]));
