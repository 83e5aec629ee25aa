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

/// The number of a heading such as "Second round" or "2nd round".
std::optional<int> ordinal_round(std::string_view line) {
  const std::string lower = lower_case(line);
  const std::vector<std::string_view> words = split(lower);
  if (words.size() != 2 || words[1] != "round") return std::nullopt;
  const auto ordinals = split("first second third fourth fifth sixth seventh eighth ninth tenth");
  const auto found = std::ranges::find(ordinals, words[0]);
  return found != ordinals.end() ? static_cast<int>(found - ordinals.begin()) + 1
                                 : parse_int(leading(words[0], is_digit));
}

}  // namespace

bool names_a_stage(std::string_view word) {
  return is_one_of(field_key(word),
                   "final finals finale semifinal semifinals quarterfinal quarterfinals playoff");
}

std::optional<Tag> occasion_in(std::string_view line) {
  if (is_stage_heading(line)) return Tag{"Round", std::string(line)};
  if (const auto round = ordinal_round(line)) return Tag{"Round", std::to_string(*round)};
  if (is_date_in_words(line)) return Tag{"Date", std::string(line)};
  return std::nullopt;
}

std::string_view date_of_heading(std::string_view line) {
  constexpr std::size_t most_words_before = 3;
  bool names_an_event = false;
  const std::vector<std::string_view> words = split(line);
  for (std::size_t i = 0; i < std::min(words.size(), most_words_before + 1); ++i) {
    const std::string_view date = line.substr(words[i].data() - line.data());
    if (names_an_event && is_date_in_words(date)) return date;
    const std::string word = field_key(words[i]);
    if (is_one_of(word, "next last vs v")) break;
    names_an_event |=
        is_one_of(word, "championship club cup evening games league meeting night open tournament");
  }
  return {};
}

}  // namespace outflank
