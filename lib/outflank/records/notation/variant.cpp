#include "outflank/records/notation/variant.hpp"

#include <algorithm>

#include "outflank/records/input/limits.hpp"
#include "outflank/records/obf.hpp"
#include "outflank/records/text/encoding.hpp"
#include "outflank/records/text/words.hpp"

namespace outflank {
namespace {

/// In lower case, with only spaces between them, and without the name of the game.
std::string telling_words(std::string_view text) {
  std::string words = without_case_or_accents(text);
  for (const char* game : {"reversi", "othello"}) words = replaced(words, game, " ");
  std::ranges::replace_if(
      words, [](char c) { return !is_letter(c); }, ' ');
  return words;
}

}  // namespace

std::string variant_name(const Rules& rules) {
  std::string words = rules.goal == Goal::fewest_discs ? " anti" : "";
  if (rules.opening == Opening::free) words += " free-opening";
  if (rules.size != Rules().size) words += fmt::format(" {0}x{0}", rules.size);
  return std::string(trim(words));
}

bool names_usual_rules(std::string_view words) {
  const std::string telling = telling_words(words);
  return std::ranges::all_of(split(telling), [](std::string_view word) {
    return is_one_of(
        word,
        "standard normal classic usual regular default xot random opening openings from position");
  });
}

bool set_variant(Game& game, std::string_view words) {
  const std::string lower = lower_case(words);
  if (contains(lower, "octagon")) throw ReadError("the octagon board is not supported");
  Rules rules = game.start.rules();
  bool names_rules = false;
  const std::string telling = telling_words(words);
  const auto names = [&](std::string_view synonyms) {
    const bool is_there = std::ranges::any_of(
        split(telling), [&](std::string_view word) { return is_one_of(word, synonyms); });
    names_rules |= is_there;
    return is_there;
  };
  if (names("anti misere reverse reversed")) rules.goal = Goal::fewest_discs;
  if (contains(telling, "free opening") && names("free")) rules.opening = Opening::free;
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
