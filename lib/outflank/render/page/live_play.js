// Playing a game, against the computer or another person.

/**
 * @typedef {{ computer: string | null, level: string, handicap?: number, minutes: number, rules: GameRules }} MatchSettings
 * @typedef {{ name: string, number: number, rating: number }} LevelName
 * @typedef {MatchSettings & { start: string, seed: number, moves: string[], seconds: Record<string, number>,
 *   forfeit: string | null }} LiveMatch `seconds` are those that each side has used.
 */

/** So that the computer's answer can be seen to follow the move. */
const THINKING_MS = 400;

class PlayView {
  /**
   * @param {LevelName[]} levels
   * @param {(game: StoredGame) => void} onAnalyse
   */
  constructor(levels, onAnalyse) {
    this.onAnalyse = onAnalyse;
    /** @type {{ settings: MatchSettings, aids: { hints: boolean, coach: boolean }, match: LiveMatch | null }} */
    this.state = recall("outflank play") ?? {
      settings: { computer: "white", level: "2", minutes: 0, rules: standardRules() }, aids: { hints: true, coach: false }, match: null,
    };
    // A level may have been stored under its name.
    for (const each of [this.state.settings, this.state.match]) {
      if (each) each.level = String(levels.find(({ name }) => name === each.level)?.number ?? each.level);
    }
    this.isShown = false;
    /** Rises whenever an answer that is awaited no longer fits the board. */
    this.turn = 0;
    /** @type {{ move: string, text: string, marks: Pointers } | null} */
    this.warning = null;
    /** @type {{ move: string, text: string } | null} */
    this.advice = null;
    /** @type {Position[]} After each number of moves. */
    this.positions = [];
    this.ending = "";
    this.timer = 0;
    this.lastTick = 0;

    const { settings, aids } = this.state;
    const redraw = () => {
      this.save();
      this.draw();
    };
    this.board = html("div", { class: "board-box", tabindex: -1 });
    this.scores = html("div", { class: "scores" });
    this.message = html("div", { class: "message", "aria-live": "polite" });
    this.controls = html("div", { class: "controls" });
    this.element = html("div", { class: "stage" }, this.board, html("div", {}, this.scores, this.message, this.controls,
      html("div", { class: "fields" },
        checkField("Show the discs that each move flips", aids, "hints", redraw),
        checkField("Coach: warn me of a bad move", aids, "coach", redraw)),
      html("h2", {}, "A new game"),
      html("div", { class: "fields" },
        selectField("Players", settings, "computer", [["white", "I am Black"], ["black", "I am White"], [null, "Two people"]]),
        selectField("Computer", settings, "level", levels.filter(({ name, number }) => name === String(number))
          .map(({ name, rating }) => [name, `Level ${name} (about ${rating})`])),
        selectField("Handicap", settings, "handicap", [0, 1, 2, 3, 4].map((count) => [count, count ? counted(count, "corner") : "None"])),
        selectField("Clock", settings, "minutes", [0, 1, 3, 5, 10, 20, 30].map((minutes) => [minutes, minutes ? `${minutes} min each` : "None"])),
        rulesFields(settings.rules)),
      html("div", { class: "controls" }, action("Start a new game", "start-match", () => this.begin()))));
  }

  get match() {
    return /** @type {LiveMatch} */ (this.state.match);
  }

  get position() {
    return this.positions[this.match.moves.length];
  }

  get isOver() {
    return this.match.forfeit !== null || this.position.moves.length === 0;
  }

  get request() {
    return { ...this.match, moves: this.match.moves.join(" ") };
  }

  save() {
    remember("outflank play", this.state);
  }

  /** @param {boolean} isShown The clocks stand while the game is out of sight. */
  show(isShown) {
    this.isShown = isShown;
    if (this.state.match) this.goOn();
    else if (isShown) this.begin();
  }

  async begin() {
    if (this.positions.length > 2 && !this.isOver && !confirm("Give up this game, and start a new one?")) return;
    const settings = structuredClone(this.state.settings);
    const game = await ask("seat", { handicap: 0, ...settings });
    if (!game) return;
    this.state.match = { ...settings, start: game.start, seed: Date.now(), moves: [], seconds: { black: 0, white: 0 }, forfeit: null };
    this.goOn();
  }

  /** Follows every change to the game. */
  async goOn() {
    const turn = ++this.turn;
    this.warning = this.advice = null;
    this.ending = "";
    clearInterval(this.timer);
    this.positions = [Position.parse(this.match.start, this.match.rules)];
    for (const move of this.match.moves) this.positions.push(this.positions[this.positions.length - 1].play(move));
    if (!this.isShown) return;
    this.lastTick = performance.now();
    this.save();
    this.draw();
    if (this.isOver) {
      const record = await ask("match", this.request);
      if (turn === this.turn) this.ending = record?.ending ?? "";
      return whenStill(() => this.draw());
    }
    if (this.match.minutes) this.timer = setInterval(() => this.tick(), 250);
    if (this.position.side !== this.match.computer) return;
    const [answer] = await Promise.all([ask("move", this.request), new Promise((done) => setTimeout(done, THINKING_MS))]);
    if (!answer) clearInterval(this.timer);
    else if (turn === this.turn) this.make(answer.move);
  }

  tick() {
    const { seconds, minutes } = this.match;
    const { side } = this.position;
    const now = performance.now();
    seconds[side] += (now - this.lastTick) / 1000;
    this.lastTick = now;
    this.save();
    this.drawScores();
    if (minutes && seconds[side] > 60 * minutes) this.forfeit("time");
  }

  /** @param {string} move */
  make(move) {
    this.tick();
    if (this.isOver) return;
    this.match.moves.push(move);
    this.goOn();
  }

  /** @param {string} square */
  async type(square) {
    if (!this.state.match || this.isOver || this.position.side === this.match.computer || !this.position.moves.includes(square)) return;
    const turn = ++this.turn;
    const asksCoach = this.state.aids.coach && this.warning?.move !== square;
    const warning = asksCoach ? await ask("warning", { ...this.request, move: square }) : null;
    if (turn !== this.turn) return;
    if (!warning?.text) return this.make(square);
    this.warning = { ...warning, move: square };
    this.draw();
  }

  async askForHint() {
    const { turn } = this;
    const advice = await ask("hint", this.request);
    if (turn !== this.turn) return;
    this.warning = null;
    this.advice = advice;
    this.draw();
  }

  press() {
    return false;
  }

  /** The number of moves before a person's last one, or -1. */
  get undoPoint() {
    return this.match.moves.map((_, count) => this.positions[count].side !== this.match.computer).lastIndexOf(true);
  }

  undo() {
    this.match.moves.length = this.undoPoint;
    this.goOn();
  }

  /** @param {string} why */
  forfeit(why) {
    this.match.forfeit = why;
    this.goOn();
  }

  async analyse() {
    const record = await ask("match", this.request);
    if (record) this.onAnalyse({ ...record.game, id: `${this.match.seed} ${record.game.moves} ${this.match.forfeit}`, isEdited: true });
  }

  drawScores() {
    const { match, position } = this;
    put(this.scores, ["black", "white"].map((side) => {
      const left = Math.max(0, Math.ceil(60 * match.minutes - match.seconds[side]));
      const who = match.computer === null ? "" : side === match.computer ? ` (computer, level ${match.level})` : " (you)";
      return html("div", { class: side === position.side && !this.isOver ? "to-move" : null },
        html("b", {}, String(position.count(side))), ` ${capital(side)}${who}`,
        match.minutes > 0 && html("span", { class: "clock" }, `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`));
    }));
  }

  draw() {
    const { match, position, warning, advice, isOver } = this;
    const mayMove = !isOver && position.side !== match.computer;
    const flipCounts = position.moves.map((/** @type {string} */ move) => [move, String(position.flips(position.index(move)).length)]);
    // After the computer's answer, a pass that came before it still has to be told.
    const since = Math.max(this.undoPoint, 0);
    this.drawScores();
    keepingFocus(this.board, () => {
      put(this.board, drawBoard(position, {
        last: match.moves.at(-1),
        labels: mayMove && this.state.aids.hints && !position.unplaced.length ? Object.fromEntries(flipCounts) : {},
        marks: warning ? { [warning.move]: "played" } : advice ? { [advice.move]: "best" } : {},
        pointers: warning?.marks,
        onPick: mayMove ? (square) => this.type(square) : undefined,
      }));
      this.message.className = `message ${warning ? "wrong" : ""}`;
      put(this.message, warning
        ? [html("p", {}, `Coach: ${warning.text}`), html("p", {}, `Choose another move, or ${warning.move} again to play it anyway.`)]
        : [html("p", {}, advice?.text ?? told(this.positions[since], match.moves.slice(since)).join(" ")),
          html("p", { class: "steps" }, this.ending || (match.forfeit ? "" : `${position.status}.`))]);
      put(this.controls,
        action("Undo", "take-back", () => this.undo(), this.undoPoint >= 0 && !match.forfeit),
        action("Hint", "advise", () => this.askForHint(), mayMove),
        action("Resign", "resign", () => confirm("Resign this game?") && this.forfeit("resignation"), mayMove),
        action("Analyse the game", "analyse", () => this.analyse(), match.moves.length > 0));
    });
  }
}
