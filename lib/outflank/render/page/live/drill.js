// Drilling a deck or a lesson. The server chooses the puzzles, judges the moves and keeps the progress, just as in the terminal.

import { showAlert } from "outflank/live/alert.js";
import { checkField, selectField } from "outflank/live/forms.js";
import { addressOf, goTo, keepAddress } from "outflank/live/screen.js";
import { lessonView } from "outflank/puzzles/lesson.js";
import { aboutPuzzle } from "outflank/puzzles/paper.js";
import { PuzzleView } from "outflank/puzzles/puzzle_view.js";
import { bringBoardIntoView } from "outflank/shared/board.js";
import { action, faintNote, html, keepingFocus, onFirstClick, put } from "outflank/shared/dom.js";
import { say } from "outflank/shared/language.js";
import { keepText, keptText } from "outflank/shared/storage.js";
import { ask } from "outflank/transport/requests.js";

/** In a line of a repertoire, the player's move stays in view for so long before it is answered. */
const REPLY_DELAY_MS = 700;
const LAST_DECK = "outflank deck";

class Drill {
  /**
   * @param {{ deck: string, all: boolean, adapt: boolean }} choice
   * @param {AbortSignal} signal
   */
  constructor(choice, signal) {
    this.choice = choice;
    this.signal = signal;
    /** The server's number for this practice; 0 begins a new one. */
    this.sitting = 0;
    /** @type {PuzzleView | null} Null while the next is awaited. */
    this.view = null;
    /** @type {Promise<any>} Requests go one at a time, so that they arrive in the order of the pupil's actions. */
    this.asked = Promise.resolve();
    this.lesson = html("div");
    this.body = html("div", { tabindex: -1, class: "drill" }, faintNote(say("Finding puzzles…")));
    this.tally = html("p", { class: "about tally" });
  }

  /**
   * Asks the server about this sitting, and shows the progress that comes with the answer.
   * @param {string} name
   * @param {object} fields
   * @param {AbortSignal} [signal] An answer has none, since it has to be recorded even if the pupil leaves at once.
   * @returns {Promise<any>}
   */
  async send(name, fields, signal) {
    this.asked = this.asked.then(() => ask(name, { sitting: this.sitting, ...fields }, { signal }));
    const answer = await this.asked;
    if (answer?.is_closed) {
      showAlert([say("That was not recorded, since the server has been restarted. Here is the puzzle that is due.")]);
      this.next();
      return null;
    }
    if (answer) put(this.tally, say("You have learned {learned} of {puzzles:,} {puzzles:puzzle|puzzles} here.", answer.progress));
    return answer;
  }

  /**
   * The old puzzle stays until the new one is here, so that the page keeps its height and its place.
   * @returns {Promise<void>}
   */
  async next() {
    const hadBoard = this.body.querySelector(".stage") !== null;
    this.view = null;
    this.body.classList.add("waiting");
    const answer = await this.send("puzzle", this.choice, this.signal);
    this.body.classList.remove("waiting");
    if (answer?.lesson) put(this.lesson, lessonView(answer.lesson), html("h2", {}, say("Your turn")));
    this.sitting = answer?.outlook ? 0 : (answer?.sitting ?? this.sitting);
    keepingFocus(this.body, () =>
      put(this.body, answer?.puzzle ? this.puzzleStage(answer.puzzle) : this.interlude(answer?.outlook)),
    );
    if (hadBoard) bringBoardIntoView(this.body);
  }

  /**
   * What is shown in place of a puzzle, with a button to ask again.
   * @param {{ words: string, left: number } | undefined} outlook The sitting has ended. Without it, the request has failed.
   */
  interlude(outlook) {
    const askAgain = onFirstClick(() => this.next());
    if (!outlook) return action(say("Try again"), "next", askAgain);
    return [
      html("p", { class: "outlook" }, outlook.words),
      this.tally,
      action(outlook.left > 0 ? say("Go on ▶") : say("Look again"), "next", askAgain),
    ];
  }

  /** @param {import("outflank/puzzles/puzzle_view.js").PlayablePuzzle & { is_repeat: boolean }} puzzle */
  puzzleStage(puzzle) {
    const { id } = puzzle;
    const goOn = () => void (this.view === view && this.next());
    /** @type {PuzzleView} */
    const view = new PuzzleView(puzzle, {
      onEvent: async (event) =>
        !["helped", "shown"].includes(event) || Boolean(await this.send("help", { id, shown: event === "shown" })),
      respond: async (moves) => {
        const response = this.view === view ? await this.send("attempt", { id, moves: moves.join("") }) : null;
        if (response?.goes_on) setTimeout(goOn, REPLY_DELAY_MS);
        return response;
      },
      hasNext: true,
      onNext: goOn,
    });
    this.view = view;
    return view.stage(html("h2", { class: "task" }, puzzle.is_repeat && say("Once more: "), puzzle.task), [
      html("p", { class: "about details" }, aboutPuzzle(puzzle)),
      this.tally,
    ]);
  }
}

/** @param {import("outflank/live/screen.js").Visit} visit */
export async function drillScreen(visit) {
  const { address, element, signal, keys } = visit;
  /** @type {{ key: string, title: string }[] | undefined} */
  const decks = (await ask("decks", {}, { signal }))?.decks;
  if (!decks) return;
  const lastTitle = keptText(LAST_DECK);
  const { key, title } = decks.find((deck) => (address.deck ? deck.key === address.deck : deck.title === lastTitle)) ?? decks[0];
  keepText(LAST_DECK, title);
  const choice = { deck: key, all: Boolean(address.all), adapt: Boolean(address.adapt) };
  keepAddress(visit, addressOf("drill", choice));

  const drill = new Drill({ ...choice }, signal);
  const restart = () => goTo(addressOf("drill", choice));
  // A lesson is read from the top, so its choice stands there. Otherwise the board comes first.
  const picker = html(
    "div",
    { class: "fields picker" },
    selectField(
      say("Practise"),
      choice,
      "deck",
      decks.map((deck) => [deck.key, deck.title]),
      restart,
    ),
    checkField(say("Also what is not due"), choice, "all", restart),
    checkField(say("Suit new puzzles to me"), choice, "adapt", restart),
  );
  put(element, key.startsWith("lesson") ? [picker, drill.lesson, drill.body] : [drill.body, picker]);
  keys.type = (square) => drill.view?.type(square);
  await drill.next();
}
