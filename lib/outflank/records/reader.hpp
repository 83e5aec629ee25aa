#pragma once

// What the readers of all formats share. A reader is a coroutine that yields one record for each
// game, with its line; the caller adds the file and the number. It throws `ReadError` only when
// nothing more of the input can be read.

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "outflank/records/game.hpp"
#include "outflank/records/generator.hpp"
#include "outflank/records/read_error.hpp"

namespace outflank {

using Records = Generator<Record>;

struct ReadContext {
  Rules rules;  ///< For records that do not state their own.
  /// The contents of the file with this extension, such as ".jou", that belongs with the input.
  std::function<std::optional<std::string>(std::string_view extension)> companion;
};

/// A record that starts on `line`, with no moves yet.
inline Record begin_record(std::optional<int> line, Rules rules) {
  return {.origin = {.line = line}, .game = {.start = Position(rules)}};
}

/// Runs `read` on the record's game. Only the first fault is kept, as the rest follow from it.
template <typename Read>
void read_into(Record& record, Read&& read) {
  try {
    read(record.game);
  } catch (const ReadError& error) {
    if (!record.fault) record.fault = error.what();
  }
}

}  // namespace outflank
