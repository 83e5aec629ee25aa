#pragma once

// The last few empties, where most nodes lie: no table and no list of moves. Each function answers
// a threshold as `Prover::prove` does, and adds the boards that it visits to `nodes`.

#include <algorithm>
#include <cstdint>

#include "outflank/search/exact/stability.hpp"
#include "outflank/search/kernels/kernels.hpp"
#include "outflank/search/kernels/lines.hpp"

OUTFLANK_BEGIN_TARGET

inline constexpr Score no_move = -max_score - 1;

/// The exact score with one empty square.
template <Goal goal>
[[gnu::always_inline]] inline Score last_one(Board board, int square) {
  const int discs = count(board.player);
  std::uint16_t last_move = (discs & 32) / 32 * LastMove::mover_leads;
  for (const LastLine& line : last_lines[square])
    last_move += line.flips[(board.player & line.squares) * line.gatherer >> line.shift];
  const Score lead = 2 * discs + last_move_scores[last_move];
  return goal == Goal::most_discs ? lead : -lead;  // The last move is forced, whatever the goal.
}

/// The exact score with two empty squares, or `no_move` if the side to move has none. Whether a
/// move is legal is as hard to predict as a coin, so both are played, and no branch is taken.
template <Goal goal>
[[gnu::always_inline]] inline Score play_one_of_two(Board board, int a, int b) {
  const auto above_no_move = [&](int square, int last) __attribute__((always_inline)) {
    const Bits flipped = flips(board, square);
    return (-last_one<goal>(board.after(square, flipped), last) - no_move) &
           -static_cast<int>(flipped != 0);
  };
  return no_move + std::max(above_no_move(a, b), above_no_move(b, a));
}

template <Goal goal>
[[gnu::noinline]] Score pass_with_two(Board board, int a, int b) {
  const Score other = play_one_of_two<goal>(board.after_pass(), a, b);
  return other != no_move ? -other : board.final_score(goal);
}

/// The exact score with two empty squares. It counts as two nodes, for itself and one child.
template <Goal goal>
[[gnu::always_inline]] inline Score last_two(Board board, std::uint64_t& nodes) {
  nodes += 2;
  const Bits empties = board.empties();
  const int a = first_square(empties);
  const int b = first_square(empties & (empties - 1));
  const Score own = play_one_of_two<goal>(board, a, b);
  return own != no_move ? own : pass_with_two<goal>(board, a, b);
}

/// Takes the likeliest move out of `moves`: one in an odd quadrant, and among those a corner. Under
/// anti, parity says nothing, and a corner comes last.
template <Goal goal, bool prefers_corners = true>
[[gnu::always_inline]] inline int take_by_parity(Bits& moves, Bits odd) {
  Bits choice = moves;
  const auto prefer = [&](Bits squares) __attribute__((always_inline)) {
    choice = (choice & squares) != 0 ? choice & squares : choice;
  };
  if constexpr (goal == Goal::most_discs) {
    prefer(odd);
    if (prefers_corners) prefer(corners);
  } else {
    prefer(~corners);
  }
  const int square = first_square(choice);
  moves ^= bit(square);
  return square;
}

/// The squares that may be moves. This near the end, trying them is quicker than finding the moves.
[[gnu::always_inline]] inline Bits candidates_of(Board board) {
  return board.empties() & with_neighbours(board.opponent);
}

template <Goal goal, int empties>
Score last_few(Board board, Bits candidates, Score threshold, Bits odd, std::uint64_t& nodes);

/// `candidates` include every legal move of `board`, and `odd` are its odd quadrants.
template <Goal goal, int empties>
[[gnu::always_inline]] inline Score try_in_turn(Board board, Bits candidates, Score threshold,
                                                Bits odd, std::uint64_t& nodes) {
  ++nodes;
  if (const Score bound = stability_bound(goal, board, threshold, empties); bound < threshold)
    return bound;
  Score best = no_move;
  while (candidates != 0) {
    const int square = take_by_parity<goal, (empties > 3)>(candidates, odd);
    const Bits flipped = flips(board, square);
    if (flipped == 0) continue;

    const Board child = board.after(square, flipped);
    const Bits child_odd = odd ^ quadrants[square];
    if constexpr (empties == 3) {
      best = std::max(best, -last_two<goal>(child, nodes));
    } else if constexpr (empties == 4) {  // Inlined, unlike the larger ones.
      best = std::max(
          best, -try_in_turn<goal, 3>(child, candidates_of(child), -threshold, child_odd, nodes));
    } else {
      best = std::max(best, -last_few<goal, empties - 1>(child, candidates_of(child), -threshold,
                                                         child_odd, nodes));
    }
    if (best > threshold) return best;
  }
  if (best != no_move) [[likely]]
    return best;
  const Bits other_moves = legal_moves(board.after_pass());
  if (other_moves == 0) return board.final_score(goal);
  return -last_few<goal, empties>(board.after_pass(), other_moves, -threshold, odd, nodes);
}

template <Goal goal, int empties>
[[gnu::noinline]] Score last_few(Board board, Bits candidates, Score threshold, Bits odd,
                                 std::uint64_t& nodes) {
  return try_in_turn<goal, empties>(board, candidates, threshold, odd, nodes);
}

OUTFLANK_END_TARGET
