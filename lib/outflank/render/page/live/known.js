// What is known of a position: its opening, the book's values, and the games of the index.

import { button, elements, faintNote, html } from "outflank/shared/dom.js";
import { say, term } from "outflank/shared/language.js";
import { row, table } from "outflank/shared/tables.js";
import { estimateText, joined, openingText, percent, playersText } from "outflank/shared/words.js";

/**
 * @typedef {import("outflank/shared/words.js").Results} Results
 * @typedef {{ opening: string | null, moves: Record<string, { value: number }>,
 *   archive?: Results & { moves: Record<string, Results>, examples: Example[] } }} KnownPlay
 * @typedef {{ black: string, white: string, event: string, date: string, result: string }} Example
 */

const MOST_KNOWN_MOVES = 6;

/**
 * @param {KnownPlay} known
 * @param {(square: string) => void} onPlay
 * @param {(place: number) => void} onOpen Is told which of the examples was chosen.
 */
export function drawKnownPlay({ opening, moves, archive }, onPlay, onOpen) {
  const squares = [
    ...new Set([
      ...Object.keys(archive?.moves ?? {}).slice(0, MOST_KNOWN_MOVES),
      ...Object.keys(moves).slice(0, MOST_KNOWN_MOVES),
    ]),
  ];
  const rows = squares.map((square) =>
    row([
      button(square, () => onPlay(square), { "data-key": `known ${square}` }),
      moves[square] ? estimateText(moves[square].value) : "–",
      ...(archive
        ? [archive.moves[square]?.games.toLocaleString("en") ?? "–", percent(archive.moves[square]?.score ?? null)]
        : []),
    ]),
  );
  const examples = (archive?.examples ?? []).map((game, index) =>
    button(joined([playersText(game), game.result, game.event, game.date]), () => onOpen(index), {
      "data-key": `example ${index}`,
    }),
  );
  return [
    opening && html("h2", {}, say("Opening: {name}", { name: openingText(opening) })),
    rows.length > 0 &&
      table([say("Move"), say("Book value"), ...(archive ? [say("Games"), term("column", "Points")] : [])], rows),
    archive && faintNote(say("The index has {n:,} {n:game|games} with this position.", { n: archive.games })),
    html("ul", { class: "examples" }, elements("li", examples)),
  ];
}
