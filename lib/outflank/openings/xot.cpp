#include "outflank/openings/xot.hpp"

#include <algorithm>

#include "outflank/records/text/words.hpp"

namespace outflank {

int assigned_moves(const Game& game, bool is_xot) {
  const bool is_tagged = std::ranges::any_of(game.other_tags, [](const Tag& tag) {
    const std::string key = lower_case(tag.name);
    const std::string value = lower_case(tag.value);
    if (key == "xot") return !is_one_of(value, "0 no false");
    return is_one_of(key, "variant opening") && contains(value, "xot");
  });
  return (is_xot || is_tagged) && game.has_usual_start() ? xot_moves : 0;
}

}  // namespace outflank
