#include "outflank/records/formats/caption.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>

#include "outflank/records/board_notation.hpp"
#include "outflank/records/fields.hpp"
#include "outflank/records/notation.hpp"
#include "outflank/records/read_error.hpp"
#include "outflank/records/text/words.hpp"

namespace outflank {
namespace {

using Phrase = std::span<const std::string_view>;

constexpr std::array caption_texts = {&Game::black, &Game::white, &Game::event,
                                      &Game::site,  &Game::date,  &Game::round};
constexpr std::size_t longest_caption_line = 200;
constexpr std::size_t most_words_in_name = 4;

/// Up to `casual` words may be in lower case; among more, that is the mark of a sentence.
bool is_name(Phrase words, std::size_t casual) {
  const auto fits = [&](std::string_view word) {
    const bool is_small = word.front() >= 'a' && word.front() <= 'z';
    const bool starts_well = is_letter(word.front()) || (word.front() & 0x80) != 0;
    return starts_well && word.find_first_of(":;()") == std::string_view::npos &&
           (!is_small || words.size() <= casual ||
            is_one_of(word, "al bin da de del den der di du el la le ten ter van von"));
  };
  return !words.empty() && words.size() <= most_words_in_name && std::ranges::all_of(words, fits);
}

/// Takes a last word such as "(Black)" or "(1850)" off a name, and returns what is inside.
std::string_view take_aside(Phrase& words) {
  if (words.empty() || !words.back().starts_with('(') || !words.back().ends_with(')')) return "";
  const std::string_view aside = words.back();
  words = words.first(words.size() - 1);
  return aside.substr(1, aside.size() - 2);
}

std::string joined(Phrase words) {
  return fmt::to_string(fmt::join(words, " "));
}

/// Prose may look like any field, as "Start: 19:00" and "Black: f5" do, so what is in doubt is
/// dropped.
void read_label(const Tag& tag, Game& known) {
  Record trial;
  trial.game = known;
  try {
    set_field(trial, tag.name, tag.value);
  } catch (const ReadError&) {
    return;
  }
  for (const auto player : {&Game::black, &Game::white}) {
    const std::vector<std::string_view> words = split(trial.game.*player);
    Phrase name = words;
    take_aside(name);
    trial.game.*player = is_name(name, 2) && !parse_glued_moves(joined(name)) ? joined(name) : "";
  }
  known = std::move(trial.game);
}

void read_labels(const Tag& first, Game& known) {
  const std::string& value = first.value;
  const std::size_t gap = value.find_last_of(" \t,;", value.find(':'));
  const std::optional<Tag> next =
      gap != std::string::npos ? field_in(value.substr(gap + 1)) : std::nullopt;
  if (!next) return read_label(first, known);
  // Another label follows on the same line.
  read_label({first.name, value.substr(0, value.find_last_not_of(" \t,;", gap) + 1)}, known);
  read_labels(*next, known);
}

/// A date or a time looks like a result too, but its parts do not fill a board.
std::optional<Result> plain_result(std::string_view word) {
  const std::optional<Result> result = parse_result(word);
  if (!result || !result->black_discs) return result;
  const int discs = *result->black_discs + *result->white_discs;
  return discs == Rules().square_count() || discs == max_squares ? result : std::nullopt;
}

void read_pairing(std::string_view line, Game& known) {
  std::vector<std::string_view> words = split(line);
  std::erase(words, "-");
  if (!words.empty() && parse_int(words.front().substr(0, words.front().find_first_of(".)"))))
    words.erase(words.begin());
  std::optional<Result> result;
  if (!words.empty() && parse_result(words.back())) {
    result = plain_result(words.back());
    words.pop_back();
  }
  const auto versus = std::ranges::find_if(words, [](std::string_view word) {
    return is_one_of(word, "v v.") || is_one_of(lower_case(word), "vs vs. versus");
  });
  if (versus == words.end()) return;
  Phrase first = {words.begin(), versus};
  Phrase second = {versus + 1, words.end()};
  const bool first_is_white = parse_side(take_aside(first)) == Side::white;
  const bool is_reversed = parse_side(take_aside(second)) == Side::black || first_is_white;
  if (!is_name(first, 1) || !is_name(second, 1)) return;
  known.black = joined(is_reversed ? second : first);
  known.white = joined(is_reversed ? first : second);
  if (result && !is_reversed) known.result = *result;  // Otherwise it could be in either order.
}

}  // namespace

Caption::Caption(std::string_view line) {
  if (line.size() > longest_caption_line) return;
  if (const std::optional<Tag> label = field_in(line)) {
    read_labels(*label, known_);
  } else {
    read_pairing(line, known_);
  }
}

bool Caption::is_heading() const {
  return std::ranges::any_of(caption_texts, [&](auto text) { return !(known_.*text).empty(); });
}

void Caption::fill_from(Caption further) {
  const auto clashes = [&](Side side) {
    return !known_.player(side).empty() && !further.known_.player(side).empty();
  };
  if (clashes(Side::black) || clashes(Side::white)) further.known_.result = {};
  further.fill(known_);
}

void Caption::fill(Game& game) const {
  for (const auto text : caption_texts) {
    if ((game.*text).empty()) game.*text = known_.*text;
  }
  if (game.result.has_score() || !has_result()) return;
  const Ending ending = game.result.ending;
  game.result = known_.result;
  if (ending != Ending::unstated) game.result.ending = ending;
}

}  // namespace outflank
