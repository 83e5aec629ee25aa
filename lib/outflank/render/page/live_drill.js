// Drilling a deck or a lesson, with the same progress as in the terminal.

/** A missed puzzle comes back after this many others. */
const OTHERS_BEFORE_REPEAT = 3;

class DrillView {
  /** @param {string[]} titles */
  constructor(titles) {
    this.choice = { collection: Math.max(0, titles.indexOf(recall("outflank collection"))), all: false };
    /** @type {{ id: string, isMissed: boolean }[]} The puzzles of this sitting. */
    this.seen = [];
    this.turn = 0;
    /** @type {PuzzleView | null} */
    this.view = null;
    /** @type {Promise<any>} The next puzzle is chosen only once the last answer is in the file. */
    this.recorded = Promise.resolve();
    this.lesson = html("div");
    this.body = html("div", { tabindex: -1 });
    const restart = () => {
      remember("outflank collection", titles[this.choice.collection]);
      this.seen = [];
      put(this.lesson);
      this.next();
    };
    this.element = html("div", {},
      html("div", { class: "fields picker" },
        selectField("Practise", this.choice, "collection", titles.map((title, index) => [index, title]), restart),
        checkField("Also what is not due", this.choice, "all", restart)),
      this.lesson, this.body);
  }

  /** @param {boolean} isShown */
  show(isShown) {
    if (isShown && this.turn === 0) this.next();
  }

  press() {
    return false;
  }

  /** @param {string} square */
  type(square) {
    if (this.view?.state.turn && this.view.state.position.moves.includes(square)) this.view.pick(square);
  }

  /** @returns {Promise<void>} */
  async next() {
    const turn = ++this.turn;
    this.view = null;
    keepingFocus(this.body, () => put(this.body, html("p", { class: "about" }, "Finding puzzles…")));
    await this.recorded;
    const skip = this.seen.filter(({ isMissed }, index) => !isMissed || index >= this.seen.length - OTHERS_BEFORE_REPEAT).map(({ id }) => id);
    const answer = await ask("puzzle", { ...this.choice, skip });
    if (turn !== this.turn) return;
    if (!answer) return put(this.body, action("Try again", "next", () => this.next()));
    const { puzzle, lesson, progress } = answer;
    if (lesson && !this.lesson.firstChild) put(this.lesson, lessonView(lesson), html("h2", {}, "Your turn"));
    const tally = html("p", { class: "about tally" }, `You have learned ${progress.learned} of ${counted(progress.puzzles, "puzzle")} here.`);
    if (!puzzle) return put(this.body, html("p", {}, "There is nothing more to do here for now."), tally);
    this.view = this.viewOf(puzzle);
    put(this.body, html("h2", { class: "task" }, puzzle.task),
      html("p", { class: "about" }, [detailsOf(puzzle), sourceOf(puzzle)].filter(Boolean).join(" · ")),
      html("div", { class: "stage" }, this.view.board, html("div", {}, this.view.message, this.view.controls,
        html("div", { class: "controls" }, action("Next puzzle ▶", "next", () => this.next())), tally)));
  }

  /** @param {PlayablePuzzle} puzzle */
  viewOf(puzzle) {
    const about = { collection: this.choice.collection, id: puzzle.id };
    const entry = { id: puzzle.id, isMissed: false };
    this.seen.push(entry);
    let isRecorded = false;
    return new PuzzleView(puzzle, (event) => {
      if (isRecorded) return;
      isRecorded = true;
      entry.isMissed = event !== "solved";
      this.recorded = ask("answer", { ...about, solved: !entry.isMissed });
    }, (path) => ask("turn", { ...about, path: path.join(" ") }));
  }
}
