#pragma once

// Limits on what a reader will hold at once. They lie far above any real file, and keep a damaged
// or hostile one from taking unbounded memory or stack.

#include <cstddef>

namespace outflank {

/// For one line of text, and for one record.
inline constexpr std::size_t max_record_bytes = std::size_t{1} << 20;
/// For a WTHOR name file, which has at most 65,535 entries.
inline constexpr std::size_t max_companion_bytes = std::size_t{2} << 20;
inline constexpr std::size_t max_moves = 1000;
/// For one JSON value, which may be a whole tournament. An array of games at the top has no limit.
inline constexpr std::size_t max_json_bytes = std::size_t{32} << 20;
/// For variations and JSON.
inline constexpr int max_nesting = 200;
/// For compressed files inside each other.
inline constexpr int max_packing = 4;

}  // namespace outflank
