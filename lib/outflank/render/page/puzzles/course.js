// The front page of a course. On paper it is the whole course, with the answers at the end.

import { lessonTitle, lessonView, prose } from "outflank/puzzles/lesson.js";
import { paperAnswers, paperSheet } from "outflank/puzzles/paper.js";
import { button, html, main, put, readItems } from "outflank/shared/dom.js";
import { say } from "outflank/shared/language.js";

/**
 * @typedef {import("outflank/puzzles/lesson.js").Lesson} Lesson
 * @typedef {import("outflank/puzzles/lesson.js").LessonText} LessonText
 * @typedef {import("outflank/puzzles/paper.js").Puzzle} Puzzle
 */

/** @type {{ title: string, rules: LessonText, lessons: (Lesson & { worksheet: Puzzle[] })[] }} */
const course = readItems()[0];

const [beforeCommand, afterCommand] = say(
  "Each lesson's puzzles are also in a deck. To practise them in a terminal, and get the missed ones again later, type {command} in this folder.",
  { command: "\n" },
).split("\n");

document.title = course.title;
put(
  main,
  html(
    "section",
    { class: "lesson" },
    html("h1", {}, course.title),
    html("p", {}, say("Take the lessons in order. Read the text, follow the worked example, and then solve the puzzles.")),
    html(
      "ol",
      { class: "contents" },
      course.lessons.map(({ name, title }) => html("li", {}, html("a", { href: `${name}.html` }, title))),
    ),
    html(
      "div",
      { class: "screen-only" },
      html("p", {}, beforeCommand, html("code", {}, `outflank drill ${course.lessons[0].name}.deck`), afterCommand),
      button(say("Print the whole course"), () => print()),
    ),
    html("h2", {}, course.rules.title),
    prose(course.rules),
  ),
  html(
    "div",
    { class: "print-only" },
    course.lessons.map((lesson) => [lessonView(lesson), paperSheet(lessonTitle(lesson), lesson.worksheet)]),
    paperAnswers(course.lessons.map((lesson) => ({ title: lessonTitle(lesson), puzzles: lesson.worksheet }))),
  ),
);
