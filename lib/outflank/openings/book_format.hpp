#pragma once

// How an opening book is stored: three tables of little-endian numbers, which are used as they are.

#include <bit>
#include <compare>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "outflank/board/symmetry.hpp"

namespace outflank::book_format {

static_assert(std::endian::native == std::endian::little);

/// What a position shares with its mirror images, and with the same position in the other colours.
/// Bit 0 is a1, and bit 63 h8.
struct Key {
  std::uint64_t player;
  std::uint64_t opponent;

  /// One of the positions that have this key: the one to which stored moves refer.
  Position position() const;
  int empty_count() const { return std::popcount(~(player | opponent)); }
  friend auto operator<=>(Key, Key) = default;
};

/// The squares of a set that is written as in a key.
SquareSet squares_of(std::uint64_t bits);

struct KeyHash {
  std::size_t operator()(Key key) const;
};

struct Orientation {
  Key key;
  Symmetry to_key;
};
/// `position` must be a standard 8x8 one.
Orientation orient(const Position& position);
/// Where `move` leads, after any forced pass.
Key key_after(const Position& position, Square move);

inline constexpr int units_per_disc = 100;

struct StoredMove {
  std::uint8_t bit : 7;
  /// A search found it to be the best of the moves that were not listed before it.
  std::uint8_t is_best_of_rest : 1;
  std::uint8_t depth;  ///< The plies behind the value: those within the book, then the search's.
  std::int16_t value;  ///< For the mover.
  std::int32_t games;  ///< That played it, or its mirror image.

  Square square() const { return {bit % 8, bit / 8}; }
};
static_assert(sizeof(StoredMove) == 8);

inline StoredMove stored_move(Square square, int value, int depth, bool is_best_of_rest = false) {
  return {static_cast<std::uint8_t>((8 * square.row() + square.column()) & 63),
          static_cast<std::uint8_t>(is_best_of_rest), static_cast<std::uint8_t>(depth),
          static_cast<std::int16_t>(value), 0};
}

struct Tables {
  std::vector<Key> keys;            ///< Sorted.
  std::vector<std::uint32_t> ends;  ///< For each key, where its moves end.
  /// Those of one position are sorted, best first. It has none until it has been searched.
  std::vector<StoredMove> moves;
  /// The games that the counts include, one to a line, as `PlayedOpenings` lists them. The counts
  /// of a book of format 1 are from games that it does not list.
  std::string games;

  std::span<const StoredMove> moves_at(std::size_t index) const {
    const std::size_t begin = index == 0 ? 0 : ends[index - 1];
    return std::span(moves).subspan(begin, ends[index] - begin);
  }
};

/// The bytes of a whole file.
std::string pack(Tables tables);
/// Throws `KeptFileError`, which names the file as `name`.
Tables unpack(std::string_view bytes, std::string_view name);

}  // namespace outflank::book_format
