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

constexpr Bits line_through(int square, int axis) {
  return rays[square].ascending[axis] | bit(square) | rays[square].descending[axis];
}

/// Where the part of `last_flips` for a line of `length` and a place in it begins.
constexpr int last_flips_at(int length, int place) {
  return 8 * ((1 << length) - 2) + (place << length);
}

constexpr auto last_flips = [] {
  std::array<std::uint16_t, last_flips_at(9, 0)> table{};
  for (int length = 1; length <= 8; ++length) {
    const unsigned all = (1U << length) - 1;
    for (int place = 0; place < length; ++place) {
      for (unsigned discs = 0; discs <= all; ++discs) {
        table[last_flips_at(length, place) + discs] =
            LastMove::own_flip * count(between_anchors(place, discs)) +
            LastMove::other_flip * count(between_anchors(place, all - discs));
      }
    }
  }
  return table;
}();

constexpr LastLine last_line(int square, int axis) {
  const Bits line = line_through(square, axis);
  const int length = count(line);
  const int place = count(rays[square].descending[axis]);
  if (axis == 1) {
    return {line, Bits{0x0102040810204080} >> square % 8, 56,
            &last_flips[last_flips_at(length, place)]};
  }
  // The squares of any other line keep their columns, so its places count from the left.
  const int from_left = axis == 3 ? length - 1 - place : place;
  return {line, column_a, 56 + square % 8 - from_left,
          &last_flips[last_flips_at(length, from_left)]};
}

}  // namespace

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
      table[square].squares[axis] = line_through(square, axis);
      table[square].tables[axis] = &place_tables[count(rays[square].descending[axis])];
    }
  }
  return table;
}();

constinit const std::array<std::int8_t, std::size_t{2}* LastMove::mover_leads> last_move_scores =
    [] {
      std::array<std::int8_t, std::size_t{2} * LastMove::mover_leads> table{};
      for (int last_move = 0; last_move < std::ssize(table); ++last_move) {
        const int gained = last_move % LastMove::other_flip;
        const int lost = last_move % LastMove::mover_leads / LastMove::other_flip;
        // If neither side can play there, the square goes to the one that leads.
        const int discs = gained > 0 ? gained + 1
                          : lost > 0 ? -lost
                                     : last_move / LastMove::mover_leads;
        table[last_move] = static_cast<std::int8_t>(2 * discs - max_score);
      }
      return table;
    }();

constinit const std::array<std::array<LastLine, 4>, 64> last_lines = [] {
  std::array<std::array<LastLine, 4>, 64> table{};
  for (int square = 0; square < 64; ++square) {
    for (int axis = 0; axis < 4; ++axis) table[square][axis] = last_line(square, axis);
  }
  return table;
}();

}  // namespace outflank::tuned
