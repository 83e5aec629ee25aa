#include "outflank/records/formats/captions.hpp"

#include <algorithm>
#include <span>

#include "outflank/records/board_notation.hpp"
#include "outflank/records/fields.hpp"
#include "outflank/records/notation.hpp"
#include "outflank/records/read_error.hpp"
#include "outflank/records/text/words.hpp"

namespace outflank {
namespace {

/// More words than this are a sentence, and no name.
constexpr std::size_t most_words_in_name = 4;

/// Prose may look like any field, as "Start: 19:00" and "Black: 33" do, so only harmless ones
/// count.
bool is_caption(const Tag& tag) {
  Record trial;
  try {
    set_field(trial, tag.name, tag.value);
  } catch (const ReadError&) {
    return false;
  }
  const Game& game = trial.game;
  const std::string player = game.black + game.white;
  if (!player.empty()) return !is_digit(player.front()) && !parse_glued_moves(player);
  return !(game.event + game.site + game.date + game.round).empty() || game.result.has_score();
}

std::vector<Tag> labelled_fields(std::string_view line) {
  std::vector<Tag> tags;
  while (std::optional<Tag> tag = field_in(line)) {
    // Another label may follow on the same line.
    const std::string_view value = line.substr(tag->name.size() + 1);
    const std::size_t gap = value.find_last_of(" \t,;", value.find(':'));
    line = gap != std::string_view::npos && field_in(value.substr(gap + 1)) ? value.substr(gap + 1)
                                                                            : "";
    tag->value.resize(value.size() - line.size());
    if (!line.empty()) tag->value.resize(tag->value.find_last_not_of(" \t,;") + 1);
    if (is_caption(*tag)) tags.push_back(*std::move(tag));
  }
  return tags;
}

struct Contestant {
  std::string name;
  std::optional<Side> side;
};

/// A name, perhaps with "(Black)" or "(W)" after it.
std::optional<Contestant> contestant_in(std::span<const std::string_view> words) {
  Contestant found;
  if (!words.empty() && words.back().starts_with('(') && words.back().ends_with(')')) {
    found.side = parse_side(words.back().substr(1, words.back().size() - 2));
    words = words.first(words.size() - 1);
  }
  for (const std::string_view word : words)
    found.name.append(found.name.empty() ? "" : " ").append(word);
  const bool is_name = !words.empty() && words.size() <= most_words_in_name &&
                       found.name.find_first_of(",:;()") == std::string::npos;
  return is_name ? std::optional(found) : std::nullopt;
}

std::vector<Tag> pairing(std::string_view line) {
  std::vector<std::string_view> words = split(line);
  std::vector<Tag> tags;
  if (!words.empty() && parse_result(words.back()) && !contains(words.back(), ':')) {
    tags.push_back({"Result", std::string(words.back())});
    words.pop_back();
  }
  const auto versus = std::ranges::find_if(words, [](std::string_view word) {
    return contains(" v v. vs vs. versus ", ' ' + lower_case(word) + ' ');
  });
  if (versus == words.end()) return {};
  const auto first = contestant_in({words.begin(), versus});
  const auto second = contestant_in({versus + 1, words.end()});
  if (!first || !second) return {};
  if (first->side == Side::white || second->side == Side::black)
    return {{"White", first->name},
            {"Black", second->name}};  // The score could be in either order.
  tags.insert(tags.end(), {{"Black", first->name}, {"White", second->name}});
  return tags;
}

}  // namespace

std::optional<Tag> field_in(std::string_view line) {
  const std::size_t colon = line.find(':');
  if (colon == std::string_view::npos || !is_known_field(line.substr(0, colon)))
    return std::nullopt;
  return Tag{std::string(line.substr(0, colon)), std::string(line.substr(colon + 1))};
}

std::vector<Tag> caption_in(std::string_view line) {
  return field_in(line) ? labelled_fields(line) : pairing(line);
}

}  // namespace outflank
