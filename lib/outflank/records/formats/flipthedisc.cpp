// A whole tournament from flipthedisc.com. Each pairing is [Black, White], and Black's entry holds
// the score and the moves.

#include <algorithm>

#include "outflank/records/fields.hpp"
#include "outflank/records/formats/json_layouts.hpp"
#include "outflank/records/text/words.hpp"

namespace outflank::json {
namespace {

std::string name_of(const Value& player) {
  return text_of(at(player, "surname")) + ' ' + text_of(at(player, "name"));
}

/// Finals have numbers above 100, and a name.
std::string round_of(const Value& round) {
  for (const Value& named : elements(at(round, "roundNames"))) {
    if (at(named, "round") == at(round, "currentRound")) return text_of(at(named, "round_name"));
  }
  return text_of(at(round, "currentRound"));
}

}  // namespace

bool is_flipthedisc(const Value& value) {
  return std::ranges::any_of(elements(at(value, "rounds")),
                             [](const Value& round) { return round.contains("pairing"); });
}

std::vector<Record> read_flipthedisc(const Value& tournament, const Record& blank) {
  const Value& info = at(tournament, "info");
  std::vector<Record> records;
  for (const Value& round : elements(at(tournament, "rounds"))) {
    for (const Value& pairing : elements(at(round, "pairing"))) {
      const Value& black = element(pairing, 0);
      const std::string moves = text_of(at(black, "transcript"));
      if (trim(moves).empty()) continue;  // A bye, a heading, or a game that nobody wrote down.

      Record& record = records.emplace_back(blank);
      read_into(record, [&](Game& game) {
        const std::string started =
            text_of(at(black, "roundStarted").is_null() ? at(info, "start_date")
                                                        : at(black, "roundStarted"));
        set_field(record, "Event", text_of(at(info, "name")));
        set_field(record, "Site", text_of(at(info, "city")));
        set_field(record, "Date", started.substr(0, started.find('T')));
        set_field(record, "Round", round_of(round));
        set_field(record, "Black", name_of(black));
        set_field(record, "White", name_of(element(pairing, 1)));
        set_field(record, "Black discs", text_of(at(black, "score")));
        set_field(record, "Comment", text_of(at(black, "comment")));
        set_moves(game, moves);
      });
    }
  }
  return records;
}

}  // namespace outflank::json
