// The games that are open, of which one is studied.

/** Each changed game is kept under a key of its own, so that one tab does not undo another's work. */
const KEPT_GAME = "outflank game ";

/** @returns {StoredGame[]} This tab's list, and the games that were changed in any tab. */
function recallGames() {
  /** @type {StoredGame[]} */
  const listed = recall("outflank games") ?? [];
  const games = new Map(listed.map((game) => [game.id, game]));
  withStore(() => {
    for (const key of Object.keys(localStorage).filter((each) => each.startsWith(KEPT_GAME))) games.set(key.slice(KEPT_GAME.length), recall(key));
  });
  return [...games.values()];
}

class Shelf {
  /** @param {{ max_bytes: number, too_much: string }} limits */
  constructor(limits) {
    this.games = recallGames();
    /** @type {{ id?: string, path: string[] }} */
    const place = recall("outflank place") ?? { path: [] };
    this.chosen = Math.max(0, this.games.findIndex(({ id }) => id === place.id));
    this.isShown = false;
    /** @type {Study | null} */
    this.study = null;
    this.opener = new GameOpener(limits, (games) => this.open(games));
    this.picker = html("div", { class: "fields picker" });
    this.desk = html("div");
    this.element = html("div", {}, this.opener.element, this.picker, this.desk);
    if (this.games.length) this.choose(place.path);
  }

  /**
   * The games that were changed here stay on the list, so that no work is lost.
   * @param {StoredGame[]} games
   * @param {{ moves?: number, keepsAll?: boolean }} options `moves` of the first are played.
   */
  open(games, { moves = 0, keepsAll = false } = {}) {
    const fresh = games.filter(({ id }) => !id || !this.games.some((game) => game.id === id));
    for (const game of fresh) {
      game.id ??= crypto.randomUUID();
      if (game.isEdited) this.keep(game);
    }
    this.games = [...fresh, ...this.games.filter(({ isEdited }) => keepsAll || isEdited)];
    this.chosen = this.games.findIndex(({ id }) => id === games[0].id);
    this.keepList();
    this.choose(games[0].moves.split(" ").slice(0, moves));
  }

  /** @param {StoredGame} game */
  keep(game) {
    remember(KEPT_GAME + game.id, game, () => [localStorage]);
  }

  keepList() {
    remember("outflank games", this.games, () => [sessionStorage]);
  }

  /** @param {string[]} path */
  choose(path) {
    // The next study's search will take this one's place, so there is none to cancel.
    if (this.study) this.study.isShown = false;
    this.study?.show(false);
    const game = this.games[this.chosen];
    let title = "";
    const study = new Study(game, path, {
      onChange: (isEdit) => {
        if (isEdit) this.keep(game);
        remember("outflank place", { id: game.id, path: study.node.path.map(({ move }) => move) });
        // A long list is slow to draw, so that is done only when it has changed.
        const before = title;
        title = `${storedTitle(game)} ${game.isEdited}`;
        if (title !== before) keepingFocus(study.board, () => this.drawPicker());
      },
      onOpen: (other, moves) => this.open([other], { moves, keepsAll: true }),
    });
    this.study = study;
    put(this.desk, study.element);
    study.show(this.isShown);
  }

  drawPicker() {
    const titles = this.games.map((game, index) =>
      /** @type {[number, string]} */ ([index, `${index + 1}. ${storedTitle(game)}${game.isEdited ? " (changed)" : ""}`]));
    put(this.picker, this.games.length > 1
      ? [selectField("Game", this, "chosen", titles, () => this.choose([])), action("Close it", "close-game", () => this.close())]
      : html("b", {}, storedTitle(this.games[0])));
  }

  close() {
    const { id, isEdited } = this.games[this.chosen];
    if (isEdited && !confirm("Close this game, and drop your changes to it?")) return;
    withStore(() => localStorage.removeItem(KEPT_GAME + id));
    this.games.splice(this.chosen, 1);
    this.chosen = Math.min(this.chosen, this.games.length - 1);
    this.keepList();
    this.choose([]);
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
