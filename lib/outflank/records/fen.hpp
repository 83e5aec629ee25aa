#pragma once

#include <cstdint>
#include <string_view>

#include "outflank/board/position.hpp"

namespace outflank {

/// Edax lists row 8 first, and "p" is Black. PlayStrategy lists row 1 first, and "P" is Black. So
/// the same text means two different boards.
enum class FenDialect : std::uint8_t { unknown, edax, playstrategy };

bool looks_like_fen(std::string_view text);

/// Throws `ReadError` if `text` is damaged, or if its meaning depends on an unknown dialect.
Position parse_fen(std::string_view text, FenDialect dialect, Rules rules);

}  // namespace outflank
