#include "outflank/tournament/publishing/federation.hpp"

#include <algorithm>
#include <set>

#include "outflank/records/fields/names.hpp"
#include "outflank/records/formats/wthor/wthor_layout.hpp"
#include "outflank/records/notation/orientation.hpp"
#include "outflank/records/replay.hpp"
#include "outflank/records/text/encoding.hpp"
#include "outflank/records/text/words.hpp"

namespace outflank {
namespace {

constexpr int theoretical_empties = 24;

}  // namespace

bool FederationList::is_one(std::string_view bytes) {
  return is_wthor_name_file(bytes.substr(0, ByteStream::head_bytes));
}

FederationList::FederationList(const std::string& bytes, std::string_view extension)
    : most_letters_((extension == ".jou" ? wthor::player_bytes : wthor::tournament_bytes) - 1) {
  const wthor::Names list(bytes, most_letters_ + 1);
  for (std::uint32_t number = 0; number < list.size(); ++number) {
    names_.push_back(list[number]);
    if (!names_.back().empty()) by_key_.emplace(name_key(names_.back()), number);
  }
}

std::map<int, std::string> FederationList::find_player(const std::string& name) const {
  std::map<int, std::string> found;
  const std::string plain = without_case_or_accents(name);
  for (const std::string& key : {name_key(name), name_key(plain.substr(0, most_letters_))}) {
    for (auto [each, end] = by_key_.equal_range(key); each != end; ++each)
      found.emplace(each->second, names_[each->second]);
  }
  return found;
}

std::map<int, std::string> FederationList::find_event(const std::string& name) const {
  if (auto same = find_player(name); !same.empty()) return same;
  // One word, such as a town, is too little to tell its tournaments apart, unless the rest is a
  // year.
  const std::string key = name_key(name);
  const auto wordy = std::ranges::count_if(
      split(key), [](std::string_view word) { return !is_digit(word.front()); });
  std::map<std::ptrdiff_t, std::map<int, std::string>> by_words;
  for (const auto& [listed, number] : by_key_) {
    const auto words = std::ssize(split(listed));
    if (words >= std::clamp<std::ptrdiff_t>(wordy, 1, 2) && has_words(name, names_[number]))
      by_words[words].emplace(number, names_[number]);
  }
  return by_words.empty() ? std::map<int, std::string>() : by_words.rbegin()->second;
}

std::vector<std::string> FederationList::similar(const std::string& name) const {
  return nearest_names({names_.begin(), names_.end()}, name, 3, 2);
}

std::optional<Game> for_wthor(Game game, Solver& solver) {
  game = in_usual_orientation(std::move(game));
  const Replay played = replay(game);
  const Position position = played.at_empties(theoretical_empties).value_or(played.end());
  if (position.empty_count() > theoretical_empties && !position.is_over()) return std::nullopt;
  const Score margin = sign_of(position.side()) * solver.score(position);
  game.theoretical = {theoretical_empties, (position.rules().square_count() + margin) / 2};
  return game;
}

}  // namespace outflank
