#pragma once

// Zebra's position files: a board on one line, "Black to move" on the next, then a remark. Its move
// lists need no reader of their own, being numbered transcripts.

#include <string_view>

#include "outflank/records/reader.hpp"
#include "outflank/records/text/text_stream.hpp"

namespace outflank {

bool looks_like_zebra(std::string_view sample);
Records read_zebra(TextStream& text, const ReadContext& context);

}  // namespace outflank
