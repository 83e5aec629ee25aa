#pragma once

#include <string_view>

#include "outflank/records/reader.hpp"
#include "outflank/records/text_stream.hpp"

namespace outflank {

/// Chess-style tags, then the moves. Black moves first, and results name Black first.
bool looks_like_pgn(std::string_view sample);
Records read_pgn(TextStream& text, const ReadContext& context);

}  // namespace outflank
