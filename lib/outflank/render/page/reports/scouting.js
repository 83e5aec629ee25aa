// A scouting sheet: the lines that a player repeats, and where they lose value.

import { button, html, main, put, readItems, row, table } from "outflank/shared/dom.js";
import { lineBoard } from "outflank/shared/line_board.js";
import { Position, withoutPasses } from "outflank/shared/position.js";
import { capital, counted, percent, recordText, scoreText } from "outflank/shared/words.js";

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
/** @param {number} value */
const estimateText = (value) => scoreText(value.toFixed(1), false).replace("-0.0", "0.0");

/** @param {Sheet} sheet */
function linesView(sheet) {
  const board = html("div", { class: "pinned screen-only" });
  const rows = sheet.lines.map((line, index) =>
    row("td", [
      html(
        "span",
        { style: `padding-left: ${Math.min(line.level, 12) * 0.8}em` },
        button(`${line.before.length + 1}. ${line.moves.join(" ")}`, () => choose(index), { class: "line" }),
        line.opening && ` ${line.opening}`,
        line.transposes && " (as above)",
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
    put(board, lineBoard(START, [{ label: "Next", moves }], withoutPasses(moves).length));
  }
  choose(0);
  return html("div", { class: "lines" }, board, table(["Moves", "Games", "Score", "Value"], rows));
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
    lineBoard(START, [{ label: "Next", moves: [...point.before, ...point.line] }], point.before.length, { marks }),
    html("h3", {}, `${point.before.length + 1}. ${point.move} loses about ${point.loss.toFixed(1)} discs`),
    html("p", { class: "about" }, `After ${point.before.join(" ")}`, point.opening && ` (${point.opening})`),
    html(
      "p",
      {},
      `${capital(side)} played it in ${point.games} of ${counted(point.reached, "game")}, and scored ${percent(point.score)}. `,
      `It is worth ${estimateText(point.value)}, and ${point.best.move} (dashed) is worth ${estimateText(point.best.value)}.`,
    ),
    html(
      "p",
      {},
      `Your moves on the way cost about ${point.cost.toFixed(1)} discs. The chance that ${capital(side)} gets there is about `,
      `${percent(point.reach_chance)}, and that of the error then ${percent(point.error_chance)}.`,
    ),
    html("p", {}, html("strong", {}, "Punish it with "), point.line.slice(1).join(" ")),
  );
}

/** @type {Sheet[]} */
const sheets = readItems();
document.title = `Scouting ${sheets[0].player}`;
put(
  main,
  sheets.map((sheet) =>
    html(
      "section",
      {},
      html("h1", {}, `${sheet.player} as ${capital(sheet.side)}`),
      html(
        "p",
        { class: "about" },
        `${counted(sheet.games, "game")}: ${recordText(sheet)}. `,
        `Scores and values are ${capital(sheet.side)}'s, and ~ marks an estimate in discs.`,
      ),
      html("h2", {}, "Where to aim"),
      sheet.weak_points.length
        ? html(
            "div",
            { class: "weak-points" },
            sheet.weak_points.map((point) => weakPointView(point, sheet.side)),
          )
        : html("p", {}, "No repeated move loses enough to be worth steering for."),
      html("h2", {}, `Lines played at least ${counted(sheet.least_games, "time")}`),
      html("p", { class: "about" }, "Games count in any order of moves, so a line can have more than the one above."),
      sheet.lines.length ? linesView(sheet) : html("p", {}, "There are none."),
    ),
  ),
);
