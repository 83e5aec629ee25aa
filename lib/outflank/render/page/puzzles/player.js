// A set of puzzles on a screen, one at a time, with marks that outlast a reload.

import { aboutPuzzle } from "outflank/puzzles/paper.js";
import { PuzzleView } from "outflank/puzzles/puzzle_view.js";
import { bringBoardIntoView } from "outflank/shared/board.js";
import { action, button, html, keepingFocus, onFirstClick, put, withStorage } from "outflank/shared/dom.js";
import { say, term } from "outflank/shared/language.js";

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
    this.record = { shown: 0, marks: {} };
    withStorage(() => (this.record = JSON.parse(localStorage.getItem(this.key) ?? "null") ?? this.record));
    this.element = html("div", { class: "screen-only", tabindex: -1 });
    this.show(this.record.shown);
  }

  save() {
    withStorage(() => localStorage.setItem(this.key, JSON.stringify(this.record)));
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
        record.marks[index] = markAfter(record.marks[index], event);
        this.save();
        drawMarks();
        return true;
      },
      next: () =>
        action(
          say("Next ▶"),
          "next",
          onFirstClick(() => this.goTo(index + 1)),
          index + 1 < puzzles.length,
          say("Next puzzle"),
        ),
    });
    drawMarks();
    keepingFocus(this.element, () =>
      put(
        this.element,
        view.stage(
          [
            this.title && html("p", { class: "title" }, this.title),
            html(this.headingTag, { class: "task" }, `${index + 1}. ${puzzle.task}`),
          ],
          [
            html("p", { class: "about" }, aboutPuzzle(puzzle)),
            theme,
            list,
            html("p", { class: "about" }, say("✓ solved · (✓) solved after a hint or a miss · ? had a hint · ✗ missed")),
            html(
              "div",
              { class: "controls" },
              action(
                say("◀ Previous"),
                "previous",
                onFirstClick(() => this.goTo(index - 1)),
                index > 0,
              ),
              button(say("Print"), () => print()),
              action(say("Clear the marks"), "clear", () => this.clearMarks()),
            ),
          ],
        ),
      ),
    );
  }
}
