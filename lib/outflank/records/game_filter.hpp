#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "outflank/board/range.hpp"
#include "outflank/records/fields/dates.hpp"
#include "outflank/records/fields/names.hpp"
#include "outflank/records/game.hpp"

namespace outflank {

/// Which games are wanted. A player fits by the whole name and an event by some of its words, and
/// what is empty fits all.
struct GameFilter {
  std::string player;
  std::string event;
  std::optional<Range> years;
  std::optional<Side> side;  ///< That the player had.

  bool accepts_all() const { return player.empty() && event.empty() && !years; }
  bool fits_player(std::string_view name) const {
    return player.empty() || is_same_name(name, player);
  }
  bool allows(Side players_side) const { return side.value_or(players_side) == players_side; }
  bool fits_event(std::string_view name) const { return event.empty() || has_words(name, event); }
  bool fits_date(std::string_view date) const {
    return !years || years->contains(year_in(date).value_or(-1));
  }
  bool accepts(const Game& game) const {
    return ((allows(Side::black) && fits_player(game.black)) ||
            (allows(Side::white) && fits_player(game.white))) &&
           fits_event(game.event) && fits_date(game.date);
  }
};

}  // namespace outflank
