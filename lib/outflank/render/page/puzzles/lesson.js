// The text of a lesson, and its worked example.

import { choiceMarks, detailsOf, startOf } from "outflank/puzzles/paper.js";
import { drawBoard } from "outflank/shared/board.js";
import { faintNote, html } from "outflank/shared/dom.js";
import { say } from "outflank/shared/language.js";
import { Position, playAll, told, withoutPasses } from "outflank/shared/position.js";
import { paragraph } from "outflank/shared/words.js";

/**
 * @typedef {import("outflank/puzzles/paper.js").Puzzle} Puzzle
 * @typedef {{ title: string, paragraphs: { words: string, diagram: string | null }[] }} LessonText
 * @typedef {{ line: string[], squares: string[], discs: string[], area: string[], words: string }} Illustration
 * @typedef {LessonText & { number: number, name: string, example: Puzzle, wrong: Illustration, right: Illustration }} Lesson
 */

/** @param {Lesson} lesson */
export const lessonTitle = ({ number, title }) => say("Lesson {n}: {title}", { n: number, title });

/** @param {string} diagram */
function drawDiagram(diagram) {
  const position = Position.parse(`${diagram} X`, { size: 8 });
  const labels = [...diagram].flatMap((sign, index) =>
    "XO.".includes(sign) ? [] : [[position.name(index), sign === "*" ? "★" : sign.toUpperCase()]],
  );
  return drawBoard(position, { labels: Object.fromEntries(labels) });
}

/** @param {LessonText} text */
export const prose = ({ paragraphs }) =>
  html(
    "div",
    { class: "prose" },
    paragraphs.map(({ words, diagram }) =>
      diagram ? html("figure", {}, drawDiagram(diagram), html("figcaption", {}, words)) : html("p", {}, words),
    ),
  );

/**
 * @param {string} verdict
 * @param {Position} start
 * @param {Illustration} illustration
 */
function illustrated(verdict, start, { line, squares, discs, area, words }) {
  const moves = withoutPasses(line);
  const reached = playAll(start, moves);
  const numbers = moves.map((move, index) => [move, String(index + 1)]);
  const labels = Object.fromEntries([...squares.map((square) => [square, "★"]), ...numbers]);
  const isOver = reached.moves.length === 0;
  return html(
    "figure",
    {},
    html("h3", {}, `${verdict}: ${moves[0]}`),
    drawBoard(reached, { labels, pointers: { area, discs, moves: [] } }),
    html("figcaption", {}, faintNote(paragraph(...told(start, line, isOver))), html("p", { class: "caption" }, words)),
  );
}

/** @param {Lesson} lesson */
function workedExample({ example, wrong, right }) {
  const start = startOf(example);
  const counts = say("Black has {black} discs, and White {white}.", { black: start.count("black"), white: start.count("white") });
  return html(
    "section",
    { class: "example" },
    html("h2", {}, say("A worked example")),
    html(
      "div",
      {},
      html(
        "figure",
        {},
        html("h3", {}, say("The question")),
        drawBoard(start, { marks: choiceMarks(example) }),
        html(
          "figcaption",
          {},
          faintNote(paragraph(detailsOf(example) + say("."), counts)),
          html("p", {}, say("{task}.", example)),
        ),
      ),
      illustrated(say("Wrong"), start, wrong),
      illustrated(say("Right"), start, right),
    ),
    faintNote(say("Each board is shown after its numbered moves. Stars, rings and shading mark what the words speak of.")),
  );
}

/** @param {Lesson} lesson */
export const lessonView = (lesson) =>
  html("section", { class: "lesson" }, html("h1", {}, lessonTitle(lesson)), prose(lesson), workedExample(lesson));
