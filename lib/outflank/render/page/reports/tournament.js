// The front page of an event, in place of the report's list of games.

import { printedWorksheet } from "outflank/puzzles/paper.js";
import { PuzzlePlayer } from "outflank/puzzles/player.js";
import { decidingMove, showReports } from "outflank/reports/report_view.js";
import { MARKS_KEY, drawBoard, mistakeMarks } from "outflank/shared/board.js";
import { turningPointCaption } from "outflank/shared/discussion.js";
import { button, elements, faintNote, html, readItems } from "outflank/shared/dom.js";
import { phrase, say, term } from "outflank/shared/language.js";
import { Position, playAll } from "outflank/shared/position.js";
import { row, scrollBox, table } from "outflank/shared/tables.js";
import { SPACE, gamesText, joined, lossText, paragraph, percent, playersText } from "outflank/shared/words.js";

/**
 * @typedef {import("outflank/puzzles/puzzle_view.js").PlayablePuzzle} PlayablePuzzle
 * @typedef {import("outflank/shared/dom.js").Content} Content
 */

/**
 * An entry without a game is a bye.
 * @typedef {{ round: number | null, game: number | null, is_forfeit: boolean, points: number, discs: number | null }} Entry
 * @typedef {{ games: number, loss: number, endgame_loss: number | null, good_moves: number, blunders: number }} Accuracy
 * @typedef {{ entrant: number, rank: number | null, country: string, points: number, discs: number | null,
 *   tie_break: number | null, withdrew: boolean, entries: Entry[], possible_byes: number[], accuracy: Accuracy | null }} Competitor
 * @typedef {{ round: number | null, stage: string | null, is_play_off: boolean, black: number, white: number,
 *   has_colours: boolean, score: string, analysis: number | null, difference: string | null }} Encounter
 * @typedef {{ title: string, outcome: string, is_final: boolean, games: number[] }} PlayOff
 */

const items = readItems();
/**
 * @type {{ name: string, country: string, date: string, names: string[], players: Competitor[], notes: string,
 *   disagreements: string[], rounds: number, round_numbers: number[], games: Encounter[], play_offs: PlayOff[],
 *   puzzles: PlayablePuzzle[] }}
 */
const tournament = items[0];
/** @type {import("outflank/reports/report_view.js").ReportedGame[]} The games that have been analysed. */
const reports = items.slice(1);
const MOST_TURNING_POINTS = 6;
/** A longer event, such as a match between programs, has only the list of its games. */
const MOST_CROSSTABLE_ROUNDS = 60;

/** Each player's number in the crosstable. */
const rowNumbers = new Map(tournament.players.map(({ entrant }, index) => [entrant, index + 1]));
for (const { analysis, difference } of tournament.games) if (analysis != null) reports[analysis].caution = difference;

/** @param {Encounter} game */
const roundTitle = ({ round, stage }) => stage ?? (round == null ? term("round", "Games") : say("Round {n}", { n: round }));
/** @type {(game: Encounter, ...children: Content[]) => Content} */
const gameLink = (game, ...children) =>
  game.analysis == null
    ? children
    : [
        html("a", { href: `#game=${game.analysis + 1}` }, children),
        game.difference && html("sup", { title: game.difference }, "*"),
      ];
/** @type {(title: string, ...children: Content[]) => HTMLElement} */
const section = (title, ...children) =>
  html("section", { id: title.toLowerCase().replace(" ", "-") }, html("h2", {}, say(title)), children);
/** @type {(headings: string[], rows: HTMLElement[], kind: string) => HTMLElement} */
const wideTable = (headings, rows, kind) => scrollBox(table(headings, rows, { class: kind }));
/** @type {(...parts: (string | false | 0)[]) => Content} */
const smallPrint = (...parts) => parts.some(Boolean) && [" ", html("small", { class: "about" }, joined(parts))];

function standingsTable() {
  const { names, players, notes, disagreements } = tournament;
  return section(
    phrase("Standings"),
    wideTable(
      ["#", say("Player"), say("Points"), say("Tie-break"), say("Discs")],
      players.map((player) => {
        const byes = player.entries.filter(({ game }) => game == null).length;
        return row([
          player.rank ?? "–",
          [
            names[player.entrant],
            smallPrint(player.country, byes && say("{n} {n:bye|byes}", { n: byes }), player.withdrew && say("withdrew")),
          ],
          player.points,
          player.tie_break ?? "–",
          player.discs ?? "–",
        ]);
      }),
      "figures",
    ),
    html("p", { class: "about notes" }, notes),
    disagreements.length > 0 &&
      html(
        "div",
        { class: "caution" },
        html("b", {}, say("The games disagree with this table.")),
        html("ul", {}, elements("li", disagreements)),
      ),
  );
}

/** @param {Encounter[]} games */
function gameList(games) {
  const { names } = tournament;
  return html(
    "table",
    {},
    games.map((game) => [
      row([names[game.black], gameLink(game, game.score || "–"), names[game.white]]),
      game.difference && html("tr", {}, html("td", { colspan: 3, class: "about difference" }, `* ${game.difference}`)),
    ]),
  );
}

function playOffs() {
  return (
    tournament.play_offs.length > 0 &&
    section(
      phrase("Play-offs"),
      html(
        "div",
        { class: "rounds" },
        tournament.play_offs.map(({ title, outcome, games }) =>
          html("div", {}, html("h3", {}, title), html("p", {}, outcome), gameList(games.map((place) => tournament.games[place]))),
        ),
      ),
    )
  );
}

/** @type {(player: Competitor, entry: Entry) => HTMLElement} */
function crossCell(player, { game: place, is_forfeit: isForfeit, points, discs }) {
  const sign = points === 1 ? "+" : points === 0 ? "−" : "=";
  if (place == null) return html("div", { class: "bye" }, points !== 1 && sign, say("bye"), html("small", {}, discs));
  const game = tournament.games[place];
  const isBlack = game.black === player.entrant;
  const opponent = isBlack ? game.white : game.black;
  return html(
    "div",
    { title: tournament.names[opponent] },
    gameLink(game, `${sign}${rowNumbers.get(opponent) ?? "?"}`),
    html("small", {}, isForfeit ? "F" : game.has_colours && (isBlack ? "●" : "○"), discs),
  );
}

function crosstable() {
  const { names, players, games, rounds: count, round_numbers: numbers } = tournament;
  if (count === 0 || count > MOST_CROSSTABLE_ROUNDS) return null;
  const hasRounds = numbers.length > 0;
  const columns = hasRounds ? numbers : Array.from({ length: count }, (_, index) => index + 1);
  const awaited = new Set(
    games.filter(({ score }) => !score).flatMap(({ round, black, white }) => [`${round} ${black}`, `${round} ${white}`]),
  );
  /** @type {Set<string>} The marks that are used, and so need their line of the key. */
  const marks = new Set();
  /** @type {(player: Competitor, column: number) => Content} */
  const cell = (player, column) => {
    const entries = hasRounds ? player.entries.filter(({ round }) => round === column) : player.entries.slice(column - 1, column);
    if (entries.some((entry) => entry.is_forfeit)) marks.add("F");
    if (entries.some(({ game }) => game != null && games[game].difference)) marks.add("*");
    if (entries.length > 0 || !hasRounds) return entries.map((entry) => crossCell(player, entry));
    const mark = player.possible_byes.includes(column) ? say("bye?") : awaited.has(`${column} ${player.entrant}`) ? "…" : "·";
    marks.add(mark);
    return html("div", { class: "absent" }, mark);
  };
  const rows = players.map((player, index) =>
    row([
      index + 1,
      [names[player.entrant], smallPrint(player.withdrew && say("withdrew"))],
      ...columns.map((column) => cell(player, column)),
      player.points,
    ]),
  );
  const key = Object.entries({
    "·": say("A dot is a round that was missed."),
    [say("bye?")]: say("“bye?” is a bye or a missed round: the results do not say which came when."),
    "…": say("A game with … has no result yet."),
    F: say("F is a forfeit."),
    "*": say("* marks a game whose score sheet differs from the official result."),
  }).flatMap(([mark, meaning]) => (marks.has(mark) ? [SPACE, meaning] : []));
  const crossed = wideTable([say("No."), say("Player"), ...columns.map(String), say("Points")], rows, "cross");
  crossed.style.setProperty("--across", String(Math.min(columns.length, 13)));
  return section(
    phrase("Crosstable"),
    crossed,
    faintNote(
      hasRounds
        ? say("Each round has + for a win, − for a loss or = for a draw, and the opponent's number.")
        : say("Each game has + for a win, − for a loss or = for a draw, and the opponent's number."),
      SPACE,
      say("Below are the colour (● Black, ○ White) and the discs."),
      key,
    ),
  );
}

function rounds() {
  /** @type {Map<string, Encounter[]>} */
  const byTitle = new Map();
  for (const game of tournament.games.filter((each) => !each.is_play_off)) {
    if (!byTitle.has(roundTitle(game))) byTitle.set(roundTitle(game), []);
    byTitle.get(roundTitle(game))?.push(game);
  }
  return section(
    phrase("Rounds"),
    reports.length > 0 && faintNote(say("Click an underlined score to step through the game.")),
    html(
      "div",
      { class: "rounds" },
      [...byTitle].map(([title, games]) => html("div", {}, html("h3", {}, title), gameList(games))),
    ),
  );
}

function accuracy() {
  const rows = tournament.players
    .flatMap(({ entrant, accuracy: found }) => (found ? [{ name: tournament.names[entrant], ...found }] : []))
    .sort((a, b) => a.loss - b.loss);
  return (
    rows.length > 0 &&
    section(
      phrase("Accuracy"),
      wideTable(
        [say("Games"), say("Player"), say("Discs lost a game"), say("In the endgame"), say("Good moves"), say("Blunders")],
        rows.map((each) =>
          row([
            each.games,
            each.name,
            lossText(each.loss.toFixed(1), false),
            lossText(each.endgame_loss?.toFixed(1), true),
            `~${percent(each.good_moves)}`,
            each.blunders,
          ]),
        ),
        "figures",
      ),
      faintNote(
        say("A disc lost is one by which best play would have ended better. The endgame is solved exactly; ~ marks an estimate."),
      ),
    )
  );
}

function eventTurningPoints() {
  const points = tournament.games
    .flatMap((game) => {
      const report = game.analysis == null ? null : reports[game.analysis];
      const move = report && decidingMove(report);
      return report && move?.explanation ? [{ game, report, move }] : [];
    })
    .sort((a, b) => b.move.loss - a.move.loss)
    .slice(0, MOST_TURNING_POINTS);
  return (
    points.length > 0 &&
    section(
      phrase("Turning points"),
      faintNote(paragraph(say("The costliest moves that decided a game."), MARKS_KEY)),
      html(
        "div",
        { class: "mistakes" },
        points.map(({ game, report, move }) => {
          const earlier = report.moves.slice(0, move.number - 1).map((each) => each.move);
          return html(
            "figure",
            {},
            drawBoard(playAll(Position.parse(report.start, report.rules), earlier), mistakeMarks(move)),
            html(
              "figcaption",
              {},
              gameLink(game, `${roundTitle(game)}: ${playersText(report)}`),
              html("p", {}, turningPointCaption(move)),
              game.difference && faintNote(`* ${game.difference}`),
            ),
          );
        }),
      ),
    )
  );
}

const eventSections = [
  standingsTable(),
  playOffs(),
  crosstable(),
  rounds(),
  accuracy(),
  eventTurningPoints(),
  tournament.puzzles.length > 0 &&
    section(phrase("Puzzles"), new PuzzlePlayer(tournament.puzzles, "h3").element, printedWorksheet("", tournament.puzzles)),
].flatMap((part) => part || []);

showReports(reports, () => {
  document.title = tournament.name || say("Tournament");
  const players = say("{n:,} {n:player|players}", { n: tournament.players.length });
  const finals = tournament.play_offs.filter((match) => match.is_final);
  return [
    html("h1", {}, document.title),
    faintNote(joined([tournament.country, tournament.date, players, gamesText(tournament.games.length)], " · ")),
    ...finals.map(({ title, outcome }) =>
      html("p", { class: "champion" }, html("b", {}, say("{title}: {text}", { title, text: "" })), outcome),
    ),
    html(
      "div",
      { class: "jumps screen-only" },
      eventSections.map((part) => button(part.firstChild?.textContent ?? "", () => part.scrollIntoView())),
    ),
    ...eventSections,
  ];
});
