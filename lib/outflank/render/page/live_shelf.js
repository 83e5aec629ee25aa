// The games that are open, of which one is studied.

class Shelf {
  /** @param {{ max_bytes: number, too_much: string }} limits */
  constructor(limits) {
    /** @type {StoredGame[]} */
    this.games = recall("outflank games") ?? [];
    /** @type {{ chosen: number, path: string[] }} */
    this.place = recall("outflank place") ?? { chosen: 0, path: [] };
    this.isShown = false;
    /** @type {Study | null} */
    this.study = null;
    this.opener = new GameOpener(limits, (games) => this.open(games));
    this.picker = html("div", { class: "fields picker" });
    this.desk = html("div");
    this.element = html("div", {}, this.opener.element, this.picker, this.desk);
    if (this.games[this.place.chosen]) this.choose(this.place.path);
  }

  /**
   * The games that were changed here stay on the list, so that no work is lost.
   * @param {StoredGame[]} games
   * @param {{ moves?: number, keepsAll?: boolean }} options `moves` of the first are played.
   */
  open(games, { moves = 0, keepsAll = false } = {}) {
    this.games = [...games, ...this.games.filter(({ isEdited }) => keepsAll || isEdited)];
    this.place.chosen = 0;
    remember("outflank games", this.games);
    this.choose(games[0].moves.split(" ").slice(0, moves));
  }

  /** @param {string[]} path */
  choose(path) {
    if (this.study) this.study.isShown = false;
    this.study?.show(false);
    const study = new Study(this.games[this.place.chosen], path, {
      onChange: (isEdit) => {
        this.place.path = study.node.path.map(({ move }) => move);
        if (isEdit) remember("outflank games", this.games);
        remember("outflank place", this.place);
      },
      onOpen: (game, moves) => this.open([game], { moves, keepsAll: true }),
    });
    this.study = study;
    const titles = this.games.map((game, index) =>
      /** @type {[number, string]} */ ([index, `${index + 1}. ${storedTitle(game)}${game.isEdited ? " (changed)" : ""}`]));
    keepingFocus(study.board, () => put(this.picker, this.games.length > 1
      ? [selectField("Game", this.place, "chosen", titles, () => this.choose([])), action("Close it", "close-game", () => this.close())]
      : html("b", {}, storedTitle(study.game))));
    put(this.desk, study.element);
    study.show(this.isShown);
  }

  close() {
    if (this.games[this.place.chosen].isEdited && !confirm("Close this game, and drop your changes to it?")) return;
    this.games.splice(this.place.chosen, 1);
    this.open(this.games.splice(0), { keepsAll: true });
  }

  /** @param {boolean} isShown */
  show(isShown) {
    this.isShown = isShown;
    this.study?.show(isShown);
  }

  /** @param {string} key */
  press(key) {
    return this.study?.press(key) ?? false;
  }

  /** @param {string} square */
  type(square) {
    this.study?.type(square);
  }
}
