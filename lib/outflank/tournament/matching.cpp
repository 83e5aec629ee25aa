#include "outflank/tournament/matching.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <climits>
#include <set>
#include <tuple>

#include "outflank/records/fields.hpp"
#include "outflank/records/fingerprint.hpp"
#include "outflank/records/replay.hpp"
#include "outflank/records/text/words.hpp"

namespace outflank {
namespace {

// What speaks against a sheet's being a pairing. The seatings with the least are taken first. A
// score that agrees to the disc outweighs a wrong round, or exchanged names.
constexpr int for_illegal_moves = 1;
constexpr int for_unknown_name = 2;
constexpr int for_unknown_discs = 3;
constexpr int for_exchanged_names = 4;
constexpr int for_other_round = 5;
constexpr int for_other_discs = 7;
constexpr int for_other_winner = 8;
constexpr std::size_t most_named = 5;
constexpr std::size_t most_nameless_options = 50;

struct Option {
  Seating seating;
  int against;
  bool has_same_discs;
  bool has_same_round;
};

/// What one sheet says, and the pairings that it could be, the likeliest first.
struct Sheet {
  const Record* record;
  BySide<std::vector<std::size_t>> players;
  Result score;
  bool is_legal;
  std::vector<Option> options;
};

/// By the moves if they reach the end, and otherwise as written.
Result score_of(const Game& game, const Replay& played) {
  const bool is_over = !played.illegal && played.end().is_over();
  const std::optional<DiscCount> discs =
      is_over ? DiscCount::awarded(played.end()) : game.result.discs(Position());
  if (!discs) return {.outcome = game.result.outcome};
  return {discs->black, discs->white, {}, outcome_of(discs->black - discs->white)};
}

int against_score(const Result& written, const Result& official) {
  if (written.black_discs && written.black_discs == official.black_discs) return 0;
  if (written.outcome && official.outcome && written.outcome != official.outcome)
    return for_other_winner;
  return written.black_discs && official.black_discs ? for_other_discs : for_unknown_discs;
}

Option weigh(const Sheet& sheet, const Pairing& pairing, Seating seating) {
  const Result by_names =
      seating.is_exchanged ? with_sides_exchanged(pairing.result) : pairing.result;
  // The names may be in each other's places, whatever the results say of the colours.
  const int straight = against_score(sheet.score, by_names) +
                       (seating.is_exchanged && pairing.has_colours ? for_exchanged_names : 0);
  const int crossed =
      against_score(sheet.score, with_sides_exchanged(by_names)) + for_exchanged_names;
  const std::optional<int> round = round_number(sheet.record->game.round);
  const bool has_both_rounds = round && pairing.round;
  const bool lacks_name = sheet.players.black.empty() || sheet.players.white.empty();
  return {seating,
          std::min(straight, crossed) +
              (has_both_rounds && round != pairing.round ? for_other_round : 0) +
              (lacks_name ? for_unknown_name : 0) + (sheet.is_legal ? 0 : for_illegal_moves),
          against_score(sheet.score, by_names) == 0 || crossed == for_exchanged_names,
          has_both_rounds && round == pairing.round};
}

class Matcher {
public:
  Matcher(const EventResults& results, Roster& roster, const std::vector<Record>& records)
      : results_(results),
        games_of_(results.entrants.size()),
        holders_(results.pairings.size()),
        matches_(records.size()) {
    for (std::size_t i = 0; i < results.pairings.size(); ++i) {
      const Pairing& pairing = results.pairings[i];
      for (const Side side : both_sides) games_of_[pairing.players[side]].emplace_back(i, side);
      if (pairing.result.black_discs)
        by_discs_and_round_.emplace(
            std::pair(*pairing.result.black_discs, pairing.round.value_or(0)), i);
    }
    for (const Record& record : records) {
      const Replay played = replay(record.game);
      Sheet& sheet = sheets_.emplace_back(
          Sheet{&record,
                {roster.candidates(record.game.black), roster.candidates(record.game.white)},
                score_of(record.game, played),
                !record.fault && !played.illegal});
      find_options(sheet);
    }
  }

  std::vector<SheetMatch> match(const std::vector<std::optional<std::size_t>>& decided) {
    for (std::size_t i = 0; i < sheets_.size(); ++i) {
      if (decided[i] && !holders_[*decided[i]]) seat(i, decided_seating(sheets_[i], *decided[i]));
    }
    set_copies_aside();
    std::set<int> levels;
    for (const Sheet& sheet : sheets_) {
      for (const Option& option : sheet.options) levels.insert(option.against);
    }
    for (const int level : levels) {
      // One sheet's place may settle who is meant by another.
      for (bool has_changed = true; has_changed;) {
        has_changed = false;
        for (std::size_t i = 0; i < sheets_.size(); ++i) has_changed |= try_to_seat(i, level);
      }
    }
    for (std::size_t i = 0; i < sheets_.size(); ++i) {
      if (!matches_[i].seating && matches_[i].doubt.empty()) explain(sheets_[i], matches_[i]);
    }
    return std::move(matches_);
  }

private:
  void find_options(Sheet& sheet) const {
    const auto add = [&](Seating seating) {
      sheet.options.push_back(weigh(sheet, results_.pairings[seating.pairing], seating));
    };
    const Side known = sheet.players.black.empty() ? Side::white : Side::black;
    const std::vector<std::size_t>& others = sheet.players[opposite(known)];
    for (const std::size_t player : sheet.players[known]) {
      for (const auto& [pairing, side] : games_of_[player]) {
        const std::size_t opponent = results_.pairings[pairing].players[opposite(side)];
        if (others.empty() || std::ranges::binary_search(others, opponent))
          add({pairing, side != known});
      }
    }
    if (sheet.players[known].empty() && sheet.score.black_discs) {
      const std::optional<int> round = round_number(sheet.record->game.round);
      const int discs = *sheet.score.black_discs;
      const auto end = by_discs_and_round_.upper_bound({discs, round.value_or(INT_MAX)});
      for (auto each = by_discs_and_round_.lower_bound({discs, round.value_or(0)});
           each != end && sheet.options.size() < most_nameless_options; ++each)
        add({each->second, false});
    }
    std::ranges::stable_sort(sheet.options, {}, &Option::against);
  }

  Seating decided_seating(const Sheet& sheet, std::size_t pairing) const {
    const auto option = std::ranges::find(sheet.options, pairing,
                                          [](const Option& each) { return each.seating.pairing; });
    if (option != sheet.options.end()) return option->seating;
    const Pairing& game = results_.pairings[pairing];
    return {pairing, weigh(sheet, game, {pairing, true}).against <
                         weigh(sheet, game, {pairing, false}).against};
  }

  /// Both players may hand in a sheet. The second must not pass for their other game.
  void set_copies_aside() {
    std::map<std::tuple<Fingerprint::Hash, std::vector<std::size_t>, std::vector<std::size_t>,
                        std::optional<int>>,
             const Record*>
        firsts;
    for (std::size_t i = 0; i < sheets_.size(); ++i) {
      Sheet& sheet = sheets_[i];
      const std::optional<Fingerprint::Hash> play = Fingerprint(*sheet.record).play;
      if (!play || sheet.options.empty() || matches_[i].seating) continue;
      const auto [first, is_new] = firsts.try_emplace(
          {*play, sheet.players.black, sheet.players.white, round_number(sheet.record->game.round)},
          sheet.record);
      if (is_new) continue;
      matches_[i].doubt = "it is a copy of " + first->second->origin.text();
      sheet.options.clear();
    }
  }

  std::pair<std::size_t, std::size_t> people_in(const Option& option) const {
    const auto& [black, white] = results_.pairings[option.seating.pairing].players;
    return std::minmax(black, white);
  }

  /// Where the names alone do not tell who played, the score or the round has to, and the other of
  /// those must not point to other people.
  bool is_supported(const Sheet& sheet, const Option& option) const {
    const Game& game = sheet.record->game;
    if (sheet.players.black.empty() && sheet.players.white.empty())
      return game.black.empty() && game.white.empty() && option.has_same_round;
    for (const Side side : both_sides) {
      if (!sheet.players[side].empty()) continue;
      return (option.has_same_discs && option.against < for_exchanged_names) ||
             (game.player(side).empty() && option.has_same_round &&
              option.against < for_other_discs);
    }
    return std::ranges::all_of(sheet.options, [&](const Option& other) {
      const bool is_contested = (other.has_same_discs && !option.has_same_discs) ||
                                (other.has_same_round && !option.has_same_round);
      return people_in(other) == people_in(option) ||
             ((option.has_same_discs || option.has_same_round) && !is_contested);
    });
  }

  bool try_to_seat(std::size_t index, int level) {
    const Sheet& sheet = sheets_[index];
    const Option* best = nullptr;
    if (matches_[index].seating) return false;
    for (const Option& option : sheet.options) {
      if (option.against > (best != nullptr ? best->against : level)) break;
      if (holders_[option.seating.pairing] || !is_supported(sheet, option)) continue;
      if (best != nullptr && people_in(option) != people_in(*best)) return false;
      if (best == nullptr) best = &option;
    }
    if (best == nullptr) return false;
    seat(index, best->seating);
    if (sheet.players.black.empty() || sheet.players.white.empty()) {
      matches_[index].doubt = fmt::format(
          "the sheet was placed by its {}, as it does not name both players in a known way",
          best->has_same_discs ? "score" : "round");
    }
    return true;
  }

  void seat(std::size_t sheet, Seating seating) {
    matches_[sheet].seating = seating;
    holders_[seating.pairing] = sheet;
  }

  void explain(const Sheet& sheet, SheetMatch& match) const {
    std::vector<std::string> reasons;
    for (const Side side : both_sides) {
      const std::string& written = sheet.record->game.player(side);
      if (sheet.players[side].size() == 1) continue;
      std::vector<std::string> people;
      for (const std::size_t place : sheet.players[side])
        people.push_back(results_.entrants[place].label());
      if (people.size() > most_named) people.resize(most_named), people.back() = "others";
      reasons.push_back(written.empty()  ? fmt::format("{} is not named", name(side))
                        : people.empty() ? in_quotes(written) + " is none of the players"
                                         : fmt::format("{} may be {}", in_quotes(written),
                                                       fmt::join(people, " or ")));
    }
    std::vector<std::string> games;
    for (const Option& option : sheet.options) {
      const std::size_t pairing = option.seating.pairing;
      if (holders_[pairing] || games.size() == most_named ||
          std::ranges::count(match.candidates, pairing) != 0)
        continue;
      match.candidates.push_back(pairing);
      games.push_back(results_.describe(results_.pairings[pairing]));
    }
    const bool has_both_names = !sheet.players.black.empty() && !sheet.players.white.empty();
    if (!games.empty()) {
      reasons.push_back(fmt::format("the sheet could be that of {}", fmt::join(games, ", or of ")));
    } else if (has_both_names && sheet.options.empty()) {
      reasons.emplace_back("the results have no game between these two");
    } else if (has_both_names) {
      const std::size_t taken = sheet.options.front().seating.pairing;
      reasons.push_back(fmt::format("{} has a sheet already, {}",
                                    results_.describe(results_.pairings[taken]),
                                    sheets_[holders_[taken].value_or(0)].record->origin.text()));
    }
    match.doubt = fmt::to_string(fmt::join(reasons, "; "));
  }

  const EventResults& results_;
  std::vector<std::vector<std::pair<std::size_t, Side>>> games_of_;  ///< By entrant.
  std::multimap<std::pair<int, int>, std::size_t> by_discs_and_round_;
  std::vector<Sheet> sheets_;
  std::vector<std::optional<std::size_t>> holders_;  ///< The sheet of each pairing.
  std::vector<SheetMatch> matches_;
};

}  // namespace

std::vector<SheetMatch> match_sheets(const EventResults& results, Roster& roster,
                                     const std::vector<Record>& sheets,
                                     const std::vector<std::optional<std::size_t>>& decided) {
  return Matcher(results, roster, sheets).match(decided);
}

}  // namespace outflank
