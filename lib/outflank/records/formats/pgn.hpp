#pragma once

// PGN: chess-style tags, then the moves. Black moves first, and results name Black first.

#include <string_view>

#include "outflank/records/reader.hpp"
#include "outflank/records/text/text_stream.hpp"
#include "outflank/records/writer.hpp"

namespace outflank {

bool looks_like_pgn(std::string_view sample);
Records read_pgn(TextStream& text, const ReadContext& context);
std::string write_pgn(const Game& game, Omissions& omissions);

}  // namespace outflank
