// A game saved by Egaroucid: one member for each position, named by its number of discs.

#include <fmt/core.h>

#include <charconv>
#include <cstdint>
#include <map>

#include "outflank/records/fields.hpp"
#include "outflank/records/formats/json_layouts.hpp"
#include "outflank/records/notation.hpp"
#include "outflank/records/text/words.hpp"

namespace outflank::json {
namespace {

std::map<int, const Value*> positions_of(const Value& game) {
  std::map<int, const Value*> positions;
  if (!game.is_object()) return positions;
  for (const auto& [key, value] : game.items()) {
    if (const auto discs = parse_int(key); discs && value.contains("board_player"))
      positions[*discs] = &value;
  }
  return positions;
}

/// Bit 63 is a1, and bit 0 h8.
SquareSet squares_of(const Value& number) {
  const std::string digits = text_of(number);
  const bool is_negative = digits.starts_with('-');  // Written as a signed number.
  std::uint64_t bits = 0;
  const auto [end, error] =
      std::from_chars(digits.data() + (is_negative ? 1 : 0), digits.data() + digits.size(), bits);
  if (error != std::errc() || end != digits.data() + digits.size()) {
    throw ReadError(fmt::format("the board {} is not a whole number; a program may have rounded it",
                                in_quotes(digits)));
  }
  if (is_negative) bits = -bits;
  SquareSet squares;
  for (int square = 0; square < 64; ++square) {
    if ((bits >> (63 - square) & 1) != 0) squares.insert({square % 8, square / 8});
  }
  return squares;
}

}  // namespace

bool is_egaroucid(const Value& value) {
  return !positions_of(value).empty();
}

void read_egaroucid(const Value& value, Record& record) {
  for (const char* field :
       {"date", "black_player", "white_player", "memo", "black_discs", "white_discs"}) {
    set_field(record, field, text_of(at(value, field)));
  }
  // Each move is the square that has been filled since the position before.
  std::optional<SquareSet> filled_before;
  for (const auto& [discs, position] : positions_of(value)) {
    const SquareSet player = squares_of(at(*position, "board_player"));
    const SquareSet opponent = squares_of(at(*position, "board_opponent"));
    if (!(player & opponent).empty())
      throw ReadError(fmt::format("in the position with {} discs, two share a square", discs));
    if (filled_before) {
      const SquareSet added = (player | opponent) - *filled_before;
      if (added.size() != 1)
        throw ReadError(fmt::format("no single move leads to the position with {} discs", discs));
      append_move(record.game, added.front());
    } else {
      const bool is_black = text_of(at(*position, "player")) != "1";
      record.game.start = {is_black ? player : opponent, is_black ? opponent : player,
                           is_black ? Side::black : Side::white};
    }
    filled_before = player | opponent;
  }
}

}  // namespace outflank::json
