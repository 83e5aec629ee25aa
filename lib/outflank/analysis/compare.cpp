#include "outflank/analysis/compare.hpp"

#include <algorithm>

namespace outflank {
namespace {

/// An expected line runs a little past the search's depth, so that what the evaluation foresaw at
/// the horizon comes to pass. Its last moves are still searched this deep.
constexpr int plies_past_horizon = 2;
constexpr int least_line_depth = 4;

/// A move gets the full depth only if a search this much shorter puts it within the margin of the
/// best.
constexpr int plies_spared = 4;
constexpr Score contender_margin = 5;

Line expected_line(const Position& before, Square move, int depth, Solver& solver) {
  Line line = {move};
  Position position = before.after(move);
  for (int ply = 1; ply < depth + plies_past_horizon && !position.is_over(); ++ply) {
    const int reach = std::max(depth - ply, std::min(depth, least_line_depth));
    line.push_back(solver.estimate(position, reach).move.value());
    position = position.after(line.back());
  }
  return line;
}

}  // namespace

BestPlay BestPlay::find(const Position& position, Solver& solver) {
  const Score score = solver.score(position);
  return {score, solver.first_best_line(position, score)};
}

Comparison compare_exactly(const Position& before, Square move, const BestPlay& next,
                           Solver& solver) {
  const bool moves_again = before.after(move).must_pass();
  const Score value = moves_again ? next.score : -next.score;
  Line played = {move};
  if (moves_again) played.push_back(Move::pass());
  played.insert(played.end(), next.line.begin(), next.line.end());

  const bool has_better = before.legal_moves().size() > 1 && solver.reaches(before, value + 2);
  if (!has_better) return {value, value, true, played, played};
  const Score best_value = solver.score(before, {value + 2, Bounds::widest(before.rules()).upper});
  return {value, best_value, true, played, solver.first_best_line(before, best_value)};
}

std::vector<AssessedMove> estimate_choices(const Position& before, Square played, int depth,
                                           Solver& solver) {
  const auto value_of = [&](Square move, int plies) {
    return -solver.estimate(before.after(move), plies - 1).score;
  };
  const auto sort = [](std::vector<AssessedMove>& moves) {
    std::ranges::stable_sort(moves, std::greater(),
                             [](const AssessedMove& each) { return each.value.score; });
  };
  const int glance = depth > least_line_depth + plies_spared ? depth - plies_spared : depth;
  std::vector<AssessedMove> choices;
  for (const Square move : before.legal_moves())
    choices.push_back({move, {Bounds::widest(before.rules()), value_of(move, glance)}});
  sort(choices);
  if (glance == depth) return choices;

  Score best = Bounds::widest(before.rules()).lower;
  for (auto& [move, value] : choices) {
    if (move != played && value.score < best - contender_margin) continue;
    value.score = value_of(move, depth);
    best = std::max(best, value.score);
  }
  sort(choices);
  return choices;
}

Comparison compare_estimates(const Position& before, Square move,
                             const std::vector<AssessedMove>& choices, int depth, Solver& solver) {
  const Score value = std::ranges::find(choices, move, &AssessedMove::square)->value.score;
  const AssessedMove& best = choices.front();
  const Line played = expected_line(before, move, depth, solver);
  return {value, best.value.score, false, played,
          best.value.score > value ? expected_line(before, best.square, depth, solver) : played};
}

}  // namespace outflank
