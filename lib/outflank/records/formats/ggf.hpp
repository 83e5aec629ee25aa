#pragma once

// GGF, the format of the Generic Game Server and NBoard.

#include <string_view>

#include "outflank/records/reader.hpp"
#include "outflank/records/text/text_stream.hpp"
#include "outflank/records/writer.hpp"

namespace outflank {

bool looks_like_ggf(std::string_view sample);
Records read_ggf(TextStream& text, const ReadContext& context);
std::string write_ggf(const Game& game, Omissions& omissions);

}  // namespace outflank
