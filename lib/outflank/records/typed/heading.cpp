#include "outflank/records/typed/heading.hpp"

#include <algorithm>

#include "outflank/records/fields/dates.hpp"
#include "outflank/records/fields/fields.hpp"
#include "outflank/records/text/words.hpp"

namespace outflank {
namespace {

/// As "Semi-final 2" or "Third place match", but not "Final position".
bool is_stage_heading(std::string_view line) {
  const std::vector<std::string_view> words = split(line, " ,:");
  const auto tells = [](std::string_view word) {
    return names_a_stage(word) || field_key(word) == "place";
  };
  const auto goes_with_stage = [&](std::string_view word) {
    return tells(word) || is_digits(word) ||
           is_one_of(field_key(word), "semi quarter third 3rd match game for the");
  };
  return words.size() > 1 && std::ranges::any_of(words, tells) &&
         std::ranges::all_of(words, goes_with_stage);
}

/// The place of `word` among `numbers`, from 1.
std::optional<int> number_among(std::string_view word, std::string_view numbers) {
  const std::vector<std::string_view> all = split(numbers);
  const auto found = std::ranges::find(all, word);
  return found != all.end() ? std::optional<int>(found - all.begin() + 1) : std::nullopt;
}

/// The number of a heading such as "Second round", "2nd round" or "Round two".
std::optional<int> round_in_words(std::string_view line) {
  const std::string lower = lower_case(line);
  const std::vector<std::string_view> words = split(lower, " :.");
  if (words.size() != 2) return std::nullopt;
  if (words[0] == "round")
    return number_among(words[1], "one two three four five six seven eight nine ten eleven twelve");
  if (words[1] != "round") return std::nullopt;
  const std::optional<int> ordinal =
      number_among(words[0], "first second third fourth fifth sixth seventh eighth ninth tenth");
  return ordinal ? ordinal : parse_int(leading(words[0], is_digit));
}

/// The name of the usual game gives an empty field, which ends the variant of an earlier heading.
std::optional<Tag> variant_of_heading(std::string_view line) {
  const std::string key = field_key(line);
  if (is_one_of(key, "antireversi antiothello")) return Tag{"Variant", "anti"};
  if (is_one_of(key, "othello reversi standardothello standardreversi")) return Tag{"Variant", ""};
  return std::nullopt;
}

}  // namespace

bool names_a_stage(std::string_view word) {
  return is_one_of(field_key(word),
                   "final finals finale semifinal semifinals quarterfinal quarterfinals playoff");
}

std::optional<Tag> occasion_in(std::string_view line) {
  if (is_stage_heading(line)) return Tag{"Round", std::string(line)};
  if (const auto round = round_in_words(line)) return Tag{"Round", std::to_string(*round)};
  if (std::optional<Tag> variant = variant_of_heading(line)) return variant;
  if (is_only_a_date(line)) return Tag{"Date", std::string(line)};
  return std::nullopt;
}

std::vector<Tag> fields_of_heading(std::string_view line) {
  constexpr std::size_t most_words_before = 3;
  bool names_an_event = false;
  bool may_name_a_place = false;
  const std::vector<std::string_view> words = split(line);
  for (std::size_t i = 0; i < std::min(words.size(), most_words_before + 1); ++i) {
    const std::size_t start = words[i].data() - line.data();
    if ((names_an_event || may_name_a_place) && is_only_a_date(line.substr(start))) {
      const Tag date = {"Date", std::string(line.substr(start))};
      const std::string_view name = trim(line.substr(0, start), " ,:-");
      const auto is_plain = [](std::string_view word) { return is_small_letter(word.front()); };
      if (!names_an_event || i < 2 || std::ranges::any_of(split(name), is_plain)) return {date};
      return {{"Event", std::string(name)}, date};
    }
    const std::string word = field_key(words[i]);
    if (is_one_of(word, "next last vs v")) break;
    may_name_a_place |= words[i].ends_with(',') && !is_small_letter(words[i].front());
    names_an_event |=
        is_one_of(word, "championship club cup evening games league meeting night open tournament");
  }
  return {};
}

}  // namespace outflank
