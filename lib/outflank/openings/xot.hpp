#pragma once

// In XOT, both players are given the first moves, drawn from a list of balanced openings.

#include <algorithm>

#include "outflank/board/range.hpp"
#include "outflank/records/fields/fields.hpp"
#include "outflank/records/fields/names.hpp"
#include "outflank/records/text/words.hpp"

namespace outflank {

inline constexpr int xot_moves = 8;
/// The values at which an opening counts as balanced.
inline constexpr Range xot_scores = {-2, 2};

/// How many moves the players of `game` were given: as many as its AssignedMoves tag says, or those
/// of XOT if `is_xot` or a tag or the event says so, and otherwise none.
inline int assigned_moves(const Game& game, bool is_xot) {
  if (const auto stated = parse_int(value_of(game.other_tags, assigned_moves_tag)))
    return std::clamp(*stated, 0, max_squares);
  const bool is_tagged = std::ranges::any_of(game.other_tags, [](const Tag& tag) {
    const std::string key = lower_case(tag.name);
    const std::string value = lower_case(tag.value);
    if (key == "xot") return !is_one_of(value, "0 no false");
    return is_one_of(key, "variant opening") && contains(value, "xot");
  });
  return (is_xot || is_tagged || has_words(game.event, "XOT")) && game.has_usual_start() ? xot_moves
                                                                                         : 0;
}

}  // namespace outflank
