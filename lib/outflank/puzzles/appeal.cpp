#include "outflank/puzzles/appeal.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <sstream>

#include "outflank/board/shapes.hpp"
#include "outflank/embed.hpp"
#include "outflank/motifs/detect.hpp"
#include "outflank/motifs/terms.hpp"

OUTFLANK_EMBED(outflank_appeal, "data/appeal.txt");

namespace outflank {
namespace {

/// A move's values by searches of 0, 1, 2 and 4 plies.
using Glances = std::array<Score, 4>;

Glances glances_at(const Position& after, Solver& solver) {
  const auto at = [&](int depth) { return -solver.estimate(after, depth).score; };
  return {at(0), at(1), at(2), at(4)};
}

/// Rises with `discs`, but ever more slowly: to a player, one very bad move looks much like
/// another.
double compressed(int discs) {
  return std::asinh(discs / 4.0);
}
/// From -1 for a clear loss to 1 for a clear win.
double outlook(Score value) {
  return std::tanh(value / 6.0);
}
double amount(SquareSet squares) {
  return std::log1p(squares.size()) - 1;
}
double indicator(bool holds) {
  return holds ? 1 : 0;
}

SquareSet group_around(const Position& position, Square square) {
  for (const SquareSet group : groups_of(position.empties())) {
    if (group.contains(square)) return group;
  }
  return {};
}

double output(const AppealTraits& row, const AppealTraits& traits) {
  return std::inner_product(row.begin(), row.end(), traits.begin(), 0.0);
}

}  // namespace

std::vector<AppealTraits> appeal_traits(const Position& position,
                                        const std::vector<AssessedMove>& moves, Square solution,
                                        Solver& solver) {
  const Rules& rules = position.rules();
  const Score best = std::ranges::find(moves, solution, &AssessedMove::square)->value.score;
  const Glances of_best = glances_at(position.after(solution), solver);
  const SquareSet rim = rules.squares() - interior(rules);
  const SquareSet contested = position.after(Move::pass()).legal_moves();

  std::vector<AppealTraits> all;
  for (const auto& [move, value] : moves) {
    const motifs::Turn turn(position, move);
    const Position& after = turn.after;
    const Glances seen = move == solution ? of_best : glances_at(after, solver);
    const SquareSet flips = position.flips(move);
    const SquareSet group = group_around(position, move);
    const SquareSet replies = after.legal_moves();
    all.push_back({
        1,
        // The position.
        std::log(position.empty_count() / 10.0),
        indicator(position.empty_count() % 2 != 0),
        amount(position.legal_moves()),
        compressed(best),
        // How good the move is, and how good it seems.
        indicator(move == solution),
        compressed(best - value.score),
        outlook(value.score),
        compressed(of_best[0] - seen[0]),
        compressed(of_best[1] - seen[1]),
        compressed(of_best[2] - seen[2]),
        compressed(of_best[3] - seen[3]),
        outlook(seen[0]),
        outlook(seen[1]),
        outlook(seen[2]),
        outlook(seen[3]),
        // Its square.
        indicator(rules.corners().contains(move)),
        indicator(motifs::shows(Idea::x_square, turn)),
        indicator(motifs::shows(Idea::c_square, turn)),
        indicator(rim.contains(move)),
        indicator(motifs::shows(Idea::wedge, turn)),
        indicator(contested.contains(move)),
        indicator(motifs::shows(Idea::odd_region, turn)),
        indicator(group.size() % 2 != 0),
        amount(group),
        indicator((group & contested).empty()),
        // Its flips.
        amount(flips),
        amount(flips & rim),
        amount(motifs::frontier_flips(position, move)),
        compressed(motifs::made_stable(position, move).size()),
        // What it leaves.
        amount(replies),
        amount(motifs::safe_moves(after)),
        amount(replies - contested),
        indicator(replies.empty()),
        indicator((replies & group).empty() && group.size() > 1),
        amount(after.after(Move::pass()).legal_moves()),
        indicator(motifs::shows(Idea::opens_corner, turn)),
        indicator(!motifs::corner_moves(after).empty()),
        indicator(!motifs::corner_moves(after.after(Move::pass())).empty()),
        0,
    });
  }
  return all;
}

const AppealNetwork& AppealNetwork::built_in() {
  static const AppealNetwork network = [] {
    AppealNetwork read;
    std::istringstream numbers{std::string(outflank_appeal())};
    for (AppealTraits& row : read.rows) {
      for (double& weight : row) numbers >> weight;
    }
    return read;
  }();
  return network;
}

std::array<double, AppealNetwork::row_count> AppealNetwork::slopes(
    const AppealTraits& traits) const {
  std::array<double, row_count> all = {1};
  for (std::size_t i = 1; i < row_count; ++i)
    all[i] = indicator(output(rows[i], traits) > 0) * (i <= row_count / 2 ? 1 : -1);
  return all;
}

std::vector<double> AppealNetwork::pick_chances(const std::vector<AppealTraits>& moves) const {
  std::vector<double> chances;
  chances.reserve(moves.size());
  for (const AppealTraits& traits : moves) {
    const auto slope = slopes(traits);
    double appeal = 0;
    for (std::size_t i = 0; i < row_count; ++i) appeal += slope[i] * output(rows[i], traits);
    chances.push_back(std::exp(appeal));
  }
  const double total = std::accumulate(chances.begin(), chances.end(), 0.0);
  for (double& chance : chances) chance /= total;
  return chances;
}

}  // namespace outflank
