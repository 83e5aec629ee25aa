// Graphs over the moves of a game.

const GRAPH = { width: 480, height: 132, left: 58, right: 12, top: 10, bottom: 18 };

/**
 * Each of `series` is a class and points [move, value]; `ticks` are [value, label]; `notes` are
 * [move, value, text]. A click reports its move. Returns the element, and a way to move its cursor.
 */
function drawGraph({ title, moves, ticks, series, notes = [], onPick }) {
  const { width, height, left, right, top, bottom } = GRAPH;
  const [low, high] = [ticks.at(-1)[0], ticks[0][0]];
  const stride = (width - left - right) / Math.max(moves, 1);
  const x = (move) => left + move * stride;
  const y = (value) => top + ((high - value) / (high - low)) * (height - top - bottom);

  const cursor = svg("line", { class: "cursor", y1: top, y2: height - bottom });
  const pick = (event) => {
    const box = event.currentTarget.getBoundingClientRect();
    const move = Math.round((((event.clientX - box.left) / box.width) * width - left) / stride);
    onPick(Math.max(0, Math.min(moves, move)));
  };
  const tens = [...Array(Math.floor(moves / 10)).keys()].map((i) => 10 * (i + 1));
  const picture = svg("svg", { viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": title, onclick: pick },
    ticks.map(([value, label]) => [
      svg("line", { class: value === 0 ? "axis" : "grid", x1: left, x2: width - right, y1: y(value), y2: y(value) }),
      svg("text", { class: "tick", x: left - 5, y: y(value) + 3.5 }, label),
    ]),
    tens.map((move) => svg("text", { x: x(move), y: height - 4 }, String(move))),
    series.map(([kind, points]) =>
      svg("polyline", { class: kind, points: points.map(([move, value]) => `${x(move)},${y(value)}`).join(" ") })),
    notes.map(([move, value, text]) => [
      svg("circle", { class: "note", cx: x(move), cy: y(value), r: 2.5 }),
      svg("text", { class: "note", x: x(move), y: y(value) + (value > (high + low) / 2 ? 14 : -6) }, text),
    ]),
    cursor);
  return {
    element: html("figure", { class: "graph" }, html("figcaption", {}, title), picture),
    point: (move) => ["x1", "x2"].forEach((end) => cursor.setAttribute(end, x(move))),
  };
}

/** @type {Record<string, string>} */
const MARKS = { inaccuracy: "?!", mistake: "?", blunder: "??" };

function valueGraph(moves, onPick) {
  const searched = moves.filter((move) => move.value != null);
  const forBlack = (move) => [move.number, move.side === "black" ? move.value : -move.value];
  const reach = Math.ceil(Math.max(8, ...searched.map((move) => Math.abs(move.value))) / 8) * 8;
  const estimated = searched.filter((move) => !move.exact).length;
  return drawGraph({
    title: "Lead in discs (dashed: estimated, solid: exact)",
    moves: moves.length,
    ticks: [[reach, `Black +${reach}`], [reach / 2, `+${reach / 2}`], [0, "0"], [-reach / 2, `+${reach / 2}`],
      [-reach, `White +${reach}`]],
    series: [["dashed", searched.slice(0, estimated + 1).map(forBlack)], ["solid", searched.slice(estimated).map(forBlack)]],
    notes: searched.filter((move) => ["mistake", "blunder"].includes(move.grade))
      .map((move) => [...forBlack(move), MARKS[move.grade]]),
    onPick,
  });
}

function mobilityGraph(moves, onPick) {
  const most = Math.ceil(Math.max(4, ...moves.map((move) => move.mobility)) / 4) * 4;
  const of = (side) => moves.filter((move) => move.side === side).map((move) => [move.number, move.mobility]);
  return drawGraph({
    title: "Legal moves at each turn (solid: Black, dotted: White)",
    moves: moves.length,
    ticks: [most, most / 2, 0].map((value) => [value, String(value)]),
    series: [["solid", of("black")], ["dotted", of("white")]],
    onPick,
  });
}
