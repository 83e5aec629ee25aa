// A scouting sheet: the lines that a player repeats, and where they lose value.

import { button, faintNote, html, main, put, readItems } from "outflank/shared/dom.js";
import { say } from "outflank/shared/language.js";
import { lineBoard } from "outflank/shared/line_board.js";
import { Position, withoutPasses } from "outflank/shared/position.js";
import { row, table } from "outflank/shared/tables.js";
import { SPACE, estimateText, openingText, percent, recordText, sideText } from "outflank/shared/words.js";

/**
 * @typedef {import("outflank/shared/words.js").Results} Results
 * @typedef {{ move: string, value: number, line: string[] }} ValuedMove
 * @typedef {Results & { before: string[], moves: string[], level: number, value: number, opening: string | null,
 *   transposes: boolean }} RepeatedLine
 * @typedef {Results & ValuedMove & { before: string[], opening: string | null, reached: number, loss: number,
 *   best: ValuedMove, cost: number, reach_chance: number, error_chance: number }} WeakPoint
 * @typedef {Results & { player: string, side: string, least_games: number, lines: RepeatedLine[],
 *   weak_points: WeakPoint[] }} Sheet
 */

const START = Position.parse(`${"-".repeat(27)}OX------XO${"-".repeat(27)} X`, { size: 8, anti: false });

/** @param {Sheet} sheet */
function linesView(sheet) {
  const board = html("div", { class: "pinned screen-only" });
  const rows = sheet.lines.map((line, index) =>
    row([
      html(
        "span",
        { style: `padding-left: ${Math.min(line.level, 12) * 0.8}em` },
        button(`${line.before.length + 1}. ${line.moves.join(" ")}`, () => choose(index), { class: "line" }),
        line.opening && ` ${openingText(line.opening)}`,
        line.transposes && say(" (as above)"),
      ),
      String(line.games),
      percent(line.score),
      estimateText(line.value),
    ]),
  );
  /** @param {number} index */
  function choose(index) {
    const moves = [...sheet.lines[index].before, ...sheet.lines[index].moves];
    rows.forEach((each, at) => each.classList.toggle("chosen", at === index));
    put(board, lineBoard(START, [{ label: say("Next"), moves }], withoutPasses(moves).length));
  }
  choose(0);
  return html("div", { class: "lines" }, board, table([say("Moves"), say("Games"), say("Score"), say("Value")], rows));
}

/**
 * @param {WeakPoint} point
 * @param {string} side
 */
function weakPointView(point, side) {
  const marks = { [point.move]: "played", [point.best.move]: "best" };
  return html(
    "article",
    {},
    lineBoard(START, [{ label: say("Next"), moves: [...point.before, ...point.line] }], point.before.length, { marks }),
    html(
      "h3",
      {},
      say("{n}. {move} loses about {discs} discs", {
        n: point.before.length + 1,
        move: point.move,
        discs: point.loss.toFixed(1),
      }),
    ),
    faintNote(say("After {moves}", { moves: point.before.join(" ") }), point.opening && ` (${openingText(point.opening)})`),
    html(
      "p",
      {},
      say("{side} played it in {games} of {n:,} {n:game|games}, and scored {score}.", {
        side: sideText(side),
        games: point.games,
        n: point.reached,
        score: percent(point.score),
      }),
      SPACE,
      say("It is worth {value}, and {best} (dashed) is worth {best_value}.", {
        value: estimateText(point.value),
        best: point.best.move,
        best_value: estimateText(point.best.value),
      }),
    ),
    html(
      "p",
      {},
      say(
        "Your moves on the way cost about {cost} discs. The chance that {side} gets there is about {reach}, and that of the error then {error}.",
        {
          cost: point.cost.toFixed(1),
          side: sideText(side),
          reach: percent(point.reach_chance),
          error: percent(point.error_chance),
        },
      ),
    ),
    html("p", {}, html("strong", {}, say("Punish it with ")), point.line.slice(1).join(" ")),
  );
}

/** @type {Sheet[]} */
const sheets = readItems();
document.title = say("Scouting {player}", sheets[0]);
put(
  main,
  sheets.map((sheet) =>
    html(
      "section",
      {},
      html("h1", {}, say("{player} as {side}", { player: sheet.player, side: sideText(sheet.side) })),
      faintNote(
        recordText(sheet),
        SPACE,
        say("Scores and values are {side}'s, and ~ marks an estimate in discs.", { side: sideText(sheet.side) }),
      ),
      html("h2", {}, say("Where to aim")),
      sheet.weak_points.length
        ? html(
            "div",
            { class: "weak-points" },
            sheet.weak_points.map((point) => weakPointView(point, sheet.side)),
          )
        : html("p", {}, say("No repeated move loses enough to be worth steering for.")),
      html("h2", {}, say("Lines played at least {n:,} {n:time|times}", { n: sheet.least_games })),
      faintNote(say("Games count in any order of moves, so a line can have more than the one above.")),
      sheet.lines.length ? linesView(sheet) : html("p", {}, say("There are none.")),
    ),
  ),
);
