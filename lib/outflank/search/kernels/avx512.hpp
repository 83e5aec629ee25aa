#pragma once

#include "outflank/search/kernels/lines.hpp"
#include "outflank/search/kernels/x86.hpp"

OUTFLANK_BEGIN_TARGET

using Lanes = Bits __attribute__((vector_size(64)));
inline constexpr int lane_count = 8;

struct LaneMoves {
  Lanes squares;
  Lanes flipped;
};

/// Every processor with AVX-512 also has quick bit gathering, which beats vectors for one move.
[[gnu::always_inline]] inline Bits flips(Board board, int square) {
  const Lines& through = lines[square];
  Bits flipped = 0;
  for (int axis = 0; axis < 4; ++axis) {
    const Bits line = through.squares[axis];
    const PlaceTable& table = *through.tables[axis];
    const Bits anchors =
        table.stops[_pext_u64(board.opponent, line)] & _pext_u64(board.player, line);
    flipped |= _pdep_u64(table.flipped[anchors], line);
  }
  return flipped;
}

/// The numbers of the first eight of `squares`, one in each lane.
inline __m512i number_in_lanes(Bits squares) {
  // Byte i of `numbers` gathers the number of the i-th square, one bit at a time.
  constexpr std::array<Bits, 6> squares_with_bit = {0xaaaaaaaaaaaaaaaa, 0xcccccccccccccccc,
                                                    0xf0f0f0f0f0f0f0f0, 0xff00ff00ff00ff00,
                                                    0xffff0000ffff0000, 0xffffffff00000000};
  Bits numbers = 0;
  for (int i = 0; i < 6; ++i)
    numbers |= _pdep_u64(_pext_u64(squares_with_bit[i], squares), column_a << i);
  return _mm512_cvtepu8_epi64(_mm_cvtsi64_si128(static_cast<std::int64_t>(numbers)));
}

inline LaneMoves play_in_lanes(Board board, Bits& moves) {
  const auto numbers = reinterpret_cast<Lanes>(number_in_lanes(moves));
  const auto used = static_cast<__mmask8>(_pext_u64(moves, moves));
  const auto squares = reinterpret_cast<Lanes>(
      _mm512_maskz_sllv_epi64(used, _mm512_set1_epi64(1), reinterpret_cast<__m512i>(numbers)));
  moves = _pdep_u64(~Bits{0xff}, moves);

  // The rays are those of a corner, shifted. They wrap round the sides of the board, but no run
  // follows them there, because only inner discs can be crossed.
  const auto player = reinterpret_cast<__m512i>(Lanes{} + board.player);
  __m512i flipped_up{};
  __m512i flipped_down{};
#pragma GCC unroll 4
  for (const Bits steps :
       {Bits{0xfe}, Bits{0x0101010101010100}, Bits{0x8040201008040200}, Bits{0x0002040810204080}}) {
    const Bits crossable =
        steps == 0x0101010101010100 ? board.opponent : board.opponent & inner_columns;
    const Lanes up = (Lanes{} + steps) << numbers;
    const Lanes stops = up & ~crossable;
    const __mmask8 anchored_up =
        _mm512_test_epi64_mask(reinterpret_cast<__m512i>(stops & ~(stops - 1)), player);
    flipped_up = _mm512_mask_or_epi64(flipped_up, anchored_up, flipped_up,
                                      reinterpret_cast<__m512i>((stops - 1) & ~stops & up));

    const Lanes down =
        (Lanes{} + (steps << std::countl_zero(steps) >> std::countr_zero(steps))) >> (numbers ^ 63);
    const __m512i zeros = _mm512_lzcnt_epi64(reinterpret_cast<__m512i>(down & ~crossable));
    const __mmask8 anchored_down = _mm512_movepi64_mask(_mm512_sllv_epi64(player, zeros));
    const auto beyond = reinterpret_cast<Lanes>(_mm512_srlv_epi64(_mm512_set1_epi64(-1), zeros));
    flipped_down = _mm512_mask_or_epi64(flipped_down, anchored_down, flipped_down,
                                        reinterpret_cast<__m512i>(down & ~beyond));
  }
  return {squares, reinterpret_cast<Lanes>(flipped_up | flipped_down)};
}

inline Lanes count_in_lanes(Lanes sets) {
  const __m512i table = _mm512_broadcast_i32x4(nibble_counts());
  const auto low = reinterpret_cast<__m512i>(sets & 0x0f0f0f0f0f0f0f0f);
  const auto high = reinterpret_cast<__m512i>((sets >> 4) & 0x0f0f0f0f0f0f0f0f);
  const __m512i bytes = _mm512_shuffle_epi8(table, low) + _mm512_shuffle_epi8(table, high);
  return reinterpret_cast<Lanes>(_mm512_sad_epu8(bytes, __m512i{}));
}

inline void store_keys(Lanes keys, std::uint16_t* to) {
  _mm_storeu_si128(reinterpret_cast<__m128i*>(to),
                   _mm512_cvtepi64_epi16(reinterpret_cast<__m512i>(keys)));
}

using Words = std::int16_t __attribute__((vector_size(64), may_alias));
using Sums = std::int32_t __attribute__((vector_size(64), may_alias));

inline Sums multiply_pairs(Words a, Words b) {
  return reinterpret_cast<Sums>(
      _mm512_madd_epi16(reinterpret_cast<__m512i>(a), reinterpret_cast<__m512i>(b)));
}

OUTFLANK_END_TARGET
