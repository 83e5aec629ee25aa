#include "outflank/search/general/estimate.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "outflank/board/shapes.hpp"
#include "outflank/search/prover.hpp"

namespace outflank::general {
namespace {

constexpr int infinity = tenths * max_squares + 1;

/// What a lead of one counts, in tenths of a disc.
struct Worth {
  int corner;
  int x_square;  ///< Beside an empty corner, like the next.
  int c_square;
  int edge;
  int frontier;
  int mobility;   ///< For having all the moves, and the opponent none.
  int last_disc;  ///< Discs count for little until the board is nearly full.
};
constexpr Worth most_discs_worth = {70, -35, -10, 3, -3, 220, 5};
constexpr Worth fewest_discs_worth = {-70, 10, 0, -9, -2, 160, -8};

class AlphaBeta {
public:
  AlphaBeta(const Limits& limits, std::uint64_t& nodes) : limits_(limits), nodes_(nodes) {}

  int search(const Position& position, int depth, int alpha, int beta,
             std::optional<Move>* best_move = nullptr) {
    ++nodes_;
    const SquareSet moves = position.legal_moves();
    if (moves.empty()) {
      return position.is_over() ? tenths * position.final_score()
                                : -search(position.after(Move::pass()), depth, -beta, -alpha);
    }
    if (depth == 0) return evaluate(position, moves);
    if (depth > 3 && limits_.reached()) throw Interrupted();

    std::vector<std::pair<int, Square>> in_order;
    in_order.reserve(moves.size());
    for (const Square move : moves)
      in_order.emplace_back(
          depth > 1 ? search(position.after(move), depth / 5, -infinity, infinity) : 0, move);
    std::ranges::sort(in_order);
    int best = -infinity;
    for (const auto& [key, move] : in_order) {
      const int value = -search(position.after(move), depth - 1, -beta, -std::max(alpha, best));
      if (value > best && best_move != nullptr) *best_move = move;
      if ((best = std::max(best, value)) >= beta) break;
    }
    return best;
  }

private:
  const Limits& limits_;
  std::uint64_t& nodes_;
};

}  // namespace

int evaluate(const Position& position, SquareSet moves) {
  const Rules& rules = position.rules();
  const bool is_anti = rules.goal == Goal::fewest_discs;
  const Worth& worth = is_anti ? fewest_discs_worth : most_discs_worth;
  const auto lead_on = [&](SquareSet squares) {
    return (position.player() & squares).size() - (position.opponent() & squares).size();
  };
  const SquareSet corners = rules.corners();
  const SquareSet open_corners = corners & position.empties();
  const SquareSet near_corners = around(open_corners, rules);
  const SquareSet inner = interior(rules);
  // Under anti, a corner is no move to be glad of.
  const SquareSet shunned = is_anti ? corners : SquareSet();
  const int own = (moves - shunned).size();
  const int opposing = (position.after(Move::pass()).legal_moves() - shunned).size();
  const int filled = rules.square_count() - position.empty_count();
  const int value = worth.corner * lead_on(corners) +
                    worth.x_square * lead_on(near_corners & inner) +
                    worth.c_square * lead_on(near_corners - inner) +
                    worth.edge * lead_on(rules.squares() - inner) +
                    worth.frontier * lead_on(around(position.empties(), rules)) +
                    worth.mobility * (own - opposing) / (own + opposing + 2) +
                    worth.last_disc * lead_on(rules.squares()) * filled * filled /
                        (rules.square_count() * rules.square_count());
  const int widest = tenths * (rules.square_count() - 1);
  return std::clamp(value * rules.size / 8, -widest, widest);
}

Estimate estimate(const Position& position, int depth, const Limits& limits, std::uint64_t& nodes) {
  Estimate found;
  try {
    // Only a search that may be stopped needs the shorter ones to fall back on.
    const bool may_stop = limits.stop != nullptr || limits.deadline;
    for (int reach = may_stop && depth > 3 ? 2 + depth % 2 : depth; reach <= depth; reach += 2) {
      std::optional<Move> move;
      const int value =
          AlphaBeta(limits, nodes).search(position, reach, -infinity, infinity, &move);
      found = {static_cast<Score>(std::lround(value / double{tenths})), move, reach};
    }
  } catch (const Interrupted&) {
    // The last depth that was finished stands.
  }
  return found;
}

}  // namespace outflank::general
