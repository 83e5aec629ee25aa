// The picture of a board.

import { html, onFirstClick, svg } from "outflank/shared/dom.js";
import { say, term } from "outflank/shared/language.js";
import { paragraph, scoreText } from "outflank/shared/words.js";

/**
 * @typedef {import("outflank/shared/dom.js").Content} Content
 * @typedef {import("outflank/shared/position.js").Position} Position
 */

const CELL = 40;
const MARGIN = 18;

/** @typedef {{ discs: string[], area: string[], moves: { side: string, move: string }[] }} Pointers */

/**
 * `last` is the square just played. `labels` maps squares to short texts, and `marks` to a class for
 * the frame round them. `pointers` are the marks of an explanation. With `onPick`, legal squares can
 * be chosen by mouse, touch or keyboard; with `picksAny`, all can.
 * @param {Position} position
 * @param {{ last?: string | null, labels?: Record<string, string>, marks?: Record<string, string>,
 *   pointers?: Pointers | null, onPick?: (square: string) => void, picksAny?: boolean }} options
 */
export function drawBoard(position, { last, labels = {}, marks = {}, pointers, onPick, picksAny }) {
  const { size } = position;
  const span = size * CELL;
  /** @param {number} coordinate */
  const middle = (coordinate) => MARGIN + (coordinate + 0.5) * CELL;
  const legal = onPick && !picksAny ? position.moves : [];

  /**
   * @param {string | null} cell
   * @param {number} index
   */
  const square = (cell, index) => {
    const name = position.name(index);
    const [cx, cy] = [middle(index % size), middle(Math.floor(index / size))];
    const box = { x: cx - CELL / 2, y: cy - CELL / 2, width: CELL, height: CELL };
    const isLegal = legal.includes(name);
    const later = pointers?.moves.find(({ move }) => move === name);
    const control = onPick &&
      (isLegal || picksAny) && {
        role: "button",
        "data-key": name,
        tabindex: 0,
        "aria-label": picksAny
          ? `${name}: ${term("square", cell ?? "empty")}`
          : `${say("Play {move}", { move: name })} ${labels[name] ?? ""}`.trim(),
        onclick: picksAny ? () => onPick(name) : onFirstClick(() => onPick(name)),
        onkeydown: (/** @type {KeyboardEvent} */ event) =>
          ["Enter", " "].includes(event.key) && (event.preventDefault(), onPick(name)),
      };
    return svg(
      "g",
      { "data-square": name, ...control },
      svg("rect", { class: "square", ...box }),
      pointers?.area.includes(name) && svg("rect", { class: "area", ...box }),
      cell && svg("circle", { class: `disc ${cell}`, cx, cy, r: 16.5 }),
      pointers?.discs.includes(name) && svg("circle", { class: "ring", cx, cy, r: 10 }),
      later &&
        svg("circle", {
          class: `later ${later.side}`,
          ...(labels[name] ? { cx: cx + 11, cy: cy - 11, r: 6 } : { cx, cy, r: 8 }),
        }),
      name === last && svg("circle", { class: `last ${cell}`, cx, cy, r: 3.5 }),
      marks[name] && svg("rect", { class: `mark ${marks[name]}`, x: cx - 17, y: cy - 17, width: 34, height: 34, rx: 3 }),
      isLegal && !labels[name] && !later && svg("circle", { class: "legal", cx, cy, r: 4 }),
      labels[name] && svg("text", { class: cell ? `label on-${cell}` : "label", x: cx, y: cy + 4.5 }, labels[name]),
    );
  };

  const coordinates = [...Array(size).keys()].map((i) => [
    svg("text", { class: "coordinate", x: middle(i), y: 12 }, String.fromCharCode(97 + i)),
    svg("text", { class: "coordinate", x: 8, y: middle(i) + 4 }, String(i + 1)),
  ]);
  return svg(
    "svg",
    { class: "board", viewBox: `0 0 ${span + MARGIN + 2} ${span + MARGIN + 2}`, role: "group", "aria-label": position.status },
    coordinates,
    position.cells.map(square),
  );
}

/** @type {(values: Record<string, number>, exact: boolean) => Record<string, string>} */
export const valueLabels = (values, exact) =>
  Object.fromEntries(Object.entries(values).map(([square, value]) => [square, scoreText(value, exact).replace("~", "≈")]));

/**
 * How to draw the board before a mistake: with the move played, the better one, and the explanation's marks.
 * @param {{ move: string, best: string, marks?: Pointers | null }} mistake
 */
export const mistakeMarks = ({ move, best, marks }) => ({
  labels: { [move]: "?", [best]: "!" },
  marks: { [move]: "played", [best]: "best" },
  pointers: marks,
});

export const MARKS_KEY = paragraph(
  say("Solid frame: the move played. Dashed: a better one. Small discs: later moves."),
  say("Rings and shading: the discs and squares that the words name."),
);

/**
 * Lays out a board with what belongs to it. On any screen, the board and the `actions` are in view together.
 * @param {{ head: Content, board: HTMLElement, actions: Content, side: Content }} parts
 */
export function stage({ head, board, actions, side }) {
  board.classList.add("board-box");
  return html(
    "div",
    { class: "stage" },
    html("div", { class: "head" }, head),
    board,
    html("div", { class: "actions screen-only" }, actions),
    html("div", { class: "side" }, side),
  );
}

/** @param {Element} part Scrolls as little as it takes to show the board in it, and its actions. */
export function bringBoardIntoView(part) {
  for (const selector of [".head", ".actions", ".board-box"])
    part.querySelector(`.stage > ${selector}`)?.scrollIntoView({ block: "nearest" });
}
