// The puzzles: one at a time on a screen, and on paper a worksheet with the answers apart.

const RESULT_SIGNS = { solved: "✓", helped: "(✓)", missed: "✗" };
const results = new Map();
const screen = html("div", { class: "screen-only" });

const detailsOf = (puzzle) => `${capital(puzzle.band)}, ${counted(puzzle.position.split("-").length - 1, "empty square")}`;

function sourceOf({ source }) {
  const players = (source.black || source.white) && `${source.black ?? "?"} – ${source.white ?? "?"}`;
  return [players, source.event, source.date].filter(Boolean).join(", ");
}

function showPuzzle(index) {
  const puzzle = items[index];
  const list = html("div", { class: "list" });
  const drawList = () => put(list, items.map((_, each) =>
    button(`${each + 1} ${RESULT_SIGNS[results.get(each)] ?? ""}`.trim(), () => showPuzzle(each), { "aria-current": each === index })));
  const themes = html("p", { class: "about" });
  const view = new PuzzleView(puzzle, (result) => {
    if (results.get(index) !== "solved") results.set(index, results.has(index) && result === "solved" ? "helped" : result);
    if (result !== "missed" && puzzle.themes.length) put(themes, `Themes: ${puzzle.themes.join(", ")}`);
    drawList();
  });
  drawList();
  put(screen,
    html("h1", {}, `${index + 1}. ${puzzle.task}`),
    html("p", { class: "about" }, [detailsOf(puzzle), sourceOf(puzzle)].filter(Boolean).join(" · ")),
    html("div", { class: "stage" }, view.board,
      html("div", {}, view.message, view.controls,
        html("div", { class: "controls" },
          button("◀ Previous", () => showPuzzle(index - 1), { disabled: index === 0 }),
          button("Next ▶", () => showPuzzle(index + 1), { disabled: index + 1 === items.length, id: "next" }),
          button("Print", () => print())),
        themes, list)));
}

function exercise(puzzle, index) {
  return html("figure", {},
    html("figcaption", {}, html("b", {}, `${index + 1}. ${puzzle.task}`)),
    drawBoard(Position.parse(puzzle.position, puzzle.rules)),
    html("p", { class: "blank" }, html("small", {}, detailsOf(puzzle)), "Move: ________"));
}

function answer(puzzle, index) {
  const { solution, line, themes, source, turn } = puzzle;
  const isPlayedOut = puzzle.played_out;
  return html("div", { class: "answer" },
    html("p", {}, html("b", {}, `${index + 1}. ${solution}`), isPlayedOut && ` scores ${scoreText(puzzle.moves[solution])}`,
      line.length > 1 && `: ${line.join(" ")}`, themes.length > 0 && html("i", {}, ` (${themes.join(", ")})`)),
    html("ul", {}, Object.keys(puzzle.moves).filter((move) => move !== solution).map((move) => html("li", {}, turn.moves[move].why))),
    sourceOf(puzzle) && html("small", {}, sourceOf(puzzle), source.played && `; ${source.played} was played.`));
}

put(main, screen, html("div", { class: "print-only" },
  html("header", {}, html("h1", {}, "Reversi puzzles"), "Name: ______________________"),
  html("div", { class: "exercises" }, items.map(exercise)),
  html("section", { class: "answers" }, html("h1", {}, "Answers"), html("div", {}, items.map(answer)))));
showPuzzle(0);
