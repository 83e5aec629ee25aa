#pragma once

// From a comparison and its reason to what is said of a move.

#include "outflank/analysis/report.hpp"
#include "outflank/words/mistakes.hpp"

namespace outflank {

/// All that is known against the played move of `comparison`.
words::Mistake mistake_of(const Position& before, const Comparison& comparison, Reason reason);
/// The same for a move of a report, which must have an explanation.
words::Mistake mistake_of(const MoveReport& move);

/// Puts the mistake into words, and marks what they speak of.
Explanation explanation_of(const words::Mistake& mistake, Language language);

/// The explanation of `move` for a reader who does not have its game. It refers to no earlier move.
std::string standalone_text(const MoveReport& move, Language language);

}  // namespace outflank
