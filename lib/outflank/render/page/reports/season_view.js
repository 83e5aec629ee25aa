// The coach's report, in a page of its own and on the live board.

import { MARKS_KEY } from "outflank/shared/board.js";
import { faintNote, html } from "outflank/shared/dom.js";
import { drawGraph } from "outflank/shared/graph.js";
import { phrase, say } from "outflank/shared/language.js";
import { mistakeBoard } from "outflank/shared/line_board.js";
import { SPACE, gamesText, joined, lossText, paragraph, recordText, sideText } from "outflank/shared/words.js";

/**
 * These are as outflank-coach(1) describes them.
 * @typedef {import("outflank/shared/line_board.js").Mistake & { number: number, side: string, explanation: string }} Highlight
 * @typedef {{ id: number, black: string | null, white: string | null, event: string | null, date: string | null, side: string,
 *   rules: import("outflank/shared/position.js").Rules, outcome_text: string, result_text: string | null, loss: number, exact: boolean,
 *   text: string, turn: Highlight | null, costliest: Highlight | null, left_repertoire: { text: string } | null }} Review
 * @typedef {{ kind: string, title: string, games: number, before: number, after: number, trend: string | null, text: string }} Change
 * @typedef {{ games: number, from: string | null, to: string | null, loss_per_game: number, strength: number | null,
 *   strength_error: number | null }} Stretch
 * @typedef {{ player: string, since: string | null, until: string | null, undated: number, due: number, puzzles_text: string,
 *   results: import("outflank/shared/words.js").Results, reviews: Review[], changes: Change[], trend_text: string | null,
 *   stretches: Stretch[], main_habit: string | null }} Season
 * @typedef {(game: number, move?: number) => string} GameLink Gives the address of a game in the study.
 */

/**
 * @param {Stretch[]} stretches
 * @param {string} title
 * @param {number} step The ends of the y axis are multiples of it.
 * @param {(stretch: Stretch) => [value: number, error: number]} figureOf
 */
function stretchGraph(stretches, title, step, figureOf) {
  const figures = stretches.map(figureOf);
  const low = step * Math.floor(Math.min(...figures.map(([value, error]) => value - error - 1)) / step);
  const high = step * Math.ceil(Math.max(...figures.map(([value, error]) => value + error + 1)) / step);
  const labelled = Math.ceil(stretches.length / 6);
  /** @type {[string, import("outflank/shared/graph.js").Point[]][]} */
  const errors = figures.map(([value, error], index) => [
    "error",
    [
      [index + 0.5, value - error],
      [index + 0.5, value + error],
    ],
  ]);
  return drawGraph({
    title,
    length: stretches.length,
    across: stretches.flatMap(({ to, games }, index) =>
      index % labelled ? [] : [/** @type {[number, string]} */ ([index + 0.5, to ?? gamesText(games)])],
    ),
    ticks: [high, (high + low) / 2, low].map((value) => [value, String(value)]),
    series: [...errors, ["dashed", figures.map(([value], index) => [index + 0.5, value])]],
    notes: figures.map(([value], index) => [index + 0.5, value, `≈${Math.round(value)}`]),
  }).element;
}

/** @param {Stretch[]} stretches */
function overTime(stretches) {
  const rated = stretches.filter(({ strength }) => strength !== null);
  if (stretches.length === 1) {
    return rated.map(({ strength, strength_error: error }) =>
      html(
        "p",
        {},
        say(
          "Your strength in these games is about {strength}, give or take {error}. From 20 games on, a chart follows it over time.",
          { strength, error },
        ),
      ),
    );
  }
  return (
    stretches.length > 1 && [
      html("h2", {}, say("Strength over time")),
      html(
        "div",
        { class: "over-time" },
        rated.length > 0 &&
          stretchGraph(rated, say("Estimated strength, and its margin of error"), 100, ({ strength, strength_error: error }) => [
            strength ?? 0,
            error ?? 0,
          ]),
        stretchGraph(stretches, say("Estimated discs lost a game"), 10, ({ loss_per_game: loss }) => [loss, 0]),
      ),
      faintNote(
        say("Each point is {n:,} {n:game|games} or so.", { n: stretches[stretches.length - 1].games }),
        SPACE,
        say("A rise or a fall here may be chance; what has clearly changed is marked above."),
      ),
    ]
  );
}

/** @param {Change} change */
function changeView({ kind, title, before, after, trend, text }) {
  /** @type {(when: string, amount: number) => HTMLElement} */
  const bar = (when, amount) => html("i", { class: when, style: `width: ${(100 * amount) / Math.max(before, after, 1)}%` });
  return html(
    "li",
    { class: trend },
    html("b", {}, say("{title}: {text}", { title, text: "" })),
    text,
    kind !== "strength" && html("span", { class: "bars", "aria-hidden": "true" }, bar("before", before), bar("after", after)),
  );
}

/**
 * @param {Review} review
 * @param {GameLink} [linkTo]
 */
function reviewView(review, linkTo) {
  const { id, turn, costliest } = review;
  const opponent = review.side === "black" ? review.white : review.black;
  const title = say(opponent ? phrase("Game {n}: {outcome} against {opponent}") : phrase("Game {n}: {outcome}"), {
    n: id,
    outcome: review.outcome_text,
    opponent,
  });
  /** @type {(highlight: Highlight | null, caption: string) => HTMLElement | null} */
  const figure = (highlight, caption) =>
    highlight &&
    html(
      "figure",
      {},
      mistakeBoard(highlight, review.rules),
      html(
        "figcaption",
        {},
        html(linkTo ? "a" : "b", { href: linkTo?.(id, highlight.number) }, say(caption, { n: highlight.number })),
        SPACE,
        say("{side}'s {verdict}", { side: sideText(highlight.side), verdict: highlight.explanation }),
      ),
    );
  return html(
    "article",
    {},
    html("h3", {}, linkTo ? html("a", { href: linkTo(id) }, title) : title),
    faintNote(
      joined(
        [review.event, review.date, say("your moves cost {discs} discs in all", { discs: lossText(review.loss, review.exact) })],
        " · ",
      ),
    ),
    html("p", {}, paragraph(review.result_text, review.text, review.left_repertoire?.text)),
    html(
      "div",
      { class: "highlights" },
      figure(turn, phrase("The turn, move {n}.")),
      figure(costliest, phrase("Your costliest, move {n}.")),
    ),
  );
}

/**
 * @param {Season} season
 * @param {{ linkTo?: GameLink, drill?: HTMLElement }} live What only the live board can offer.
 */
export function seasonView(season, { linkTo, drill } = {}) {
  const { results, since, until, undated, changes, reviews } = season;
  let games = gamesText(results.games);
  if (since) games = say("{games} from {date}", { games, date: since });
  if (until) games = say("{games} up to {date}", { games, date: until });
  return [
    faintNote(
      recordText(results, games),
      SPACE,
      undated > 0 && say("Left out for lack of a date: {n:,} {n:game|games}.", { n: undated }),
    ),
    results.games > 0 && [
      html(
        "div",
        { class: "practice" },
        season.main_habit && html("p", {}, season.main_habit),
        html("p", {}, season.puzzles_text, " ", drill),
      ),
      html("h2", {}, say("What has changed")),
      html(
        "p",
        {},
        season.trend_text,
        changes.length > 0 && [SPACE, say("Hollow bars are the earlier games, and solid ones the latest.")],
      ),
      html("ul", { class: "changes" }, changes.map(changeView)),
      overTime(season.stretches),
      html("h2", {}, say("What decided the latest games")),
      faintNote(MARKS_KEY),
      [...reviews].reverse().map((review) => reviewView(review, linkTo)),
    ],
  ];
}
