#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "outflank/records/reader.hpp"
#include "outflank/records/writer.hpp"

namespace outflank {

/// Reads transcripts, positions, drawn boards and their captions, as people type them.
Records read_typed_text(TextStream& text, const ReadContext& context);

/// Which parts of an `Annotation` a format has a place for.
enum class HeldNotes : std::uint8_t { none, comments_and_values, all };

/// How one format is recognised, read and written. Each is defined by its own file in formats/, and
/// named in the list in format.cpp. A file has one format, and only that format's reader sees it.
struct Format {
  std::string_view name;
  /// Whether a file of this format starts with `head`. Text that no format recognises is typed
  /// text.
  bool (*recognises)(std::string_view head) = nullptr;
  bool may_follow_prose = false;  ///< Then `head` may also start at a later line.
  /// A format without this one is text.
  Records (*read_bytes)(ByteStream&, const ReadContext&) = nullptr;
  Records (*read_text)(TextStream&, const ReadContext&) = read_typed_text;
  /// The encoding that the start of a file names; empty for none.
  std::string (*declared_encoding)(std::string_view head) = nullptr;
  /// Null for a format that is only read. Only WTHOR has a use for the lists.
  std::unique_ptr<Writer> (*make_writer)(const NameLists&) = nullptr;
  std::string_view extensions;  ///< Of files that are written in it, with spaces between them.
  HeldNotes notes = HeldNotes::none;
};

/// Null if there is no format of that name.
const Format* find_format(std::string_view name);

/// The records in `bytes`, which are not packed. An input that holds no game throws `NoGames`.
Records read_format(ByteStream& bytes, const ReadContext& context);

/// Takes a line off `text` that stands outside the games of `whole`, such as "the PGN file". It is
/// never read. If it seems to hold a game, the result is a fault that says so, and lesser moves or
/// a score get a notice.
std::optional<Record> skip_stray_text(TextStream& text, std::string_view whole,
                                      const ReadContext& context);

}  // namespace outflank
