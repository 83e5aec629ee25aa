#pragma once

#include <array>
#include <cstdint>
#include <string>

#include "outflank/render/text.hpp"
#include "outflank/validate/verdict.hpp"

namespace outflank::render {

/// A line for a game that needs attention; nothing for one that does not.
std::string verdict_text(const Record& record, const Verdict& verdict, Style style);

/// The number of games with each status.
using StatusCounts = std::array<std::uint64_t, all_statuses.size()>;
std::string summary_text(const StatusCounts& counts);

}  // namespace outflank::render
