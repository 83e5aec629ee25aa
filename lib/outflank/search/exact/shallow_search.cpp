#include "outflank/search/exact/shallow_search.hpp"

#include <algorithm>

#include "outflank/search/evaluation/children.hpp"
#include "outflank/search/exact/last_empties.hpp"
#include "outflank/search/exact/tuning.hpp"

OUTFLANK_BEGIN_TARGET
namespace {

std::size_t local_index(Board board) {
  return board.hash() >> (64 - local_table_bits);
}

}  // namespace

ShallowSearch::ShallowSearch(const OrderingWeights& ordering)
    : ordering_(ordering), local_table_(std::size_t{1} << local_table_bits) {}

int ShallowSearch::remembered_move(Board board) const {
  const LocalEntry& entry = local_table_[local_index(board)];
  return entry.board == board ? entry.move : no_square;
}

Score ShallowSearch::search(Board board, Bits moves, Score threshold, int empties) {
  const Bits odd = odd_quadrants(board.empties());
  if (empties >= listed_from) return listed(board, moves, threshold, empties, odd);
  switch (empties) {
    case 0:
      return board.final_score();
    case 1:
      return last_one(board, first_square(board.empties()));
    case 2:
      return last_two(board, nodes_);
    case 3:
      return last_few<3>(board, moves, threshold, odd, nodes_);
    case 4:
      return last_few<4>(board, moves, threshold, odd, nodes_);
    default:
      static_assert(listed_from == 6);
      return last_few<5>(board, moves, threshold, odd, nodes_);
  }
}

inline Score ShallowSearch::child_search(Board board, Bits moves, Score threshold, int empties,
                                         Bits odd) {
  return empties < listed_from ? last_few<listed_from - 1>(board, moves, threshold, odd, nodes_)
                               : listed(board, moves, threshold, empties, odd);
}

Score ShallowSearch::listed(Board board, Bits moves, Score threshold, int empties, Bits odd) {
  ++nodes_;
  if (moves == 0) [[unlikely]] {
    const Bits other_moves = legal_moves(board.after_pass());
    if (other_moves == 0) return board.final_score();
    return -listed(board.after_pass(), other_moves, -threshold, empties, odd);
  }

  LocalEntry& slot = local_table_[local_index(board)];
  LocalEntry known = {board, -max_score, max_score, no_square};
  if (slot.board == board) {
    known = slot;
    if (known.lower > threshold) return known.lower;
    if (known.upper < threshold) return known.upper;
  }
  if (const Score bound = stability_bound(board, threshold, empties); bound < threshold)
    return bound;
  const auto keep = [&](Score bound, int square) {
    (bound > threshold ? known.lower : known.upper) = static_cast<std::int8_t>(bound);
    known.move = static_cast<std::uint8_t>(square);
    slot = known;
    return bound;
  };

  Children children(board, moves, odd, ordering_.by_empties[empties]);
  // Transposition cut: the table may already hold a child that settles the board.
  for (int i = 0; i < children.size() && empties > listed_from; ++i) {
    const LocalEntry& child = local_table_[local_index(children.board(i))];
    if (child.board == children.board(i) && -child.upper > threshold)
      return keep(-child.upper, children.square(i));
  }
  if (empties >= patterns_from && children.size() > 1) children.weigh_patterns(ordering_, empties);
  if (known.move != no_square) children.delay(count(moves & (bit(known.move) - 1)), -0x4000);

  Score best = no_move;
  for (int left = children.size(); left > 0; --left) {
    const int i = children.take_next();
    const int square = children.square(i);
    best = std::max(best, -child_search(children.board(i), children.replies(i), -threshold,
                                        empties - 1, odd ^ quadrants[square]));
    if (best > threshold) return keep(best, square);
  }
  return keep(best, known.move);
}

OUTFLANK_END_TARGET
