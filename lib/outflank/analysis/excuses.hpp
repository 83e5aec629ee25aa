#pragma once

// Why a move that a rule of thumb forbids is sound all the same, as far as its line shows.

#include "outflank/analysis/facts.hpp"

namespace outflank::excuses {

/// For a move that puts `corner` at risk.
facts::Fact for_risking(const ExpectedLine& line, Square corner);
/// For a move that does not take a corner on offer.
facts::Fact for_leaving_corner(const ExpectedLine& line);

}  // namespace outflank::excuses
