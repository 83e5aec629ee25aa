#include "dialogue/match.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "outflank/records/words.hpp"

namespace outflank::cli {
namespace {

constexpr std::array both_sides = {Side::black, Side::white};

std::string tag_for(Side side, std::string_view what) {
  return fmt::format("{}{}", name(side), what);
}

/// Removes the tag from `game`, and returns its value.
std::string take_tag(Game& game, std::string_view wanted) {
  const auto found = std::ranges::find(game.other_tags, wanted, &Tag::name);
  if (found == game.other_tags.end()) return "";
  std::string value = std::move(found->value);
  game.other_tags.erase(found);
  return value;
}

}  // namespace

Match Match::resumed(Game game) {
  Match match;
  for (const Side side : both_sides) {
    match.is_computer[static_cast<std::size_t>(side)] =
        take_tag(game, tag_for(side, "Type")) == "program";
    match.clock(side) =
        std::max(0.0, parse_decimal(take_tag(game, tag_for(side, "Seconds"))).value_or(0));
  }
  const std::string level = take_tag(game, "Level");
  for (const Level each : all_levels) {
    if (name(each) == level) match.level = each;
    match.was_played_here |= name(each) == level;
  }
  match.seconds_allowed = parse_int(take_tag(game, "SecondsEach"));
  const Replay played = replay(game);
  game.moves.assign(played.moves.begin(), played.moves.end());
  match.game = std::move(game);
  return match;
}

Game Match::record() const {
  Game tagged = game;
  for (const Side side : both_sides) {
    if (computer_plays(side))
      (side == Side::black ? tagged.black : tagged.white) =
          fmt::format("Outflank ({})", name(level));
    tagged.other_tags.push_back(
        {tag_for(side, "Type"), computer_plays(side) ? "program" : "human"});
    tagged.other_tags.push_back(
        {tag_for(side, "Seconds"),
         fmt::format("{:.0f}", seconds_used[static_cast<std::size_t>(side)])});
  }
  tagged.other_tags.push_back({"Level", std::string(name(level))});
  if (seconds_allowed)
    tagged.other_tags.push_back({"SecondsEach", std::to_string(*seconds_allowed)});
  return tagged;
}

bool Match::undo() {
  const Replay played = replay(game);
  for (int number = played.length() - 1; number >= 0; --number) {
    if (computer_plays(played.positions[number].side())) continue;
    game.moves.erase(game.moves.begin() + number, game.moves.end());
    return true;
  }
  return false;
}

void Match::forfeit(Side loser, Ending why) {
  game.result = {.outcome = loser == Side::black ? Outcome::loss : Outcome::win, .ending = why};
}

}  // namespace outflank::cli
