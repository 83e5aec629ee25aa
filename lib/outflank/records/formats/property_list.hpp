#pragma once

// The syntax that GGF and SGF share: each game in brackets, as a list of NAME[value].

#include <cstdint>
#include <string>
#include <vector>

#include "outflank/records/reader.hpp"
#include "outflank/records/text/text_stream.hpp"

namespace outflank {

/// SGF protects a bracket in a value with a backslash. GGF has no way to.
enum class Escapes : std::uint8_t { none, backslash };

/// Calls `read` with the properties of each game's main line, in order, one entry for each value.
Records read_property_lists(TextStream& text, Rules rules, Escapes escapes,
                            void (*read)(const std::vector<Tag>&, Record&));

}  // namespace outflank
