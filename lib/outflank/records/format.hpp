#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "outflank/records/byte_stream.hpp"
#include "outflank/records/reader.hpp"

namespace outflank {

/// One of the formats that can be read.
struct Format;

std::vector<std::string> format_names();
/// Null if there is no format of that name.
const Format* find_format(std::string_view name);

/// The records in `bytes`, numbered and marked with `file`. The format is told from the content if
/// `format` is null. Every fault becomes a record, and so does an input that holds no game.
Records read_records(ByteStream& bytes, std::string file, ReadContext context,
                     const Format* format = nullptr);

}  // namespace outflank
