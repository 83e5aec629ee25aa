#include "outflank/records/typed/players.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "outflank/board/sides.hpp"
#include "outflank/records/fields/fields.hpp"
#include "outflank/records/fields/names.hpp"
#include "outflank/records/notation/board_notation.hpp"
#include "outflank/records/notation/stated_result.hpp"
#include "outflank/records/text/words.hpp"

namespace outflank {
namespace {

constexpr std::size_t most_words_in_name = 4;
constexpr std::string_view pronouns = "I We You He She They It Nobody Who";
constexpr std::string_view verbs_of_outcome = "won wins beat beats lost loses resigned resigns ran";

/// Up to `casual` words may be in lower case, beside those that names have so. Among more, that is
/// the mark of a sentence.
bool is_sentence(std::vector<std::string_view> words, std::size_t casual) {
  std::erase_if(words, [](std::string_view word) {
    return is_one_of(
        word,
        "al bin binti da dan das de del den der di dos du el kyu la le op ten ter van von zu");
  });
  return words.size() > casual && std::ranges::any_of(words, [](std::string_view word) {
           return is_small_letter(word.front());
         });
}

bool has_letters(std::string_view text) {
  return std::ranges::any_of(text, [](char c) { return is_letter(c) || (c & 0x80) != 0; });
}

/// After "Black:", much more passes for a name, such as "007bond" or "Edax 4.4".
bool is_labelled_name(std::string_view text) {
  const auto words = split(text);
  return !words.empty() && words.size() <= 2 * most_words_in_name && has_letters(words.front()) &&
         text.find_first_of(":;()") == std::string_view::npos && !is_sentence(words, 2);
}

/// A player's value apart from what ends it, in brackets or as a number.
std::pair<std::string_view, std::string_view> split_off_aside(std::string_view value) {
  const std::size_t last_word = value.ends_with(')') ? value.rfind('(') : value.rfind(' ');
  if (last_word < value.size() && (value.ends_with(')') || is_digits(value.substr(last_word + 1))))
    return {value.substr(0, last_word), value.substr(last_word)};
  return {value, ""};
}

/// `statement`, with "White" for each word of the other player's name, as in "beat Bo Ray".
std::string with_opponent_as_side(std::string_view statement) {
  std::string text;
  bool may_be_name = false;
  for (const std::string_view word : split(statement)) {
    const bool is_in_name = may_be_name && is_name(word, 0);
    append_part(text, " ", is_in_name ? "White" : word);
    may_be_name = is_in_name || word.ends_with(',') || is_one_of(word, "to after beat beats");
  }
  return text;
}

bool suggests_a_title(std::string_view word) {
  return is_one_of(field_key(word),
                   "monday tuesday wednesday thursday friday saturday sunday othello reversi club "
                   "open cup league championship championships tournament "
                   "final game games match round opening openings line variation endgame lesson "
                   "problem puzzle notes analysis");
}

/// A colour is a family name only as in "Jo White - Ann Lee": once, and after a first name.
bool has_colour_of_a_title(std::string_view black, std::string_view white) {
  const auto is_colour = [](std::string_view word) {
    return is_one_of(field_key(word), "black white");
  };
  const BySide<std::vector<std::string_view>> words = {split(black), split(white)};
  const auto colours =
      std::ranges::count_if(words.black, is_colour) + std::ranges::count_if(words.white, is_colour);
  const bool is_family_name = colours == 1 && words.black.size() == 2 && words.white.size() == 2 &&
                              (is_colour(words.black[1]) || is_colour(words.white[1]));
  return colours > 0 && !is_family_name;
}

/// Exchanges the players if a comment says that the one who is named second had Black, or the first
/// White. A score in figures may then be in either order.
void follow_told_colour(std::vector<Tag>& fields) {
  const auto player = [&](std::string_view side) {
    return std::ranges::find(fields, side, [](const Tag& tag) { return field_named(tag.name); });
  };
  const auto black = player("black");
  const auto white = player("white");
  const auto contradicts = [&](const Tag& tag) {
    const auto told = tag.name == "Comment" ? colour_told_in(tag.value) : std::nullopt;
    return told && has_words(black->value, told->player) == (told->side == Side::white) &&
           has_words(white->value, told->player) == (told->side == Side::black);
  };
  if (black == fields.end() || white == fields.end() || std::ranges::none_of(fields, contradicts))
    return;
  std::swap(black->value, white->value);
  for (Tag& tag : fields) {
    if (tag.name == "Result" && parse_result(trim(tag.value))) tag.name = "UnreadResult";
  }
}

}  // namespace

bool is_name(std::string_view text, std::size_t casual) {
  const auto words = split(text);
  const auto fits = [](std::string_view word) {
    return has_letters(word.substr(0, 1)) && word.find_first_of(":;()") == std::string_view::npos;
  };
  return !words.empty() && words.size() <= most_words_in_name && std::ranges::all_of(words, fits) &&
         !is_sentence(words, casual);
}

bool are_disc_counts(int first, int second) {
  return (first + second > 43 && first + second <= max_squares) ||
         (first * second == 0 && first + second > 12);
}

bool tells_of_player(std::string_view line) {
  if (line.size() > longest_caption) return false;
  for (const std::string_view start : {"won by ", "win for ", "a win for "}) {
    if (lower_case(line).starts_with(start))
      return is_name(trim(line.substr(start.size()), " .!"), 0);
  }
  const std::vector<std::string_view> words = split(line, " .,!");
  const auto verb = std::ranges::find_if(
      words, [](std::string_view word) { return is_one_of(word, verbs_of_outcome); });
  if (verb == words.end()) return false;
  const auto place = static_cast<std::size_t>(verb->data() - line.data());
  const std::string_view subject = trim(line.substr(0, place));
  return is_name(subject, 0) && !is_one_of(subject, pronouns) &&
         parse_stated_result("Black " + with_opponent_as_side(line.substr(place)), {});
}

std::optional<Colour> colour_told_in(std::string_view line) {
  const std::vector<std::string_view> words = split(line, " .!");
  if (words.size() < 3 || !is_one_of(words[words.size() - 2], words_before_colour))
    return std::nullopt;
  const std::optional<Side> side = parse_side(field_named(words.back()));
  const std::string_view player =
      trim(line.substr(0, words[words.size() - 2].data() - line.data()));
  if (!side || !is_name(player, 0) || is_one_of(player, pronouns)) return std::nullopt;
  return Colour{std::string(player), *side};
}

std::string outcome_of_aside(std::string_view player, std::string_view aside) {
  const std::string words = lower_case(trim(aside, "()[] "));
  const std::string deed = words == "winner" ? "won" : words;
  const bool is_about_player = !deed.empty() && is_one_of(split(deed).front(), verbs_of_outcome) &&
                               tells_of_player("Black " + deed);
  return is_about_player ? fmt::format("{} {}", player, deed) : "";
}

std::vector<Tag> players_across_dash(std::string_view line) {
  constexpr std::string_view dash = " - ";
  line = trim(line, decorations);
  const std::size_t place = line.find(dash);
  if (line.size() > longest_caption || place == std::string_view::npos) return {};
  const std::string_view black = trim(line.substr(0, place));
  const std::string_view white = trim(line.substr(place + dash.size()));
  if (!is_name(black, 0) || !is_name(white, 0) ||
      std::ranges::any_of(split(line), suggests_a_title) || has_colour_of_a_title(black, white))
    return {};
  return {{"Black", std::string(black)}, {"White", std::string(white)}};
}

void tidy_players(std::vector<Tag>& fields) {
  BySide<std::optional<int>> counts;
  BySide<std::string> names;
  for (const Tag& field : fields) {
    const auto [player, aside] = split_off_aside(trim(field.value, decorations));
    if (const auto side = parse_side(field_named(field.name))) {
      counts[*side] = parse_int(trim(aside.empty() ? player : aside, "() "));
      names[*side] = trim(player);
    }
  }
  // Only their numbers tell "Level 10" and "Level 21" apart.
  const bool are_namesakes = has_letters(names.black) && names.black == names.white;
  const bool has_counts = counts.black && counts.white &&
                          std::max(*counts.black, *counts.white) <= max_squares &&
                          are_disc_counts(*counts.black, *counts.white);
  std::vector<Tag> outcomes;
  for (Tag& field : fields) {
    if (!parse_side(field_named(field.name))) continue;
    const std::string_view value = trim(field.value, decorations);
    const auto [player, aside] = split_off_aside(value);
    // A last number belongs to the name, as in "Team 2", unless it may be a count or a rating.
    const bool is_apart =
        has_counts || aside.ends_with(')') || (parse_int(trim(aside)) > 9 && !are_namesakes);
    const std::string_view bare =
        trim(player.ends_with(')') ? split_off_aside(player).first : player);
    if (is_labelled_name(bare)) {
      if (std::string told = outcome_of_aside(field_named(field.name), aside); !told.empty())
        outcomes.push_back({"Result", std::move(told)});
      field.value = std::string(is_apart ? bare : value);
    } else {
      const bool says_more = has_letters(value) || (!has_counts && parse_int(value));
      field = {"Comment", says_more ? fmt::format("{}: {}", field.name, value) : ""};
    }
  }
  follow_told_colour(fields);
  fields.insert(fields.end(), outcomes.begin(), outcomes.end());
  if (has_counts) fields.push_back({"Result", fmt::format("{}-{}", *counts.black, *counts.white)});
}

}  // namespace outflank
