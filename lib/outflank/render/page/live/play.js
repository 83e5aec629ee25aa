// Playing a match, against the computer or another person. The server keeps the game and its clocks, and the page shows them.

import { showAlert } from "outflank/live/alert.js";
import { checkField, fieldRow, rulesFields, selectField, standardRules, textField } from "outflank/live/forms.js";
import { addressOf, goTo, keepAddress, pause, whenStill } from "outflank/live/screen.js";
import { drawBoard, stage } from "outflank/shared/board.js";
import { action, buttonRow, html, keepingFocus, onFirstClick, put } from "outflank/shared/dom.js";
import { say, term } from "outflank/shared/language.js";
import { Position } from "outflank/shared/position.js";
import { keepText, keptJson } from "outflank/shared/storage.js";
import { capital, rulesText, sideText } from "outflank/shared/words.js";
import { ask } from "outflank/transport/requests.js";

/**
 * @typedef {import("outflank/live/screen.js").Visit} Visit
 * @typedef {{ move: string, text: string, marks?: import("outflank/shared/board.js").Pointers }} Remark
 * @typedef {{ game: number, moves: string, last: string | null, position: string, rules: import("outflank/shared/position.js").Rules,
 *   flips: Record<string, number>, players: { side: string, name: string, discs: number, clock: string | null, is_to_move: boolean }[],
 *   turns: string, ending: string | null, may_move: boolean, may_undo: boolean, is_stale?: boolean, warning?: Remark }} MatchView
 */

/** So that the computer's answer can be seen to follow the move. */
const THINKING_MS = 400;
/** How often the match is looked at, which is what keeps its clock running. */
const WATCH_MS = 500;
const PREFERENCES = "outflank preferences";

const preferences = {
  computer: "white",
  level: 2,
  handicap: 0,
  minutes: 0,
  name: "",
  rules: standardRules(),
  hints: true,
  coach: false,
  ...keptJson(PREFERENCES),
};
const keepPreferences = () => keepText(PREFERENCES, JSON.stringify(preferences));

/** @param {Visit["start"]} start */
function newMatchForm(start) {
  const begin = async () => {
    keepPreferences();
    const match = await ask("begin", preferences);
    if (match) goTo(addressOf("play", { game: match.game }));
  };
  return [
    html("h2", {}, say("A new game")),
    fieldRow(
      selectField(say("Players"), preferences, "computer", [
        ["white", say("I am Black")],
        ["black", say("I am White")],
        [null, say("Two people")],
      ]),
      selectField(
        say("Computer"),
        preferences,
        "level",
        start.levels.map(({ number, rating }) => [number, say("Level {number} (about {rating})", { number, rating })]),
      ),
      selectField(
        say("Handicap"),
        preferences,
        "handicap",
        [0, 1, 2, 3, 4].map((count) => [count, count ? say("{n} {n:corner|corners}", { n: count }) : say("None")]),
      ),
      selectField(
        say("Clock"),
        preferences,
        "minutes",
        [0, 1, 3, 5, 10, 20, 30].map((minutes) => [minutes, minutes ? say("{n} min each", { n: minutes }) : say("None")]),
      ),
      rulesFields(preferences.rules),
      textField(say("My name"), preferences, "name"),
    ),
    buttonRow(action(say("Start a new game"), "start-match", onFirstClick(begin))),
    html("p", { class: "about counts" }, say("This game stays in your collection, finished or not.")),
  ];
}

class MatchBoard {
  /**
   * @param {Visit} visit
   * @param {MatchView} match
   */
  constructor(visit, match) {
    this.visit = visit;
    this.signal = visit.signal;
    /** Those of a match that is only a preview, until the first move or hint begins it. */
    this.settings = structuredClone(preferences);
    this.match = match;
    /** @type {Remark | null} The coach's warning, which has marks, or a hint. */
    this.remark = null;
    this.isBusy = false;
    /** Rises with each request that may change the match, so that an older look at it is ignored. */
    this.changes = 0;
    this.board = html("div", { tabindex: -1 });
    this.scores = html("div", { class: "scores" });
    this.message = html("div", { class: "message", "aria-live": "polite" });
    this.controls = buttonRow();
    const redraw = () => {
      keepPreferences();
      this.draw();
    };
    const rules = rulesText(match.rules);
    put(
      visit.element,
      stage({
        head: [rules && html("p", { class: "rules" }, capital(rules)), this.scores],
        board: this.board,
        actions: this.controls,
        side: [
          this.message,
          fieldRow(
            checkField(say("Show the discs that each move flips"), preferences, "hints", redraw),
            checkField(say("Coach: warn me of a bad move"), preferences, "coach", redraw),
          ),
          newMatchForm(visit.start),
        ],
      }),
    );
    this.draw();
  }

  /** Runs until the game is over or the user leaves. */
  async watch() {
    for (; !this.signal.aborted && !this.match.ending; await pause(WATCH_MS)) {
      if (document.hidden) continue;
      const { changes } = this;
      const match = await ask("match", this.match.game ? { game: this.match.game } : {}, {
        signal: this.signal,
        isRepeated: true,
      });
      if (!match?.game || changes !== this.changes || this.isBusy) continue;
      if (!this.match.game) return goTo(addressOf("play", { game: match.game })); // Another window has begun one.
      this.show(match);
    }
  }

  /** @param {MatchView} match */
  show(match) {
    const isNews = match.moves !== this.match.moves || match.ending !== this.match.ending;
    if (match.game !== this.match.game) keepAddress(this.visit, addressOf("play", { game: match.game }));
    this.match = match;
    if (isNews || match.warning) this.remark = match.warning ?? null;
    if (match.is_stale)
      showAlert([say("That was not done, since the game has gone on in another window. Here it is as it stands.")]);
    if (isNews || match.warning) whenStill(() => this.draw());
    else this.drawScores();
    if (!match.ending && !match.may_move) this.send("reply", {}, THINKING_MS);
  }

  /**
   * @param {string} name
   * @param {object} fields
   * @param {number} leastMs The answer is shown no sooner.
   */
  async send(name, fields = {}, leastMs = 0) {
    if (this.isBusy) return;
    this.isBusy = true;
    ++this.changes;
    await this.begin();
    const { game, moves } = this.match;
    const [match] = await Promise.all([
      game && ask(name, { game, moves, ...fields }, { signal: this.signal }),
      leastMs && pause(leastMs),
    ]);
    this.isBusy = false;
    if (match) this.show(match);
  }

  async begin() {
    const match = this.match.game ? null : await ask("begin", this.settings);
    if (match) this.show(match);
  }

  /** @param {string} square */
  play(square) {
    if (!this.match.may_move || !Position.parse(this.match.position, this.match.rules).moves.includes(square)) return;
    const isWarned = Boolean(this.remark?.marks) && this.remark?.move === square;
    this.send("move", { move: square, coach: preferences.coach && !isWarned });
  }

  async askForHint() {
    await this.begin();
    const hint = await ask("hint", { game: this.match.game }, { signal: this.signal });
    if (hint?.moves !== this.match.moves) return;
    this.remark = hint;
    this.draw();
  }

  drawScores() {
    put(
      this.scores,
      this.match.players.map(({ side, name, discs, clock, is_to_move: isToMove }) =>
        html(
          "div",
          { class: isToMove && "to-move" },
          html("b", {}, String(discs)),
          html("span", {}, ` ${sideText(side)}`, name && ` (${name})`),
          clock && html("span", { class: "clock" }, clock),
        ),
      ),
    );
  }

  draw() {
    const { match, remark } = this;
    const position = Position.parse(match.position, match.rules);
    const isWarning = Boolean(remark?.marks);
    this.drawScores();
    keepingFocus(this.board, () => {
      put(
        this.board,
        drawBoard(position, {
          last: match.last,
          labels:
            match.may_move && preferences.hints
              ? Object.fromEntries(Object.entries(match.flips).map(([move, count]) => [move, String(count)]))
              : {},
          marks: remark ? { [remark.move]: isWarning ? "played" : "best" } : {},
          pointers: remark?.marks,
          onPick: match.may_move ? (square) => this.play(square) : undefined,
        }),
      );
      this.message.className = `message ${isWarning ? "wrong" : ""}`;
      put(
        this.message,
        remark && isWarning
          ? [
              html("p", {}, say("Coach: {why}", { why: remark.text })),
              html("p", {}, say("Choose another move, or {move} again to play it anyway.", remark)),
            ]
          : [
              html("p", {}, remark?.text ?? match.turns),
              html("p", { class: "steps" }, match.ending ?? position.status + say(".")),
            ],
      );
      put(
        this.controls,
        action(term("match", "Undo"), "take-back", () => this.send("undo"), match.may_undo),
        action(say("Hint"), "advise", () => this.askForHint(), match.may_move),
        action(
          say("Resign"),
          "resign",
          () => confirm(say("Resign this game?")) && this.send("resign"),
          match.may_move && match.moves !== "",
        ),
        action(say("Analyse"), "analyse", () => goTo(addressOf("study", { game: match.game })), match.moves !== ""),
      );
    });
  }
}

/** @param {Visit} visit */
export async function playScreen(visit) {
  const { address, signal, keys, start } = visit;
  preferences.name ||= start.player;
  let match = await ask("match", Number(address.game) ? { game: Number(address.game) } : {}, { signal });
  if (match?.game === null) match = await ask("begin", { ...preferences, preview: preferences.computer !== "black" }, { signal });
  if (!match) return put(visit.element, newMatchForm(start));
  keepAddress(visit, addressOf("play", { game: match.game }));
  const board = new MatchBoard(visit, match);
  keys.type = (square) => board.play(square);
  board.watch();
}
