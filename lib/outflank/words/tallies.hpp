#pragma once

// The words for the tallies of a mistake's reason. There must be one at least.

#include <string>
#include <vector>

#include "outflank/words/mistakes.hpp"

namespace outflank::words {

/// What is held against a move whose reason is a tally. It starts with `subject`.
std::string tally_charge(Language say, const Mistake& mistake, const std::string& subject);

/// What the two moves come to by the first tally. Unless it `names_best`, it tells only of the
/// worse move, and the tally must not be that of a region.
std::string tally_sentence(Language say, const Mistake& mistake, bool names_best = true);

/// For a count: the corners that the opponent gets in each line. It is empty unless the worse move
/// gives it more.
std::string corners_sentence(Language say, const Mistake& mistake);

std::string haul_sentence(Language say, const Mistake& mistake, const Haul& haul);

}  // namespace outflank::words
