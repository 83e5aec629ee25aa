// What the panel beside the board says: of the game's move, or of one that the reader tries.

const moveTitle = (move) => `${move.number}. ${capital(move.side)} ${move.move}${MARKS[move.grade] ?? ""}`;
const gradeText = (move) =>
  move.assigned ? "assigned" : move.mobility === 1 ? "forced" : move.theory ? "book"
    : MARKS[move.grade] ? (move.exact ? "" : "likely ") + move.grade : "";
const worthReading = (move) => move.notes.filter((note) => !note.routine || (note.warning && !move.explanation));

/** `line` makes the row of buttons for a line of play. */
function discussion(move, line) {
  return [
    html("h2", {}, moveTitle(move), " ", html("span", { class: `grade ${move.grade}` }, gradeText(move))),
    move.explanation && html("p", { class: "explanation" }, move.explanation),
    move.praise && html("p", { class: "praise" }, move.praise),
    html("ul", {}, worthReading(move).map((note) => html("li", {}, note.warning && html("b", {}, "Warning: "), note.text))),
    move.refutation && line("played", `Played ${scoreText(move.value, move.exact)}`, move.refutation),
    move.line && line("better", `${move.refutation ? "Better (B)" : move.exact ? "Best play" : "Expected"} ${
      scoreText(move.best_value, move.exact)}`, move.line),
    html("p", { class: "counts" },
      `Chosen from ${counted(move.mobility, "move")} (${move.safe_mobility} safe); flips ${move.flips} and leaves ` +
      `${capital(other(move.side))} ${move.opponent_mobility} (${move.opponent_safe_mobility} safe). Then ${capital(move.side)} ` +
      `has ${counted(move.frontier, "frontier disc")} to ${move.opponent_frontier}` +
      (move.stable + move.opponent_stable ? `, and at least ${move.stable} stable to ${move.opponent_stable}.` : ".")),
  ];
}

/** What the values of `move`'s position say of playing `square` in its place. */
function verdictOn(square, move) {
  const value = move.moves?.[square];
  if (value == null) return "This page has no value for that move.";
  const discs = (number) => (move.exact ? "" : "an estimated ") + counted(Math.abs(number), "disc");
  const outlook = value === 0 ? (move.exact ? "draws" : "seems level")
    : `${move.exact ? (value > 0 ? "wins" : "loses") : value > 0 ? "leads" : "trails"} by ${discs(value)}`;
  const rank = square === move.best ? "is the best move"
    : value === move.best_value ? `${move.exact ? "is" : "seems"} as good as ${move.best}`
      : `is ${discs(move.best_value - value)} worse than ${move.best}, the best move`;
  const beside = move.best === move.move ? "" : value === move.value ? ` It is worth as much as the game's ${move.move}.`
    : ` It is ${value > move.value ? "better" : "worse"} than the game's ${move.move}.`;
  return `${square} ${rank}: ${capital(move.side)} then ${outlook}.${beside}`;
}

/** `onTry` is told of another square that the reader wants to try in its place. */
function trial(square, move, onTry) {
  const choices = Object.entries(move.moves ?? {}).map(([choice, value]) =>
    button(`${choice} ${scoreText(value, move.exact)}`, () => onTry(choice),
      { class: choice === square ? "current" : null, "data-key": `try ${choice}` }));
  return [
    html("h2", {}, `${move.number}. ${capital(move.side)} ${square} `, html("span", { class: "grade" }, `in place of ${move.move}`)),
    html("p", { class: "verdict" }, verdictOn(square, move)),
    choices.length > 0 && html("p", { class: "line choices" }, html("b", {}, "Every move"), choices),
  ];
}
