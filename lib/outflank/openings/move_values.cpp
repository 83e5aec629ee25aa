#include "outflank/openings/move_values.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "outflank/board/symmetry.hpp"
#include "outflank/records/replay.hpp"
#include "outflank/search/estimator.hpp"
#include "outflank/search/midgame/estimate_error.hpp"

namespace outflank {
namespace {

constexpr int depth_outside_book = 18;

/// A drawn move loses at most this much, which is less than the book's error. Each `loss_scale` of
/// loss makes it e times less likely.
constexpr double most_drawn_loss = 1;
constexpr double loss_scale = 0.5;

/// The error of the book's value for `position`, given that of its best move. The second-best move
/// may be the better one in truth, and is taken to be as doubtful as a search from here.
double error_with_rival(const Position& position, double error, const Book& book) {
  const std::vector<BookMove> known = book.moves(position);
  const SquareSet best = with_mirror_moves(position, {known.front().square});
  const auto rival = std::ranges::find_if(
      known, [&](const BookMove& move) { return !best.contains(move.square); });
  if (rival == known.end()) return error;
  const int depth = std::ranges::min(known, {}, &BookMove::depth).depth;
  const Valuation other = {rival->value,
                           tuned::stored_estimate_error(position, rival->value, depth)};
  // Searches of related positions tend to err alike, so a rival never makes a value surer.
  return std::max(error, error_of_greater({known.front().value, error}, other));
}

}  // namespace

ValuedLine book_value(const Position& position, const BookMove& move, const Book& book) {
  Line line = joined({move.square}, book.main_line(position.after(move.square)));
  const Replay played = replay(position, line);
  const Position& last = played.positions.at(played.length() - 1);
  const int search_depth = std::max(move.depth - (played.length() - 1), 1);
  double error = tuned::stored_estimate_error(last, move.value, search_depth);
  for (int number = played.length() - 1; number > 0; --number)
    error = error_with_rival(played.positions[number], error, book);
  return estimated(position.rules(), move.value, error, std::move(line));
}

BookOutlook outlook_of(const Valuation& value) {
  if (std::abs(value.estimate) < 1) return BookOutlook::drawn;  // Scores are even.
  const Outcome promised = prospect(value);
  if (promised == Outcome::draw) return BookOutlook::unclear;
  return promised == Outcome::win ? BookOutlook::wins : BookOutlook::loses;
}

std::string_view name(BookOutlook outlook) {
  constexpr std::array<std::string_view, 4> words = {"loses", "unclear", "drawn", "wins"};
  return words.at(static_cast<std::size_t>(outlook));
}

std::vector<ValuedLine> value_moves(const Position& position, SquareSet wanted, const Book& book,
                                    Solver& solver, const Budget& beside_book) {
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
    values.push_back(book_value(position, move, book));
    missing = missing - SquareSet{move.square};
  }
  if (missing.empty()) return values;
  const Query query = {.budget = beside_book,
                       .best_moves = Query::all_moves,
                       .excluded_moves = position.legal_moves() - missing};
  const SearchResult searched = solver.search(position, query);
  if (searched.interrupted) return {};
  for (const ValuedLine& found : searched.moves) {
    // The book has looked deeper, and found none of these better than its own.
    const double value = std::min(found.valuation.estimate, known.front().value);
    values.push_back(estimated(position.rules(), value, found.valuation.error, found.line));
  }
  sort_best_first(values);
  return values;
}

std::optional<Valuation> value_for_black(const Line& moves, const Book& book) {
  const Replay played = replay(Position(), moves);
  const Position& before = played.positions.at(played.length() - 1);
  for (const BookMove& move : book.moves(before)) {
    if (move.square != played.moves.back()) continue;
    const Valuation value = book_value(before, move, book).valuation;
    return before.side() == Side::black ? value : -value;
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
