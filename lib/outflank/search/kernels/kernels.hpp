#pragma once

// The primitives that differ between instruction sets. The file of each defines:
//
//   Lanes, lane_count          a vector with one set of squares in each lane
//   legal_moves(board)         the squares on which the side to move can play
//   flips(board, square)       the discs that a move on that empty square outflanks
//   flanked_on_open_lines(ends, empties)
//                              `flanked_on_axis`, on any of the four
//   play_in_lanes(board, moves)
//                              plays the first `lane_count` of `moves`, one in each lane, and takes
//                              them out of `moves`; spare lanes hold nothing of use
//   count_in_lanes(lanes)      the number of squares in each lane
//   Words, Sums                vectors of the same size, of 16-bit and 32-bit numbers
//   multiply_pairs(a, b)       the products of two `Words`, with each neighbouring pair added
//   store_keys(lanes, to)      stores the low 16 bits of each lane
//   least_of_eight(keys)       the first of the least among eight keys: its index << 16 | the key

#if defined(OUTFLANK_CPU_AVX512)
#include "outflank/search/kernels/avx512.hpp"
#elif defined(OUTFLANK_CPU_AVX2)
#include "outflank/search/kernels/avx2.hpp"
#elif defined(OUTFLANK_CPU_NEON)
#include "outflank/search/kernels/neon.hpp"
#else
#include "outflank/search/kernels/portable.hpp"
#endif
