#include "cli/player_search.hpp"

#include <map>

#include "outflank/board/sides.hpp"
#include "outflank/records/names.hpp"

namespace outflank::cli {

std::string find_player(const std::string& words, const std::set<std::string>& names) {
  constexpr std::size_t most_listed = 10;
  constexpr std::size_t most_suggested = 5;
  std::map<std::string, std::string> fitting;  // One spelling for each person.
  for (const std::string& name : names) {
    if (is_same_name(name, words)) return name;
    if (has_words(name, words)) fitting.emplace(name_key(name), name);
  }
  if (fitting.size() == 1) return fitting.begin()->second;
  std::vector<std::string> listed;
  for (const auto& [key, name] : fitting) {
    if (listed.size() < most_listed) listed.push_back(name);
  }
  if (!fitting.empty())
    throw std::invalid_argument(fmt::format(
        "\"{}\" fits {} players, so give the whole name of one: {}{}", words, fitting.size(),
        fmt::join(listed, "; "), fitting.size() > most_listed ? "; and more" : ""));
  const std::string help =
      names.empty() ? "the games that were read name no players"
      : names.rbegin()->starts_with('#')
          ? "the players have only numbers, as no .jou file of names lies beside their games"
          : fmt::format("the nearest names are: {}",
                        fmt::join(nearest_names(names, words, most_suggested), "; "));
  throw std::invalid_argument(fmt::format("no game has a player called \"{}\"; {}", words, help));
}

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
  wanted.name = find_player(wanted.name, names);
  const auto is_wanted = [&](const std::string& name) { return is_same_name(name, wanted.name); };
  if (wanted.side && std::ranges::none_of(by_side[*wanted.side], is_wanted))
    throw std::invalid_argument(
        fmt::format("\"{}\" never had {} in these games", wanted.name, name(*wanted.side)));
  return wanted;
}

}  // namespace outflank::cli
