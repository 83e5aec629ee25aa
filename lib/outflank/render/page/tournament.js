// The front page of an event, in place of the report's list of games.

/**
 * @typedef {{ entrant: number, place: number, name: string, country: string, points: number, byes: number,
 *   discs: number | null, brightwell: number | null }} Competitor
 * @typedef {{ round: number | null, stage: string | null, black: number, white: number, has_colours: boolean,
 *   discs: [number, number] | null, outcome: number | null, analysis: number | null }} Encounter
 * @typedef {"black" | "white"} Colour
 */

/**
 * The other items are the analysed games.
 * @type {{ name: string, country: string, date: string, coefficient: number, counts_play_offs: boolean,
 *   players: Competitor[], games: Encounter[], puzzles: PlayablePuzzle[] }}
 */
const tournament = items.shift();
const MOST_TURNING_POINTS = 6;

const competitors = new Map(tournament.players.map((player, index) => [player.entrant, { ...player, row: index + 1 }]));
/** @type {Map<number, [Encounter, Colour][]>} Each player's games, with the colour played. */
const encounters = new Map(tournament.players.map(({ entrant }) => [entrant, []]));
for (const game of tournament.games) {
  encounters.get(game.black)?.push([game, "black"]);
  encounters.get(game.white)?.push([game, "white"]);
}

/** @param {Encounter} game */
const roundTitle = ({ round, stage }) => (round == null ? stage ?? "Games" : `Round ${round}`);
/** @type {(game: Encounter, ...children: any[]) => any} */
const gameLink = (game, ...children) =>
  (game.analysis == null ? children : html("a", { href: `#game=${game.analysis + 1}` }, children));
/** @type {(title: string, ...children: any[]) => HTMLElement} */
const section = (title, ...children) => html("section", { id: title.toLowerCase().replace(" ", "-") }, html("h2", {}, title), children);
/** @type {(headings: string[], rows: HTMLElement[], kind: string) => HTMLElement} */
const wideTable = (headings, rows, kind) => html("div", { class: "scroll" }, table(headings, rows, { class: kind }));

function standingsTable() {
  const hasPlayOffs = !tournament.counts_play_offs && tournament.games.some(({ stage }) => stage);
  return section("Standings",
    wideTable(["#", "Player", "Points", "Brightwell", "Discs"], tournament.players.map((player) => row("td", [
      player.place, [player.name, " ", html("small", { class: "about" }, [player.country, player.byes && counted(player.byes, "bye")].filter(Boolean).join(", "))], player.points, player.brightwell ?? "–", player.discs ?? "–",
    ])), "figures"),
    html("p", { class: "about" }, `Ties are broken by the Brightwell quotient: a player's discs, plus ${tournament.coefficient} times the opponents' points.`,
      hasPlayOffs && " The play-offs are not counted here; they are listed after the rounds."));
}

function crosstable() {
  const counted = tournament.games.filter(({ stage }) => !stage || tournament.counts_play_offs);
  const hasRounds = counted.every(({ round }) => round != null);
  /** @type {(entry: [Encounter, Colour]) => HTMLElement} */
  const cell = ([game, colour]) => {
    const isBlack = colour === "black";
    const sign = game.outcome == null ? "" : ["−", "=", "+"][1 + (isBlack ? game.outcome : -game.outcome)];
    const opponent = competitors.get(isBlack ? game.white : game.black);
    return html("div", { title: opponent?.name }, gameLink(game, `${sign}${opponent?.row}`),
      html("small", {}, game.has_colours && (isBlack ? "●" : "○"), game.discs?.[isBlack ? 0 : 1]));
  };
  const own = tournament.players.map(({ entrant }) =>
    encounters.get(entrant)?.filter(([game]) => !game.stage || tournament.counts_play_offs) ?? []);
  const columns = hasRounds ? [...new Set(counted.map(({ round }) => round ?? 0))].sort((a, b) => a - b)
    : Array.from({ length: own.reduce((most, games) => Math.max(most, games.length), 0) }, (_, index) => index + 1);
  return section("Crosstable",
    wideTable(["No.", "Player", ...columns.map(String), "Points"], tournament.players.map((player, index) => row("td", [
      index + 1, player.name,
      ...columns.map((column) => own[index].filter(([game], place) => (hasRounds ? game.round : place + 1) === column).map(cell)),
      player.points,
    ])), "cross"),
    html("p", { class: "about" }, `Each ${hasRounds ? "round" : "game"} has + for a win, − for a loss or = for a draw, and the opponent's number. `,
      "Below are the colour (● Black, ○ White) and the discs."));
}

function rounds() {
  /** @type {Map<string, Encounter[]>} */
  const byTitle = new Map();
  for (const game of tournament.games) byTitle.set(roundTitle(game), [...byTitle.get(roundTitle(game)) ?? [], game]);
  /** @param {Encounter} game */
  const line = (game) => row("td", [
    competitors.get(game.black)?.name,
    gameLink(game, game.discs?.join("-") ?? (game.outcome == null ? "–" : ["0-1", "½-½", "1-0"][game.outcome + 1])),
    competitors.get(game.white)?.name,
  ]);
  return section("Rounds", items.length > 0 && html("p", { class: "about" }, "Click an underlined score to step through the game."),
    html("div", { class: "rounds" }, [...byTitle].map(([title, games]) => html("div", {}, html("h3", {}, title), html("table", {}, games.map(line))))));
}

function accuracy() {
  const rows = tournament.players.flatMap(({ entrant, name }) => {
    const sides = encounters.get(entrant)?.flatMap(([{ analysis }, colour]) => (analysis == null ? [] : [items[analysis].summary[colour]])) ?? [];
    /** @param {(side: any) => number | null} part */
    const total = (part) => sides.reduce((sum, side) => sum + (part(side) ?? 0), 0);
    const moves = total(({ grades }) => GRADES.reduce((sum, grade) => sum + grades[grade], 0));
    return moves ? [{
      name, games: sides.length, loss: total((side) => side.total_loss) / sides.length, endgame: total((side) => side.endgame_loss) / sides.length,
      sound: total(({ grades }) => grades.best + grades.good) / moves, blunders: total(({ grades }) => grades.blunder),
    }] : [];
  }).sort((a, b) => a.loss - b.loss);
  return rows.length > 0 && section("Accuracy",
    wideTable(["Games", "Player", "Discs lost a game", "In the endgame", "Good moves", "Blunders"], rows.map((each) => row("td", [
      each.games, each.name, lossText(each.loss.toFixed(1), false), each.endgame.toFixed(1), `~${percent(each.sound)}`, each.blunders,
    ])), "figures"),
    html("p", { class: "about" }, "A disc lost is one by which best play would have ended better. The endgame is solved exactly; ~ marks an estimate."));
}

function eventTurningPoints() {
  const points = tournament.games.flatMap((game) => {
    const report = game.analysis == null ? null : items[game.analysis];
    const move = report?.moves[report.deciding_move - 1];
    return move?.explanation ? [{ game, report, move }] : [];
  }).sort((a, b) => b.move.loss - a.move.loss).slice(0, MOST_TURNING_POINTS);
  return points.length > 0 && section("Turning points", html("p", { class: "about" }, `The costliest moves that decided a game. ${MARKS_KEY}`),
    html("div", { class: "mistakes" }, points.map(({ game, report, move }) => {
      const earlier = report.moves.slice(0, move.number - 1).map((/** @type {{ move: string }} */ each) => each.move);
      return html("figure", {}, drawMistake(playAll(Position.parse(report.start, report.rules), earlier), move),
        html("figcaption", {}, gameLink(game, `${roundTitle(game)}: ${gameTitle(report)}`),
          html("p", {}, html("b", {}, `Move ${move.number}, ${capital(move.side)}. `), move.explanation)));
    })));
}

const eventSections = [
  standingsTable(), crosstable(), rounds(), accuracy(), eventTurningPoints(),
  tournament.puzzles.length > 0 && section("Puzzles", new PuzzlePlayer(tournament.puzzles, "h3").element,
    html("div", { class: "print-only" }, paperSheet("", tournament.puzzles), paperAnswers([{ puzzles: tournament.puzzles }]))),
].flatMap((part) => part || []);

frontView = () => {
  document.title = tournament.name || "Tournament";
  return [
    html("h1", {}, document.title),
    html("p", { class: "about" }, [tournament.country, tournament.date, counted(tournament.players.length, "player"),
      counted(tournament.games.length, "game")].filter(Boolean).join(" · ")),
    html("div", { class: "jumps screen-only" }, eventSections.map((part) => button(part.firstChild?.textContent ?? "", () => part.scrollIntoView()))),
    ...eventSections,
  ];
};
