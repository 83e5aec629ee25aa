// The list of the collection's games.

import { showAlert } from "outflank/live/alert.js";
import { fieldRow, searchForm } from "outflank/live/forms.js";
import { openerForm } from "outflank/live/opener.js";
import { addressOf, goTo, keepAddress, lastAddresses } from "outflank/live/screen.js";
import { action, html, put } from "outflank/shared/dom.js";
import { phrase, say, term } from "outflank/shared/language.js";
import { cardTable } from "outflank/shared/tables.js";
import { gamesText, joined, openingText, playersText } from "outflank/shared/words.js";
import { Failure, ask, download, request, showFailure, transport } from "outflank/transport/requests.js";

/**
 * @typedef {{ id: number, black: string | null, white: string | null, event: string | null, date: string | null, opening: string | null,
 *   variant: string | null, result: string | null, moves: number, under_way: boolean }} ListedGame
 * @typedef {{ total: number, page_size: number, games: ListedGame[] }} GameList
 */

/** @type {(search: Record<string, string>) => boolean} Whether any field of the search is filled in. */
const isNarrowed = (search) => Object.values(search).some(Boolean);

/** @param {ListedGame} game */
const cellsOf = (game) => [
  html("a", { href: addressOf(game.under_way ? "play" : "study", { game: game.id }) }, playersText(game)),
  joined([
    game.under_way && say("under way"),
    game.result ?? say("{n:,} {n:move|moves}", { n: game.moves }),
    game.variant?.replace(/\S+/g, (word) => term("variant", word)),
  ]),
  game.event,
  game.date,
  game.opening && openingText(game.opening),
  game.id,
];

/**
 * @param {GameList} list
 * @param {Record<string, string>} search
 * @param {number} skipped
 */
function listView({ total, page_size: pageSize, games }, search, skipped) {
  if (total === 0)
    return html("p", { class: "count" }, isNarrowed(search) ? say("No game fits.") : say("Your collection has no games yet."));
  /** @type {(label: string, to: number) => HTMLElement | false} */
  const page = (label, to) => to >= 0 && to < total && html("a", { href: addressOf("games", { ...search, skipped: to }) }, label);
  const remove = async () => {
    const question = search.source
      ? phrase(
          "Remove {n:,} {n:game|games} from your collection? Any that you have changed, or also have from another file, will stay.",
        )
      : phrase("Remove {n:,} {n:game|games} from your collection? Any that you have changed or played here will stay.");
    if (!confirm(say(question, { n: total }))) return;
    const done = await ask("remove", { ...search, total });
    if (!done) return;
    delete lastAddresses.study;
    showAlert([say("Removed {n:,} {n:game|games}.", { n: done.removed })]);
    goTo("#games");
  };
  return [
    html(
      "p",
      { class: "count" },
      gamesText(total),
      search.source && [
        " ",
        say("opened from “{file}”", { file: search.source.split("/")[0] }),
        " · ",
        html("a", { href: "#games" }, say("all games")),
      ],
      total > pageSize && [
        " · ",
        say("{first} to {last}, the latest first", { first: skipped + 1, last: skipped + games.length }),
      ],
    ),
    cardTable([say("Black – White"), say("Result"), say("Event"), say("Date"), say("Opening"), say("No.")], games.map(cellsOf), [
      say("No."),
    ]),
    fieldRow(page(say("◀ Later games"), skipped - pageSize), page(say("Earlier games ▶"), skipped + pageSize)),
    fieldRow(
      action(say("Save these as PGN"), "save", () => download(search, "games.pgn")),
      isNarrowed(search) && action(say("Remove these"), "remove", remove),
    ),
  ];
}

/** @param {import("outflank/live/screen.js").Visit} visit */
export function gamesScreen(visit) {
  const {
    address: { skipped: firstSkipped, ...search },
    element,
    signal,
    start,
  } = visit;
  const opener = openerForm(start, false);
  const results = html("div", { class: "results" });
  let latest = 0;

  async function show(skipped = 0) {
    const turn = ++latest;
    keepAddress(visit, addressOf("games", { ...search, skipped }));
    try {
      /** @type {GameList} */
      const list = await request("games", { ...search, skipped }, { signal });
      if (turn === latest) put(results, listView(list, search, skipped));
      if (list.total === 0 && !isNarrowed(search)) opener.setAttribute("open", "");
    } catch (error) {
      // A date that is half typed is no cause for alarm.
      if (error instanceof Failure && !error.isUnreachable) put(results, html("p", { class: "count" }, error.message));
      else if (!signal.aborted) showFailure(error);
    }
  }

  put(
    element,
    opener,
    searchForm(search, ["player", "event", "opening", "since", "until"], "input", () => show()),
    results,
    html("p", { class: "about counts" }, transport.whereKept(start)),
  );
  show(Number(firstSkipped) || 0);
}
