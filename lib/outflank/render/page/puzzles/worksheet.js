// The puzzles: one at a time on a screen, and on paper a worksheet with the answers apart.

import { lessonTitle, lessonView } from "outflank/puzzles/lesson.js";
import { printedWorksheet } from "outflank/puzzles/paper.js";
import { PuzzlePlayer } from "outflank/puzzles/player.js";
import { html, main, put, readItems } from "outflank/shared/dom.js";
import { say } from "outflank/shared/language.js";

/**
 * @typedef {import("outflank/puzzles/lesson.js").Lesson} Lesson
 * @typedef {import("outflank/puzzles/puzzle_view.js").PlayablePuzzle} PlayablePuzzle
 */

const items = readItems();
/** @type {{ title: string, lesson: Lesson | null, next: string | null }} */
const sheet = items[0];
/** @type {PlayablePuzzle[]} */
const puzzles = items.slice(1);
const sheetTitle = sheet.lesson ? lessonTitle(sheet.lesson) : sheet.title || say("Reversi puzzles");

document.title = sheetTitle;
put(
  main,
  sheet.lesson && lessonView(sheet.lesson),
  sheet.lesson && html("h2", { class: "screen-only" }, say("Your turn")),
  new PuzzlePlayer(puzzles, sheet.lesson ? "h3" : "h1", sheet.lesson ? "" : sheet.title).element,
  sheet.lesson &&
    html(
      "nav",
      { class: "screen-only" },
      html("a", { href: "index.html" }, sheet.title),
      sheet.next && html("a", { href: `${sheet.next}.html` }, say("Next lesson ▶")),
    ),
  printedWorksheet(sheetTitle, puzzles),
);
