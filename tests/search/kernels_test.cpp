// Compiled once for each instruction set.

#include <string>

#include "outflank/board/stability.hpp"
#include "outflank/search/cpu.hpp"
#include "outflank/search/evaluation/children.hpp"
#include "outflank/search/evaluation/network.hpp"
#include "outflank/search/exact/last_empties.hpp"
#include "support/catch.hpp"
#include "support/naive_board.hpp"
#include "support/plain_network.hpp"
#include "support/samples.hpp"

OUTFLANK_BEGIN_TARGET

/// Whether one of `discs` can be flipped within so many moves, even if a side may pass at will.
bool can_flip_any(Board board, Bits discs, int moves) {
  if (moves == 0 || discs == 0) return false;
  for (const Board turn : {board, board.after_pass()}) {
    for (Bits left = legal_moves(turn); left != 0; left &= left - 1) {
      const int square = first_square(left);
      const Bits flipped = flips(turn, square);
      if ((flipped & discs) != 0 || can_flip_any(turn.after(square, flipped), discs, moves - 1))
        return true;
    }
  }
  return false;
}

/// The name of the first kernel that disagrees with the array board, if any.
const char* find_wrong_kernel(const Position& position) {
  const test::NaiveBoard naive(position);
  const Board board = to_board(position);
  const Bits moves = legal_moves(board);
  if (moves != to_bits(naive.legal_moves())) return "legal_moves";
  const Bits stable = ~winnable_squares(board);
  if ((to_bits(stable_discs(position, opposite(position.side()))) & ~stable) != 0)
    return "stability finds too few discs";
  if (can_flip_any(board, stable, 3)) return "stability finds too many discs";
  for (Bits left = board.empties(); left != 0; left &= left - 1) {
    const int square = first_square(left);
    if (flips(board, square) != to_bits(naive.flips(to_square(square)))) return "flips";
  }
  if (position.empty_count() == 1 &&
      last_one<Goal::most_discs>(board, first_square(board.empties())) != naive.score())
    return "last_one";
  if (moves == 0) return "";

  const Weights weights = built_in_weights();
  if (evaluate(*weights.network, board, moves) !=
      test::evaluate_plainly(*weights.network, position))
    return "the network";
  if (evaluate(*weights.anti_network, board, moves) !=
      test::evaluate_plainly(*weights.anti_network, position))
    return "the network for anti";

  // With a weight on the replies alone, the children must come fastest first.
  OrderingWeights::Level by_replies{};
  by_replies.traits[Trait::replies] = 1;
  Children children(board, moves, 0, by_replies);
  Bits seen = 0;
  for (int left = children.size(), fewest = 0; left > 0; --left) {
    const int i = children.take_next();
    const Position child = position.after(to_square(children.square(i)));
    if (children.board(i) != to_board(child)) return "play_in_lanes";
    if (children.replies(i) != to_bits(child.legal_moves())) return "replies in lanes";
    if (count(children.replies(i)) < fewest) return "the order of the children";
    fewest = count(children.replies(i));
    seen |= bit(children.square(i));
  }
  return seen == moves ? "" : "the set of children";
}

OUTFLANK_END_TARGET

namespace outflank::test {

#define OUTFLANK_TEXT(word) #word
#define OUTFLANK_NAME(cpu) OUTFLANK_TEXT(cpu)

TEST_CASE("The " OUTFLANK_NAME(OUTFLANK_CPU) " kernels agree with an array board", "[search]") {
  if (!is_supported(Cpu::OUTFLANK_CPU)) {
    WARN("Skipped: this processor lacks the instructions");
    return;
  }
  Random random(4);
  for (int i = 0; i < 3000; ++i) {
    const int empties = i % 3 == 0 ? 1 : random.below(60);
    const Position position =
        i % 2 == 0 ? strewn_position(random, empties) : random_position(random, empties);
    const std::string wrong_kernel = tuned::OUTFLANK_CPU::find_wrong_kernel(position);
    CAPTURE(wrong_kernel, i);
    REQUIRE(wrong_kernel.empty());
  }
}

}  // namespace outflank::test
