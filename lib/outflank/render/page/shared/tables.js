// Tables, and two ways to fit them to a narrow screen.

import { elements, html } from "outflank/shared/dom.js";

/**
 * @typedef {import("outflank/shared/dom.js").Attributes} Attributes
 * @typedef {import("outflank/shared/dom.js").Content} Content
 */

/** @type {(cells: Content[], attributes?: Attributes) => HTMLElement} */
export const row = (cells, attributes = {}) => html("tr", attributes, elements("td", cells));
/** @type {(headings: string[], rows: HTMLElement[], attributes?: Attributes) => HTMLElement} */
export const table = (headings, rows, attributes = {}) =>
  html("table", attributes, html("thead", {}, html("tr", {}, elements("th", headings))), html("tbody", {}, rows));

/** @param {HTMLElement} wide It scrolls sideways in this box, so that the page as a whole does not. */
export const scrollBox = (wide) => html("div", { class: "scroll" }, wide);

/**
 * A table of games, which a narrow screen shows as cards.
 * @param {string[]} headings
 * @param {Content[][]} rows The first cell of each is its title.
 * @param {string[]} labelled The columns whose cells make no sense without their heading.
 */
export function cardTable(headings, rows, labelled) {
  /** @type {(cell: Content, column: number) => HTMLElement} */
  const labelledCell = (cell, column) =>
    html("td", { "data-label": labelled.includes(headings[column]) && headings[column] }, cell);
  const cards = rows.map((cells) => html("tr", {}, cells.map(labelledCell)));
  return table(headings, cards, { class: "cards" });
}
