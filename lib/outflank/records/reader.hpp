#pragma once

// What the readers of all formats share. A reader is a coroutine that yields one record for each
// game, with its line; the caller adds the file and the number. It throws `ReadError` only when
// nothing more of the input can be read.

#include "outflank/records/input/generator.hpp"
#include "outflank/records/read.hpp"
#include "outflank/records/text/text_stream.hpp"

namespace outflank {

using Records = Generator<Record>;

struct ReadContext : ReadOptions {
  std::string file;
  bool is_among_others = false;  ///< The file was found in a folder or an archive.
  /// The contents of the file with this extension, such as ".jou", that belongs with the input.
  std::function<std::optional<std::string>(std::string_view extension)> companion;

  /// Tells of something in `file`.
  void tell(ReadNotice notice) const {
    notice.file = file;
    if (on_notice) on_notice(notice);
  }
};

/// Says that `line` has bytes which are not in the `encoding`. An empty one stands for UTF-8.
inline ReadNotice undecoded_notice(int line, const std::string& encoding) {
  return {line,
          fmt::format("the text here is not {}, so not all its letters can be read",
                      encoding.empty() ? "UTF-8" : encoding),
          ReadNotice::Remedy::encoding};
}

/// A record that starts on `line`, with no moves yet.
inline Record begin_record(std::optional<int> line, Rules rules) {
  return {.origin = {.line = line}, .game = {.start = Position(rules)}};
}

/// Runs `read`, which fills in `record`. A `ReadError` from it becomes the record's fault. Only the
/// first fault is kept, as the rest follow from it.
template <typename Read>
void read_into(Record& record, Read&& read) {
  try {
    read();
  } catch (const CutOff&) {
    throw;
  } catch (const ReadError& error) {
    if (!record.fault || !record.slips.empty()) record.fault = error.what();
    record.slips.clear();
  }
}

}  // namespace outflank
