#include "outflank/search/exact/shallow_search.hpp"

#include <algorithm>

#include "outflank/search/evaluation/children.hpp"
#include "outflank/search/exact/last_empties.hpp"
#include "outflank/search/exact/stability.hpp"
#include "outflank/search/exact/tuning.hpp"

OUTFLANK_BEGIN_TARGET

void ShallowSearch::set_goal(Goal goal) {
  goal_ = goal;
  ordering_ = &weights_.ordering_for(goal);
  table_.clear();
}

int ShallowSearch::remembered_move(Board board) const {
  const auto known = table_.place_of(board).find();
  return known ? known->move : no_square;
}

Score ShallowSearch::search(Board board, Bits moves, Score threshold, NodeType type) {
  return goal_ == Goal::most_discs ? search_for<Goal::most_discs>(board, moves, threshold, type)
                                   : search_for<Goal::fewest_discs>(board, moves, threshold, type);
}

template <Goal goal>
Score ShallowSearch::search_for(Board board, Bits moves, Score threshold, NodeType type) {
  const Bits odd = odd_quadrants(board.empties());
  static_assert(listed_from == 6);
  switch (count(board.empties())) {
    case 0:
      return board.final_score(goal);
    case 1:
      return last_one<goal>(board, first_square(board.empties()));
    case 2:
      return last_two<goal>(board, nodes_);
    case 3:
      return last_few<goal, 3>(board, moves, threshold, odd, nodes_);
    case 4:
      return last_few<goal, 4>(board, moves, threshold, odd, nodes_);
    case 5:
      return last_few<goal, 5>(board, moves, threshold, odd, nodes_);
    default:
      return type == NodeType::cut ? visit<goal, NodeType::cut>(board, moves, threshold, odd)
                                   : visit<goal, NodeType::all>(board, moves, threshold, odd);
  }
}

template <Goal goal, NodeType type>
[[gnu::noinline]] Score ShallowSearch::visit(Board board, Bits moves, Score threshold, Bits odd) {
  ++nodes_;
  if (moves == 0) [[unlikely]] {
    const Bits other_moves = legal_moves(board.after_pass());
    if (other_moves == 0) return board.final_score(goal);
    return -visit<goal, child_type(type, true)>(board.after_pass(), other_moves, -threshold, odd);
  }

  const LocalTable::Place place = table_.place_of(board);
  int first_move = no_square;
  if (const auto known = place.find()) {
    if (known->answers(threshold)) return known->bound;
    first_move = known->move;
  }
  if (type == NodeType::all) {
    const Score bound = stability_bound(goal, board, threshold, count(board.empties()));
    if (bound < threshold) return bound;
  }

  const Entry found =
      type == NodeType::cut && !std::has_single_bit(moves)
          ? try_cheapest_first<goal>(board, moves, threshold, odd, first_move)
          : try_by_parity<goal, child_type(type, true)>(board, moves, threshold, odd);
  place.store(found);
  return found.bound;
}

/// `type` is that of the children.
template <Goal goal, NodeType type>
[[gnu::always_inline]] inline auto ShallowSearch::try_by_parity(Board board, Bits moves,
                                                                Score threshold, Bits odd)
    -> Entry {
  const bool is_last_tier = count(board.empties()) == listed_from;
  Score best = no_move;
  do {
    const int square = take_by_parity<goal>(moves, odd);
    const Board child = board.after(square, flips(board, square));
    const Bits child_odd = odd ^ quadrants[square];
    best = std::max(
        best, is_last_tier
                  ? -last_few<goal, 5>(child, candidates_of(child), -threshold, child_odd, nodes_)
                  : -visit<goal, type>(child, legal_moves(child), -threshold, child_odd));
    if (best > threshold) return {best, square};
  } while (moves != 0);
  return {best, no_square};
}

template <Goal goal>
[[gnu::always_inline]] inline auto ShallowSearch::try_cheapest_first(Board board, Bits moves,
                                                                     Score threshold, Bits odd,
                                                                     int first_move) -> Entry {
  const int empties = count(board.empties());
  Children children(board, moves, odd, ordering_->by_empties[empties]);
  if (empties > listed_from) {
    // Prefetching for spare lanes costs less than a loop of unknown length.
    for (int i = 0; i < lane_count; ++i) table_.place_of(children.board(i)).prefetch();
  }
  if (empties >= patterns_from) {
    children.weigh_patterns(board, *ordering_);
    // Transposition cut: the table may already hold a child that settles the board.
    for (int i = 0; i < children.size(); ++i) {
      const auto known = table_.place_of(children.board(i)).find();
      if (known && known->move == no_square && -known->bound > threshold)
        return {-known->bound, children.square(i)};
    }
  }
  if (first_move != no_square) children.delay(count(moves & (bit(first_move) - 1)), -0x4000);

  Score best = no_move;
  for (int tried = 0; tried < children.size(); ++tried) {
    const int i = children.take_next();
    const Board child = children.board(i);
    const Bits replies = children.replies(i);
    const Bits child_odd = odd ^ quadrants[children.square(i)];
    const Score bound =
        empties == listed_from ? last_few<goal, 5>(child, replies, -threshold, child_odd, nodes_)
        : tried == 0           ? visit<goal, NodeType::all>(child, replies, -threshold, child_odd)
                               : visit<goal, NodeType::cut>(child, replies, -threshold, child_odd);
    best = std::max(best, -bound);
    if (best > threshold) return {best, children.square(i)};
  }
  return {best, no_square};
}

OUTFLANK_END_TARGET
