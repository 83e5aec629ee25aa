// A player's habits over many games.

const [habits] = items;
const percent = (share) => (share == null ? "–" : `${Math.round(100 * share)}%`);
const leakText = ({ loss_per_game: loss, exact }) => lossText(loss?.toFixed(1), exact);
const recordText = ({ wins, draws, losses }) => `${wins} won, ${draws} drawn, ${losses} lost`;
const conceptName = ({ kind }) => kind ?? "no single concept";

/** Each row is a label, the parts of its bar as [class, length], and the figure in words. */
function plot(title, rows) {
  const lengthOf = (parts) => parts.reduce((sum, [, length]) => sum + length, 0);
  const longest = Math.max(1, ...rows.map(([, parts]) => lengthOf(parts)));
  return rows.length > 0 && html("figure", {}, html("h2", {}, title), html("div", { class: "plot" },
    rows.map(([label, parts, figure]) => [
      html("span", {}, label),
      html("span", { class: "bar" },
        parts.map(([kind, length]) => length > 0 && html("i", { class: kind, style: `width: ${(100 * length) / longest}%` }))),
      html("span", { class: "about" }, figure),
    ])));
}

const lossBar = (loss, exact) => [[exact ? "exact" : "estimated", loss ?? 0]];
const leakRow = ([label, leak]) => [capital(label), lossBar(leak.loss_per_game, leak.exact), leakText(leak)];
const resultRow = (label, results) => [
  label, ["wins", "draws", "losses"].map((kind) => [kind, results[kind]]), `${percent(results.score)} of ${results.games}`,
];

function examples(title, lapses) {
  return lapses.count > 0 && [html("h3", {}, title), html("ul", {}, lapses.examples.map((example) => html("li", {},
    example.explanation, html("small", { class: "about" },
      `${example.black ?? "?"} – ${example.white ?? "?"}, move ${example.number} (${example.file}, game ${example.game})`))))];
}

document.title = habits.player;
put(main,
  html("h1", {}, habits.player),
  html("p", { class: "about" }, `${counted(habits.games, "game")}: ${recordText(habits)}. Striped bars and ~ mark estimates.`),
  html("div", { class: "plots" },
    plot("Discs lost a game, by phase", Object.entries(habits.phases).map(leakRow)),
    plot("Discs lost a game, by colour", Object.entries(habits.colours).map(leakRow)),
    plot("Results (solid: won, grey: drawn, hollow: lost)", [
      ...Object.entries(habits.colours).map(([side, results]) => resultRow(`All as ${capital(side)}`, results)),
      ...habits.openings.map((results) => resultRow(`${results.opening}, ${capital(results.side)}`, results)),
    ]),
    plot("Discs lost in mistakes, by concept", habits.concepts.map((lapses) =>
      [conceptName(lapses), lossBar(lapses.loss, lapses.exact), `${lossText(lapses.loss, lapses.exact)} in ${lapses.count}`]))),
  html("h2", {}, "The costliest mistakes"),
  examples(`Proved wins thrown away: ${habits.wins_thrown_away.count}`, habits.wins_thrown_away),
  habits.concepts.map((lapses) => examples(capital(conceptName(lapses)), lapses)),
  html("h2", {}, "To practise the results that were thrown away"),
  html("pre", {}, habits.command));
