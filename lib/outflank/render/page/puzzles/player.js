// A set of puzzles on a screen, one at a time, with marks that outlast a reload.

import { aboutPuzzle } from "outflank/puzzles/paper.js";
import { PuzzleView } from "outflank/puzzles/puzzle_view.js";
import { bringBoardIntoView } from "outflank/shared/board.js";
import { action, button, buttonRow, faintNote, html, keepingFocus, onFirstClick, put } from "outflank/shared/dom.js";
import { say, term } from "outflank/shared/language.js";
import { keepText, keptJson } from "outflank/shared/storage.js";

/**
 * @typedef {import("outflank/puzzles/puzzle_view.js").PlayablePuzzle} PlayablePuzzle
 * @typedef {import("outflank/puzzles/puzzle_view.js").PuzzleEvent} PuzzleEvent
 */

/** @typedef {"solved" | "solved with help" | "helped" | "missed"} Mark */
const MARK_SIGNS = { solved: "✓", "solved with help": "(✓)", helped: "?", missed: "✗" };

/**
 * Once a puzzle is solved, its mark stays. Any help or miss before that shows in it.
 * @param {Mark | undefined} mark
 * @param {PuzzleEvent} event
 * @returns {Mark}
 */
function markAfter(mark, event) {
  if (mark === "solved" || mark === "solved with help") return mark;
  if (event === "solved") return mark ? "solved with help" : "solved";
  return event === "helped" ? (mark ?? "helped") : "missed";
}

export class PuzzlePlayer {
  /**
   * @param {PlayablePuzzle[]} puzzles
   * @param {string} headingTag For the task.
   * @param {string} title
   */
  constructor(puzzles, headingTag, title = "") {
    this.title = title;
    this.puzzles = puzzles;
    this.headingTag = headingTag;
    // A browser may give all local files one store, so the key tells the sets apart.
    this.key = `outflank ${puzzles.map(({ id }) => id).join("")}`;
    /** @type {{ shown: number, marks: Record<number, Mark> }} */
    this.record = keptJson(this.key) ?? { shown: 0, marks: {} };
    this.element = html("div", { class: "screen-only", tabindex: -1 });
    this.show(this.record.shown);
  }

  /**
   * Makes a change to the record as it is kept now, since another tab may have added marks.
   * @param {(record: PuzzlePlayer["record"]) => void} change
   */
  update(change) {
    Object.assign(this.record, keptJson(this.key));
    change(this.record);
    keepText(this.key, JSON.stringify(this.record));
  }

  clearMarks() {
    this.update((record) => (record.marks = {}));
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
    this.update(() => (record.shown = index));
    const list = html("div", { class: "list" });
    const theme = faintNote();
    const drawMarks = () => {
      put(
        list,
        puzzles.map((_, each) =>
          button(`${each + 1} ${MARK_SIGNS[record.marks[each]] ?? ""}`.trim(), () => this.goTo(each), {
            "aria-current": each === index,
            "data-key": `puzzle-${each}`,
            title: record.marks[each] && term("mark", record.marks[each]),
          }),
        ),
      );
      put(theme, record.marks[index]?.startsWith("solved") && say("Theme: {theme}", { theme: term("theme", puzzle.theme) }));
    };
    const view = new PuzzleView(puzzle, {
      onEvent: (event) => {
        this.update(() => (record.marks[index] = markAfter(record.marks[index], event)));
        drawMarks();
        return true;
      },
      hasNext: index + 1 < puzzles.length,
      onNext: () => this.goTo(index + 1),
    });
    drawMarks();
    const head = [
      this.title && html("p", { class: "title" }, this.title),
      html(this.headingTag, { class: "task" }, `${index + 1}. ${puzzle.task}`),
    ];
    const goBack = onFirstClick(() => this.goTo(index - 1));
    const rest = [
      faintNote(aboutPuzzle(puzzle)),
      theme,
      list,
      faintNote(say("✓ solved · (✓) solved after a hint or a miss · ? had a hint · ✗ missed")),
      buttonRow(
        action(say("◀ Previous"), "previous", goBack, index > 0),
        button(say("Print"), () => print()),
        action(say("Clear the marks"), "clear", () => this.clearMarks()),
      ),
    ];
    keepingFocus(this.element, () => put(this.element, view.stage(head, rest)));
  }
}
