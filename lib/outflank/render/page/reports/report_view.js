// Analysed games: a front page, and a page for each. The address says which game and move are shown.

import { drawBoard, mistakeMarks } from "outflank/shared/board.js";
import { gradeLabel, moveTitle, turningPointCaption, worthReading } from "outflank/shared/discussion.js";
import { faintNote, html, isShortcut, main, put, rememberPlace } from "outflank/shared/dom.js";
import { GameView } from "outflank/shared/game_view.js";
import { phrase, say, term } from "outflank/shared/language.js";
import { Position } from "outflank/shared/position.js";
import { cardTable, row, scrollBox, table } from "outflank/shared/tables.js";
import {
  SPACE,
  capital,
  gamesText,
  joined,
  lossText,
  openingText,
  playersText,
  rulesText,
  scoreText,
  sideText,
} from "outflank/shared/words.js";

/**
 * @typedef {import("outflank/shared/discussion.js").AnalysedMove} AnalysedMove
 * @typedef {{ total_loss: number | null, exact: boolean, endgame_loss: number | null, grades: Record<string, number>,
 *   strength: number | null, strength_error: number | null }} Performance
 * @typedef {{ black: string | null, white: string | null, event: string | null, date: string | null, player: string | null,
 *   rules: import("outflank/shared/position.js").Rules, start: string, opening: string | null, story: string | null,
 *   left_book: { text: string } | null, known_play: KnownPlay | null, result: string | null, ending: string | null,
 *   illegal_move: number | null, result_text: string | null, recorded_result: string | null, summary: Record<string, Performance>,
 *   deciding_move: number | null, turning_points: number[], moves: AnalysedMove[], caution?: string | null }} ReportedGame
 *   As outflank-analyze(1) describes it. The page of an event adds the `caution`.
 * @typedef {{ left_at: number | null, moves: Record<string, { games: number }> }} KnownPlay
 */

/** @param {ReportedGame} game */
const resultText = (game) =>
  game.ending || (game.illegal_move && !game.result)
    ? game.result_text
    : (game.result ??
      (game.recorded_result ? say("unfinished, recorded as {result}", { result: game.recorded_result }) : say("unfinished")));
/** @type {(game: ReportedGame, side: string) => string} */
const totalLoss = (game, side) => lossText(game.summary[side].total_loss, game.summary[side].exact);

/** @type {(game: ReportedGame, side: string) => string} */
function strengthText(game, side) {
  const { strength, strength_error: error } = game.summary[side];
  return strength === null
    ? ""
    : say("{side} played at a strength of about {strength}, give or take {error}.", { side: sideText(side), strength, error }) +
        SPACE;
}

/** @type {(game: ReportedGame) => AnalysedMove | undefined} */
export const decidingMove = (game) => (game.deciding_move ? game.moves[game.deciding_move - 1] : undefined);

/** @param {ReportedGame} game */
function decidingText(game) {
  const move = decidingMove(game);
  if (!move) return "";
  return move.exact ? moveTitle(move) : say("{move} (estimated)", { move: moveTitle(move) });
}

/** @type {(known: KnownPlay, moves: AnalysedMove[]) => string} */
function departureText(known, moves) {
  if (!known.left_at) return say("Never left known play");
  const others = Object.entries(known.moves)
    .slice(0, 3)
    .map(([move, { games }]) => say("{move} in {n:,} {n:game|games}", { move, n: games }));
  return say(others.length ? phrase("Left known play at {move} (known: {others})") : phrase("Left known play at {move}"), {
    move: moveTitle(moves[known.left_at - 1]),
    others: joined(others),
  });
}

/** @param {ReportedGame[]} games */
function indexView(games) {
  document.title = say("Game analysis");
  const rows = games.map((game, index) => [
    [`${index + 1}. `, html("a", { href: `#game=${index + 1}` }, playersText(game))],
    resultText(game),
    game.event,
    game.opening && openingText(game.opening),
    totalLoss(game, "black"),
    totalLoss(game, "white"),
    decidingText(game) || null,
  ]);
  const labelled = [say("Black lost"), say("White lost"), say("Turned on")];
  return [
    html("h1", {}, gamesText(games.length)),
    scrollBox(cardTable([say("Black – White"), say("Result"), say("Event"), say("Opening"), ...labelled], rows, labelled)),
    faintNote(say("Losses are in discs; ~ marks an estimate.")),
  ];
}

/** @param {ReportedGame} game */
function summary(game) {
  const about = [
    game.event,
    game.date,
    rulesText(game.rules),
    game.opening && say("Opening: {name}", { name: openingText(game.opening) }),
    game.left_book?.text.slice(0, -1),
    game.known_play && departureText(game.known_play, game.moves),
    game.deciding_move && say("Turned on {move}", { move: decidingText(game) }),
  ];
  const rows = /** @type {const} */ (["black", "white"]).map((side) =>
    row([
      [sideText(side), game[side] && html("span", {}, `: ${game[side]}`)],
      totalLoss(game, side),
      lossText(game.summary[side].endgame_loss, true),
      ...Object.values(game.summary[side].grades),
    ]),
  );
  return [
    html("h2", {}, say("Summary")),
    faintNote(joined(about, " · ")),
    scrollBox(
      table(
        [
          "",
          say("Discs lost"),
          say("In endgame"),
          ...Object.keys(game.summary.black.grades).map((grade) => capital(term("grade", grade))),
        ],
        rows,
        { class: "summary" },
      ),
    ),
    html("p", { class: "about strength" }, strengthText(game, "black"), strengthText(game, "white")),
  ];
}

/** @param {AnalysedMove} move */
function moveCells(move) {
  const hasLost = move.loss > 0 && !move.assigned;
  const comment = [
    move.label && gradeLabel(move),
    " ",
    move.explanation ??
      move.praise ??
      worthReading(move)
        .map((note) => (note.warning ? say("Warning: ") : "") + note.text)
        .join(say("; ")),
  ];
  return [
    moveTitle(move),
    move.flips,
    move.mobility,
    move.opponent_mobility,
    move.value == null ? "" : scoreText(move.value, move.exact),
    hasLost ? move.best : "",
    hasLost ? lossText(move.loss, move.exact) : "",
    comment,
  ];
}

/**
 * Shows one game with its summary, its turning points and its table of moves.
 * @param {ReportedGame} game
 * @param {boolean} hasFront
 * @param {(number: number) => void} onMove Is told how many moves are on the board.
 */
function showGame(game, hasFront, onMove) {
  const head = [
    hasFront && html("a", { href: "#", class: "screen-only all-games" }, say("◀ All games")),
    html("h1", {}, playersText(game), " ", html("span", { class: "result" }, resultText(game))),
    game.caution && html("p", { class: "caution" }, game.caution),
    game.story && html("p", { class: "story" }, game.story),
  ];
  const start = Position.parse(game.start, game.rules);
  /** @type {GameView} */
  const view = new GameView(
    { start, moves: game.moves.map(({ move }) => move), reports: game.moves, player: game.player },
    {
      onChange() {
        rows.forEach((each, index) => each.classList.toggle("current", index === view.number));
        onMove(view.number);
      },
    },
    { head },
  );
  const show = (/** @type {number} */ number) => () => {
    view.go(number - 1);
    view.board.scrollIntoView({ block: "nearest" });
  };
  const rows = game.moves.map((move) => row(moveCells(move), { onclick: show(move.number) }));
  const figures = game.turning_points.map((number) =>
    html(
      "figure",
      { onclick: show(number) },
      drawBoard(view.positions[number - 1], mistakeMarks(game.moves[number - 1])),
      html("figcaption", {}, turningPointCaption(game.moves[number - 1])),
    ),
  );

  document.title = playersText(game);
  put(
    main,
    view.element,
    summary(game),
    figures.length > 0 && [html("h2", {}, say("Turning points")), html("div", { class: "mistakes turning-points" }, figures)],
    html("h2", {}, say("Moves")),
    scrollBox(
      table(
        [
          say("Move"),
          say("Flips"),
          term("column", "Moves"),
          say("Replies"),
          say("Value"),
          say("Best"),
          say("Loss"),
          say("Comment"),
        ],
        rows,
        { class: "moves" },
      ),
    ),
    faintNote(say("Values are final margins for the side that moves; ~ and ≈ mark estimates.")),
  );
  return view;
}

/**
 * @param {ReportedGame[]} games
 * @param {() => import("outflank/shared/dom.js").Content} [frontView] What is shown while no game is. By default that is
 *   their list, unless there is only one.
 */
export function showReports(games, frontView) {
  const hasFront = games.length !== 1 || frontView !== undefined;
  /** @type {GameView | null} */
  let view = null;
  let returnToFront = () => {};

  function route() {
    if (!view) returnToFront = rememberPlace();
    const address = new URLSearchParams(location.hash.slice(1));
    const number = hasFront ? Number(address.get("game")) : 1;
    const game = games[number - 1];
    view = game
      ? showGame(game, hasFront, (played) => history.replaceState(null, "", `#game=${number}&move=${played + 1}`))
      : null;
    if (!view) {
      put(main, frontView ? frontView() : indexView(games));
      return returnToFront();
    }
    scrollTo(0, 0);
    const first = game.turning_points.find((point) => point === game.deciding_move) ?? game.turning_points[0];
    view.go((Number(address.get("move")) || first || 1) - 1);
  }

  addEventListener("hashchange", route);
  addEventListener("keydown", (event) => isShortcut(event) && view?.press(event.key) && event.preventDefault());
  route();
}
