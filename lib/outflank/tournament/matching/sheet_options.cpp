#include "outflank/tournament/matching/sheet_options.hpp"

#include <algorithm>
#include <tuple>

#include "outflank/records/fields/fields.hpp"
#include "outflank/records/replay.hpp"
#include "outflank/tournament/standings/stages.hpp"

namespace outflank {
namespace {

// What speaks against a sheet's being a pairing. A score that agrees to the disc outweighs a wrong
// round, or exchanged names.
constexpr int for_illegal_moves = 1;
constexpr int for_other_words_for_stage = 1;
constexpr int for_unknown_name = 2;
constexpr int for_unknown_discs = 3;
constexpr int for_exchanged_names = 4;
constexpr int for_other_round = 5;
constexpr int for_other_discs = 7;
constexpr int for_other_winner = 8;

/// A name that fits more people than this is looked up as anybody's.
constexpr std::size_t most_namesakes = 12;

int against_score(const Result& written, const Result& official) {
  if (written.black_discs && written.black_discs == official.black_discs) return 0;
  if (written.outcome && official.outcome && written.outcome != official.outcome)
    return for_other_winner;
  return written.black_discs && official.black_discs ? for_other_discs : for_unknown_discs;
}

std::vector<std::optional<std::size_t>> to_look_up(const std::vector<std::size_t>& players) {
  if (players.empty() || players.size() > most_namesakes) return {std::nullopt};
  return {players.begin(), players.end()};
}

bool fits_names(const SheetFacts& sheet, const Pairing& pairing, Seating seating) {
  return std::ranges::all_of(both_sides, [&](Side side) {
    return sheet.players[side].empty() ||
           std::ranges::binary_search(sheet.players[side],
                                      seating.player_as(side, pairing.players));
  });
}

}  // namespace

SheetFacts::SheetFacts(const Record& sheet, Roster& roster)
    : record(&sheet),
      players{roster.candidates(sheet.game.black), roster.candidates(sheet.game.white)},
      round(numbered_round(sheet.game.round)),
      days(days_meant(sheet.game.date)),
      score{.outcome = sheet.game.result.outcome} {
  const Replay played = replay(sheet.game);
  is_legal = !sheet.fault && !played.illegal;
  const bool is_over = !played.illegal && played.end().is_over();
  if (const std::optional<DiscCount> discs =
          is_over ? DiscCount::awarded(played.end()) : sheet.game.result.discs(Position()))
    score = {discs->black, discs->white, {}, outcome_of(discs->black - discs->white)};
}

SheetOptions::SheetOptions(const EventResults& results, const Roster& roster)
    : results_(results), roster_(roster), index_(results.pairings) {
  days_.reserve(results.pairings.size());
  for (const Pairing& pairing : results.pairings) days_.push_back(days_of(results, pairing));
}

SheetOption SheetOptions::weigh(const SheetFacts& sheet, Seating seating) const {
  const Pairing& pairing = results_.pairings[seating.pairing];
  const Result by_names =
      seating.is_exchanged ? with_sides_exchanged(pairing.result) : pairing.result;
  // The names may be in each other's places, whatever the results say of the colours.
  const int straight = against_score(sheet.score, by_names);
  const int crossed = against_score(sheet.score, with_sides_exchanged(by_names));
  const bool has_both_rounds = sheet.round && pairing.round;
  int against =
      std::min(straight + (seating.is_exchanged && pairing.has_colours ? for_exchanged_names : 0),
               crossed + for_exchanged_names);
  if (pairing.is_forfeit) against += for_other_winner;
  if (has_both_rounds && sheet.round != pairing.round) against += for_other_round;
  if (const std::string& stage = sheet.record->game.round;
      !sheet.round && names_a_play_off(stage) && field_key(stage) != field_key(pairing.stage))
    against += pairing.stage.empty() ? for_other_round : for_other_words_for_stage;
  if (!sheet.has_both_names()) against += for_unknown_name;
  if (!sheet.is_legal) against += for_illegal_moves;
  return {.seating = seating,
          .against = against,
          .has_same_discs = straight == 0 || crossed == 0,
          .has_same_round = has_both_rounds && sheet.round == pairing.round,
          .has_other_date = !sheet.days.overlaps(days_[seating.pairing]),
          .people = std::minmax(pairing.players.black, pairing.players.white)};
}

std::vector<SheetOption> SheetOptions::find(const SheetFacts& sheet, bool only_free) {
  std::vector<SheetOption> options;
  const auto look_up = [&](BySide<std::optional<std::size_t>> players, bool is_exchanged) {
    for (const PairingIndex::Shelf shelf : index_.shelves(players, sheet.round, sheet.score)) {
      for (const std::size_t pairing :
           only_free ? index_.first_free_of(shelf) : index_.first_of(shelf)) {
        if (fits_names(sheet, results_.pairings[pairing], {pairing, is_exchanged}))
          options.push_back(weigh(sheet, {pairing, is_exchanged}));
      }
    }
  };
  for (const auto black : to_look_up(sheet.players.black)) {
    for (const auto white : to_look_up(sheet.players.white)) {
      look_up({black, white}, false);
      if (!sheet.has_no_name()) look_up({white, black}, true);
    }
  }
  std::erase_if(options, [&](const SheetOption& option) {
    if (sheet.has_both_names()) return false;
    const bool has_same_score = option.has_same_discs && option.against < for_exchanged_names;
    return option.has_other_date || (sheet.has_no_name() && !has_same_score);
  });
  const auto order = [](const SheetOption& option) {
    return std::tuple(option.against, option.seating.pairing, option.seating.is_exchanged);
  };
  std::ranges::sort(options, {}, order);
  const auto is_same = [&](const auto& a, const auto& b) { return order(a) == order(b); };
  options.erase(std::unique(options.begin(), options.end(), is_same), options.end());
  return options;
}

Support SheetOptions::support_by_one_name(const SheetFacts& sheet,
                                          const SheetOption& option) const {
  const Side unknown = sheet.players.black.empty() ? Side::black : Side::white;
  const std::string& written = sheet.record->game.player(unknown);
  if (written.empty() && option.has_same_round && option.against < for_other_discs)
    return sheet.players[opposite(unknown)].size() == 1 ? Support::names : Support::score;
  const Pairing& pairing = results_.pairings[option.seating.pairing];
  return option.has_same_discs && option.against < for_exchanged_names &&
                 !roster_.rules_out(written, option.seating.player_as(unknown, pairing.players))
             ? Support::score
             : Support::none;
}

Support SheetOptions::support(const SheetFacts& sheet, const SheetOption& option,
                              const std::vector<SheetOption>& rivals) const {
  const Game& game = sheet.record->game;
  if (option.has_other_date || sheet.is_of_other_event) return Support::none;
  if (sheet.has_no_name()) {
    return game.black.empty() && game.white.empty() && option.has_same_round ? Support::score
                                                                             : Support::none;
  }
  if (!sheet.has_both_names()) return support_by_one_name(sheet, option);
  // Where the names fit other people too, the round or the score has to tell, and the other of
  // those two must not point to them.
  Support found = Support::names;
  for (const SheetOption& rival : rivals) {
    if (rival.people == option.people || rival.has_other_date) continue;
    if ((!option.has_same_discs && (rival.has_same_discs || !option.has_same_round)) ||
        (rival.has_same_round && !option.has_same_round))
      return Support::none;
    if (!option.has_same_round || rival.has_same_round) found = Support::score;
  }
  return found;
}

}  // namespace outflank
