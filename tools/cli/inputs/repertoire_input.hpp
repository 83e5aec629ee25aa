#pragma once

#include "cli/console.hpp"
#include "outflank/openings/repertoire.hpp"

namespace outflank::cli {

/// Gives each readable record that is under the standard rules, and tells the user of the others,
/// and of illegal moves, also in variations.
void for_each_opening(Console& console, const std::function<void(const Record&)>& use);

/// The input as the repertoire of `owner`. Says which side it was taken for, if `owner` names none.
Repertoire read_repertoire(Console& console, const PlayerChoice& owner);

}  // namespace outflank::cli
