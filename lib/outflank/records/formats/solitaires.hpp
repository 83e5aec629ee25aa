#pragma once

// WTHOR's .pzz files, which hold Cassio's endgame puzzles. Each is read as a position.

#include <string_view>

#include "outflank/records/reader.hpp"
#include "outflank/records/text/byte_stream.hpp"

namespace outflank {

bool looks_like_solitaires(std::string_view head);
Records read_solitaires(ByteStream& bytes, const ReadContext& context);

}  // namespace outflank
