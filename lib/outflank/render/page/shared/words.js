// Numbers and names as the pages write them.

import { say, term } from "outflank/shared/language.js";

/** @param {string} word */
export const capital = (word) => word[0].toUpperCase() + word.slice(1);
/** @type {(loss: number | string | null | undefined, exact: boolean) => string} */
export const lossText = (loss, exact) => (loss == null ? "–" : (exact ? "" : "~") + loss);
/** @type {(score: number | string, exact?: boolean) => string} */
export const scoreText = (score, exact = true) => (exact ? "" : "~") + (Number(score) > 0 ? "+" : "") + score;
/** To a tenth of a disc, and never "-0.0". @param {number} value */
export const estimateText = (value) => scoreText((Math.round(10 * value) / 10 + 0).toFixed(1), false);
/** @param {number} n */
export const gamesText = (n) => say("{n:,} {n:game|games}", { n });
/** @param {string} side */
export const sideText = (side) => (side === "black" ? say("Black") : say("White"));
/** @param {string} name In English, as the items have it. */
export const openingText = (name) => term("opening", name);
/** @type {(parts: any[], separator?: string) => string} Joins those that are not empty. */
export const joined = (parts, separator = say(", ")) => parts.filter(Boolean).join(separator);
/** Between sentences. Some scripts have nothing there. */
export const SPACE = say("{sentence} {next}", { sentence: "", next: "" });
/** @type {(...sentences: any[]) => string} Joins those that are not empty. */
export const paragraph = (...sentences) => joined(sentences, SPACE);

/** @typedef {{ games: number, wins: number, draws: number, losses: number, score: number | null }} Results */
/** @param {number | null} share */
export const percent = (share) => (share == null ? "–" : `${Math.round(100 * share)}%`);
/** @type {(results: Results, which?: string) => string} A sentence, which starts with `which` games they are. */
export const recordText = ({ games, wins, draws, losses }, which = gamesText(games)) =>
  say("{games}: {won:,} won, {drawn:,} drawn, {lost:,} lost.", { games: which, won: wins, drawn: draws, lost: losses });

/** @param {{ black?: string | null, white?: string | null }} game */
export const playersText = ({ black, white }) => `${black || say("Black")} – ${white || say("White")}`;
/** @param {import("outflank/shared/position.js").Rules} rules Empty for the standard ones. */
export const rulesText = ({ size, anti, free_opening: isFree }) =>
  joined([size !== 8 && `${size}×${size}`, anti && say("anti: fewest discs win"), isFree && say("free opening")]);
