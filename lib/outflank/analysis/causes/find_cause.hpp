#pragma once

#include <optional>

#include "outflank/analysis/causes/examiner.hpp"
#include "outflank/search/solver.hpp"

namespace outflank::causes {

/// A cause has to account for this share of the loss.
inline constexpr double least_share = 0.5;

/// The searches that test causes, for a loss that was found at `depth`.
Budget test_budget(const Rules& rules, int depth);

/// Whatever the two lines suggest, untested, by rank.
Candidates candidates_for(const Contrast& lines);

/// The candidate that accounts for most of the loss, if any accounts for enough.
std::optional<Candidate> find_cause(const Contrast& lines, Solver& solver, int depth);

}  // namespace outflank::causes
