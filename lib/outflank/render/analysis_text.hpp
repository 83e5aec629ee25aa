#pragma once

#include <string>

#include "outflank/analysis/report.hpp"
#include "outflank/render/text.hpp"

namespace outflank::render {

/// A table of the moves with their notes, then what each side lost. It fits 80 columns.
std::string analysis_text(const GameReport& report, Style style);

}  // namespace outflank::render
