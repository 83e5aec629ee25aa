#pragma once

// Logistello's lines: "+d3-c3+c4...: -04 10". The sign is the colour; Black's margin follows.

#include <string_view>

#include "outflank/records/reader.hpp"
#include "outflank/records/text/text_stream.hpp"

namespace outflank {

bool looks_like_logistello(std::string_view sample);
Records read_logistello(TextStream& text, const ReadContext& context);

}  // namespace outflank
