#include "outflank/search/general/estimate.hpp"

#include <algorithm>
#include <cmath>
#include <map>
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

/// How `evaluate` relates to the final score. It is fitted to solved positions with 1 to 14
/// empties, on 6x6 and 10x10.
struct Calibration {
  double scale;
  double error_per_width;  ///< The error of an estimate, in discs, for each column of the board.
};
constexpr Calibration calibration_for(Goal goal) {
  return goal == Goal::most_discs ? Calibration{1.1, 1.7} : Calibration{0.5, 1.1};
}

/// In tenths of a disc. As the board fills, the count of discs takes over from `evaluate`.
int expected_score(const Position& position, SquareSet moves) {
  const Goal goal = position.rules().goal;
  const int lead = position.player().size() - position.opponent().size();
  const double counted = tenths * (goal == Goal::most_discs ? lead : -lead);
  const double judged = calibration_for(goal).scale * evaluate(position, moves);
  const int widest = tenths * (position.rules().square_count() - 1);
  const double value = std::lerp(judged, counted, 2.0 / (position.empty_count() + 2));
  return std::clamp(static_cast<int>(std::lround(value)), -widest, widest);
}

ValuedLine valued(const Position& position, int value, Line line) {
  const Rules& rules = position.rules();
  return estimated(rules, value / double{tenths},
                   calibration_for(rules.goal).error_per_width * rules.size, std::move(line));
}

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

ValuedLine evaluate(const Position& position) {
  return valued(position, expected_score(position, position.legal_moves()), {});
}

AlphaBeta::AlphaBeta(const Position& position, const Query& query, std::uint64_t& nodes)
    : position_(position), query_(query), nodes_(nodes) {}

void AlphaBeta::search(int depth) {
  std::multimap<int, Line, std::greater<>> ranked;
  for (const Square move : in_order(position_, depth)) {
    if (!query_.candidates(position_).contains(move)) continue;
    const bool is_wanted =
        std::ssize(ranked) < query_.best_moves || query_.required_moves.contains(move);
    const int floor =
        is_wanted ? -infinity : std::next(ranked.begin(), query_.best_moves - 1)->first;
    Line line;
    const int value = -value_of(position_.after(move), depth - 1, -infinity, -floor, &line);
    line.insert(line.begin(), move);
    if (value > floor) ranked.emplace(value, std::move(line));
  }
  moves_.clear();
  for (const auto& [value, line] : ranked) {
    if (std::ssize(moves_) < query_.best_moves ||
        query_.required_moves.contains(line.front().square()))
      moves_.push_back(valued(position_, value, line));
  }
}

Score AlphaBeta::score(int depth) {
  const int value = value_of(position_, depth, -infinity, infinity, nullptr);
  return static_cast<Score>(std::lround(value / double{tenths}));
}

int AlphaBeta::value_of(const Position& position, int depth, int alpha, int beta, Line* line) {
  ++nodes_;
  const SquareSet moves = position.legal_moves();
  if (moves.empty() && position.is_over()) return tenths * position.final_score();
  if (depth == 0 && !moves.empty()) return expected_score(position, moves);
  if (depth > 3 && query_.budget.limits.reached()) throw Interrupted();

  int best = -infinity;
  const auto try_move = [&](Move move, int plies) {
    Line rest;
    const int floor = std::max(alpha, best);
    const int value =
        -value_of(position.after(move), plies, -beta, -floor, line != nullptr ? &rest : nullptr);
    if (line != nullptr && depth > 0 && value > floor && value < beta) {
      *line = std::move(rest);
      line->insert(line->begin(), move);
    }
    best = std::max(best, value);
  };
  if (moves.empty()) try_move(Move::pass(), depth);
  for (const Square move : in_order(position, depth)) {
    if (best < beta) try_move(move, depth - 1);
  }
  return best;
}

std::vector<Square> AlphaBeta::in_order(const Position& position, int depth) {
  std::vector<std::pair<int, Square>> keyed;
  for (const Square move : position.legal_moves()) {
    keyed.emplace_back(
        depth > 1 ? value_of(position.after(move), depth / 5, -infinity, infinity, nullptr) : 0,
        move);
  }
  std::ranges::sort(keyed);
  std::vector<Square> squares;
  squares.reserve(keyed.size());
  for (const auto& [key, move] : keyed) squares.push_back(move);
  return squares;
}

}  // namespace outflank::general
