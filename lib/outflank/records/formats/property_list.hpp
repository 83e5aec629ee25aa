#pragma once

// The syntax that GGF and SGF share: each game in brackets, as a list of NAME[value].

#include "outflank/records/game.hpp"

namespace outflank {

struct PropertyTree {
  std::vector<Tag> properties;         ///< In order, one for each value.
  std::vector<PropertyTree> branches;  ///< After them. The first goes on with the main line.
};

/// Takes a game off `text`, and reads it into `record`, also if it has a fault.
void take_property_list(std::string_view& text, Record& record);
/// Those of the GGF game in `text`, as far as they can be read.
std::vector<Tag> ggf_properties(std::string_view text);

/// These throw `ReadError`.
void read_ggf_game(const std::vector<Tag>& properties, Record& record);
void read_sgf_game(const PropertyTree& tree, Record& record);

}  // namespace outflank
