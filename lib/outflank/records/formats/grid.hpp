#pragma once

// Boards drawn in text: score sheets, with each move's number in its square, and diagrams.

#include <string_view>

#include "outflank/records/reader.hpp"
#include "outflank/records/text/text_stream.hpp"
#include "outflank/records/writer.hpp"

namespace outflank {

bool looks_like_grid(std::string_view sample);
Records read_grid(TextStream& text, const ReadContext& context);
std::string write_grid(const Game& game, Omissions& omissions);

}  // namespace outflank
