#pragma once

#include <cstddef>

namespace outflank {

/// The cores that this process may use, or its container's share of them, rounded up.
int default_threads();

/// A number that no other running process has.
int process_id();

/// Megabytes for the search tables: 1024, or 32 for each of `default_threads` if that is more, but
/// at most half of the container's memory.
std::size_t default_memory_mb();

}  // namespace outflank
