// Numbers and names as the pages write them.

/** @param {string} word */
export const capital = (word) => word[0].toUpperCase() + word.slice(1);
/** @type {(loss: number | string | null | undefined, exact: boolean) => string} */
export const lossText = (loss, exact) => (loss == null ? "–" : (exact ? "" : "~") + loss);
/** @type {(score: number | string, exact?: boolean) => string} */
export const scoreText = (score, exact = true) => (exact ? "" : "~") + (Number(score) > 0 ? "+" : "") + score;
/** @type {(number: number, noun: string) => string} */
export const counted = (number, noun) => `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
/** @type {(parts: any[], separator?: string) => string} Joins those that are not empty. */
export const joined = (parts, separator = ", ") => parts.filter(Boolean).join(separator);

/** @typedef {{ games: number, wins: number, draws: number, losses: number, score: number | null }} Results */
/** @param {number | null} share */
export const percent = (share) => (share == null ? "–" : `${Math.round(100 * share)}%`);
/** @param {Results} results */
export const recordText = ({ wins, draws, losses }) =>
  `${wins.toLocaleString("en")} won, ${draws.toLocaleString("en")} drawn, ${losses.toLocaleString("en")} lost`;

/** @param {{ black?: string | null, white?: string | null }} game */
export const playersText = ({ black, white }) => `${black || "Black"} – ${white || "White"}`;
/** @param {import("outflank/shared/position.js").Rules} rules Empty for the standard ones. */
export const rulesText = ({ size, anti, free_opening: isFree }) =>
  joined([size !== 8 && `${size}×${size}`, anti && "anti: fewest discs win", isFree && "free opening"]);
