#pragma once

#include <array>

#include "outflank/board/rules.hpp"

namespace outflank {

inline constexpr std::array both_sides = {Side::black, Side::white};

/// Turns Black's margin into that of `side`, and back.
constexpr int sign_of(Side side) {
  return side == Side::black ? 1 : -1;
}

template <typename Value>
struct BySide {
  Value black{};
  Value white{};

  Value& operator[](Side side) { return side == Side::black ? black : white; }
  const Value& operator[](Side side) const { return side == Side::black ? black : white; }
};

}  // namespace outflank
