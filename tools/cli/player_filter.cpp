#include "cli/player_filter.hpp"

#include <fmt/format.h>

#include "outflank/board/sides.hpp"
#include "outflank/records/board_notation.hpp"
#include "outflank/records/names.hpp"

namespace outflank::cli {

void PlayerOptions::declare(Command& command) {
  command.text("--player", "NAME", name, "Only the moves of a player with these words in the name");
  command.choice("--side", side, {"black", "white"}, "Only the moves of this side");
}

std::string PlayerOptions::words() const {
  return (name.empty() ? "" : " --player " + render::for_shell(name)) +
         (side.empty() ? "" : " --side " + side);
}

PlayerFilter::PlayerFilter(const PlayerOptions& options)
    : name_(options.name), side_(parse_side(options.side)) {}

std::string PlayerFilter::name() const {
  if (name_.empty() && side_) return std::string(outflank::name(*side_));
  return matched_.size() == 1 ? *matched_.begin() : name_;
}

bool PlayerFilter::admits(const Game& game) {
  if (name_.empty()) return true;
  bool has_player = false;
  for (const Side side : both_sides) {
    const std::string& player = game.player(side);
    const bool is_match = has_words(player, name_);
    has_player |= is_match && side == side_.value_or(side);
    const std::lock_guard lock(mutex_);
    if (!player.empty() && (is_match || matched_.empty()))
      (is_match ? matched_ : others_).insert(player);
  }
  if (has_player) has_admitted_ = true;
  return has_player;
}

std::optional<Side> PlayerFilter::side_in(const Game& game) const {
  if (side_ || name_.empty()) return side_;
  const bool is_black = has_words(game.black, name_);
  if (is_black == has_words(game.white, name_)) return std::nullopt;
  return is_black ? Side::black : Side::white;
}

bool PlayerFilter::finish(Console& console) const {
  if (explain(console)) return true;
  console.raise_status(Exit::failure);
  console.abandon_files();
  return false;
}

bool PlayerFilter::explain(Console& console) const {
  constexpr std::size_t most_listed = 5;
  if (name_.empty() || !console.has_worked()) return true;
  if (matched_.empty()) {
    std::string help = fmt::format("the nearest names are: {}",
                                   fmt::join(nearest_names(others_, name_, most_listed), "; "));
    if (others_.empty()) {
      help = "the records name no players";
    } else if (others_.rbegin()->starts_with('#')) {
      help = "the players have only numbers, as no .jou file of names lies beside their games";
    }
    console.remark(fmt::format("no game has a player called \"{}\"; {}", name_, help));
    return false;
  }
  if (!has_admitted_) {
    console.remark(fmt::format("\"{}\" never had {}", name_, outflank::name(side_.value())));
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
