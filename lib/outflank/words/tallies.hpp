#pragma once

// The words for the tallies of a mistake's reason. There must be one at least.

#include <cstdint>
#include <string>

#include "outflank/words/mistakes.hpp"

namespace outflank::words {

/// What is held against a move whose reason is a tally. It starts with `subject`.
std::string tally_charge(const Mistake& mistake, const std::string& subject);

enum class Half : std::uint8_t { played, best };
/// What one of the two moves comes to. The sentence for the better move leans on the other. Several
/// tallies are a count by regions; `in_full`, that has the moves of the first region too. A
/// beginner is told only the final discs.
std::string tally_sentence(const Mistake& mistake, Half half, Voice voice, bool in_full);

}  // namespace outflank::words
