// A set of puzzles on a screen, one at a time, with marks that outlast a reload.

/** @typedef {"solved" | "solved with help" | "helped" | "missed"} Mark */
const MARK_SIGNS = { solved: "✓", "solved with help": "(✓)", helped: "?", missed: "✗" };

/** @param {() => void} use */
function withStore(use) {
  try {
    use();
  } catch {
    // The browser forbids storage, so the marks last until the page is closed.
  }
}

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

class PuzzlePlayer {
  /**
   * @param {PlayablePuzzle[]} puzzles
   * @param {string} headingTag For the task.
   */
  constructor(puzzles, headingTag) {
    this.puzzles = puzzles;
    this.headingTag = headingTag;
    // A browser may give all local files one store, so the key tells the sets apart.
    this.key = `outflank ${puzzles.map(({ id }) => id).join("")}`;
    /** @type {{ shown: number, marks: Record<number, Mark> }} */
    this.record = { shown: 0, marks: {} };
    withStore(() => (this.record = JSON.parse(localStorage.getItem(this.key) ?? "null") ?? this.record));
    this.element = html("div", { class: "screen-only", tabindex: -1 });
    this.show(this.record.shown);
  }

  save() {
    withStore(() => localStorage.setItem(this.key, JSON.stringify(this.record)));
  }

  clearMarks() {
    this.record.marks = {};
    this.show(0);
  }

  /** @param {number} index */
  goTo(index) {
    this.show(index);
    bringBoardIntoView(this.element);
  }

  /** @param {number} index */
  show(index) {
    const { puzzles, record } = this;
    const puzzle = puzzles[index];
    record.shown = index;
    this.save();
    const list = html("div", { class: "list" });
    const theme = html("p", { class: "about" });
    const drawMarks = () => {
      put(list, puzzles.map((_, each) => button(`${each + 1} ${MARK_SIGNS[record.marks[each]] ?? ""}`.trim(), () => this.goTo(each),
        { "aria-current": each === index, "data-key": `puzzle-${each}`, title: record.marks[each] })));
      put(theme, record.marks[index]?.startsWith("solved") && `Theme: ${puzzle.theme}`);
    };
    const view = new PuzzleView(puzzle, (event) => {
      record.marks[index] = markAfter(record.marks[index], event);
      this.save();
      drawMarks();
    });
    drawMarks();
    keepingFocus(this.element, () => put(this.element,
      html(this.headingTag, { class: "task" }, `${index + 1}. ${puzzle.task}`),
      html("p", { class: "about" }, aboutPuzzle(puzzle)),
      html("div", { class: "stage" }, view.board,
        html("div", {}, view.message, view.controls,
          html("div", { class: "controls" },
            button("◀ Previous", () => this.goTo(index - 1), { disabled: index === 0, "data-key": "previous" }),
            button("Next puzzle ▶", () => this.goTo(index + 1), { disabled: index + 1 === puzzles.length, id: "next", "data-key": "next" })),
          theme, list,
          html("p", { class: "about" }, "✓ solved · (✓) solved after a hint or a miss · ? had a hint · ✗ missed"),
          html("div", { class: "controls" },
            button("Print", () => print()), button("Clear the marks", () => this.clearMarks(), { id: "clear" }))))));
  }
}
