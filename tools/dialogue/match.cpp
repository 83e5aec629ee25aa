#include "dialogue/match.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "outflank/board/sides.hpp"
#include "outflank/records/text/words.hpp"

namespace outflank::cli {
namespace {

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
    match.is_computer[side] = take_tag(game, tag_for(side, "Type")) == "program";
    if (match.is_computer[side]) game.player(side).clear();  // It is named when it is saved.
    match.seconds_used[side] =
        std::max(0.0, parse_decimal(take_tag(game, tag_for(side, "Seconds"))).value_or(0));
  }
  const std::optional<Level> level = find_named(all_levels, take_tag(game, "Level"));
  match.level = level.value_or(match.level);
  match.was_played_here = level.has_value();
  match.seconds_allowed = parse_int(take_tag(game, "SecondsEach"));
  const Replay played = replay(game);
  game.moves.assign(played.moves.begin(), played.moves.end());
  match.game = std::move(game);
  return match;
}

Game Match::record() const {
  Game tagged = game;
  for (const Side side : both_sides) {
    if (is_computer[side]) tagged.player(side) = fmt::format("Outflank ({})", name(level));
    tagged.other_tags.push_back({tag_for(side, "Type"), is_computer[side] ? "program" : "human"});
    tagged.other_tags.push_back(
        {tag_for(side, "Seconds"), fmt::format("{:.0f}", seconds_used[side])});
  }
  tagged.other_tags.push_back({"Level", std::string(name(level))});
  if (seconds_allowed)
    tagged.other_tags.push_back({"SecondsEach", std::to_string(*seconds_allowed)});
  return tagged;
}

bool Match::undo() {
  const Replay played = replay(game);
  for (int number = played.length() - 1; number >= 0; --number) {
    if (is_computer[played.positions[number].side()]) continue;
    game.moves.erase(game.moves.begin() + number, game.moves.end());
    return true;
  }
  return false;
}

void Match::forfeit(Side loser, Ending why) {
  game.result = {.outcome = loser == Side::black ? Outcome::loss : Outcome::win, .ending = why};
}

}  // namespace outflank::cli
