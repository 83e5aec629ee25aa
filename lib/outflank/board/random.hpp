#pragma once

#include <cstdint>

#include "outflank/board/square.hpp"

namespace outflank {

/// Seeded random choices that are the same on every machine and standard library (SplitMix64).
class Random {
public:
  /// Streams of one seed are independent, so work split by stream is the same on any thread.
  explicit Random(std::uint64_t seed, std::uint64_t stream = 0) : state_(mix(mix(seed) + stream)) {}

  std::uint64_t next() { return mix(state_ += 0x9e3779b97f4a7c15); }
  /// From 0 to `count` - 1.
  int below(int count) { return static_cast<int>(next() % static_cast<std::uint64_t>(count)); }
  /// From 0 up to, but not including, 1.
  double fraction() { return static_cast<double>(next() >> 11) * 0x1p-53; }

  /// One of `squares`, which must not be empty.
  Square pick(SquareSet squares) {
    auto chosen = squares.begin();
    for (int skip = below(squares.size()); skip > 0; --skip) ++chosen;
    return *chosen;
  }

private:
  static std::uint64_t mix(std::uint64_t bits) {
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
    return bits ^ (bits >> 31);
  }

  std::uint64_t state_;
};

}  // namespace outflank
