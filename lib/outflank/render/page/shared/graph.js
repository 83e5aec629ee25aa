// Line graphs, over the moves of a game or the games of a season.

import { html, svg } from "outflank/shared/dom.js";

/** @typedef {[x: number, y: number]} Point */

const GRAPH = { width: 480, height: 132, left: 58, right: 12, top: 10, bottom: 18 };

/**
 * Returns the element, and a way to move its cursor.
 * @param {object} graph
 * @param {string} graph.title
 * @param {number} graph.length The x axis runs from 0 to this.
 * @param {[x: number, label: string][]} graph.across The labels of the x axis.
 * @param {[y: number, label: string][]} graph.ticks Those of the y axis, the highest first.
 * @param {[kind: string, points: Point[]][]} graph.series
 * @param {[x: number, y: number, text: string][]} [graph.notes]
 * @param {(x: number) => void} [graph.onPick] Is told of a click.
 */
export function drawGraph({ title, length, across, ticks, series, notes = [], onPick }) {
  const { width, height, left, right, top, bottom } = GRAPH;
  const [low, high] = [ticks[ticks.length - 1][0], ticks[0][0]];
  const stride = (width - left - right) / Math.max(length, 1);
  const x = (/** @type {number} */ place) => left + place * stride;
  const y = (/** @type {number} */ value) => top + ((high - value) / (high - low)) * (height - top - bottom);

  const cursor = svg("line", { class: "cursor", y1: top, y2: height - bottom });
  const onclick = (/** @type {MouseEvent} */ event) => {
    const box = picture.getBoundingClientRect();
    const place = Math.round((((event.clientX - box.left) / box.width) * width - left) / stride);
    onPick?.(Math.max(0, Math.min(length, place)));
  };
  /** @type {SVGElement} */
  const picture = svg(
    "svg",
    { viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": title, onclick, class: onPick && "picks" },
    ticks.map(([value, label]) => [
      svg("line", { class: value === 0 ? "axis" : "grid", x1: left, x2: width - right, y1: y(value), y2: y(value) }),
      svg("text", { class: "tick", x: left - 5, y: y(value) + 3.5 }, label),
    ]),
    across.map(([place, label]) => svg("text", { x: x(place), y: height - 4 }, label)),
    series.map(([kind, points]) =>
      svg("polyline", { class: kind, points: points.map(([at, value]) => `${x(at)},${y(value)}`).join(" ") }),
    ),
    notes.map(([place, value, text]) => [
      svg("circle", { class: "note", cx: x(place), cy: y(value), r: 2.5 }),
      svg("text", { class: "note", x: x(place), y: y(value) + (value > (high + low) / 2 ? 14 : -6) }, text),
    ]),
    onPick && cursor,
  );
  return {
    element: html("figure", { class: "graph" }, html("figcaption", {}, title), picture),
    point: (/** @type {number} */ place) => ["x1", "x2"].forEach((end) => cursor.setAttribute(end, String(x(place)))),
  };
}
