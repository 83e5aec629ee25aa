// A player's habits over many games.

import { MARKS_KEY } from "outflank/shared/board.js";
import { html, main, put, readItems } from "outflank/shared/dom.js";
import { mistakeBoard } from "outflank/shared/line_board.js";
import { capital, counted, joined, lossText, percent, playersText, recordText } from "outflank/shared/words.js";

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
 *   wins_thrown_away: Lapses, concepts: Lapses[], command: string }}
 */
const habits = readItems()[0];
/** @param {Leak} leak */
const leakText = ({ loss_per_game: loss, exact }) => lossText(loss?.toFixed(1), exact);
/** @param {Lapses} lapses */
const costText = ({ loss, exact, count }) => `${lossText(loss, exact)} discs in ${counted(count, "mistake")}`;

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
/** @type {(entry: [string, Leak]) => PlotRow} */
const leakRow = ([label, leak]) => [capital(label), lossBar(leak.loss_per_game, leak.exact), `${leakText(leak)} discs`];
/** @type {(label: string, results: Results) => PlotRow} */
const resultRow = (label, results) => [
  label,
  [
    ["wins", results.wins],
    ["draws", results.draws],
    ["losses", results.losses],
  ],
  `${percent(results.score)} of the points in ${counted(results.games, "game")}`,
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
        example.explanation,
        example.findability && ` ${example.findability.text}`,
        html(
          "small",
          { class: "about" },
          joined([playersText(example), example.event, `game ${example.game}, move ${example.number}`]),
        ),
      ),
    );
  return (
    lapses.count > 0 && [
      html("h3", {}, `${lapses.title}: ${costText(lapses)}`),
      html("p", { class: "definition" }, lapses.definition),
      html("div", { class: "mistakes" }, lapses.examples.map(figure)),
    ]
  );
}

document.title = habits.player;
put(
  main,
  html("h1", {}, habits.player),
  html(
    "p",
    { class: "about" },
    `${counted(habits.games, "game")}: ${recordText(habits)}. Striped bars and ~ mark estimates. ` +
      "The phases are the thirds of a game; a disc lost is one by which best play would have ended better.",
  ),
  habits.strength !== null &&
    html("p", { class: "strength" }, `Strength: about ${habits.strength}, give or take ${habits.strength_error}.`),
  habits.main_habit && html("p", { class: "habit" }, habits.main_habit),
  html(
    "div",
    { class: "plots" },
    plot("Discs lost a game, by phase", Object.entries(habits.phases).map(leakRow)),
    plot("Discs lost a game, by colour", Object.entries(habits.colours).map(leakRow)),
    plot("Results (solid: won, grey: drawn, hollow: lost)", [
      ...Object.entries(habits.colours).map(([side, results]) => resultRow(`All as ${capital(side)}`, results)),
      ...habits.openings.map((results) => resultRow(`${results.opening}, ${capital(results.side)}`, results)),
    ]),
    plot(
      "Discs lost in mistakes, by cause",
      habits.concepts.map((lapses) => [lapses.title, lossBar(lapses.loss, lapses.exact), costText(lapses)]),
    ),
  ),
  html("h2", {}, "The costliest mistakes, the avoidable ones first"),
  html("p", { class: "about" }, `A mistake loses 8 discs or more, or changes the result. ${MARKS_KEY}`),
  examples({ ...habits.wins_thrown_away, title: "Proved wins thrown away", definition: "Each move that gave up a certain win." }),
  habits.concepts.map(examples),
  html("h2", {}, "To practise the results that were thrown away"),
  html("pre", {}, habits.command),
);
