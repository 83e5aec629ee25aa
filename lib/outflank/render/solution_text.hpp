#pragma once

#include <string>

#include "outflank/render/text.hpp"
#include "outflank/search/query.hpp"

namespace outflank::render {

/// What is known of a score, in few words: "+18", "win", "+4 to +12" or "~+6".
std::string assessment_text(const Assessment& value, const Rules& rules);

/// As "~+6, proved: win", for a solve that is under way.
std::string proof_so_far_text(const Assessment& value, const Rules& rules);
/// As "g8:+18 h1:+12".
std::string move_scores_text(const std::vector<AssessedMove>& moves, const Rules& rules);

/// As "+2.4, give or take 1.9: 91% to win with best play".
std::string valuation_text(const Valuation& value);

/// A few indented lines: the result, the line of play, and every move's score if that is wanted.
std::string solution_text(const Position& position, const SearchResult& solution, bool all_moves,
                          double seconds, Style style);

}  // namespace outflank::render
