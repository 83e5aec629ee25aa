// A game's moves with their variations, as the server has them.

import { button, html } from "outflank/shared/dom.js";
import { say } from "outflank/shared/language.js";

/**
 * @typedef {{ move: string, mark: string, comment: string, was_played: boolean, may_promote: boolean, children: MoveNode[] }} MoveNode
 *   The first child goes on with the line, and the others are its variations.
 * @typedef {import("outflank/shared/discussion.js").AnalysedMove} AnalysedMove
 * @typedef {import("outflank/shared/dom.js").Content} Content
 * @typedef {import("outflank/shared/position.js").Position} Position
 */

/** @param {string} transcript */
export const squaresOf = (transcript) => [...(transcript.match(/[a-j]\d+/g) ?? [])];
/** @type {(moves: string[]) => string[]} For each move, the transcript that ends with it, which is the key of its report. */
export const transcriptsAlong = (moves) => moves.map((_, index) => moves.slice(0, index + 1).join(""));

/**
 * The nodes along `path` as far as the tree has it, and from there to the end of that line.
 * @param {MoveNode[]} tree
 * @param {string[]} path
 */
export function lineThrough(tree, path) {
  /** @type {MoveNode[]} */
  const line = [];
  let isOnPath = true;
  for (let choices = tree; choices.length; choices = line[line.length - 1].children) {
    /** @type {MoveNode | undefined} */
    const wanted = isOnPath ? choices.find(({ move }) => move === path[line.length]) : undefined;
    isOnPath = wanted !== undefined;
    // A game that was cut short ends with its last move, whatever has been tried after that.
    if (!wanted && line.at(-1)?.was_played && !choices[0].was_played) break;
    line.push(wanted ?? choices[0]);
  }
  return line;
}

/**
 * The moves as buttons, with their comments and variations.
 * @param {MoveNode[]} tree
 * @param {Position} start
 * @param {{ current: MoveNode | undefined, reports: Map<string, AnalysedMove>, onPick: (path: string[]) => void }} options `reports` are
 *   by the moves up to theirs, run together.
 */
export function drawTree(tree, start, { current, reports, onPick }) {
  /** @type {(choices: MoveNode[], before: string[], position: Position, wasPlayed: boolean) => Content[]} */
  function drawLine([node, ...others], before, position, wasPlayed) {
    if (!node) return [];
    /** @param {MoveNode} first */
    const variation = (first) => html("div", { class: "variation" }, drawLine([first], before, position, false));
    if (wasPlayed && !node.was_played) return [node, ...others].map(variation);
    const path = [...before, node.move];
    const report = reports.get(path.join(""));
    const after = position.play(node.move);
    return [
      button(
        `${path.length}. ${node.move}${report?.mark || node.mark}`,
        () => onPick(path),
        node === current
          ? { class: "current", "aria-current": "true", "data-key": "current-move" }
          : { tabindex: -1, class: report?.grade },
      ),
      after.side === position.side && html("span", { class: "pass" }, say("pass")),
      node.comment && html("i", {}, node.comment),
      others.map(variation),
      drawLine(node.children, path, after, node.was_played),
    ];
  }
  return drawLine(tree, [], start, false);
}
