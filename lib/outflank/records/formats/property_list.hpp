#pragma once

// The syntax that GGF and SGF share: each game in brackets, as a list of NAME[value].

#include <functional>
#include <string_view>
#include <vector>

#include "outflank/records/reader.hpp"

namespace outflank {

struct PropertyTree {
  std::vector<Tag> properties;         ///< In order, one for each value.
  std::vector<PropertyTree> branches;  ///< After them. The first goes on with the main line.
};

/// SGF protects a bracket in a value with a backslash, and has variations. GGF has neither.
enum class PropertySyntax : std::uint8_t { ggf, sgf };

/// The syntax of the game with which `text` starts, if it starts with one. A GGF game may follow
/// the server's count of games, and SGF's moves may have been copied out of their game.
std::optional<PropertySyntax> syntax_of_game(std::string_view text);

/// The games of a file in that syntax. `read_game` fills in each record, and throws `ReadError`.
Records read_property_lists(TextStream& text, const ReadContext& context, PropertySyntax syntax,
                            std::function<void(const PropertyTree&, Record&)> read_game);

/// Those of the GGF game in `text`, as far as they can be read.
std::vector<Tag> ggf_properties(std::string_view text);

}  // namespace outflank
