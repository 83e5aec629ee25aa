#pragma once

// The last few empties, where most nodes lie: no table and no list of moves. Each function answers
// a threshold as `Prover::prove` does, and adds the boards that it visits to `nodes`.

#include <algorithm>
#include <array>
#include <cstdint>

#include "outflank/search/tuned/kernels.hpp"
#include "outflank/search/tuned/stability.hpp"
#include "outflank/search/tuned/tuning.hpp"

OUTFLANK_BEGIN_TARGET

/// By a move's place in a full line and the mover's discs there: twice the number that it flips.
inline constexpr auto doubled_line_flips = [] {
  std::array<std::array<std::uint8_t, 256>, 8> table{};
  for (int place = 0; place < 8; ++place) {
    for (int discs = 0; discs < 256; ++discs) {
      for (const int step : {-1, 1}) {
        int at = place + step;
        while (at >= 0 && at < 8 && (discs >> at & 1) == 0) at += step;
        if (at >= 0 && at < 8) table[place][discs] += 2 * ((at - place) * step - 1);
      }
    }
  }
  return table;
}();

/// Twice the number of discs that the owner of `discs` flips by filling the board at `square`.
inline int doubled_last_flips(Bits discs, int square) {
  const int column = square % 8;
  const int row = square / 8;
  const auto& [up, down] = rays[square];
  // Multiplication gathers a diagonal, or a column, into the top byte.
  return doubled_line_flips[column][(discs >> (8 * row)) & 0xff] +
         doubled_line_flips[column][(discs & (up[2] | down[2])) * column_a >> 56] +
         doubled_line_flips[column][(discs & (up[3] | down[3])) * column_a >> 56] +
         doubled_line_flips[row][((discs >> column) & column_a) * 0x0102040810204080 >> 56];
}

/// The exact score with one empty square.
[[gnu::always_inline]] inline Score last_one(Board board, int square) {
  const Score if_filled = 2 * count(board.player) + 2 - max_score;
  const int gained = doubled_last_flips(board.player, square);
  if (gained != 0) return if_filled + gained;
  const int lost = doubled_last_flips(board.opponent, square);
  return lost == 0 && if_filled > 0 ? if_filled : if_filled - 2 - lost;
}

inline constexpr Score no_move = -max_score - 1;

/// Like `last_two`, but `no_move` if the side to move has none.
[[gnu::always_inline]] inline Score play_one_of_two(Board board, Score threshold, int a, int b,
                                                    std::uint64_t& nodes) {
  const Bits flipped_a = flips(board, a);
  const Bits flipped_b = flips(board, b);
  Score best = no_move;
  if (flipped_a != 0) {
    ++nodes;
    best = -last_one(board.after(a, flipped_a), b);
    if (best > threshold) return best;
  }
  if (flipped_b != 0) {
    ++nodes;
    best = std::max(best, -last_one(board.after(b, flipped_b), a));
  }
  return best;
}

[[gnu::always_inline]] inline Score last_two(Board board, Score threshold, std::uint64_t& nodes) {
  ++nodes;
  const Bits empties = board.empties();
  const int a = first_square(empties);
  const int b = first_square(empties & (empties - 1));
  if (const Score own = play_one_of_two(board, threshold, a, b, nodes); own != no_move) return own;
  const Score other = play_one_of_two(board.after_pass(), -threshold, a, b, nodes);
  return other != no_move ? -other : board.final_score();
}

/// An upper bound below `threshold`, if the opponent's stable discs give one; otherwise above it.
[[gnu::always_inline]] inline Score stability_bound(Board board, Score threshold, int empties) {
  // The more squares are empty, the fewer discs are stable: look only when few would do.
  if (threshold < stab0 + stab1 * empties || ceiling(board.opponent) > threshold - 8)
    return max_score + 1;
  return ceiling(stable_opposing_discs(board));
}

/// `moves` are the legal moves of `board`, and `odd` its odd quadrants.
template <int empties>
Score last_few(Board board, Bits moves, Score threshold, Bits odd, std::uint64_t& nodes) {
  ++nodes;
  if (moves == 0) [[unlikely]] {
    const Bits other_moves = legal_moves(board.after_pass());
    if (other_moves == 0) return board.final_score();
    return -last_few<empties>(board.after_pass(), other_moves, -threshold, odd, nodes);
  }
  if constexpr (empties >= 4) {
    if (const Score bound = stability_bound(board, threshold, empties); bound < threshold)
      return bound;
  }

  Score best = no_move;
  do {
    Bits choice = (moves & odd) != 0 ? moves & odd : moves;
    if constexpr (empties >= 4) choice = (choice & corners) != 0 ? choice & corners : choice;
    const int square = first_square(choice);
    moves ^= bit(square);
    const Board child = board.after(square, flips(board, square));
    if constexpr (empties == 3) {
      best = std::max(best, -last_two(child, -threshold, nodes));
    } else {
      best = std::max(best, -last_few<empties - 1>(child, legal_moves(child), -threshold,
                                                   odd ^ quadrants[square], nodes));
    }
    if (best > threshold) break;
  } while (moves != 0);
  return best;
}

OUTFLANK_END_TARGET
