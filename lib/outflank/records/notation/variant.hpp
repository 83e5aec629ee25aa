#pragma once

// Rules in words.

#include <string>
#include <string_view>

#include "outflank/records/game.hpp"

namespace outflank {

/// As "anti 10x10"; empty for the standard rules.
std::string variant_name(const Rules& rules);
/// Whether `text` is a name for the standard rules, such as "Classic" or "XOT".
bool names_usual_rules(std::string_view text);
/// Changes the rules of `game` to those that `text` names, and says whether it names any.
bool set_variant(Game& game, std::string_view text);

/// OBF and then the variant's name, as kept files hold a position.
std::string position_with_rules(const Position& position);
/// Throws for any other text.
Position parse_position_with_rules(std::string_view text);

}  // namespace outflank
