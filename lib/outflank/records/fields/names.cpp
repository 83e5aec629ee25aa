#include "outflank/records/fields/names.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <stdexcept>
#include <utility>
#include <vector>

#include "outflank/records/fields/slip_index.hpp"
#include "outflank/records/player_choice.hpp"
#include "outflank/records/text/encoding.hpp"
#include "outflank/records/text/words.hpp"

namespace outflank {
namespace {

/// Without case or accents, and with a space for punctuation.
std::string folded(std::string_view name) {
  // To Unicode a stroke is no accent, but people leave it out like one.
  constexpr std::u32string_view stroked = U"øłđðħıæœþ";
  const std::string text = without_case_or_accents(to_utf8(name));
  std::string plain;
  for (std::string_view rest = text; !rest.empty();) {
    const auto [code, bytes] = take_character(rest);
    if (const std::size_t at = stroked.find(code); at != std::u32string_view::npos) {
      plain += "olddhiaot"[at];
    } else {
      plain += code >= 0x80 || is_letter_or_digit(bytes[0]) ? bytes : " ";
    }
  }
  return plain;
}

/// Chinese, Japanese, Korean and Thai take three bytes a character.
bool is_unspaced_script(std::string_view word) {
  return static_cast<unsigned char>(word.front()) >= 0xe0;
}

}  // namespace

std::string name_key(std::string_view name) {
  const std::string plain = folded(name);
  std::vector<std::string_view> words = split(plain);
  std::ranges::sort(words);
  std::string key;
  for (const std::string_view word : words) key.append(word) += ' ';
  return key;
}

bool is_same_name(std::string_view one, std::string_view other) {
  return one == other || (!name_key(one).empty() && name_key(one) == name_key(other));
}

bool has_words(std::string_view name, std::string_view wanted) {
  const std::string plain = folded(name);
  const std::string plain_wanted = folded(wanted);
  const std::vector<std::string_view> words = split(plain);
  const std::vector<std::string_view> wanted_words = split(plain_wanted);
  if (wanted_words.empty()) return name == wanted;
  return std::ranges::all_of(wanted_words, [&](std::string_view word) {
    return is_unspaced_script(word) ? contains(plain, word) : std::ranges::count(words, word) != 0;
  });
}

std::string find_player(const std::string& words, const std::set<std::string>& names) {
  constexpr std::size_t most_listed = 10;
  constexpr std::size_t most_suggested = 5;
  std::map<std::string, std::string> fitting;  // One spelling for each person.
  for (const std::string& name : names) {
    if (is_same_name(name, words)) return name;
    if (has_words(name, words)) fitting.emplace(name_key(name), name);
  }
  if (fitting.size() == 1) return fitting.begin()->second;
  std::vector<std::string> listed;
  for (const auto& [key, name] : fitting) {
    if (listed.size() < most_listed) listed.push_back(name);
  }
  if (!fitting.empty())
    throw std::invalid_argument(fmt::format(
        "\"{}\" fits {} players, so give the whole name of one: {}{}", words, fitting.size(),
        fmt::join(listed, "; "), fitting.size() > most_listed ? "; and more" : ""));
  const std::string help =
      names.empty() ? "the games that were read name no players"
      : names.rbegin()->starts_with('#')
          ? "the players have only numbers, as no .jou file of names lies beside their games"
          : fmt::format("the nearest names are: {}",
                        fmt::join(nearest_names(names, words, most_suggested), "; "));
  throw std::invalid_argument(fmt::format("no game has a player called \"{}\"; {}", words, help));
}

std::vector<std::string> nearest_names(const std::set<std::string>& names, std::string_view wanted,
                                       std::size_t count, std::size_t most_slips) {
  const std::string wanted_key = name_key(wanted);
  std::vector<std::pair<std::size_t, std::string>> ranked;
  for (const std::string& name : names) {
    const std::string key = name_key(name);
    std::size_t distance = 0;
    for (const std::string_view word : split(wanted_key)) {
      std::size_t least = word.size();
      for (const std::string_view other : split(key)) {
        // A word that was only begun is as near as one slip.
        least = std::min(least, other.starts_with(word) && other != word
                                    ? 1
                                    : static_cast<std::size_t>(slips_between(word, other)));
      }
      distance += least;
    }
    if (distance <= most_slips) ranked.emplace_back(distance, name);
  }
  std::ranges::sort(ranked);
  std::vector<std::string> nearest;
  for (auto& [distance, name] : ranked) {
    if (nearest.size() < count) nearest.push_back(std::move(name));
  }
  return nearest;
}

bool PlayerChoice::includes(const Game& game, Side mover) const {
  return mover == side.value_or(mover) && (name.empty() || is_same_name(game.player(mover), name));
}

}  // namespace outflank
