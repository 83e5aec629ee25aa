#pragma once

// The words for the tallies of a mistake's reason. There must be one at least.

#include <string>
#include <vector>

#include "outflank/words/mistakes.hpp"

namespace outflank::words {

/// What is held against a move whose reason is a tally. It starts with `subject`.
std::string tally_charge(const Mistake& mistake, const std::string& subject);

/// What the two moves come to by the first tally, in one sentence.
std::string tally_sentence(const Mistake& mistake);

/// What the worse move alone comes to by the last tally. It does not name the better move.
std::string played_tally_sentence(const Mistake& mistake);

/// For a count: the costliest region, and the others together. `in_full`, it has the moves that are
/// lost there, and the one whose flips differ most.
std::vector<std::string> count_sentences(const Mistake& mistake, bool in_full);
/// For a count: the discs at the end of both lines.
std::string final_count_sentence(const Mistake& mistake);

}  // namespace outflank::words
