#include "cli/inputs/player_search.hpp"

#include "outflank/board/sides.hpp"
#include "outflank/records/fields/names.hpp"

namespace outflank::cli {

PlayerChoice find_player(Console& console, PlayerChoice wanted, const GameFilter& others) {
  if (wanted.name.empty()) return wanted;
  BySide<std::set<std::string>> by_side;
  bool has_records = false;
  console.games().look_ahead([&](const Record& record) {
    has_records = true;
    for (const Side side : both_sides) {
      const std::string& player = record.game.player(side);
      if (!player.empty() && others.accepts(record.game)) by_side[side].insert(player);
    }
  });
  if (!has_records) return wanted;  // The console says why there are none.
  std::set<std::string> names = by_side.black;
  names.insert(by_side.white.begin(), by_side.white.end());
  wanted.name = outflank::find_player(wanted.name, names);
  const auto is_wanted = [&](const std::string& name) { return is_same_name(name, wanted.name); };
  if (wanted.side && std::ranges::none_of(by_side[*wanted.side], is_wanted))
    throw std::invalid_argument(
        fmt::format("\"{}\" never had {} in these games", wanted.name, name(*wanted.side)));
  return wanted;
}

}  // namespace outflank::cli
