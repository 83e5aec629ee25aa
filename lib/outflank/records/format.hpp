#pragma once

#include "outflank/records/reader.hpp"
#include "outflank/records/writer.hpp"

namespace outflank {

/// Reads transcripts, positions, drawn boards, tables, PGN, GGF and SGF, in any mixture.
Records read_free_text(TextStream& text, const ReadContext& context);

/// How one format is recognised, read and written. Each is defined by its own file in formats/, and
/// named in the list in format.cpp.
struct Format {
  std::string_view name;
  /// Text that no format recognises is free text.
  bool (*recognises)(std::string_view head) = nullptr;
  /// A format without this one is text.
  Records (*read_bytes)(ByteStream&, const ReadContext&) = nullptr;
  Records (*read_text)(TextStream&, const ReadContext&) = read_free_text;
  std::unique_ptr<Writer> (*make_writer)() = nullptr;
  std::string_view extensions;  ///< Of files that are written in it, with spaces between them.
  bool holds_variations = false;
};

/// Null if there is no format of that name.
const Format* find_format(std::string_view name);

/// The records in `bytes`, which are not packed. An input that holds no game is a `ReadError`.
Records read_format(ByteStream& bytes, const ReadContext& context);

}  // namespace outflank
