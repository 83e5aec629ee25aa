#pragma once

#include <cstdint>

#include "outflank/records/result.hpp"

namespace outflank {

enum class ResultFit : std::uint8_t {
  agrees,           ///< Also when no result was recorded.
  without_empties,  ///< It counts the discs on the board, and leaves out the empty squares.
  overruled,        ///< It differs, because the game was resigned or lost on time.
  colours_swapped,
  differs,
};

constexpr bool is_acceptable(ResultFit fit) {
  return fit != ResultFit::colours_swapped && fit != ResultFit::differs;
}

/// How a recorded result compares with the finished game at `end`.
ResultFit check_result(const Result& result, const Position& end);

/// Whether the game at `end` is over, and cannot have had that result.
inline bool is_contradicted(const Result& result, const Position& end) {
  return end.is_over() && !is_acceptable(check_result(result, end));
}

}  // namespace outflank
