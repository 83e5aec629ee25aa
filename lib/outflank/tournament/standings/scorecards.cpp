#include "outflank/tournament/standings/scorecards.hpp"

#include <algorithm>
#include <set>

#include "outflank/tournament/standings/unlisted_byes.hpp"

namespace outflank {
namespace {

using EntryKind = RoundEntry::Kind;

void enter_games(const EventResults& results, Scorecards& all) {
  for (std::size_t place = 0; place < results.pairings.size(); ++place) {
    const Pairing& game = results.pairings[place];
    const bool is_open = results.open_round && game.round == results.open_round;
    if (!game.is_decided() || is_open || game.players.black == game.players.white) continue;
    for (const Side side : both_sides) {
      Scorecard& card = all.cards[game.players[side]];
      const double points = game.points(side);
      std::optional<double> discs = game.discs(side);
      if (game.is_forfeit && !discs) discs = points * all.bye_score.discs;
      if (game.is_play_off) {
        card.play_offs.add(points, discs);
        card.is_in_play_offs = true;
      } else {
        card.entries.push_back({game.is_forfeit ? EntryKind::forfeit : EntryKind::game, game.round,
                                points, discs, place, game.players[opposite(side)]});
      }
    }
  }
}

/// A round that is paired, but has no result yet, has not begun. So its bye is not given either.
void enter_byes(const EventResults& results, Scorecards& all) {
  std::set<std::optional<int>> waiting;
  for (const Pairing& game : results.pairings) waiting.insert(game.round);
  for (const Pairing& game : results.pairings) {
    if (game.is_decided() || !game.round) waiting.erase(game.round);
  }
  for (std::size_t place = 0; place < results.entrants.size(); ++place) {
    for (const Bye& bye : results.entrants[place].byes) {
      const ByeScore score = bye.score.value_or(all.bye_score);
      if (!waiting.contains(bye.round))
        all.cards[place].entries.push_back({EntryKind::bye, bye.round, score.points, score.discs});
    }
  }
}

void count_rounds(Scorecards& all) {
  std::set<int> numbers;
  bool are_numbered = true;
  for (const Scorecard& card : all.cards) {
    all.most_entries = std::max(all.most_entries, static_cast<int>(card.entries.size()));
    for (const RoundEntry& entry : card.entries) {
      if (entry.round) numbers.insert(*entry.round);
      are_numbered &= entry.round || entry.kind == EntryKind::bye;
    }
  }
  if (are_numbered) all.round_numbers.assign(numbers.begin(), numbers.end());
  all.rounds = std::max(all.most_entries, static_cast<int>(all.round_numbers.size()));
}

void mark_withdrawals(const EventResults& results, Scorecards& all) {
  const int last_round = all.round_numbers.empty() ? 0 : all.round_numbers.back();
  std::vector<bool> is_at_end(all.cards.size(), all.round_numbers.empty());
  for (const Pairing& game : results.pairings) {
    if (game.round < last_round || game.is_play_off) continue;
    for (const Side side : both_sides) is_at_end[game.players[side]] = true;
  }
  for (std::size_t place = 0; place < all.cards.size(); ++place) {
    Scorecard& card = all.cards[place];
    const bool stayed = is_at_end[place] || std::ssize(card.entries) == all.most_entries ||
                        std::ranges::count(card.entries, last_round, &RoundEntry::round) > 0;
    card.has_withdrawn = results.entrants[place].has_withdrawn.value_or(!stayed);
  }
}

}  // namespace

void Totals::add(double more_points, std::optional<double> more_discs) {
  points += more_points;
  discs = discs && more_discs ? std::optional(*discs + *more_discs) : std::nullopt;
}

Totals Scorecard::total() const {
  Totals sum;
  for (const RoundEntry& entry : entries) sum.add(entry.points, entry.discs);
  return sum;
}

int Scorecard::count(RoundEntry::Kind kind) const {
  return static_cast<int>(std::ranges::count(entries, kind, &RoundEntry::kind));
}

Scorecards scorecards_of(const EventResults& results) {
  Scorecards all = {.cards = std::vector<Scorecard>(results.entrants.size()),
                    .bye_score = results.bye_score.value_or(ByeScore())};
  enter_games(results, all);
  enter_byes(results, all);
  count_rounds(all);
  if (!results.bye_score) {
    enter_unlisted_byes(results, all);
    count_rounds(all);
  }
  mark_withdrawals(results, all);
  return all;
}

}  // namespace outflank
