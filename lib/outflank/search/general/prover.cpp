#include "outflank/search/general/prover.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "outflank/search/general/estimate.hpp"

namespace outflank::general {
namespace {

/// With fewer empties, the table and the ordering cost more than they save.
constexpr int ordered_from = 6;
constexpr int evaluated_from = 8;
constexpr int look_ahead_from = 13;
constexpr int clock_from = 10;
constexpr std::size_t most_entries = std::size_t{1} << 18;
constexpr Score no_move = -max_squares - 1;

/// The empty squares with no other beside them. The last move in a region tends to be a good one.
SquareSet lone_squares(SquareSet empties) {
  return empties - empties.shifted(1) - empties.shifted(-1) - empties.shifted(Square::stride) -
         empties.shifted(-Square::stride);
}

}  // namespace

Prover::Prover(std::size_t most_table_bytes)
    : table_size_(std::bit_floor(
          std::clamp<std::size_t>(most_table_bytes / sizeof(Entry), 1024, most_entries))) {}

Score Prover::prove(const Position& position, Score threshold, const Limits& limits) {
  table_.resize(table_size_);
  return search(position, threshold, position.empty_count(), limits);
}

Score Prover::estimate(const Position& position, int depth, const Limits& limits) {
  const Query query = {.budget = {.limits = limits}};
  return AlphaBeta(position, query, nodes_).score(depth);
}

void Prover::guess(const Position& position, Bounds /*window*/, const Limits& limits,
                   const std::function<void(Score)>& report) {
  report(estimate(position, std::clamp(position.empty_count() - 10, 0, 6) & ~1, limits) / 2 * 2);
}

std::optional<Square> Prover::remembered_move(const Position& position) const {
  if (table_.empty() || table_[index_of(position)].position != position) return std::nullopt;
  return table_[index_of(position)].move;
}

Score Prover::search(const Position& position, Score threshold, int empties, const Limits& limits) {
  if (empties < ordered_from) return search_near_end(position, threshold);
  ++nodes_;
  if (empties >= clock_from && limits.reached()) throw Interrupted();
  Entry& slot = table_[index_of(position)];
  Entry known = slot.position == position ? slot : Entry{position};
  if (known.lower > threshold) return known.lower;
  if (known.upper < threshold) return known.upper;
  const SquareSet moves = position.legal_moves();
  if (moves.empty())
    return position.is_over() ? position.final_score()
                              : -search(position.after(Move::pass()), -threshold, empties, limits);

  // A key above a square's index, so that sorting the keys sorts the moves.
  std::array<int, max_squares> keys;  // Only `count` are read.
  int count = 0;
  const bool has_choice = moves.size() > 1;
  for (const Square move : moves) {
    const int key = !has_choice || move == known.move
                        ? INT16_MIN
                        : order_key(position.after(move), move, empties, limits);
    keys[count++] = key * 256 + move.index();
  }
  std::sort(keys.begin(), keys.begin() + count);

  Score best = no_move;
  for (int i = 0; i < count && best < threshold; ++i) {
    const Square move = Square::from_index(keys[i] & 255);
    best = std::max(best, -search(position.after(move), -threshold, empties - 1, limits));
    if (best > threshold) known.move = move;
  }
  (best > threshold ? known.lower : known.upper) = static_cast<std::int8_t>(best);
  slot = known;
  return best;
}

Score Prover::search_near_end(const Position& position, Score threshold, bool has_passed) {
  ++nodes_;
  const SquareSet empties = position.empties();
  if (empties.empty()) return position.final_score();
  const SquareSet corners = position.rules().corners();
  const SquareSet promising = position.rules().goal == Goal::most_discs
                                  ? lone_squares(empties) | (empties & corners)
                                  : empties - corners;
  Score best = no_move;
  for (const SquareSet squares : {promising, empties - promising}) {
    for (const Square square : squares) {
      if (const auto child = position.try_move(square))
        best = std::max(best, -search_near_end(*child, -threshold));
      if (best > threshold) return best;
    }
  }
  if (best != no_move) return best;
  return has_passed ? position.final_score()
                    : -search_near_end(position.after(Move::pass()), -threshold, true);
}

/// The least goes first: few replies make a small proof, and a good move makes one at all.
int Prover::order_key(const Position& child, Square move, int empties, const Limits& limits) {
  const SquareSet replies = child.legal_moves();
  const int key = 2 * tenths * replies.size();
  if (empties >= look_ahead_from && !replies.empty())
    return key + tenths * estimate(child, (empties - look_ahead_from) / 4 + 1, limits);
  if (empties >= evaluated_from) return key + evaluate(child, replies);
  const SquareSet corners = child.rules().corners();
  const int corner_lead = (replies & corners).size() - (corners.contains(move) ? 2 : 0);
  return key + 2 * tenths * (child.rules().goal == Goal::most_discs ? corner_lead : -corner_lead);
}

std::size_t Prover::index_of(const Position& position) const {
  return std::hash<Position>()(position) & (table_size_ - 1);
}

}  // namespace outflank::general
