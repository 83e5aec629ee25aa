#pragma once

// CSV and TSV: a row for each game, under a heading row that names a column of moves.

#include <memory>
#include <string_view>

#include "outflank/records/reader.hpp"
#include "outflank/records/text/text_stream.hpp"
#include "outflank/records/writer.hpp"

namespace outflank {

bool looks_like_csv(std::string_view sample);
Records read_csv(TextStream& text, const ReadContext& context);
std::unique_ptr<Writer> make_csv_writer();

}  // namespace outflank
