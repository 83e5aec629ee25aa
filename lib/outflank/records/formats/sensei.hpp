#pragma once

// Othello Sensei's saves: a transcript, then lines of "Name: value".

#include <string_view>

#include "outflank/records/reader.hpp"
#include "outflank/records/text/text_stream.hpp"

namespace outflank {

bool looks_like_sensei(std::string_view sample);
Records read_sensei(TextStream& text, const ReadContext& context);

}  // namespace outflank
