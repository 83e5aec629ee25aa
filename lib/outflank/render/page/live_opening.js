// Bringing games to the board: from files, from pasted text, or set up disc by disc.

/** @type {Record<string, { label: string, choices: [string, string][] }>} What a reader may be unable to settle by itself. */
const READING_CHOICES = {
  encoding: {
    label: "The text is in",
    choices: [["", "UTF-8"], ["CP1252", "Western European"], ["CP1250", "Central European"], ["CP1251", "Cyrillic"], ["CP1253", "Greek"],
      ["CP1254", "Turkish"], ["CP1255", "Hebrew"], ["CP874", "Thai"], ["CP932", "Japanese (Shift-JIS)"], ["EUC-JP", "Japanese (EUC)"],
      ["GBK", "Chinese (simplified)"], ["BIG5", "Chinese (traditional)"], ["CP949", "Korean"]],
  },
  layout: { label: "Games are", choices: [["", "(choose)"], ["lines", "one to a line"], ["wrapped", "wrapped over lines"]] },
};

class GameOpener {
  /**
   * @param {{ max_bytes: number, too_much: string }} limits
   * @param {(games: StoredGame[]) => void} onOpen
   */
  constructor(limits, onOpen) {
    this.limits = limits;
    this.onOpen = onOpen;
    this.rules = standardRules();
    this.setup = { side: "black" };
    /** @type {(string | null)[] | null} The squares of the position that is being set up. */
    this.cells = null;
    this.text = /** @type {HTMLTextAreaElement} */ (html("textarea", {
      id: "pasted", rows: 3, "aria-label": "Moves, a game or a position", placeholder: "Paste moves, a game, a position or an opening's name",
    }));
    this.editor = html("div", { class: "editor" });
    const onchange = (/** @type {{ target: HTMLInputElement }} */ { target }) => {
      this.openFiles([...target.files ?? []]);
      target.value = "";
    };
    this.element = html("details", { id: "opener" }, html("summary", {}, "Open a game, or set up a position"),
      html("p", {}, html("label", {}, "Files, which can also be dropped on the page: ", html("input", { type: "file", multiple: true, onchange }))),
      this.text,
      html("div", { class: "fields" }, rulesFields(this.rules, () => this.cells && this.beginSetup())),
      html("div", { class: "controls" },
        action("Open the text", "open-text", () => this.openText(this.text.value)),
        action("New game", "new-game", () => this.openStart("")),
        action("Set up", "set-up", () => this.beginSetup())),
      this.editor);
  }

  /** @param {string} text */
  openText(text) {
    return this.openFiles([new File([text], "pasted text")]);
  }

  /**
   * @param {File[]} files
   * @param {Record<string, string>} chosen The answers so far to `READING_CHOICES`.
   */
  async openFiles(files, chosen = {}) {
    const doubts = new Set(Object.keys(chosen));
    const games = [];
    const messages = [];
    for (const file of files) {
      const opened = file.size > this.limits.max_bytes ? { games: [], messages: [`${file.name}: ${this.limits.too_much}`] }
        : await ask("open", { name: file.name, rules: this.rules, ...chosen }, { file });
      if (!opened) return;
      games.push(...opened.games);
      messages.push(...opened.messages);
      for (const doubt of Object.keys(opened.doubts ?? {})) doubts.add(doubt);
    }
    // A choice stays on offer after it is made, since only the user can tell whether it was right.
    const answers = { encoding: "", layout: "", ...chosen };
    const questions = [...doubts].map((doubt) => selectField(READING_CHOICES[doubt].label, answers, doubt, READING_CHOICES[doubt].choices,
      () => this.openFiles(files, Object.fromEntries(Object.entries(answers).filter(([key]) => doubts.has(key))))));
    showAlert([...messages, ...questions]);
    if (games.length) this.finish(games);
  }

  /** @param {string} start In OBF; empty for the usual one. */
  async openStart(start) {
    const game = await newGame(this.rules, start);
    if (game) this.finish([game]);
  }

  /** @param {StoredGame[]} games */
  finish(games) {
    this.cells = null;
    put(this.editor);
    this.element.removeAttribute("open");
    this.onOpen(games);
  }

  async beginSetup() {
    const game = await newGame(this.rules, "");
    if (!game) return;
    this.cells = Position.parse(game.start, game.rules).cells;
    this.drawSetup();
  }

  drawSetup() {
    /** @type {(string | null)[]} */
    const cells = this.cells ?? [];
    const position = new Position(cells, this.setup.side, this.rules);
    /** @param {string} square */
    const onPick = (square) => {
      const index = position.index(square);
      cells[index] = cells[index] === null ? "black" : cells[index] === "black" ? "white" : null;
      this.drawSetup();
    };
    const letter = (/** @type {string | null} */ cell) => (cell === "black" ? "X" : cell === "white" ? "O" : "-");
    keepingFocus(this.element, () => put(this.editor,
      html("p", {}, "Each click on a square makes it black, white or empty."),
      drawBoard(position, { onPick, picksAny: true }),
      html("div", { class: "fields" }, selectField("To move", this.setup, "side", [["black", "Black"], ["white", "White"]]),
        action("Study this position", "use-setup", () => this.openStart(`${cells.map(letter).join("")} ${letter(this.setup.side)}`)))));
  }
}

/**
 * @param {GameRules} rules
 * @param {string} start
 * @returns {Promise<StoredGame | undefined>}
 */
const newGame = async (rules, start) => (await ask("game", { rules, start, moves: "" }))?.game;
