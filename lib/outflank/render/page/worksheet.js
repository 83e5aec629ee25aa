// The puzzles: one at a time on a screen, and on paper a worksheet with the answers apart.

/** @type {{ title: string, lesson: Lesson | null, next: string | null }} */
const sheet = items[0];
/** @type {PlayablePuzzle[]} */
const puzzles = items.slice(1);
const sheetTitle = sheet.lesson ? lessonTitle(sheet.lesson) : sheet.title || "Reversi puzzles";

/** @typedef {"solved" | "solved with help" | "helped" | "missed"} Mark */
const MARK_SIGNS = { solved: "✓", "solved with help": "(✓)", helped: "?", missed: "✗" };
/** A browser may give all local files one store, so the key tells the sheets apart. */
const STORE_KEY = `outflank ${puzzles.map(({ id }) => id).join("")}`;

/** @type {{ shown: number, marks: Record<number, Mark> }} */
let record = { shown: 0, marks: {} };

/** @param {() => void} use */
function withStore(use) {
  try {
    use();
  } catch {
    // The browser forbids storage, so the marks last until the page is closed.
  }
}
const saveRecord = () => withStore(() => localStorage.setItem(STORE_KEY, JSON.stringify(record)));

/**
 * Once a puzzle is solved, its mark stays. Any help or miss before that shows in it.
 * @param {Mark | undefined} mark
 * @param {PuzzleEvent} event
 * @returns {Mark}
 */
function markAfter(mark, event) {
  if (mark === "solved" || mark === "solved with help") return mark;
  if (event === "solved") return mark ? "solved with help" : "solved";
  return event === "helped" ? mark ?? "helped" : "missed";
}

const player = html("div", { class: "screen-only", tabindex: -1 });

/** @param {number} index */
function showPuzzle(index) {
  const puzzle = puzzles[index];
  record.shown = index;
  saveRecord();
  const list = html("div", { class: "list" });
  const theme = html("p", { class: "about" });
  const drawMarks = () => {
    put(list, puzzles.map((_, each) => button(`${each + 1} ${MARK_SIGNS[record.marks[each]] ?? ""}`.trim(), () => showPuzzle(each),
      { "aria-current": each === index, "data-key": `puzzle-${each}`, title: record.marks[each] })));
    put(theme, record.marks[index]?.startsWith("solved") && `Theme: ${puzzle.theme}`);
  };
  const view = new PuzzleView(puzzle, (event) => {
    record.marks[index] = markAfter(record.marks[index], event);
    saveRecord();
    drawMarks();
  });
  const clearMarks = () => {
    record.marks = {};
    showPuzzle(0);
  };
  drawMarks();
  keepingFocus(player, () => put(player,
    sheet.lesson ? html("h2", {}, "Your turn") : sheet.title && html("p", { class: "title" }, sheet.title),
    html(sheet.lesson ? "h3" : "h1", { class: "task" }, `${index + 1}. ${puzzle.task}`),
    html("p", { class: "about" }, [detailsOf(puzzle), sourceOf(puzzle)].filter(Boolean).join(" · ")),
    html("div", { class: "stage" }, view.board,
      html("div", {}, view.message, view.controls,
        html("div", { class: "controls" },
          button("◀ Previous", () => showPuzzle(index - 1), { disabled: index === 0, "data-key": "previous" }),
          button("Next puzzle ▶", () => showPuzzle(index + 1), { disabled: index + 1 === puzzles.length, id: "next", "data-key": "next" })),
        theme, list,
        html("p", { class: "about" }, "✓ solved · (✓) solved after a hint or a miss · ? had a hint · ✗ missed"),
        html("div", { class: "controls" }, button("Print", () => print()), button("Clear the marks", clearMarks, { id: "clear" }))))));
}

withStore(() => (record = JSON.parse(localStorage.getItem(STORE_KEY) ?? "null") ?? record));
document.title = sheetTitle;
put(main,
  sheet.lesson && lessonView(sheet.lesson),
  player,
  sheet.lesson && html("nav", { class: "screen-only" }, html("a", { href: "index.html" }, sheet.title),
    sheet.next && html("a", { href: `${sheet.next}.html` }, "Next lesson ▶")),
  html("div", { class: "print-only" }, paperSheet(sheetTitle, puzzles), paperAnswers([{ puzzles }])));
showPuzzle(record.shown);
