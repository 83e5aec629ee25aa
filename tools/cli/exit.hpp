#pragma once

#include <cstdint>

namespace outflank::cli {

/// The exit statuses of every tool.
enum class Exit : std::uint8_t { all_well = 0, faulty_record = 1, failure = 2, interrupted = 130 };

}  // namespace outflank::cli
