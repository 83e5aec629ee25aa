#include "outflank/tournament/publishing/accuracy.hpp"

namespace outflank {

void Accuracy::add(const Performance& game) {
  ++games;
  for (const Grade grade : all_grades) graded_moves += game.count(grade);
  good_moves += game.count(Grade::best) + game.count(Grade::good);
  blunders += game.count(Grade::blunder);
  discs_lost += game.total_loss().value_or(0);
  endgame_discs_lost += game.exact_loss.value_or(0);
}

void EventAccuracy::add(BySide<std::size_t> players, const GameReport& report) {
  for (const Side side : both_sides) {
    if (players[side] >= by_entrant_.size()) by_entrant_.resize(players[side] + 1);
    by_entrant_[players[side]].add(report.performance(side));
  }
}

std::optional<Accuracy> EventAccuracy::of(std::size_t entrant) const {
  if (entrant >= by_entrant_.size() || by_entrant_[entrant].graded_moves == 0) return std::nullopt;
  return by_entrant_[entrant];
}

}  // namespace outflank
