// The layouts in which particular sites and programs keep games as JSON.

#include <charconv>
#include <map>

#include "outflank/records/fields.hpp"
#include "outflank/records/formats/json_value.hpp"
#include "outflank/records/free_text/move_runs.hpp"
#include "outflank/records/free_text/move_text.hpp"
#include "outflank/records/notation.hpp"
#include "outflank/records/replay.hpp"

namespace outflank::json {
namespace {

/// Finals have numbers above 100, and a name.
std::string round_name(const Value& round) {
  for (const Value& named : round["roundNames"].parts) {
    if (named["round"].text == round["currentRound"].text) return named["round_name"].text;
  }
  return round["currentRound"].text;
}

/// Bit 63 is a1, and bit 0 h8. The number may have been written with a sign.
SquareSet egaroucid_squares(const std::string& digits) {
  const bool is_negative = digits.starts_with('-');
  std::uint64_t bits = 0;
  const auto [end, error] =
      std::from_chars(digits.data() + (is_negative ? 1 : 0), digits.data() + digits.size(), bits);
  if (error != std::errc() || end != digits.data() + digits.size())
    throw ReadError("the board " + in_quotes(digits) +
                    " is not a whole number; a program may have rounded it");
  SquareSet squares;
  for (int square = 0; square < 64; ++square) {
    if (((is_negative ? -bits : bits) >> (63 - square) & 1) != 0)
      squares.insert({square % 8, square / 8});
  }
  return squares;
}

}  // namespace

/// A whole tournament. Each pairing is [Black, White], and Black's entry has the score and moves.
bool read_flipthedisc(const Value& value, const Record& blank, std::vector<Record>& records) {
  const Value& info = value["info"];
  const auto name_of = [](const Value& player) {
    return player["surname"].text + ' ' + player["name"].text;
  };
  bool has_pairings = false;
  for (const Value& round : value["rounds"].parts) {
    has_pairings |= round.has("pairing");
    const std::string name = round_name(round);
    for (const Value& pairing : round["pairing"].parts) {
      const Value& black = pairing.at(0);
      // A bye, a heading, or a game that nobody wrote down.
      if (trim(black["transcript"].text).empty()) continue;
      const std::string& started =
          (black["roundStarted"].text.empty() ? info["start_date"] : black["roundStarted"]).text;
      Record& record = records.emplace_back(blank);
      read_into(record, [&](Game& /*game*/) {
        set_fields(record, {{"Event", info["name"].text},
                            {"Site", info["city"].text},
                            {"Date", started.substr(0, started.find('T'))},
                            {"Round", name},
                            {"Black", name_of(black)},
                            {"White", name_of(pairing.at(1))},
                            {"Black discs", black["score"].text},
                            {"Comment", black["comment"].text}});
        set_moves(record, black["transcript"].text);
      });
    }
  }
  return has_pairings;
}

bool read_othello_quest(const Value& value, const Record& blank, std::vector<Record>& records) {
  const Value& position = value["position"];
  if (position["moves"].kind != Value::Kind::list) return false;
  Record& record = records.emplace_back(blank);
  read_into(record, [&](Game& game) {
    for (const Side side : {Side::black, Side::white}) {
      const Value& player = value["players"].at(static_cast<std::size_t>(side));
      set_field(record, name(side), player[player.has("name") ? "name" : "id"].text);
      set_field(record, fmt::format("{}Elo", name(side)), player["oldR"].text);
    }
    set_fields(record, {{"Site", "Othello Quest"}, {"Date", value["created"].text}});
    // The players are given any opening. The last entry may hold only the ending.
    std::string moves = position["startPos"].text;
    if (const std::size_t given = moves_among(moves).size())
      set_field(record, "AssignedMoves", std::to_string(given));
    for (const Value& entry : position["moves"].parts)
      moves += ' ' + (entry["m"].text == "-" ? "pass" : entry["m"].text);
    set_moves(record, moves);
    // "LOSE:RESIGN" and the like are losses for the side to move. "SCORE:n" is left unchecked: it
    // is not known for certain whose margin it gives.
    const std::string& ending = position["moves"].at(position["moves"].parts.size() - 1)["s"].text;
    if (!ending.starts_with("LOSE:")) return set_field(record, "QuestEnding", ending);
    game.result = {
        .outcome = replay(game).end().side() == Side::black ? Outcome::loss : Outcome::win,
        .ending = parse_ending(ending)};
  });
  return true;
}

/// One member for each position, named by its number of discs.
bool read_egaroucid(const Value& value, const Record& blank, std::vector<Record>& records) {
  std::map<int, const Value*> positions;
  for (const Value& part : value.parts) {
    if (const auto discs = parse_int(part.key); discs && part.has("board_player"))
      positions[*discs] = &part;
  }
  if (positions.empty()) return false;
  Record& record = records.emplace_back(blank);
  read_into(record, [&](Game& game) {
    for (const char* field :
         {"date", "black_player", "white_player", "memo", "black_discs", "white_discs"})
      set_field(record, field, value[field].text);
    // Each move is the square that has been filled since the position before.
    std::optional<SquareSet> filled;
    for (const auto& [discs, position] : positions) {
      const SquareSet player = egaroucid_squares((*position)["board_player"].text);
      const SquareSet opponent = egaroucid_squares((*position)["board_opponent"].text);
      const SquareSet added = (player | opponent) - filled.value_or(SquareSet());
      if (!(player & opponent).empty() || (filled && added.size() != 1))
        throw ReadError(fmt::format("no single move leads to the position with {} discs", discs));
      if (filled) {
        append_move(game.moves, added.front());
      } else {
        game.start = (*position)["player"].text != "1" ? Position(player, opponent, Side::black)
                                                       : Position(opponent, player, Side::white);
      }
      filled = player | opponent;
    }
  });
  return true;
}

}  // namespace outflank::json
