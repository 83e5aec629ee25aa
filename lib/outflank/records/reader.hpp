#pragma once

// What the readers of all formats share. A reader is a coroutine that yields one record for each
// game, with its line; the caller adds the file and the number. It throws `ReadError` only when
// nothing more of the input can be read.

#include <algorithm>

#include "outflank/records/input/generator.hpp"
#include "outflank/records/read.hpp"
#include "outflank/records/text/byte_stream.hpp"
#include "outflank/records/text/words.hpp"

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

/// Text in UTF-8, which is read through a window that is larger than any record.
class TextStream {
public:
  explicit TextStream(ByteStream text) : text_(std::move(text)) {}

  /// Empty only at the end. The view lasts until the next call after a `skip`.
  std::string_view ahead(std::size_t count = max_record_bytes + 1) { return text_.peek(count); }
  /// Passes over `part`, with which the text ahead starts.
  void skip(std::string_view part) {
    line_ += static_cast<int>(std::ranges::count(part, '\n'));
    text_.skip(part.size());
  }
  /// Passes over what comes before `rest`, a part of the text ahead.
  void skip_to(std::string_view rest) { skip({text_.peek(0).data(), rest.data()}); }
  /// Passes over any spaces and line ends, and returns the text ahead.
  std::string_view skip_spaces() {
    while (!ahead().empty() && is_space(ahead().front())) skip_to(after_spaces(ahead()));
    return ahead();
  }
  /// Passes over a record that is past the limit: all up to `next`, with which another starts.
  void skip_until(std::string_view next) {
    for (std::string_view all; !(all = ahead()).empty() && !all.starts_with(next);)
      skip(all.substr(0, std::min(all.find(next), max_record_bytes - next.size())));
  }
  void skip_line() {
    for (const int first = line_; line_ == first && !ahead().empty();)
      skip(ahead().substr(0, std::min(ahead().find('\n'), max_record_bytes) + 1));
  }
  /// The rest of the line, without its end. One that is too long is passed over, and throws.
  std::string take_line() {
    std::string line(first_line(ahead()));
    skip_line();
    if (line.size() > max_record_bytes) throw too_long("the line");
    return line;
  }
  /// The number of the line on which the next byte stands, from 1.
  int line() const { return line_; }
  std::uint64_t consumed() const { return text_.consumed(); }

private:
  ByteStream text_;
  int line_ = 1;
};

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
