#include "outflank/search/evaluation/patterns.hpp"

namespace outflank::tuned {
namespace {

template <std::size_t width>
constexpr RowPlaces<width> row_places(const PatternSet<width>& set) {
  RowPlaces<width> table;
  for (std::size_t i = 0; i < set.count; ++i) {
    for (int digit = 0; digit < set.patterns[i].size(); ++digit) {
      const int square = set.patterns[i].square(digit);
      const auto place = static_cast<std::uint16_t>(set.place(digit));
      auto& row = table.by_row[square / 8];
      const unsigned column = 1U << (square % 8);
      for (unsigned squares = column; squares < 256; squares = (squares + 1) | column) {
        row[squares][i] += place;
      }
    }
  }
  return table;
}

}  // namespace

constexpr RowPlaces<48> disc_places = row_places(disc_patterns);
constexpr RowPlaces<16> access_places = row_places(access_patterns);
constexpr RowPlaces<8> ordering_places = row_places(ordering_patterns);

}  // namespace outflank::tuned
