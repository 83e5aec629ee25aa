#include "cli/player_search.hpp"

#include <fmt/format.h>

#include "outflank/records/names.hpp"

namespace outflank::cli {

bool PlayerSearch::operator()(const Game& game) {
  if (choice_.name.empty()) return true;
  bool has_player = false;
  for (const Side side : {Side::black, Side::white}) {
    const std::string& player = game.player(side);
    const bool is_match = has_words(player, choice_.name);
    has_player |= is_match && side == choice_.side.value_or(side);
    const std::lock_guard lock(mutex_);
    is_found_ |= has_player;
    if (!player.empty() && (is_match || matched_.empty()))
      (is_match ? matched_ : others_).insert(player);
  }
  return has_player;
}

bool PlayerSearch::report(Console& console, Exit status) const {
  constexpr std::size_t most_listed = 5;
  const std::string& wanted = choice_.name;
  if (wanted.empty() || !console.has_worked()) return true;
  const auto nearest = [&](const std::set<std::string>& names) {
    return fmt::to_string(fmt::join(nearest_names(names, wanted, most_listed), "; "));
  };
  std::set<std::string> people;
  for (const std::string& player : matched_) people.insert(name_key(player));
  if (people.empty()) {
    const std::string help =
        others_.empty() ? "the games that were read name no players"
        : others_.rbegin()->starts_with('#')
            ? "the players have only numbers, as no .jou file of names lies beside their games"
            : "the nearest names are: " + nearest(others_);
    console.remark(fmt::format("no game has a player called \"{}\"; {}", wanted, help), status);
  } else if (!is_found_) {
    console.remark(fmt::format("\"{}\" never had {} in these games", wanted,
                               outflank::name(choice_.side.value())),
                   status);
  } else if (people.size() > 1) {
    console.remark(fmt::format("\"{}\" fits {} players, and all are included: {}{}", wanted,
                               people.size(), nearest(matched_),
                               matched_.size() > most_listed ? "; and more" : ""));
  }
  if (!is_found_ && status == Exit::failure) console.abandon_files();
  return is_found_;
}

std::string PlayerSearch::name() const {
  if (choice_.name.empty() && choice_.side) return std::string(outflank::name(*choice_.side));
  return matched_.size() == 1 ? *matched_.begin() : choice_.name;
}

}  // namespace outflank::cli
