#pragma once

// What is known of a later position of a game corrects the estimates before it.

#include <optional>

#include "outflank/analysis/searches/compare.hpp"

namespace outflank {

/// Gives the estimated move of `finding` the value of the position that it leads to, which `next`
/// has, and compares it afresh with its rival. `before` is the position in which it was played.
///
/// Moves that one search has valued share a part of their error. So the others follow the played
/// move's correction by the fraction `shared_error`.
void correct(Finding& finding, const Position& before, const Comparison& next, double shared_error);

}  // namespace outflank
