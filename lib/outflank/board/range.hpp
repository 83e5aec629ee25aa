#pragma once

namespace outflank {

/// Whole numbers, both ends included.
struct Range {
  int least;
  int most;

  bool contains(int number) const { return number >= least && number <= most; }
};

}  // namespace outflank
