#include "outflank/tournament/matching/matching.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>
#include <tuple>

#include "outflank/records/fields/fields.hpp"
#include "outflank/records/fingerprint.hpp"
#include "outflank/records/text/words.hpp"
#include "outflank/tournament/matching/sheet_options.hpp"

namespace outflank {
namespace {

constexpr std::size_t most_named = 5;
/// Fewer sheets with one name of an event may only have a slip in it.
constexpr int least_sheets_of_event = 3;

class Matcher {
public:
  Matcher(const EventResults& results, Roster& roster, const std::vector<Record>& records)
      : results_(results),
        options_(results, roster),
        holders_(results.pairings.size()),
        matches_(records.size()) {
    sheets_.reserve(records.size());
    for (const Record& record : records) sheets_.emplace_back(record, roster);
  }

  std::vector<SheetMatch> match(const std::vector<std::optional<std::size_t>>& decided) {
    for (std::size_t i = 0; i < sheets_.size(); ++i) {
      if (const auto pairing = decided[i]; pairing && !holders_[*pairing])
        seat(i, decided_seating(sheets_[i], *pairing));
    }
    set_other_events_aside();
    set_copies_aside();
    // So no proposal can take the place of a sheet that names its players.
    seat_all(Support::names);
    seat_all(Support::score);
    for (std::size_t i = 0; i < sheets_.size(); ++i) {
      if (is_waiting(i) || matches_[i].rests_on_score) explain(sheets_[i], matches_[i]);
    }
    return std::move(matches_);
  }

private:
  bool is_waiting(std::size_t sheet) const {
    return !matches_[sheet].seating && matches_[sheet].doubt.empty();
  }

  Seating decided_seating(const SheetFacts& sheet, std::size_t pairing) const {
    const auto weight = [&](bool is_exchanged) {
      const Seating seating = {pairing, is_exchanged};
      const auto names_that_fit = std::ranges::count_if(both_sides, [&](Side side) {
        return std::ranges::binary_search(
            sheet.players[side], seating.player_as(side, results_.pairings[pairing].players));
      });
      return std::pair(-names_that_fit, options_.weigh(sheet, seating).against);
    };
    return {pairing, weight(true) < weight(false)};
  }

  /// An archive's name for an event is seldom that in the results, so the sheets themselves have to
  /// show it: it is the name under which most have the players and the score of a pairing. Another
  /// name, under which most have not, is that of another event, at which the same people may have
  /// met.
  void set_other_events_aside() {
    struct Count {
      int sheets = 0;
      int fitting = 0;
    };
    std::map<std::string_view, Count> by_event;
    for (const SheetFacts& sheet : sheets_) {
      if (sheet.record->game.event.empty()) continue;
      Count& count = by_event[sheet.record->game.event];
      if (!sheet.days.overlaps(days_of(results_, {}))) continue;
      ++count.sheets;
      const auto fits = [](const SheetOption& option) { return option.has_same_discs; };
      count.fitting +=
          sheet.has_both_names() && std::ranges::any_of(options_.all(sheet), fits) ? 1 : 0;
    }
    const auto own = std::ranges::max_element(by_event, {},
                                              [](const auto& each) { return each.second.fitting; });
    if (own == by_event.end() || own->second.fitting < least_sheets_of_event) return;
    own_event_ = own->first;
    for (SheetFacts& sheet : sheets_) {
      const std::string& event = sheet.record->game.event;
      const Count count = event.empty() || event == own_event_ ? Count() : by_event[event];
      sheet.is_of_other_event =
          count.sheets >= least_sheets_of_event && 2 * count.fitting < count.sheets;
    }
  }

  /// Both players may hand in a sheet. The second must not pass for their other game.
  void set_copies_aside() {
    using People = std::vector<std::size_t>;
    // For each game, the first sheet of each round, where "" stands for none.
    std::map<std::tuple<Fingerprint::Hash, People, People>, std::map<std::string, const Record*>>
        firsts;
    // A copy that lacks the round gives way to one that has it.
    for (const bool has_round : {true, false}) {
      for (std::size_t i = 0; i < sheets_.size(); ++i) {
        const SheetFacts& sheet = sheets_[i];
        if (sheet.round.has_value() != has_round || matches_[i].seating ||
            sheet.is_of_other_event ||
            std::ranges::all_of(options_.all(sheet), &SheetOption::has_other_date))
          continue;
        const std::optional<Fingerprint::Hash> play = Fingerprint(*sheet.record).play;
        if (!play) continue;
        auto& by_round = firsts[{*play, sheet.players.black, sheet.players.white}];
        const std::string round =
            has_round ? std::to_string(*sheet.round) : field_key(sheet.record->game.round);
        const auto first = round.empty() && !by_round.empty()
                               ? by_round.begin()
                               : by_round.emplace(round, sheet.record).first;
        if (first->second != sheet.record)
          matches_[i].doubt = "it is a copy of " + first->second->origin.text();
      }
    }
  }

  struct Choice {
    SheetOption option;
    Support support;
  };

  /// None if an equally good one is a game of other people.
  std::optional<Choice> best_choice(const SheetFacts& sheet, Support least) {
    const std::vector<SheetOption> free = options_.free(sheet);
    const bool has_namesakes = sheet.players.black.size() > 1 || sheet.players.white.size() > 1;
    const auto rivals = has_namesakes ? options_.all(sheet) : std::vector<SheetOption>();
    std::optional<Choice> best;
    for (const SheetOption& option : free) {
      if (best && option.against > best->option.against) break;
      const Support support = options_.support(sheet, option, rivals);
      if (support < least) continue;
      if (best && option.people != best->option.people) return std::nullopt;
      if (!best) best = {option, support};
    }
    return best;
  }

  /// The sheets with the least against them choose first. One whose pairing has been taken waits
  /// again with its next best, which happens at most once for each weight that there is.
  void seat_all(Support least) {
    std::set<std::pair<int, std::size_t>> queue;
    for (std::size_t i = 0; i < sheets_.size(); ++i) {
      if (is_waiting(i)) queue.emplace(0, i);
    }
    while (!queue.empty()) {
      const auto [against, sheet] = queue.extract(queue.begin()).value();
      const std::optional<Choice> choice = best_choice(sheets_[sheet], least);
      if (!choice) continue;
      if (choice->option.against > against) {
        queue.emplace(choice->option.against, sheet);
        continue;
      }
      seat(sheet, choice->option.seating);
      matches_[sheet].rests_on_score = choice->support == Support::score;
      if (choice->support == Support::names && !sheets_[sheet].has_both_names())
        matches_[sheet].doubt = "the sheet was placed by its round, as it names only one player";
    }
  }

  void seat(std::size_t sheet, Seating seating) {
    matches_[sheet].seating = seating;
    holders_[seating.pairing] = sheet;
    options_.take(seating.pairing);
  }

  std::vector<std::string> doubts_on_names(const SheetFacts& sheet) const {
    std::vector<std::string> doubts;
    for (const Side side : both_sides) {
      const std::string& written = sheet.record->game.player(side);
      if (sheet.players[side].size() == 1) continue;
      std::vector<std::string> people;
      for (const std::size_t place : sheet.players[side])
        people.push_back(results_.entrants[place].label());
      if (people.size() > most_named) {
        people.resize(most_named);
        people.back() = "others";
      }
      doubts.push_back(written.empty()  ? fmt::format("{} is not named", name(side))
                       : people.empty() ? in_quotes(written) + " is none of the players"
                                        : fmt::format("{} may be {}", in_quotes(written),
                                                      fmt::join(people, " or ")));
    }
    return doubts;
  }

  /// Empty unless the sheet's date is against each of its `options`.
  std::string doubt_on_date(const SheetFacts& sheet,
                            const std::vector<SheetOption>& options) const {
    const Pairing none;
    const Pairing& game = options.empty() ? none : results_.pairings[options[0].seating.pairing];
    if (!std::ranges::all_of(options, &SheetOption::has_other_date) ||
        sheet.days.overlaps(days_of(results_, game)))
      return "";
    return fmt::format("the sheet is dated {}, and the results {}", sheet.record->game.date,
                       game.date.empty() ? results_.date : game.date);
  }

  void explain(const SheetFacts& sheet, SheetMatch& match) {
    const std::vector<SheetOption> options = options_.all(sheet);
    std::vector<std::string> reasons = doubts_on_names(sheet);
    const std::string date = doubt_on_date(sheet, options);
    if (!date.empty()) reasons.insert(reasons.begin(), date);
    if (date.empty() && sheet.is_of_other_event) {
      reasons.insert(reasons.begin(),
                     fmt::format("the sheet is of {}, and this event's are of {}",
                                 in_quotes(sheet.record->game.event), in_quotes(own_event_)));
    }
    if (match.seating) match.candidates.push_back(match.seating->pairing);
    std::vector<std::string> games;
    for (const SheetOption& option : options_.free(sheet)) {
      const std::size_t pairing = option.seating.pairing;
      if (games.size() == most_named || std::ranges::count(match.candidates, pairing) != 0)
        continue;
      match.candidates.push_back(pairing);
      games.push_back(results_.describe(results_.pairings[pairing]));
    }
    if (match.seating) {
      reasons.emplace_back("only its score points to this game");
    } else if (!games.empty()) {
      reasons.push_back(fmt::format("the sheet could be that of {}", fmt::join(games, ", or of ")));
    } else if (sheet.has_both_names() && options.empty()) {
      reasons.emplace_back("the results have no game between these two");
    } else if (sheet.has_both_names() && date.empty()) {
      const std::size_t taken = options.front().seating.pairing;
      reasons.push_back(fmt::format("{} has a sheet already, {}",
                                    results_.describe(results_.pairings[taken]),
                                    sheets_[holders_[taken].value_or(0)].record->origin.text()));
    }
    match.doubt = fmt::to_string(fmt::join(reasons, "; "));
  }

  const EventResults& results_;
  SheetOptions options_;
  std::vector<SheetFacts> sheets_;
  std::string own_event_;  ///< As the sheets name it. Empty if they do not show that.
  std::vector<std::optional<std::size_t>> holders_;  ///< The sheet of each pairing.
  std::vector<SheetMatch> matches_;
};

}  // namespace

std::vector<SheetMatch> match_sheets(const EventResults& results, Roster& roster,
                                     const std::vector<Record>& sheets,
                                     const std::vector<std::optional<std::size_t>>& decided) {
  if (sheets.empty()) return {};
  return Matcher(results, roster, sheets).match(decided);
}

}  // namespace outflank
