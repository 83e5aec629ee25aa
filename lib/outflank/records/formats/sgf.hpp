#pragma once

// SGF. A square is two letters, column first, or as Edax has it a letter and a digit.

#include <string_view>

#include "outflank/records/reader.hpp"
#include "outflank/records/text/text_stream.hpp"
#include "outflank/records/writer.hpp"

namespace outflank {

bool looks_like_sgf(std::string_view sample);
Records read_sgf(TextStream& text, const ReadContext& context);
std::string write_sgf(const Game& game, Omissions& omissions);

}  // namespace outflank
