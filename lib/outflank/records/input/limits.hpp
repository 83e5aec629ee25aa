#pragma once

// Limits on what a reader will hold at once. They lie far above any real file, and keep a damaged
// or hostile one from taking unbounded memory or stack.

#include <fmt/format.h>

#include <cstddef>
#include <stdexcept>
#include <string_view>

namespace outflank {

/// For one line of text, and for one record.
inline constexpr std::size_t max_record_bytes = std::size_t{1} << 20;
/// For a WTHOR name file, which has at most 65,535 entries.
inline constexpr std::size_t max_companion_bytes = std::size_t{2} << 20;
inline constexpr std::size_t max_moves = 1000;
inline constexpr std::size_t max_tags = 1000;
/// As in PGN.
inline constexpr std::size_t max_tag_name_bytes = 255;
/// For one JSON value, which may be a whole tournament. An array of games at the top has no limit.
inline constexpr std::size_t max_json_bytes = std::size_t{32} << 20;
inline constexpr std::size_t max_json_parts = 1'500'000;
/// For variations and JSON.
inline constexpr int max_nesting = 200;
/// For compressed files inside each other.
inline constexpr int max_packing = 4;
/// For a zip file, and for the WTHOR files within any archive, which are held in memory.
inline constexpr std::size_t max_archive_bytes = std::size_t{512} << 20;

/// Input that cannot be read. The message gives the cause; the catcher knows the place.
class ReadError : public std::runtime_error {
public:
  using std::runtime_error::runtime_error;
};

/// An input that is sound, but is not a file of games, such as a letter or a picture.
class NoGames : public ReadError {
public:
  using ReadError::ReadError;
};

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
