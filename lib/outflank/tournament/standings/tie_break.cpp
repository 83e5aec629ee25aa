#include "outflank/tournament/standings/tie_break.hpp"

#include <algorithm>
#include <cmath>

namespace outflank {
namespace {

/// PAPP offers this coefficient from that many rounds on, and 0 for fewer.
constexpr double papp_coefficient = 6;
constexpr int papp_long_event = 8;

double discs_over(int rounds) {
  return static_cast<double>(event_discs) / std::max(rounds, 1);
}

}  // namespace

std::optional<double> TieBreakRule::of(std::size_t entrant, const Scorecards& all,
                                       const std::vector<Totals>& totals) const {
  if (coefficient == 0) return totals[entrant].discs;
  const Scorecard& card = all.cards[entrant];
  int self_draws = is_flipthediscs ? 0 : all.rounds - static_cast<int>(card.entries.size());
  Totals counted;  // The opponents' points, and the player's own discs.
  for (const RoundEntry& entry : card.entries) {
    if (entry.kind == RoundEntry::Kind::game && !all.cards[entry.opponent].has_withdrawn) {
      counted.add(totals[entry.opponent].points, entry.discs);
    } else if (!(is_flipthediscs && card.has_withdrawn && entry.kind == RoundEntry::Kind::bye)) {
      ++self_draws;
    }
  }
  counted.add(self_draws * totals[entrant].points, self_draws * event_discs / 2.0);
  if (!counted.discs) return std::nullopt;
  // Rounding also keeps equal quotients equal under a coefficient such as 6.4.
  const double unit = is_flipthediscs ? 1 : 1e6;
  return std::round((*counted.discs + coefficient * counted.points) * unit) / unit;
}

TieBreakRule default_tie_break(const Scorecards& all) {
  return {std::round(discs_over(all.most_entries))};
}

std::vector<TieBreakRule> usual_tie_breaks(PairingProgram program, const Scorecards& all) {
  const double exact = discs_over(all.rounds);
  std::vector<TieBreakRule> rules;
  if (program == PairingProgram::flipthedisc) {
    rules = {{exact, true}, {std::round(exact)}};
  } else if (program == PairingProgram::papp && all.rounds >= papp_long_event) {
    rules = {{papp_coefficient}};
  }
  for (const double coefficient : {0.0, std::round(exact), papp_coefficient, std::floor(exact)})
    rules.push_back({coefficient});
  return rules;
}

}  // namespace outflank
