#pragma once

// The last few empties, where most nodes lie: no table and no list of moves. Each function answers
// a threshold as `Prover::prove` does, and adds the boards that it visits to `nodes`.

#include <algorithm>
#include <cstdint>

#include "outflank/search/exact/stability.hpp"
#include "outflank/search/exact/tuning.hpp"
#include "outflank/search/kernels/kernels.hpp"
#include "outflank/search/kernels/lines.hpp"

OUTFLANK_BEGIN_TARGET

inline constexpr Score no_move = -max_score - 1;

/// `score`, or less than `no_move` if it is not `valid`. Whether a move is legal is as hard to
/// predict as a coin, so the last two empties use this in place of a branch.
[[gnu::always_inline]] inline Score only_if(bool valid, Score score) {
  return score - 256 * static_cast<int>(!valid);
}

/// The exact score with one empty square.
[[gnu::always_inline]] inline Score last_one(Board board, int square) {
  // Multiplication gathers a column, or a diagonal, into the top byte.
  const Lines& through = lines[square];
  const auto flips_on = [&](int axis, Bits discs) {
    return last_flips_by_line[through.last_flips[axis] + discs];
  };
  const auto diagonal = [&](int axis) {
    return (board.player & through.squares[axis]) * column_a >> through.diagonal_shift[axis];
  };
  const int both =
      flips_on(0, board.player >> (square & 56) & 0xff) +
      flips_on(1, (board.player >> (square & 7) & column_a) * 0x0102040810204080 >> 56) +
      flips_on(2, diagonal(2)) + flips_on(3, diagonal(3));
  const int gained = both & 0xff;
  const int lost = both >> 8;

  // If neither side can play there, the square goes to the one that leads.
  const Score if_taken = 2 * count(board.player) + 2 - max_score;
  const Score if_passed =
      if_taken - lost - 2 * (static_cast<int>(lost != 0) | static_cast<int>(if_taken <= 0));
  return std::max(only_if(gained != 0, if_taken + gained), if_passed);
}

/// The exact score with two empty squares, or `no_move` or less if the side to move has no move.
[[gnu::always_inline]] inline Score play_one_of_two(Board board, int a, int b) {
  const Bits flipped_a = flips(board, a);
  const Bits flipped_b = flips(board, b);
  return std::max(only_if(flipped_a != 0, -last_one(board.after(a, flipped_a), b)),
                  only_if(flipped_b != 0, -last_one(board.after(b, flipped_b), a)));
}

[[gnu::noinline]] inline Score pass_with_two(Board board, int a, int b) {
  const Score other = play_one_of_two(board.after_pass(), a, b);
  return other > no_move ? -other : board.final_score();
}

/// The exact score with two empty squares. It counts as two nodes, for itself and one child.
[[gnu::always_inline]] inline Score last_two(Board board, std::uint64_t& nodes) {
  nodes += 2;
  const Bits empties = board.empties();
  const int a = first_square(empties);
  const int b = first_square(empties & (empties - 1));
  const Score own = play_one_of_two(board, a, b);
  return own > no_move ? own : pass_with_two(board, a, b);
}

/// An upper bound below `threshold`, if the opponent's stable discs give one; otherwise above it.
[[gnu::always_inline]] inline Score stability_bound(Board board, Score threshold, int empties) {
  if (threshold < least_stability_threshold(empties) ||
      ceiling(board.opponent) > threshold - unstable_margin)
    return max_score + 1;
  return ceiling(stable_opposing_discs(board));
}

template <int empties>
Score last_few(Board board, Bits candidates, Score threshold, Bits odd, std::uint64_t& nodes,
               bool has_passed = false);

/// The squares that may be moves. This near the end, trying them is quicker than finding the moves.
[[gnu::always_inline]] inline Bits candidates_of(Board board) {
  return board.empties() & with_neighbours(board.opponent);
}

/// `candidates` include every legal move of `board`, and `odd` are its odd quadrants.
template <int empties>
[[gnu::always_inline]] inline Score try_in_turn(Board board, Bits candidates, Score threshold,
                                                Bits odd, std::uint64_t& nodes, bool has_passed) {
  ++nodes;
  if constexpr (empties >= 4) {
    if (const Score bound = stability_bound(board, threshold, empties); bound < threshold)
      return bound;
  }
  Score best = no_move;
  while (candidates != 0) {
    Bits choice = (candidates & odd) != 0 ? candidates & odd : candidates;
    if constexpr (empties >= 4) choice = (choice & corners) != 0 ? choice & corners : choice;
    const int square = first_square(choice);
    candidates ^= bit(square);
    const Bits flipped = flips(board, square);
    if (flipped == 0) continue;

    const Board child = board.after(square, flipped);
    const Bits child_odd = odd ^ quadrants[square];
    if constexpr (empties == 3) {
      best = std::max(best, -last_two(child, nodes));
    } else if constexpr (empties == 4) {  // Inlined, unlike the larger ones.
      best = std::max(
          best, -try_in_turn<3>(child, candidates_of(child), -threshold, child_odd, nodes, false));
    } else {
      best = std::max(
          best, -last_few<empties - 1>(child, candidates_of(child), -threshold, child_odd, nodes));
    }
    if (best > threshold) return best;
  }
  if (best != no_move) [[likely]]
    return best;
  if (has_passed) return board.final_score();
  const Board passed = board.after_pass();
  return -last_few<empties>(passed, candidates_of(passed), -threshold, odd, nodes, true);
}

template <int empties>
[[gnu::noinline]] Score last_few(Board board, Bits candidates, Score threshold, Bits odd,
                                 std::uint64_t& nodes, bool has_passed) {
  return try_in_turn<empties>(board, candidates, threshold, odd, nodes, has_passed);
}

OUTFLANK_END_TARGET
