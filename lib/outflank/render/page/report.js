// The report: one game, or an index of many. The address says which game and move are shown.

/** @typedef {Record<string, any>} ReportedGame A game as outflank-analyze(1) describes it. */

const GRADES = ["best", "good", "inaccuracy", "mistake", "blunder"];
/** @type {(game: ReportedGame, side: string) => string} */
const playerName = (game, side) => game[side] ?? capital(side);
/** @param {ReportedGame} game */
const resultText = (game) => game.ending ? game.result_text
  : game.result ?? `unfinished${game.recorded_result ? `, recorded as ${game.recorded_result}` : ""}`;
/** @param {ReportedGame} game */
const gameTitle = (game) => `${playerName(game, "black")} – ${playerName(game, "white")}`;
/** @type {(game: ReportedGame, side: string) => string} */
const totalLoss = (game, side) => lossText(game.summary[side].total_loss, game.summary[side].exact);

/** @type {(game: ReportedGame, side: string) => string} */
function strengthText(game, side) {
  const { strength, strength_error: error } = game.summary[side];
  return strength === null ? "" : `${capital(side)} played at a strength of about ${strength}, give or take ${error}. `;
}

/** @param {ReportedGame} game */
function decidingText(game) {
  const move = game.moves[game.deciding_move - 1];
  return move ? moveTitle(move) + (move.exact ? "" : " (estimated)") : "";
}

/** @param {ReportedGame} game */
function departureText(game) {
  const { moves, known_play: known } = game;
  if (!known.left_at) return "Never left known play";
  const others = Object.entries(known.moves).slice(0, 3).map(([move, { games }]) => `${move} in ${counted(games, "game")}`);
  return `Left known play at ${moveTitle(moves[known.left_at - 1])}` + (others.length ? ` (known: ${others.join(", ")})` : "");
}

function indexView() {
  document.title = "Game analysis";
  const rows = items.map((/** @type {ReportedGame} */ game, /** @type {number} */ index) => row("td", [
    index + 1, html("a", { href: `#game=${index + 1}` }, gameTitle(game)), resultText(game),
    game.event ?? "", game.opening ?? "", totalLoss(game, "black"), totalLoss(game, "white"), decidingText(game),
  ]));
  return [
    html("h1", {}, counted(items.length, "game")),
    html("div", { class: "scroll" },
      table(["#", "Black – White", "Result", "Event", "Opening", "Black lost", "White lost", "Turned on"], rows)),
    html("p", { class: "about" }, "Losses are in discs; ~ marks an estimate."),
  ];
}

/** What is shown while no game is. A later script may put its own in place of it. */
let frontView = indexView;
const hasFront = () => items.length !== 1 || frontView !== indexView;

/** @param {ReportedGame} game */
function heading(game) {
  return [
    hasFront() && html("a", { href: "#", class: "screen-only" }, "◀ All games"),
    html("h1", {}, gameTitle(game), " ", html("span", { class: "result" }, resultText(game))),
    game.caution && html("p", { class: "caution" }, game.caution),
    game.story && html("p", { class: "story" }, game.story),
  ];
}

/** @param {ReportedGame} game */
function summary(game) {
  const { size, anti, free_opening: isFree } = game.rules;
  const about = [
    game.event, game.date, size !== 8 && `${size}×${size}`, anti && "fewest discs win", isFree && "free opening",
    game.opening && `Opening: ${game.opening}`, game.left_book?.text.slice(0, -1), game.known_play && departureText(game),
    game.deciding_move && `Turned on ${decidingText(game)}`,
  ];
  const rows = ["black", "white"].map((side) => row("td", [
    [capital(side), game[side] && html("span", {}, `: ${game[side]}`)], totalLoss(game, side),
    lossText(game.summary[side].endgame_loss, true), ...GRADES.map((grade) => game.summary[side].grades[grade]),
  ]));
  return [
    html("h2", {}, "Summary"),
    html("p", { class: "about" }, about.filter(Boolean).join(" · ")),
    html("div", { class: "scroll" },
      table(["", "Discs lost", "In endgame", ...GRADES.map(capital)], rows, { class: "summary" })),
    html("p", { class: "about strength" }, strengthText(game, "black"), strengthText(game, "white")),
  ];
}

/** @type {GameView | null} */
let view = null;
let returnToFront = () => {};

function route() {
  if (!view) returnToFront = rememberPlace();
  const address = new URLSearchParams(location.hash.slice(1));
  const number = hasFront() ? Number(address.get("game")) : 1;
  const game = items[number - 1];
  view = game && new GameView(game, summary(game),
    (/** @type {number} */ played) => history.replaceState(null, "", `#game=${number}&move=${played + 1}`));
  if (!view) {
    put(main, frontView());
    return returnToFront();
  }
  document.title = gameTitle(game);
  scrollTo(0, 0);
  put(main, heading(game), view.element,
    html("p", { class: "about" }, "Values are final margins for the side that moves; ~ and ≈ mark estimates."));
  view.go((Number(address.get("move")) || game.turning_points.find((/** @type {number} */ point) => point === game.deciding_move) ||
    game.turning_points[0] || 1) - 1);
}

addEventListener("hashchange", route);
addEventListener("keydown", (event) => {
  if (!event.altKey && !event.ctrlKey && !event.metaKey && view?.press(event.key)) event.preventDefault();
});
addEventListener("DOMContentLoaded", route);
