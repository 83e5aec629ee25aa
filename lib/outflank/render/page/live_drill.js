// Drilling a deck or a lesson. The server chooses the puzzles, judges the moves and keeps the progress,
// just as it is done in the terminal.

/** In a line of a repertoire, the player's move stays in view for so long before it is answered. */
const REPLY_DELAY_MS = 700;

class DrillView {
  /** @param {string[]} titles */
  constructor(titles) {
    this.choice = { collection: Math.max(0, titles.indexOf(recall("outflank collection"))), all: false, adapt: false };
    /** The server's number for this practice; 0 begins a new one. */
    this.sitting = 0;
    this.turn = 0;
    /** @type {PuzzleView | null} */
    this.view = null;
    /** @type {Promise<any>} Requests go one at a time, so that they arrive in the order of the pupil's actions. */
    this.asked = Promise.resolve();
    this.lesson = html("div");
    this.body = html("div", { tabindex: -1, class: "drill" });
    this.tally = html("p", { class: "about tally" });
    const restart = () => {
      remember("outflank collection", titles[this.choice.collection]);
      this.sitting = 0;
      put(this.lesson);
      put(this.body, html("p", { class: "about" }, "Finding puzzles…"));
      this.next();
    };
    this.element = html("div", {},
      html("div", { class: "fields picker" },
        selectField("Practise", this.choice, "collection", titles.map((title, index) => [index, title]), restart),
        checkField("Also what is not due", this.choice, "all", restart),
        checkField("Suit new puzzles to me", this.choice, "adapt", restart)),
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

  /**
   * Asks the server about this sitting, and shows the progress that comes with the answer.
   * @param {string} name
   * @param {object} request
   * @returns {Promise<any>}
   */
  async send(name, request) {
    const { sitting, turn } = this;
    this.asked = this.asked.then(() => ask(name, { sitting, ...request }));
    const answer = await this.asked;
    if (answer && turn === this.turn) {
      const { learned, puzzles } = answer.progress;
      put(this.tally, `You have learned ${learned} of ${counted(puzzles, "puzzle")} here.`);
    }
    return answer;
  }

  /**
   * The old puzzle stays until the new one is here, so that the page keeps its height and its place.
   * @returns {Promise<void>}
   */
  async next() {
    const turn = ++this.turn;
    const hadBoard = this.body.querySelector(".stage") !== null;
    this.view = null;
    this.body.classList.add("waiting");
    const answer = await this.send("puzzle", this.choice);
    if (turn !== this.turn) return;
    this.body.classList.remove("waiting");
    if (answer?.lesson) put(this.lesson, lessonView(answer.lesson), html("h2", {}, "Your turn"));
    this.sitting = answer?.outlook ? 0 : answer?.sitting ?? this.sitting;
    keepingFocus(this.body, () => put(this.body,
      !answer ? action("Try again", "next", () => this.next())
        : answer.puzzle ? this.puzzleParts(answer.puzzle) : this.endParts(answer.outlook)));
    if (hadBoard) bringBoardIntoView(this.body);
  }

  /** @param {{ words: string, left: number }} outlook */
  endParts({ words, left }) {
    return [html("p", { class: "outlook" }, words), this.tally,
      action(left > 0 ? "Go on ▶" : "Look again", "next", () => this.next())];
  }

  /** @param {PlayablePuzzle & { is_repeat: boolean }} puzzle */
  puzzleParts(puzzle) {
    const { turn } = this;
    const { id } = puzzle;
    const goOn = () => this.view && turn === this.turn && this.next();
    /** @type {(event: PuzzleEvent) => void} */
    const onEvent = (event) => {
      if (event === "helped" || event === "shown") this.send("help", { id, shown: event === "shown" });
    };
    /** @type {(moves: string[]) => Promise<MoveResponse | null>} */
    const respond = async (moves) => {
      const response = turn === this.turn ? await this.send("attempt", { id, moves: moves.join(" ") }) : null;
      if (response?.goes_on) setTimeout(goOn, REPLY_DELAY_MS);
      return response;
    };
    const view = new PuzzleView(puzzle, onEvent, respond);
    this.view = view;
    return [html("h2", { class: "task" }, puzzle.is_repeat && "Once more: ", puzzle.task),
      html("p", { class: "about details" }, aboutPuzzle(puzzle)),
      html("div", { class: "stage" }, view.board, html("div", {}, view.message, view.controls,
        html("div", { class: "controls" }, action("Next puzzle ▶", "next", goOn)), this.tally))];
  }
}
