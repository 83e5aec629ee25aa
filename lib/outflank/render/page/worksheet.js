// The puzzles: one at a time on a screen, and on paper a worksheet with the answers apart.

/** @type {{ title: string, lesson: Lesson | null, next: string | null }} */
const sheet = items[0];
/** @type {PlayablePuzzle[]} */
const puzzles = items.slice(1);
const sheetTitle = sheet.lesson ? lessonTitle(sheet.lesson) : sheet.title || "Reversi puzzles";

document.title = sheetTitle;
put(main,
  sheet.lesson && lessonView(sheet.lesson),
  html("div", { class: "screen-only" },
    sheet.lesson ? html("h2", {}, "Your turn") : sheet.title && html("p", { class: "title" }, sheet.title)),
  new PuzzlePlayer(puzzles, sheet.lesson ? "h3" : "h1").element,
  sheet.lesson && html("nav", { class: "screen-only" }, html("a", { href: "index.html" }, sheet.title),
    sheet.next && html("a", { href: `${sheet.next}.html` }, "Next lesson ▶")),
  html("div", { class: "print-only" }, paperSheet(sheetTitle, puzzles), paperAnswers([{ puzzles }])));
