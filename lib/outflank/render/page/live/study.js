// Studying a game of the collection: any move can be tried anywhere, and the server values, grades and keeps it.

import { showAlert } from "outflank/live/alert.js";
import { CommentBox } from "outflank/live/comment_box.js";
import { Engine } from "outflank/live/engine.js";
import { fieldRow } from "outflank/live/forms.js";
import { drawKnownPlay } from "outflank/live/known.js";
import { openerForm } from "outflank/live/opener.js";
import { addressOf, goTo, keepAddress, whenStill } from "outflank/live/screen.js";
import { drawTree, lineThrough, squaresOf, transcriptsAlong } from "outflank/live/tree.js";
import { action, buttonRow, html, keepingFocus, onFirstClick, put } from "outflank/shared/dom.js";
import { GameView } from "outflank/shared/game_view.js";
import { say, term } from "outflank/shared/language.js";
import { Position } from "outflank/shared/position.js";
import { capital, joined, playersText, rulesText } from "outflank/shared/words.js";
import { ask, download } from "outflank/transport/requests.js";
import { save, saveStatus, whenSaved } from "outflank/transport/saver.js";

/**
 * @typedef {import("outflank/live/tree.js").MoveNode} MoveNode
 * @typedef {{ game: number | null, revision: number, state: string, black: string, white: string, event: string, date: string,
 *   is_date_certain: boolean, comment: string, result: string, ending: string, rules: import("outflank/shared/position.js").Rules, start: string,
 *   tree: MoveNode[], may_undelete: boolean, restored?: string }} StudiedGame
 */

const DETAILS = /** @type {const} */ (["black", "white", "event", "date"]);

class Study {
  /**
   * @param {import("outflank/live/screen.js").Visit} visit
   * @param {StudiedGame} game
   */
  constructor(visit, game) {
    this.visit = visit;
    this.game = game;
    this.start = Position.parse(game.start, game.rules);
    /** @type {MoveNode[]} The line that the board steps through. */
    this.line = [];
    /** Resolves once the squares that have been typed are dealt with. */
    this.played = Promise.resolve();

    this.head = html("div");
    this.story = html("p", { class: "story" });
    this.tree = html("div", { class: "tree", role: "group", "aria-label": say("Moves") });
    this.editing = buttonRow();
    this.known = html("div", { class: "known" });
    this.comment = new CommentBox("comment", (fields) => this.change("comment", fields, true));
    this.gameComment = new CommentBox("game-comment", (fields) => this.change("comment", fields, true));
    this.dateAdvice = html(
      "p",
      { class: "count", hidden: true },
      say("To place the game in time, write its date as 2025-03-14."),
    );
    this.details = DETAILS.map(
      (field) =>
        /** @type {HTMLInputElement} */ (
          html("input", {
            name: field,
            oninput: (/** @type {{ target: HTMLInputElement }} */ { target: { value } }) =>
              this.change("detail", () => ({ field, text: value }), true),
          })
        ),
    );
    this.engine = new Engine(game, visit.signal, () => whenStill(this.redraw));
    this.redraw = () => this.setLine(this.moves);
    this.view = new GameView(
      { start: this.start, moves: [], reports: [] },
      { onChange: () => this.onMove(), onPlay: (moves) => this.play(moves) },
      {
        head: this.head,
        tools: [
          this.tree,
          this.comment.element,
          this.editing,
          html("p", { class: "about counts" }, saveStatus),
          this.story,
          openerForm(visit.start, game.game === null),
        ],
      },
    );
    put(visit.element, this.view.element, html("div", { class: "below" }, this.known, this.gamePart()));
  }

  get moves() {
    return this.line.map(({ move }) => move);
  }

  /**
   * The moves up to the one that is being discussed, or at the end of the line up to the last. Comments and edits are about it.
   */
  get chosenMoves() {
    return this.moves.slice(0, this.view.number + 1);
  }

  gamePart() {
    const { game } = this;
    const remove = async () => {
      if (!this.game.game || !confirm(say("Remove this game from your collection, with all notes on it? This cannot be undone.")))
        return;
      if (!(await ask("remove", { game: this.game.game }))) return;
      history.replaceState(null, "", "#study");
      goTo("#games");
    };
    const saveAsPgn = async () => {
      await whenSaved();
      if (this.game.game) download({ game: this.game.game }, "game.pgn");
    };
    return html(
      "div",
      {},
      html("h2", {}, say("This game")),
      html(
        "div",
        { class: "search" },
        this.details.map((input) => html("label", {}, capital(term("field", input.name)), input)),
      ),
      this.dateAdvice,
      this.gameComment.element,
      fieldRow(
        action(say("Save as PGN"), "save", saveAsPgn),
        action(say("Set up from here"), "edit-position", () =>
          goTo(addressOf("setup", { ...game.rules, position: this.view.position.obf })),
        ),
        action(say("New game"), "new-game", () => goTo("#study?game=new")),
        action(say("Remove"), "remove", remove),
      ),
    );
  }

  /**
   * Sends a change, and shows the game as the server then has it.
   * @param {string} name
   * @param {() => object} fields
   * @param {boolean} insists
   * @returns {Promise<StudiedGame | null>}
   */
  async change(name, fields, insists = false) {
    const game = await save(name, () => ({ game: this.game.game, revision: this.game.revision, ...fields() }), insists);
    if (game) this.setGame(game);
    else if (!insists) this.refresh();
    return game;
  }

  /** Shows what other windows have changed. */
  async refresh() {
    const game = this.game.game && (await ask("study", { game: this.game.game }, { signal: this.visit.signal }));
    if (game && game.revision > this.game.revision) this.setGame(game);
  }

  /** @param {StudiedGame} game */
  setGame(game) {
    const before = this.view.path.join("");
    this.game = this.engine.game = game;
    const kept = lineThrough(game.tree, this.moves).findIndex(({ move }, index) => move !== this.moves[index]);
    this.setLine(this.moves, kept >= 0 && kept < this.view.number ? kept : undefined);
    if (this.view.path.join("") !== before) this.onMove();
  }

  /**
   * Follows `path` as far as the game has it.
   * @param {string[]} path
   * @param {number} [number] How many moves to put on the board; by default, as many as are there.
   */
  setLine(path, number) {
    const { view, engine } = this;
    this.line = lineThrough(this.game.tree, path);
    const { moves } = this;
    view.setGame({ start: this.start, moves, reports: transcriptsAlong(moves).map((key) => engine.reports.get(key)) });
    if (number !== undefined || view.number > moves.length) return view.go(number ?? moves.length);
    view.draw();
    this.drawTools();
  }

  /** @param {string[]} moves From the start. */
  async play(moves) {
    const line = lineThrough(this.game.tree, moves);
    const isKnown = moves.every((move, index) => line[index]?.move === move);
    if (isKnown || (await this.change("play", () => ({ moves: moves.join("") })))) this.setLine(moves, moves.length);
  }

  /** @param {string} square It waits for the moves before it, since typing can be quicker than saving. */
  type(square) {
    this.played = this.played.then(whenSaved).then(() => {
      if (this.view.position.moves.includes(square)) this.view.pick(square);
    });
  }

  /** @param {string} key */
  press(key) {
    if (key.toLowerCase() !== "v") return this.view.press(key);
    const before = this.chosenMoves.slice(0, -1);
    const siblings = this.line[before.length - 1]?.children ?? this.game.tree;
    const next = siblings[(siblings.indexOf(this.line[before.length]) + 1) % siblings.length];
    if (next) this.setLine([...before, next.move], before.length);
    return true;
  }

  onMove() {
    const { view, engine, game } = this;
    this.drawTools();
    const { path } = view;
    const playFromHere = (/** @type {string} */ square) => this.play([...path, square]);
    const openExample = async (/** @type {number} */ place) => {
      const opened = await ask("example", { start: game.start, rules: game.rules, moves: path.join(""), place });
      if (opened?.message) showAlert([opened.message]);
      if (opened) goTo(addressOf("study", { game: opened.game, move: opened.number + 1 }));
    };
    engine.lookAt(path, this.moves, view.position.moves.length > 0, {
      onValues: (values) => {
        view.values = values;
        whenStill(() => view.drawBoard());
      },
      onKnown: (known) => keepingFocus(view.board, () => put(this.known, drawKnownPlay(known, playFromHere, openExample))),
    });
  }

  drawTools() {
    const { game, view, engine, chosenMoves } = this;
    const node = this.line[chosenMoves.length - 1];
    const moves = chosenMoves.join("");
    const isMainLine = lineThrough(game.tree, [])[chosenMoves.length - 1] === node;
    keepAddress(
      this.visit,
      addressOf("study", { game: game.game ?? "new", line: !isMainLine && moves, move: game.game && view.number + 1 }),
    );
    document.title = `${playersText(game)} · Outflank`;

    put(
      this.head,
      html(
        "h1",
        {},
        playersText(game),
        " ",
        html(
          "span",
          { class: "result" },
          joined([game.result, game.ending.slice(0, -1), rulesText(game.rules), game.event, game.date], " · "),
          " ",
          game.state === "under way" && html("a", { href: addressOf("play", { game: game.game }) }, say("Play on ▶")),
        ),
      ),
    );
    put(this.story, engine.stories.get(this.moves.join("")));
    this.comment.element.hidden = !node;
    if (node)
      this.comment.show(moves, node.comment, say("Your comment on {n}. {move}", { n: chosenMoves.length, move: node.move }));
    this.gameComment.show("", game.comment, say("Your comment on the game"));
    for (const [index, input] of this.details.entries()) if (input !== document.activeElement) input.value = game[DETAILS[index]];
    this.dateAdvice.hidden = game.is_date_certain;

    const deleteMove = async () => {
      if (await this.change("delete", () => ({ moves }))) view.go(chosenMoves.length - 1);
    };
    const undelete = async () => {
      const restored = squaresOf((await this.change("undelete", () => ({})))?.restored ?? "");
      if (restored.length) this.setLine(restored, restored.length - 1);
    };
    keepingFocus(view.board, () => {
      put(
        this.tree,
        drawTree(game.tree, this.start, {
          current: node,
          reports: engine.reports,
          onPick: (path) => this.setLine(path, path.length - 1),
        }),
      );
      put(
        this.editing,
        node &&
          action(
            say("Promote"),
            "promote",
            onFirstClick(() => this.change("promote", () => ({ moves }))),
            node.may_promote,
            say("Put this variation first"),
          ),
        node &&
          action(
            say("Delete {move}", node),
            "delete",
            onFirstClick(deleteMove),
            !node.was_played,
            node.was_played ? say("A move that was really played stays") : say("Delete {move} and all that follows it", node),
          ),
        game.may_undelete && action(say("Undo delete"), "undelete", onFirstClick(undelete)),
      );
    });
    const current = this.tree.querySelector(".current");
    if (current instanceof HTMLElement) this.tree.scrollTop = current.offsetTop - this.tree.clientHeight / 2;
  }
}

/** @param {import("outflank/live/screen.js").Visit} visit */
export async function studyScreen(visit) {
  const { address, signal, keys } = visit;
  await whenSaved();
  const game = await ask("study", { game: Number(address.game) || null, latest: !address.game }, { signal });
  if (!game)
    return put(visit.element, html("p", {}, html("a", { href: "#study" }, say("Go to the game that you last worked on"))));
  const study = new Study(visit, game);
  study.setLine(squaresOf(address.line ?? ""), (Number(address.move) || 1) - 1);
  keys.press = (key) => study.press(key);
  keys.type = (square) => study.type(square);
  addEventListener("focus", () => study.refresh(), { signal });
  document.addEventListener(
    "visibilitychange",
    () => {
      study.onMove();
      if (!document.hidden) study.refresh();
    },
    { signal },
  );
}
