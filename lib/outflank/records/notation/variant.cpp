#include "outflank/records/notation/variant.hpp"

#include <algorithm>

#include "outflank/records/input/limits.hpp"
#include "outflank/records/obf.hpp"
#include "outflank/records/text/words.hpp"

namespace outflank {

std::string variant_name(const Rules& rules) {
  std::string words = rules.goal == Goal::fewest_discs ? " anti" : "";
  if (rules.opening == Opening::free) words += " free-opening";
  if (rules.size != Rules().size) words += fmt::format(" {0}x{0}", rules.size);
  return std::string(trim(words));
}

bool set_variant(Game& game, std::string_view words) {
  const std::string lower = lower_case(words);
  if (contains(lower, "octagon")) throw ReadError("the octagon board is not supported");
  Rules rules = game.start.rules();
  bool names_rules = false;
  std::string plain = replaced(replaced(lower, "reversi", " "), "othello", " ");
  std::ranges::replace_if(
      plain, [](char c) { return !is_letter(c); }, ' ');
  const std::vector<std::string_view> parts = split(plain);
  const auto names = [&](std::string_view word) {
    const bool is_there = std::ranges::count(parts, word) > 0;
    names_rules |= is_there;
    return is_there;
  };
  if (names("anti")) rules.goal = Goal::fewest_discs;
  if (contains(lower, "free-opening") && names("free")) rules.opening = Opening::free;
  if (!contains(lower, "prix") && names("grand")) rules.size = max_board_size;
  for (std::uint8_t size = 4; size <= max_board_size; size += 2) {
    if (!contains(lower, fmt::format("{0}x{0}", size))) continue;
    rules.size = size;
    names_rules = true;
  }
  if (game.has_usual_start()) {
    game.start = Position(rules);
  } else {
    rules.size = game.start.rules().size;  // A board that is given says its own size.
    game.start = {game.start.discs(Side::black), game.start.discs(Side::white), game.start.side(),
                  rules};
  }
  return names_rules;
}

std::string position_with_rules(const Position& position) {
  return to_obf(position) + ' ' + variant_name(position.rules());
}

Position parse_position_with_rules(std::string_view text) {
  const Position board = take_obf(text, {}).value();
  Game setting{.start = Position({board.rules().size})};
  set_variant(setting, text);
  return {board.discs(Side::black), board.discs(Side::white), board.side(), setting.start.rules()};
}

}  // namespace outflank
