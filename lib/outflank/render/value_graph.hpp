#pragma once

#include <string>

#include "outflank/analysis/report.hpp"

namespace outflank::render {

/// Who led by how much after each move, in bars of plain characters. Empty if nothing was searched.
std::string value_graph(const GameReport& report);

}  // namespace outflank::render
