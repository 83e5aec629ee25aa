#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include "outflank/search/evaluation/patterns.hpp"

namespace outflank::train {

/// A shape that is its own mirror image has two indices for the same contents, and they must share
/// one weight. Sets each entry of `twins`, which starts at place `first`, to the lesser place.
template <std::size_t width>
void find_twins(const tuned::PatternSet<width>& set, std::uint32_t first,
                std::span<std::uint32_t> twins) {
  for (const tuned::Pattern& pattern : std::span(set.patterns.data(), set.count)) {
    for (const Symmetry symmetry : symmetries) {
      const tuned::Pattern image{pattern.shape, symmetry};
      if (image.squares() != pattern.squares()) continue;

      std::array<std::uint32_t, 64> place_of_square{};
      for (int digit = 0; digit < image.size(); ++digit)
        place_of_square[image.square(digit)] = set.place(digit);
      std::vector<std::uint32_t> places(pattern.size());
      for (int digit = 0; digit < pattern.size(); ++digit)
        places[digit] = place_of_square[pattern.square(digit)];

      const std::uint32_t table = first + pattern.offset;
      for (std::uint32_t index = 0, end = set.place(pattern.size()); index < end; ++index) {
        std::uint32_t twin = 0;
        std::uint32_t digits = index;
        for (const std::uint32_t place : places) {
          twin += digits % set.radix * place;
          digits /= set.radix;
        }
        twins[table + index] = std::min(twins[table + index], table + twin);
      }
    }
  }
}

}  // namespace outflank::train
