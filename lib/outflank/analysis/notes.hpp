#pragma once

#include <vector>

#include "outflank/analysis/report.hpp"

namespace outflank {

/// The facts about a move, weighed against its comparison.
std::vector<Note> notes_on(const MoveReport& move, Language language = {});

}  // namespace outflank
