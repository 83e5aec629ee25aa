#pragma once

#include <fmt/core.h>

#include <stdexcept>
#include <string_view>

#include "outflank/records/limits.hpp"
#include "outflank/records/text/words.hpp"

namespace outflank {

/// Input that cannot be read. The message gives the cause; the catcher knows the place.
class ReadError : public std::runtime_error {
public:
  using std::runtime_error::runtime_error;
};

inline ReadError not_a_move(std::string_view word) {
  return ReadError{in_quotes(word) + " is not a move"};
}

/// `what` is such as "the line".
inline ReadError too_long(std::string_view what, std::size_t limit = max_record_bytes,
                          std::string_view unit = "bytes") {
  return ReadError{fmt::format("{} is longer than the limit of {} {}", what, limit, unit)};
}

/// `what` is such as "variations".
inline ReadError too_deep(std::string_view what, int limit = max_nesting) {
  return ReadError{fmt::format("{} are nested deeper than the limit of {}", what, limit)};
}

}  // namespace outflank
