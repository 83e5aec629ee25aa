#include "outflank/play/clock.hpp"

#include <algorithm>

namespace outflank {
namespace {

constexpr int spare_moves = 4;
constexpr double reserve_seconds = 0.3;  // For the delays of a board or a network.
constexpr double least_seconds = 0.02;   // Taken to be left, whatever the clock says.

}  // namespace

std::optional<double> Clock::seconds_left() const {
  if (!seconds_allowed) return std::nullopt;
  return std::max(0.0, *seconds_allowed - seconds_used);
}

void Clock::charge_move(double seconds) {
  seconds_used += seconds;
  if (seconds_allowed) *seconds_allowed += increment;
}

void Clock::limit(Query& query, const Position& position) const {
  if (!seconds_allowed) return;
  const double seconds = *seconds_left() + overtime;
  const double earned = increment + overtime;  // What the next move will have on top.
  // Once a position has been solved, the moves after it take almost no time.
  const int unsolved = position.empty_count() - Budget::quick(position.rules()).exact_empties;
  const double moves_to_go = std::max(unsolved, 0) / 2.0 + spare_moves;
  const double left = std::max({seconds - reserve_seconds, seconds / 2, least_seconds});
  const bool has_choice = position.legal_moves().size() > 1;
  const double share = has_choice ? left / moves_to_go + earned / 2 : least_seconds;
  // Time that is still to be earned allows more of what is left to be used, but never all.
  const double most = left / 2 + 0.4 * std::min(earned, left);
  query.budget.limits.deadline = Limits::in(std::min(2 * share, most));
  // The next depth would take a few times as long as all before it.
  query.is_enough = [enough = Limits{Limits::in(share / 2)}](const SearchResult&) {
    return enough.reached();
  };
}

}  // namespace outflank
