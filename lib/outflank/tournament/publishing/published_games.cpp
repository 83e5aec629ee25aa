#include "outflank/tournament/publishing/published_games.hpp"

#include <fmt/format.h>

#include <utility>

#include "outflank/records/fields/dates.hpp"
#include "outflank/records/replay.hpp"
#include "outflank/records/result_check.hpp"
#include "outflank/records/text/words.hpp"
#include "outflank/tournament/matching/days.hpp"
#include "outflank/validate/repairs/repair.hpp"

namespace outflank {
namespace {

Game official_game(const EventResults& results, const Pairing& pairing, const EventGame& game) {
  Game official = repaired(game.under_official_result(), game.preferred_repair());
  for (const Side side : both_sides) {
    const Entrant& player = results.entrants[game.players[side]];
    if (!player.name.empty() || official.player(side).empty() || is_digits(official.player(side)))
      official.player(side) = player.label();
  }
  if (!results.name.empty()) official.event = results.name;
  // The results may give only the first of several days, or no certain day at all.
  const std::string& first_day = pairing.date.empty() ? results.date : pairing.date;
  const std::string own_day = iso_date(official.date);
  const bool says_more = is_whole_date(own_day) &&
                         days_meant(official.date).overlaps(days_of(results, pairing)) &&
                         (!is_whole_date(iso_date(first_day)) || own_day > iso_date(first_day));
  if (!first_day.empty() && !says_more) official.date = first_day;
  if (!pairing.when().empty())
    official.round = pairing.round ? std::to_string(*pairing.round) : pairing.stage;
  const Position end = replay(official).end();
  const auto note = [&](std::string_view label, const Result& result) {
    const std::string words = fmt::format("{}: {}", label, result.describe(end.rules()));
    if (!contains(official.comment, words)) append_part(official.comment, " ", words);
  };
  // Under the official winner, a resignation or a loss on time would be the other player's.
  const Result& written = game.sheet.value().game.result;
  if (written.ending != Ending::unstated && written.outcome && game.official.outcome &&
      written.outcome != game.official.outcome) {
    note("Official result", std::exchange(official.result, written));
    return official;
  }
  if (!end.is_over()) return official;
  if (!game.official.black_discs && game.official.has_score() && is_contradicted(written, end))
    note("Result as written", written);
  if (is_contradicted(official.result, end))
    note("Official result", std::exchange(official.result, {}));
  if (const DiscCount discs = DiscCount::awarded(end); official.result.allows(discs, end.rules()))
    official.result = {discs.black, discs.white};
  return official;
}

}  // namespace

Guesses guesses_in_format(std::string_view format) {
  return is_one_of(format, "pgn sgf sgf-edax ggf csv json") ? Guesses::marked : Guesses::left_out;
}

std::vector<PublishedGame> published_games(const EventResults& results, const CrossCheck& check,
                                           Guesses guesses) {
  std::vector<PublishedGame> all;
  for (const EventGame& game : check.games) {
    const bool is_sound = game.status == SheetStatus::ok ||
                          game.status == SheetStatus::score_differs ||
                          game.status == SheetStatus::colours_swapped;
    const bool is_usable = guesses == Guesses::marked
                               ? is_sound || game.preferred_repair() != nullptr
                               : is_sound && !game.has_guessed_moves();
    if (!game.pairing || !game.sheet || !is_usable) continue;
    all.push_back(
        {*game.pairing,
         {game.sheet->origin, official_game(results, results.pairings[*game.pairing], game)}});
  }
  return all;
}

}  // namespace outflank
