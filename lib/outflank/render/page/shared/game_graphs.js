// The graphs of one game.

import { drawGraph } from "outflank/shared/graph.js";
import { say } from "outflank/shared/language.js";

/**
 * @typedef {import("outflank/shared/discussion.js").AnalysedMove} AnalysedMove
 * @typedef {import("outflank/shared/graph.js").Point} Point
 */

/** @type {(length: number) => [number, string][]} */
const everyTenth = (length) => [...Array(Math.floor(length / 10)).keys()].map((i) => [10 * (i + 1), String(10 * (i + 1))]);

/**
 * @param {AnalysedMove[]} searched
 * @param {number} length
 * @param {(number: number) => void} onPick
 */
function valueGraph(searched, length, onPick) {
  /** @type {(move: AnalysedMove) => Point} */
  const forBlack = (move) => [move.number, move.side === "black" ? move.value : -move.value];
  const reach = Math.ceil(Math.max(8, ...searched.map((move) => Math.abs(move.value))) / 8) * 8;
  const estimated = searched.filter((move) => !move.exact).length;
  return drawGraph({
    title: say("Lead in discs (dashed: estimated, solid: exact)"),
    length,
    across: everyTenth(length),
    ticks: [
      [reach, `${say("Black")} +${reach}`],
      [reach / 2, `+${reach / 2}`],
      [0, "0"],
      [-reach / 2, `+${reach / 2}`],
      [-reach, `${say("White")} +${reach}`],
    ],
    series: [
      ["dashed", searched.slice(0, estimated + 1).map(forBlack)],
      ["solid", searched.slice(estimated).map(forBlack)],
    ],
    notes: searched.filter((move) => ["mistake", "blunder"].includes(move.grade)).map((move) => [...forBlack(move), move.mark]),
    onPick,
  });
}

/**
 * @param {AnalysedMove[]} moves
 * @param {number} length
 * @param {(number: number) => void} onPick
 */
function mobilityGraph(moves, length, onPick) {
  const most = Math.ceil(Math.max(4, ...moves.map((move) => move.mobility)) / 4) * 4;
  /** @type {(side: string) => Point[]} */
  const of = (side) => moves.filter((move) => move.side === side).map((move) => [move.number, move.mobility]);
  return drawGraph({
    title: say("Legal moves at each turn (solid: Black, dotted: White)"),
    length,
    across: everyTenth(length),
    ticks: [most, most / 2, 0].map((value) => [value, String(value)]),
    series: [
      ["solid", of("black")],
      ["dotted", of("white")],
    ],
    onPick,
  });
}

/**
 * @param {AnalysedMove[]} moves Those that have been analysed.
 * @param {number} length Of the game.
 * @param {(number: number) => void} onPick
 */
export function gameGraphs(moves, length, onPick) {
  const searched = moves.filter((move) => move.value != null);
  if (moves.length < 2) return [];
  return [...(searched.length ? [valueGraph(searched, length, onPick)] : []), mobilityGraph(moves, length, onPick)];
}
