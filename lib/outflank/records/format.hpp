#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "outflank/records/reader.hpp"
#include "outflank/records/text/text_stream.hpp"
#include "outflank/records/writer.hpp"

namespace outflank {

/// How one format is recognised, read and written. Each is defined by its own file in formats/, and
/// named in the list in format.cpp.
struct Format {
  std::string_view name;
  bool (*recognises)(std::string_view sample);
  /// A format has one of these two.
  Records (*read_bytes)(ByteStream&, const ReadContext&) = nullptr;
  Records (*read_text)(TextStream&, const ReadContext&) = nullptr;
  std::unique_ptr<Writer> (*make_writer)() = nullptr;
  std::string_view extensions;  ///< Of files that are written in it, with spaces between them.
};

/// Null if there is no format of that name.
const Format* find_format(std::string_view name);

/// The records in `bytes`, numbered and marked with `file`. The format is told from the content if
/// `format` is null. Every fault becomes a record, and so does an input that holds no game.
Records read_records(ByteStream& bytes, std::string file, ReadContext context,
                     const Format* format = nullptr);

}  // namespace outflank
