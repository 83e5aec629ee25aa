#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "outflank/puzzles/task.hpp"

namespace outflank {

struct Hint {
  std::string text;
  SquareSet area;  ///< The squares that it points at, if any.
};

/// The idea of the `theme`, if there is one; then a part of the board; and last the move. The hint
/// before the last warns of it, and leaves at least two moves to choose from.
std::vector<Hint> hints_for(const Task& task, std::string_view theme, Solver& solver,
                            Language language = {});

}  // namespace outflank
