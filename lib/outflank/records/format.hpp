#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "outflank/records/reader.hpp"
#include "outflank/records/text/byte_stream.hpp"
#include "outflank/records/writer.hpp"

namespace outflank {

/// One of the formats that can be read.
struct Format;

std::vector<std::string> format_names();
/// Null if there is no format of that name.
const Format* find_format(std::string_view name);

std::vector<std::string> writable_format_names();
/// The name of the format that a file with this extension is written in; empty if none is.
std::string_view format_for_file(const std::filesystem::path& file);
/// Throws std::invalid_argument unless `name` is that of a writable format.
std::unique_ptr<Writer> make_writer(std::string_view name);

/// The records in `bytes`, numbered and marked with `file`. The format is told from the content if
/// `format` is null. Every fault becomes a record, and so does an input that holds no game.
Records read_records(ByteStream& bytes, std::string file, ReadContext context,
                     const Format* format = nullptr);

}  // namespace outflank
