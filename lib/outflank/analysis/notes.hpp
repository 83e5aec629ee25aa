#pragma once

#include <vector>

#include "outflank/analysis/report.hpp"

namespace outflank {

/// The concepts that apply to a move, weighed against its comparison and grade.
std::vector<Note> notes_on(const MoveReport& move);

}  // namespace outflank
