#pragma once

// The words for the tallies of a mistake's reason. There must be one at least.

#include <string>
#include <vector>

#include "outflank/words/mistakes.hpp"

namespace outflank::words {

/// What is held against a move whose reason is a tally. It starts with `subject`.
std::string tally_charge(Language say, const Mistake& mistake, const std::string& subject);

/// Who gets which squares in the main quarter of a count. It is empty if the player loses none.
std::string exchange_sentence(Language say, const Mistake& mistake);
/// What the two moves come to by the first tally.
std::string tally_sentence(Language say, const Mistake& mistake, Voice voice);
/// For a count of the final discs, who gets the squares that stay empty after each of the two
/// moves.
std::vector<std::string> early_end_sentences(Language say, const Mistake& mistake);
/// What the worse move alone comes to. The first tally must not be that of a region.
std::string outcome_sentence(Language say, const Mistake& mistake);

std::string haul_sentence(Language say, const Mistake& mistake, const Haul& haul);

}  // namespace outflank::words
