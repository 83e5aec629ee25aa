#pragma once

// JSON: one value, an array of them or one to a line, in any of the layouts in json_layouts.hpp.

#include <string_view>

#include "outflank/records/reader.hpp"
#include "outflank/records/text/text_stream.hpp"
#include "outflank/records/writer.hpp"

namespace outflank {

bool looks_like_json(std::string_view sample);
Records read_json(TextStream& text, const ReadContext& context);
std::string write_json(const Game& game, Omissions& omissions);

}  // namespace outflank
