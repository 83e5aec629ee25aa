#include "outflank/records/writer.hpp"

#include <algorithm>
#include <utility>

#include "outflank/records/fields.hpp"
#include "outflank/records/text/encoding.hpp"
#include "outflank/records/text/words.hpp"

namespace outflank {

void omit_fields_except(const Game& game, std::initializer_list<std::string_view> held,
                        Omissions& omissions) {
  for (const auto& [name, value] : fields_of(game)) {
    // A result that the moves give is not lost with the field.
    if (value.empty() || std::ranges::count(held, name) != 0 ||
        (name == "Result" && !game.result.has_score()))
      continue;
    const bool is_other = std::ranges::count(game.other_tags, Tag{name, value}) != 0;
    omissions.insert(
        is_other ? "other tags"
                 : "the " + (name == "Black" || name == "White" ? "players" : lower_case(name)));
  }
}

std::string on_one_line(std::string_view text, Omissions& omissions) {
  const std::string valid = to_utf8(text);
  std::string line;
  for (std::string_view rest = valid; !rest.empty();) {
    const auto [code, bytes] = take_character(rest);
    line += steers_terminal(code) ? " " : bytes;
  }
  if (line != valid) omissions.insert("line breaks and control characters");
  return line;
}

std::vector<Turn> turns_of(const Line& line, Side side) {
  std::vector<Turn> turns;
  for (const Move move : line) turns.push_back({std::exchange(side, opposite(side)), move});
  return turns;
}

std::vector<Turn> turns_of(const Game& game) {
  std::vector<Turn> turns;
  auto annotation = game.annotations.begin();
  Position position = game.start;
  bool is_legal = true;
  for (const Move move : game.moves) {
    if (is_legal && move.is_pass() && position.legal_moves().empty()) continue;
    if (is_legal && position.must_pass()) {
      turns.push_back({position.side(), Move::pass()});
      position = position.after(Move::pass());
    }
    turns.push_back({position.side(), move});
    if (annotation != game.annotations.end()) turns.back().annotation = &*annotation++;
    const auto next = is_legal && !move.is_pass() ? position.try_move(move.square()) : std::nullopt;
    is_legal = next.has_value();
    position = next.value_or(position.after(Move::pass()));
  }
  return turns;
}

}  // namespace outflank
