#include "cli/player_filter.hpp"

#include <fmt/format.h>

#include "outflank/records/names.hpp"

namespace outflank::cli {

bool PlayerFilter::admits(const Game& game) {
  if (name_.empty()) return true;
  bool has_player = false;
  for (const std::string& player : {game.black, game.white}) {
    const bool is_match = has_words(player, name_);
    has_player |= is_match;
    const std::lock_guard lock(mutex_);
    if (!player.empty() && (is_match || matched_.empty()))
      (is_match ? matched_ : others_).insert(player);
  }
  return has_player;
}

std::optional<Side> PlayerFilter::side_in(const Game& game) const {
  const bool is_black = has_words(game.black, name_);
  if (name_.empty() || is_black == has_words(game.white, name_)) return std::nullopt;
  return is_black ? Side::black : Side::white;
}

bool PlayerFilter::finish(Console& console) const {
  constexpr std::size_t most_listed = 5;
  if (name_.empty() || !console.has_worked()) return true;
  if (matched_.empty()) {
    console.remark(fmt::format(
        "no game has a player called \"{}\"; {}", name_,
        others_.empty()
            ? "the records name no players"
            : fmt::format("the nearest names are: {}",
                          fmt::join(nearest_names(others_, name_, most_listed), "; "))));
    console.raise_status(Exit::failure);
    console.abandon_files();
    return false;
  }
  std::set<std::string> people;
  for (const std::string& player : matched_) people.insert(name_key(player));
  if (people.size() > 1) {
    console.remark(fmt::format("\"{}\" fits {} players, {}: {}", name_, people.size(),
                               matched_.size() > most_listed ? "among them" : "all of whom count",
                               fmt::join(nearest_names(matched_, name_, most_listed), "; ")));
  }
  return true;
}

}  // namespace outflank::cli
