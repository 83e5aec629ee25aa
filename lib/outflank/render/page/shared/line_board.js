// A small board on which a line of play can be stepped through.

import { drawBoard, mistakeMarks } from "outflank/shared/board.js";
import { button, html, put } from "outflank/shared/dom.js";
import { say } from "outflank/shared/language.js";
import { Position, playAll, told, withoutPasses } from "outflank/shared/position.js";
import { paragraph } from "outflank/shared/words.js";

/**
 * @typedef {{ position: string, move: string, best: string, best_line: string[], refutation: string[],
 *   marks: import("outflank/shared/board.js").Pointers | null }} Mistake
 */

/**
 * @param {Position} start
 * @param {{ label: string, moves: string[] }[]} lines Each gets a button that steps along it. They share their first moves.
 * @param {number} shown How many moves are on the board at first. The lines may part only after these.
 * @param {Parameters<typeof drawBoard>[1]} marks For the board at that point.
 */
export function lineBoard(start, lines, shown, marks = {}) {
  const element = html("div", { class: "line-board" });
  /**
   * @param {number} which The line that is followed.
   * @param {number} count Of its moves.
   * @param {string} pressed The button that keeps the focus.
   */
  function draw(which, count, pressed = "") {
    const played = withoutPasses(lines[which].moves).slice(0, count);
    const position = playAll(start, played);
    /** @type {(label: string, line: number, to: number) => HTMLElement} */
    const step = (label, line, to) =>
      button(label, () => draw(line, to, label), {
        disabled: to < 0 || to > withoutPasses(lines[line].moves).length,
        "data-step": label,
      });
    put(
      element,
      drawBoard(position, { last: played.at(-1), ...(count === shown && marks) }),
      html(
        "div",
        { class: "controls screen-only" },
        step(say("◀ Back"), which, count - 1),
        lines.map(({ label }, line) => step(`${label} ▶`, line, (line === which ? count : Math.min(count, shown)) + 1)),
      ),
      html(
        "p",
        { class: "about status screen-only", "aria-live": "polite" },
        paragraph(...told(playAll(start, played.slice(0, -1)), played.slice(-1)), position.status + say(".")),
      ),
    );
    const control = element.querySelector(`[data-step="${pressed}"]:enabled`) ?? element.querySelector("button:enabled");
    if (pressed && control instanceof HTMLElement) control.focus({ preventScroll: true });
  }
  draw(0, shown);
  return element;
}

/**
 * The board before a mistake, from which both the move and the better one can be followed.
 * @param {Mistake} mistake
 * @param {import("outflank/shared/position.js").Rules} rules
 */
export const mistakeBoard = (mistake, rules) =>
  lineBoard(
    Position.parse(mistake.position, rules),
    [
      { label: `${mistake.move}?`, moves: mistake.refutation },
      { label: `${mistake.best}!`, moves: mistake.best_line },
    ],
    0,
    mistakeMarks(mistake),
  );
