#include "outflank/search/kernels/lines.hpp"

namespace outflank::tuned {
namespace {

/// The squares between `place` and the nearest of `anchors` on each side that has one.
constexpr unsigned between_anchors(int place, unsigned anchors) {
  const unsigned above = anchors >> place >> 1;
  const unsigned below = anchors & ((1U << place) - 1);
  const unsigned up = above != 0 ? ((above & -above) - 1) << place << 1 : 0;
  const unsigned down = below != 0 ? (1U << place) - 2 * std::bit_floor(below) : 0;
  return up | down;
}

}  // namespace

constinit const std::array<std::uint16_t, last_flips_at(9, 0)> last_flips_by_line = [] {
  std::array<std::uint16_t, last_flips_at(9, 0)> table{};
  for (int length = 1; length <= 8; ++length) {
    const unsigned all = (1U << length) - 1;
    for (int place = 0; place < length; ++place) {
      for (unsigned discs = 0; discs <= all; ++discs) {
        table[last_flips_at(length, place) + discs] =
            2 * (count(between_anchors(place, discs)) +
                 256 * count(between_anchors(place, all - discs)));
      }
    }
  }
  return table;
}();

constinit const std::array<PlaceTable, 8> place_tables = [] {
  std::array<PlaceTable, 8> tables{};
  for (int place = 0; place < 8; ++place) {
    for (unsigned discs = 0; discs < 256; ++discs) {
      const unsigned runs = between_anchors(place, 255 - discs) | 1U << place;
      tables[place].stops[discs] = (runs << 1 | runs >> 1) & ~runs & ~discs;
      tables[place].flipped[discs] = between_anchors(place, discs);
    }
  }
  return tables;
}();

constinit const std::array<Lines, 64> lines = [] {
  std::array<Lines, 64> table{};
  for (int square = 0; square < 64; ++square) {
    for (int axis = 0; axis < 4; ++axis) {
      const Bits line = rays[square].ascending[axis] | bit(square) | rays[square].descending[axis];
      const int place = count(rays[square].descending[axis]);
      const int from_left = axis == 3 ? count(line) - 1 - place : place;
      table[square].squares[axis] = line;
      table[square].place_table[axis] = place * sizeof(PlaceTable);
      table[square].last_flips[axis] = last_flips_at(count(line), from_left);
      table[square].diagonal_shift[axis] = 56 + square % 8 - from_left;
    }
  }
  return table;
}();

}  // namespace outflank::tuned
