// The layouts in which particular sites and programs keep games as JSON.

#include <map>

#include "outflank/board/sides.hpp"
#include "outflank/records/fields/fields.hpp"
#include "outflank/records/formats/json/json_text.hpp"
#include "outflank/records/notation/stated_result.hpp"
#include "outflank/records/replay.hpp"
#include "outflank/records/typed/move_line.hpp"

namespace outflank::json {
namespace {

/// Finals have numbers above 100, and a name.
std::string round_name(const Value& round) {
  for (const Value& named : elements(member(round, "roundNames"))) {
    if (text_of(named, "round") == text_of(round, "currentRound"))
      return text_of(named, "round_name");
  }
  return text_of(round, "currentRound");
}

/// A whole tournament. Each pairing is [Black, White], and Black's entry has the score and moves.
bool read_flipthedisc(const Value& value, const Record& blank, std::vector<Record>& records) {
  const Value& info = member(value, "info");
  const auto name_of = [](const Value& player) {
    return text_of(player, "surname") + ' ' + text_of(player, "name");
  };
  bool has_pairings = false;
  for (const Value& round : elements(member(value, "rounds"))) {
    has_pairings |= round.contains("pairing");
    const std::string name = round_name(round);
    for (const Value& pairing : elements(member(round, "pairing"))) {
      const Value& black = element(pairing, 0);
      // A bye, a heading, or a game that nobody wrote down.
      if (trim(text_of(black, "transcript")).empty()) continue;
      std::string started = text_of(black, "roundStarted");
      if (started.empty()) started = text_of(info, "start_date");
      Record& record = records.emplace_back(blank);
      read_into(record, [&] {
        set_fields(record, {{"Event", text_of(info, "name")},
                            {"Site", text_of(info, "city")},
                            {"Date", started.substr(0, started.find('T'))},
                            {"Round", name},
                            {"Black", name_of(black)},
                            {"White", name_of(element(pairing, 1))},
                            {"Black discs", text_of(black, "score")},
                            {"Comment", text_of(black, "comment")}});
        set_moves(record, text_of(black, "transcript"));
      });
    }
  }
  return has_pairings;
}

/// An ending such as "LOSE:RESIGN" or "WIN:TIMEUP" is told from the side to move. "SCORE:n" is kept
/// as a tag: it is not known for certain whose margin it gives.
void set_quest_ending(const std::string& ending, Record& record) {
  const bool has_won = ending.starts_with("WIN:");
  if (!has_won && !ending.starts_with("LOSE:")) return set_field(record, "QuestEnding", ending);
  const bool is_blacks_turn = replay(record.game).end().side() == Side::black;
  record.game.result = {.outcome = has_won == is_blacks_turn ? Outcome::win : Outcome::loss,
                        .ending = parse_ending(ending)};
}

bool read_othello_quest(const Value& value, const Record& blank, std::vector<Record>& records) {
  const Value& position = member(value, "position");
  const Value& entries = member(position, "moves");
  if (!entries.is_array()) return false;
  Record& record = records.emplace_back(blank);
  read_into(record, [&] {
    for (const Side side : both_sides) {
      const Value& player = element(member(value, "players"), static_cast<std::size_t>(side));
      set_field(record, name(side), text_of(player, player.contains("name") ? "name" : "id"));
      set_field(record, fmt::format("{}Elo", name(side)), text_of(player, "oldR"));
    }
    set_fields(record, {{"Site", "Othello Quest"}, {"Date", text_of(value, "created")}});
    // The players are given any opening. The last entry may hold only the ending.
    std::string moves = text_of(position, "startPos");
    if (const std::size_t given = squares_in(moves))
      set_field(record, assigned_moves_tag, std::to_string(given));
    for (const Value& entry : entries)
      moves += ' ' + (text_of(entry, "m") == "-" ? "pass" : text_of(entry, "m"));
    set_moves(record, moves);
    set_quest_ending(text_of(element(entries, entries.size() - 1), "s"), record);
  });
  return true;
}

/// Bit 63 is a1, and bit 0 h8. The number may have been written with a sign, or as a string.
SquareSet egaroucid_squares(const Value& written) {
  const Value number = written.is_string() ? Value::parse(text_of(written), nullptr, false)
                                           : Value(written.is_number() ? written : Value());
  if (!number.is_number_integer())
    throw ReadError("the board " + in_quotes(text_of(written)) +
                    " is not a whole number; a program may have rounded it");
  const auto bits = number.get<std::uint64_t>();
  SquareSet squares;
  for (int square = 0; square < 64; ++square) {
    if ((bits >> (63 - square) & 1) != 0) squares.insert({square % 8, square / 8});
  }
  return squares;
}

/// One member for each position, named by its number of discs.
bool read_egaroucid(const Value& value, const Record& blank, std::vector<Record>& records) {
  std::map<int, const Value*> positions;
  for (auto part = value.begin(); part != value.end(); ++part) {
    if (const auto discs = parse_int(part.key()); discs && part->contains("board_player"))
      positions[*discs] = &*part;
  }
  if (positions.empty()) return false;
  Record& record = records.emplace_back(blank);
  Game& game = record.game;
  read_into(record, [&] {
    for (const char* field :
         {"date", "black_player", "white_player", "memo", "black_discs", "white_discs"})
      set_field(record, field, text_of(value, field));
    // Each move is the square that has been filled since the position before.
    std::optional<SquareSet> filled;
    for (const auto& [discs, position] : positions) {
      const SquareSet player = egaroucid_squares(member(*position, "board_player"));
      const SquareSet opponent = egaroucid_squares(member(*position, "board_opponent"));
      const SquareSet added = (player | opponent) - filled.value_or(SquareSet());
      if (!(player & opponent).empty() ||
          (filled && (added.size() != 1 || game.moves.size() == max_moves)))
        throw ReadError(fmt::format("no single move leads to the position with {} discs", discs));
      if (filled) {
        game.moves.emplace_back(added.front());
      } else {
        game.start = text_of(*position, "player") != "1" ? Position(player, opponent, Side::black)
                                                         : Position(opponent, player, Side::white);
      }
      filled = player | opponent;
    }
  });
  return true;
}

}  // namespace

bool read_site_layout(const Value& value, const Record& blank, std::vector<Record>& records) {
  return value.is_object() &&
         (read_flipthedisc(value, blank, records) || read_othello_quest(value, blank, records) ||
          read_egaroucid(value, blank, records));
}

}  // namespace outflank::json
