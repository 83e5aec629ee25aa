#include "outflank/tournament/standings/unlisted_byes.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <set>

namespace outflank {
namespace {

/// No event of more rounds has byes. The limit keeps the work in step with the size of the file.
constexpr int most_rounds_with_byes = 128;
/// The discs of a bye that are met with in real events, the most frequent first.
constexpr std::array<double, 5> usual_bye_discs = {40, 32, 33, 64, 0};

/// What the table gives a player beyond the games.
struct Surplus {
  std::size_t entrant;
  int byes;
  std::optional<double> discs;
};

struct TableReading {
  bool has_play_offs;
  ByeScore bye_score;
  std::vector<Surplus> surpluses;  ///< Of the players whose points it explains.

  bool explains_discs(const Surplus& surplus) const {
    return surplus.discs == surplus.byes * bye_score.discs;
  }
  std::ptrdiff_t agreement() const {
    return std::ssize(surpluses) +
           std::ranges::count_if(surpluses, [&](const auto& each) { return explains_discs(each); });
  }
};

/// Where rounds are not numbered, an odd number of players who have all played as many games may
/// each have sat out one more.
int rounds_with_byes(const Scorecards& all) {
  const bool is_odd_round_robin = all.round_numbers.empty() && all.cards.size() % 2 == 1 &&
                                  std::ranges::all_of(all.cards, [&](const Scorecard& card) {
                                    return std::ssize(card.entries) == all.rounds;
                                  });
  return all.rounds + (is_odd_round_robin ? 1 : 0);
}

/// An unusual number has to show in two byes, or any slip in the table would pass for it.
double likeliest_bye_discs(const std::vector<Surplus>& surpluses, double otherwise) {
  std::map<double, int> votes;
  for (const auto& [entrant, byes, discs] : surpluses) {
    if (byes > 0 && discs && *discs >= 0 && *discs <= byes * event_discs) ++votes[*discs / byes];
  }
  std::pair<int, double> best = {0, otherwise};
  for (const auto& [discs, count] : votes) {
    const bool is_usual = std::ranges::count(usual_bye_discs, discs) > 0;
    if ((is_usual || count > 1) && count + (discs == otherwise ? 1 : 0) > best.first)
      best = {count, discs};
  }
  return best.second;
}

TableReading read_table_as(const EventResults& results, const Scorecards& all, bool has_play_offs,
                           double bye_points) {
  // Points without a game may be those of a line that could not be read. Only discs can tell.
  const bool is_whole = std::ranges::none_of(results.problems, &LineProblem::is_fault);
  const int rounds = all.rounds <= most_rounds_with_byes ? rounds_with_byes(all) : 0;
  TableReading reading = {has_play_offs};
  for (const TableLine& line : results.table) {
    if (line.has_games_in_doubt) continue;
    const Scorecard& card = all.cards[line.entrant];
    Totals played = card.total();
    if (has_play_offs) played.add(card.play_offs.points, card.play_offs.discs);
    const double byes = (line.points - played.points) / bye_points;
    const std::optional<double> discs =
        line.discs && played.discs ? std::optional(*line.discs - *played.discs) : std::nullopt;
    const bool has_room = byes <= static_cast<double>(rounds - std::ssize(card.entries));
    if (byes == 0 || (byes > 0 && byes == std::round(byes) && has_room && (is_whole || discs)))
      reading.surpluses.push_back({line.entrant, static_cast<int>(byes), discs});
  }
  const bool is_half = bye_points < 1 || results.program == PairingProgram::flipthedisc;
  reading.bye_score = {
      bye_points,
      likeliest_bye_discs(reading.surpluses, is_half ? event_discs / 2.0 : ByeScore().discs)};
  if (!is_whole) {
    std::erase_if(reading.surpluses, [&](const Surplus& each) {
      return each.byes > 0 && !reading.explains_discs(each);
    });
  }
  return reading;
}

/// A player with a bye for every missed round leaves no doubt. As a round has one bye at most, such
/// players often settle the rounds of the others.
void place_byes(std::vector<Surplus> waiting, Scorecards& all) {
  std::erase_if(waiting, [](const Surplus& each) { return each.byes == 0; });
  for (const Surplus& each : waiting) {
    Scorecard& card = all.cards[each.entrant];
    card.possible_byes = all.round_numbers;
    for (const RoundEntry& entry : card.entries) std::erase(card.possible_byes, entry.round);
  }
  std::set<int> taken;
  const auto enter = [&](Scorecard& card, std::optional<int> round) {
    card.entries.push_back(
        {RoundEntry::Kind::bye, round, all.bye_score.points, all.bye_score.discs});
  };
  const auto settle = [&](const Surplus& each) {
    Scorecard& card = all.cards[each.entrant];
    std::vector<int> free = card.possible_byes;
    std::erase_if(free, [&](int round) { return taken.contains(round); });
    if (std::ssize(free) >= each.byes) card.possible_byes = free;
    if (std::ssize(card.possible_byes) != each.byes) return false;
    for (const int round : std::exchange(card.possible_byes, {})) {
      enter(card, round);
      taken.insert(round);
    }
    return true;
  };
  for (std::size_t known = SIZE_MAX; known != taken.size();) {
    known = taken.size();
    std::erase_if(waiting, settle);
  }
  for (const Surplus& each : waiting) {
    for (int bye = 0; bye < each.byes; ++bye) enter(all.cards[each.entrant], std::nullopt);
  }
}

}  // namespace

void enter_unlisted_byes(const EventResults& results, Scorecards& all) {
  std::vector<TableReading> readings;
  for (const bool has_play_offs : {false, true}) {
    for (const double bye_points : {1.0, 0.5})
      readings.push_back(read_table_as(results, all, has_play_offs, bye_points));
  }
  const TableReading& best = *std::ranges::max_element(readings, {}, &TableReading::agreement);
  all.table_has_play_offs = best.has_play_offs;
  all.bye_score = best.bye_score;
  place_byes(best.surpluses, all);
}

}  // namespace outflank
