// The text of a lesson, and its worked example.

/**
 * @typedef {{ title: string, paragraphs: { words: string, diagram: string | null }[] }} LessonText
 * @typedef {LessonText & { number: number, name: string, example: Puzzle }} Lesson
 */

/** The diagram of a wrong move shows so many plies of its line, unless that ends the game. */
const SHOWN_PLIES = 2;

/** @param {Lesson} lesson */
const lessonTitle = ({ number, title }) => `Lesson ${number}: ${title}`;

/** @param {string} diagram */
function drawDiagram(diagram) {
  const position = Position.parse(`${diagram} X`, { size: 8 });
  const labels = [...diagram].flatMap((sign, index) =>
    ("XO.".includes(sign) ? [] : [[position.name(index), sign === "*" ? "★" : sign.toUpperCase()]]));
  return drawBoard(position, { labels: Object.fromEntries(labels) });
}

/** @param {LessonText} text */
const prose = ({ paragraphs }) => html("div", { class: "prose" }, paragraphs.map(({ words, diagram }) =>
  (diagram ? html("figure", {}, drawDiagram(diagram), html("figcaption", {}, words)) : html("p", {}, words))));

/** @param {Puzzle} puzzle */
function workedExample(puzzle) {
  const start = startOf(puzzle);
  /** @type {(heading: string, line: string[], words: string) => HTMLElement} */
  const step = (heading, line, words) => {
    const moves = withoutPasses(line);
    const reached = playAll(start, moves);
    const isOver = reached.moves.length === 0;
    return html("figure", {}, html("h3", {}, heading),
      drawBoard(reached, { last: moves.at(-1), pointers: { area: [], discs: lastFlips(start, moves), moves: [] } }),
      html("figcaption", {}, html("p", { class: "about" }, told(start, line, isOver).join(" ")), words));
  };
  const { temptation, solution, line, merit } = puzzle;
  const refutation = puzzle.refutations[temptation];
  const objection = puzzle.why_not[temptation];
  return html("section", { class: "example" }, html("h2", {}, "A worked example"),
    html("div", {},
      html("figure", {}, html("h3", {}, "The question"), drawBoard(start, { marks: choiceMarks(puzzle) }),
        html("figcaption", {}, html("p", { class: "about" }, `${detailsOf(puzzle)}. Black has ${start.count("black")} discs, and White ${start.count("white")}.`), `${puzzle.task}.`)),
      step(`Wrong: ${temptation}`, playAll(start, refutation).moves.length ? refutation.slice(0, SHOWN_PLIES) : refutation, objection),
      step(`Right: ${solution}`, line, merit)),
    html("p", { class: "about" }, "The dot marks the last move. Rings mark the discs that it flipped."));
}

/** @param {Lesson} lesson */
const lessonView = (lesson) =>
  html("section", { class: "lesson" }, html("h1", {}, lessonTitle(lesson)), prose(lesson), workedExample(lesson.example));
