// A game from Othello Quest.

#include <fmt/core.h>

#include "outflank/board/sides.hpp"
#include "outflank/records/fields.hpp"
#include "outflank/records/formats/json_layouts.hpp"
#include "outflank/records/notation.hpp"
#include "outflank/records/replay.hpp"
#include "outflank/records/text/words.hpp"

namespace outflank::json {
namespace {

/// "LOSE:RESIGN" and the like are losses for the side to move. "SCORE:n" is left unchecked: it is
/// not known for certain whose margin it gives.
void read_ending(const std::string& ending, Record& record) {
  Game& game = record.game;
  if (!ending.starts_with("LOSE:")) {
    set_field(record, "QuestEnding", ending);
    return;
  }
  game.result.ending = parse_ending(ending);
  game.result.outcome = replay(game).end().side() == Side::black ? Outcome::loss : Outcome::win;
}

}  // namespace

bool is_othello_quest(const Value& value) {
  return at(at(value, "position"), "moves").is_array();
}

void read_othello_quest(const Value& value, Record& record) {
  for (const Side side : both_sides) {
    const Value& player = element(at(value, "players"), static_cast<std::size_t>(side));
    set_field(record, name(side), text_of(at(player, player.contains("name") ? "name" : "id")));
    set_field(record, fmt::format("{}Elo", name(side)), text_of(at(player, "oldR")));
  }
  set_field(record, "Site", "Othello Quest");
  set_field(record, "Date", text_of(at(value, "created")));

  // A set opening comes first. The last entry may hold only the ending.
  const Value& position = at(value, "position");
  set_moves(record.game, text_of(at(position, "startPos")));
  for (const Value& entry : elements(at(position, "moves"))) {
    const std::string word = text_of(at(entry, "m"));
    const auto move = word == "-" ? Move::pass() : parse_move(word);
    if (!move && !word.empty()) throw not_a_move(word);
    if (move) append_move(record.game, *move);
    if (entry.contains("s")) read_ending(text_of(at(entry, "s")), record);
  }
}

}  // namespace outflank::json
