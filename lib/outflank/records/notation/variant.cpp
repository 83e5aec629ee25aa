#include "outflank/records/notation/variant.hpp"

#include <algorithm>

#include "outflank/records/input/limits.hpp"
#include "outflank/records/obf.hpp"
#include "outflank/records/text/encoding.hpp"
#include "outflank/records/text/words.hpp"

namespace outflank {
namespace {

/// The words in lower case, without the name of the game and without any size.
std::vector<std::string> telling_words(std::string_view text) {
  std::string letters = without_case_or_accents(text);
  for (const char* game : {"reversi", "othello"}) letters = replaced(letters, game, " ");
  std::ranges::replace_if(
      letters, [](char c) { return !is_letter(c); }, ' ');
  std::vector<std::string> words;
  for (const std::string_view word : split(letters)) {
    if (!is_one_of(word, "x game rules")) words.emplace_back(word);
  }
  return words;
}

bool has_any(const std::vector<std::string>& words, std::string_view wanted) {
  return std::ranges::any_of(words,
                             [&](const std::string& word) { return is_one_of(word, wanted); });
}

}  // namespace

std::string variant_name(const Rules& rules) {
  std::string words = rules.goal == Goal::fewest_discs ? " anti" : "";
  if (rules.opening == Opening::free) words += " free-opening";
  if (rules.size != Rules().size) words += fmt::format(" {0}x{0}", rules.size);
  return std::string(trim(words));
}

bool names_usual_rules(std::string_view text) {
  const auto is_usual = [](const std::string& word) {
    return is_one_of(word,
                     "standard normal classic usual regular official default none xot random "
                     "opening openings from position");
  };
  return std::ranges::none_of(text, is_digit) && std::ranges::all_of(telling_words(text), is_usual);
}

bool set_variant(Game& game, std::string_view text) {
  const std::vector<std::string> words = telling_words(text);
  if (contains(lower_case(text), "octagon")) throw ReadError("the octagon board is not supported");
  // Beside other words, it may be the colours that are reversed.
  const bool is_anti =
      has_any(words, "anti misere") || (words.size() == 1 && has_any(words, "reverse reversed"));
  const bool is_free = has_any(words, "free") && has_any(words, "opening");
  std::optional<std::uint8_t> size;
  if (has_any(words, "grand") && !has_any(words, "prix")) size = max_board_size;
  for (std::uint8_t each = 4; each <= max_board_size; each += 2) {
    if (contains(lower_case(text), fmt::format("{0}x{0}", each))) size = each;
  }

  Rules rules = game.start.rules();
  if (is_anti) rules.goal = Goal::fewest_discs;
  if (is_free) rules.opening = Opening::free;
  rules.size = size.value_or(rules.size);
  if (game.has_usual_start()) {
    game.start = Position(rules);
  } else {
    rules.size = game.start.rules().size;  // A board that is given says its own size.
    game.start = {game.start.discs(Side::black), game.start.discs(Side::white), game.start.side(),
                  rules};
  }
  return is_anti || is_free || size;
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
