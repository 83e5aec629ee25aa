// A player's habits over many games.

import { MARKS_KEY } from "outflank/shared/board.js";
import { faintNote, html, main, put, readItems } from "outflank/shared/dom.js";
import { say, term } from "outflank/shared/language.js";
import { mistakeBoard } from "outflank/shared/line_board.js";
import {
  capital,
  joined,
  lossText,
  openingText,
  paragraph,
  percent,
  playersText,
  recordText,
  sideText,
} from "outflank/shared/words.js";

/**
 * @typedef {import("outflank/shared/line_board.js").Mistake} Mistake
 * @typedef {import("outflank/shared/position.js").Rules} Rules
 * @typedef {import("outflank/shared/words.js").Results} Results
 * @typedef {{ loss_per_game: number | null, exact: boolean }} Leak
 * @typedef {Mistake & { black: string | null, white: string | null, event: string | null, game: number, number: number,
 *   rules: Rules, explanation: string, findability: { text: string } | null }} Example
 * @typedef {{ title: string, definition: string, count: number, loss: number, exact: boolean, examples: Example[] }} Lapses
 * @typedef {[kind: string, length: number][]} Bar
 * @typedef {[label: string, bar: Bar, figure: string]} PlotRow
 */

/**
 * @type {Results & { player: string, main_habit: string | null, strength: number | null, strength_error: number | null,
 *   phases: Record<string, Leak>,
 *   colours: Record<string, Leak & Results>, openings: (Results & { opening: string, side: string })[],
 *   wins_thrown_away: Lapses, concepts: Lapses[], only_solved_moves: boolean, command: string }}
 */
const habits = readItems()[0];
/** @param {Leak} leak */
const leakText = ({ loss_per_game: loss, exact }) => lossText(loss?.toFixed(1), exact);
/** @param {Lapses} lapses */
const costText = ({ loss, exact, count }) =>
  say("{discs} discs in {n:,} {n:mistake|mistakes}", { discs: lossText(loss, exact), n: count });

/**
 * @param {string} title
 * @param {PlotRow[]} rows
 */
function plot(title, rows) {
  /** @param {Bar} parts */
  const lengthOf = (parts) => parts.reduce((sum, [, length]) => sum + length, 0);
  const longest = Math.max(1, ...rows.map(([, parts]) => lengthOf(parts)));
  return (
    rows.length > 0 &&
    html(
      "figure",
      {},
      html("h2", {}, title),
      html(
        "div",
        { class: "plot" },
        rows.map(([label, parts, figure]) => [
          html("span", {}, label),
          html(
            "span",
            { class: "bar" },
            parts.map(([kind, length]) => length > 0 && html("i", { class: kind, style: `width: ${(100 * length) / longest}%` })),
          ),
          html("span", { class: "about" }, figure),
        ]),
      ),
    )
  );
}

/** @type {(loss: number | null, exact: boolean) => Bar} */
const lossBar = (loss, exact) => [[exact ? "exact" : "estimated", loss ?? 0]];
/** @type {(label: string, leak: Leak) => PlotRow} */
const leakRow = (label, leak) => [
  label,
  lossBar(leak.loss_per_game, leak.exact),
  say("{discs} discs", { discs: leakText(leak) }),
];
/** @type {(label: string, results: Results) => PlotRow} */
const resultRow = (label, results) => [
  label,
  [
    ["wins", results.wins],
    ["draws", results.draws],
    ["losses", results.losses],
  ],
  say("{score} of the points in {n:,} {n:game|games}", { score: percent(results.score), n: results.games }),
];

/** @param {Lapses} lapses */
function examples(lapses) {
  /** @param {Example} example */
  const figure = (example) =>
    html(
      "figure",
      {},
      mistakeBoard(example, example.rules),
      html(
        "figcaption",
        {},
        paragraph(example.explanation, example.findability?.text),
        html(
          "small",
          { class: "about" },
          joined([playersText(example), example.event, say("game {game}, move {number}", example)]),
        ),
      ),
    );
  return (
    lapses.count > 0 && [
      html("h3", {}, say("{title}: {text}", { title: lapses.title, text: costText(lapses) })),
      html("p", { class: "definition" }, lapses.definition),
      html("div", { class: "mistakes" }, lapses.examples.map(figure)),
    ]
  );
}

document.title = habits.player;
put(
  main,
  html("h1", {}, habits.player),
  faintNote(
    paragraph(
      recordText(habits),
      say("Striped bars and ~ mark estimates."),
      say("The phases are the thirds of a game; a disc lost is one by which best play would have ended better."),
    ),
  ),
  habits.strength !== null &&
    html("p", { class: "strength" }, say("Strength: about {strength}, give or take {strength_error}.", habits)),
  habits.only_solved_moves && html("p", {}, say("Only the solved moves were graded, so only they are counted.")),
  habits.main_habit && html("p", { class: "habit" }, habits.main_habit),
  html(
    "div",
    { class: "plots" },
    plot(
      say("Discs lost a game, by phase"),
      Object.entries(habits.phases).map(([phase, leak]) => leakRow(capital(term("phase", phase)), leak)),
    ),
    plot(
      say("Discs lost a game, by colour"),
      Object.entries(habits.colours).map(([side, leak]) => leakRow(sideText(side), leak)),
    ),
    plot(say("Results (solid: won, grey: drawn, hollow: lost)"), [
      ...Object.entries(habits.colours).map(([side, results]) =>
        resultRow(say("All as {side}", { side: sideText(side) }), results),
      ),
      ...habits.openings.map((results) => resultRow(joined([openingText(results.opening), sideText(results.side)]), results)),
    ]),
    plot(
      say("Discs lost in mistakes, by cause"),
      habits.concepts.map((lapses) => [lapses.title, lossBar(lapses.loss, lapses.exact), costText(lapses)]),
    ),
  ),
  html("h2", {}, say("The costliest mistakes, the avoidable ones first")),
  faintNote(paragraph(say("A mistake loses 8 discs or more, or changes the result."), MARKS_KEY)),
  examples({
    ...habits.wins_thrown_away,
    title: say("Proved wins thrown away"),
    definition: say("Each move that gave up a certain win."),
  }),
  habits.concepts.map(examples),
  html("h2", {}, say("To practise the results that were thrown away")),
  html("pre", {}, habits.command),
);
