#include "outflank/openings/move_values.hpp"

#include <algorithm>
#include <cmath>

#include "outflank/board/sides.hpp"
#include "outflank/records/replay.hpp"
#include "outflank/search/estimator.hpp"

namespace outflank {
namespace {

/// For a move that the book lacks, in a position that it has. It takes a hundredth of a second, and
/// comes near enough to the book's own depth for the values to be compared.
constexpr int depth_beside_book = 22;
constexpr int depth_outside_book = 18;

/// A drawn move loses at most this much, which is less than the book's error. Each `loss_scale` of
/// loss makes it e times less likely.
constexpr double most_drawn_loss = 1;
constexpr double loss_scale = 0.5;

}  // namespace

std::vector<ValuedLine> value_moves(const Position& position, SquareSet wanted, const Book& book,
                                    Solver& solver) {
  const std::vector<BookMove> known = book.moves(position);
  if (known.empty()) {
    Budget budget = Budget::quick(position.rules());
    if (Book::exists_for(position.rules())) budget.depth = depth_outside_book;
    return solver.search(position, {.budget = budget, .required_moves = wanted}).moves;
  }
  std::vector<ValuedLine> values;
  SquareSet missing = wanted;
  for (const BookMove& move : known) {
    if (!values.empty() && !wanted.contains(move.square)) continue;
    Line line = book.main_line(position.after(move.square));
    line.insert(line.begin(), move.square);
    values.push_back(estimated(position.rules(), move.value, book_error, std::move(line)));
    missing = missing - SquareSet{move.square};
  }
  if (missing.empty()) return values;
  const Query query = {.budget = {depth_beside_book},
                       .best_moves = Query::all_moves,
                       .excluded_moves = position.legal_moves() - missing};
  for (const ValuedLine& found : solver.search(position, query).moves) {
    // The book has looked deeper, and found none of these better than its own.
    const double value = std::min(found.valuation.estimate, known.front().value);
    values.push_back(estimated(position.rules(), value, found.valuation.error, found.line));
  }
  std::ranges::stable_sort(values, std::greater(),
                           [](const ValuedLine& each) { return each.valuation.estimate; });
  return values;
}

const ValuedLine& line_from(const std::vector<ValuedLine>& values, Square move) {
  const auto found = std::ranges::find(values, Move(move),
                                       [](const ValuedLine& each) { return each.line.front(); });
  return values.at(found - values.begin());
}

std::optional<double> value_for_black(const Line& moves, const Book& book) {
  const Replay played = replay(Position(), moves);
  const Position& before = played.positions.at(played.length() - 1);
  for (const BookMove& move : book.moves(before)) {
    if (move.square == played.moves.back()) return sign_of(before.side()) * move.value;
  }
  return std::nullopt;
}

std::optional<BookMove> draw_book_move(const Position& position, const Book& book, Random& random) {
  const std::vector<BookMove> known = book.moves(position);
  if (known.empty()) return std::nullopt;

  for (;;) {
    const BookMove& move = known[random.below(static_cast<int>(known.size()))];
    const double loss = known.front().value - move.value;
    if (loss <= most_drawn_loss && random.fraction() < std::exp(-loss / loss_scale)) return move;
  }
}

}  // namespace outflank
