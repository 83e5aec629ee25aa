#include "outflank/search/midgame/root_search.hpp"

#include <algorithm>

#include "outflank/search/kernels/kernels.hpp"
#include "outflank/search/midgame/tuning.hpp"

namespace outflank::tuned {

RootSearch::RootSearch(Midgame& midgame, Board board, Bits moves) : midgame_(midgame) {
  candidates_.reserve(count(moves));
  for (; moves != 0; moves &= moves - 1) {
    const int square = first_square(moves);
    candidates_.push_back({square, board.after(square, portable::flips(board, square))});
  }
  iterate(1, {.best = max_score});
}

void RootSearch::iterate(int depth, Wanted wanted) {
  const auto first = candidates_.begin();
  for (auto move = first; move != candidates_.end(); ++move) {
    const Value guess = move->value;
    if (move - first < wanted.best || (wanted.required & bit(move->square)) != 0) {
      find_value(*move, depth, guess, -infinity);
    } else {
      const Value floor = first[wanted.best - 1].value;
      const Value bound = -midgame_.scout(move->child, depth - 1, -floor);
      if (bound > floor) {
        find_value(*move, depth, bound, floor);
      } else {
        *move = {move->square, move->child, bound, depth};
      }
    }
    // The moves searched at this depth stay sorted, ahead of the rest. Bounds keep their order.
    if (move->is_bound) continue;
    const auto place = std::find_if(first, move, [&](const Candidate& other) {
      return other.is_bound || other.value < move->value;
    });
    std::rotate(place, move, move + 1);
  }
}

/// Aspiration: a narrow window around the guess is widened until it holds the value.
void RootSearch::find_value(Candidate& candidate, int depth, Value guess, Value floor) {
  Value half_width = depth > 1 ? midgame::aspiration : 2 * infinity;
  Value alpha = std::max(guess - half_width, floor);
  Value beta = std::min(guess + half_width, infinity);
  for (Variation replies;; half_width *= 2) {
    const Value value = -midgame_.search(candidate.child, depth - 1, -beta, -alpha, replies);
    if (value >= beta) {
      beta = std::min(value + half_width, infinity);
    } else if (value <= alpha && value > floor) {
      alpha = std::max(value - half_width, floor);
    } else {
      candidate = {candidate.square, candidate.child, value, depth, value <= floor, replies};
      return;
    }
  }
}

}  // namespace outflank::tuned
