#pragma once

// A pattern is a few squares whose contents, read as the digits of a number, index a table of
// weights. All images of one shape under the board's symmetries share its table.

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

#include "outflank/board/symmetry.hpp"
#include "outflank/search/kernels/board.hpp"

namespace outflank::tuned {

/// One image of a shape.
struct Pattern {
  std::string_view shape;  ///< Names of squares, run together; the first is the lowest digit.
  Symmetry symmetry;
  std::uint32_t offset = 0;  ///< Where its table starts among the weights of its set.

  constexpr int size() const { return static_cast<int>(shape.size() / 2); }
  constexpr int square(int digit) const {
    const auto at = 2 * static_cast<std::size_t>(digit);
    const Square image = symmetry({shape[at] - 'a', shape[at + 1] - '1'}, 8);
    return 8 * image.row() + image.column();
  }
  constexpr Bits squares() const {
    Bits all = 0;
    for (int digit = 0; digit < size(); ++digit) all |= bit(square(digit));
    return all;
  }
};

/// The distinct images of some shapes: at most `width`, the number of indices computed together.
template <std::size_t width>
struct PatternSet {
  int radix;
  std::array<Pattern, width> patterns{};
  std::size_t count = 0;
  std::uint32_t weight_count = 0;

  constexpr PatternSet(int digit_values, std::initializer_list<std::string_view> shapes)
      : radix(digit_values) {
    std::array<Bits, width> covered{};
    for (const std::string_view shape : shapes) {
      for (const Symmetry symmetry : symmetries) {
        const Pattern image{shape, symmetry, weight_count};
        const Bits squares = image.squares();
        if (std::find(covered.begin(), covered.end(), squares) != covered.end()) continue;
        covered[count] = squares;
        patterns[count++] = image;
      }
      weight_count += place(patterns[count - 1].size());
    }
  }

  constexpr std::uint32_t place(int digit) const {
    return digit == 0 ? 1 : radix * place(digit - 1);
  }
};

/// Discs, in base 3: empty, the player's, the opponent's.
inline constexpr PatternSet<48> disc_patterns(3, {"a1b1c1d1e1f1g1h1b2g2", "a1b1c1a2b2c2a3b3c3",
                                                  "a1b1c1d1a2b2c2d2", "c1d1e1f1c2d2e2f2",
                                                  "a2b2c2d2e2f2g2h2", "a3b3c3d3e3f3g3h3",
                                                  "a4b4c4d4e4f4g4h4", "a1b2c3d4e5f6g7h8",
                                                  "b1c2d3e4f5g6h7", "c1d2e3f4g5h6"});

/// Discs and who can play where, in base 6: a disc as above, or an empty square open to neither
/// side (0), both (3), the player alone (4) or the opponent alone (5).
inline constexpr PatternSet<16> access_patterns(6, {"a1b1c1a2b2", "b1c1d1c2d2"});

/// The few patterns that are cheap enough to order moves near the end.
inline constexpr PatternSet<8> ordering_patterns(3, {"a1b1c1d1e1f1g1h1b2g2", "a1b1c1a2b2c2a3b3c3"});

/// For each row and each set of squares in it, what a digit 1 on those squares adds to the index of
/// every pattern. Eight look-ups then give all the indices of a board, in vector additions.
template <std::size_t width>
struct alignas(64) RowPlaces {
  std::array<std::array<std::array<std::uint16_t, width>, 256>, 8> by_row{};
};
extern const RowPlaces<48> disc_places;
extern const RowPlaces<16> access_places;
extern const RowPlaces<8> ordering_places;

}  // namespace outflank::tuned
