#include "outflank/tournament/publishing/federation.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <stdexcept>

#include "outflank/board/sides.hpp"
#include "outflank/records/fields/names.hpp"
#include "outflank/records/formats/wthor/wthor_layout.hpp"
#include "outflank/records/input/name_files.hpp"
#include "outflank/records/notation/orientation.hpp"
#include "outflank/records/replay.hpp"
#include "outflank/records/text/encoding.hpp"
#include "outflank/records/text/words.hpp"

namespace outflank {
namespace {

constexpr int theoretical_empties = 24;

}  // namespace

std::filesystem::path find_federation_list(const std::filesystem::path& folder,
                                           std::string_view extension) {
  std::error_code error;
  std::vector<std::filesystem::path> found = entries_of(folder, error);
  if (error)
    throw std::runtime_error(fmt::format("cannot open {}: {}", folder.string(), error.message()));
  std::erase_if(found, [&](const auto& file) {
    return !lower_case(file.filename().string()).ends_with(extension);
  });
  // The federation's own list may have those of earlier outputs beside it.
  const auto is_official = [](const auto& file) {
    return is_one_of(lower_case(file.stem().string()), "wthor wth");
  };
  if (std::ranges::count_if(found, is_official) == 1)
    std::erase_if(found, std::not_fn(is_official));
  if (found.size() > 1)
    throw std::invalid_argument(fmt::format("{} has both {} and {}; keep one", folder.string(),
                                            found[0].filename().string(),
                                            found[1].filename().string()));
  return found.empty() ? std::filesystem::path() : found.front();
}

FederationList::FederationList(const std::filesystem::path& file)
    : file_(file),
      bytes_(ByteStream::of_file(file).peek(max_companion_bytes)),
      has_players_(lower_case(file.filename().string()).ends_with(".jou")),
      most_letters_((has_players_ ? wthor::player_bytes : wthor::tournament_bytes) - 1) {
  if (!is_wthor_name_file(bytes_))
    throw std::invalid_argument(file.string() + " is not one of WTHOR's lists of names");
  const wthor::Names list(bytes_, most_letters_ + 1);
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

std::vector<NameLookup> use_federation_numbers(std::vector<Record>& records,
                                               const FederationList& players,
                                               const FederationList& events) {
  std::vector<NameLookup> lookups;
  std::map<std::pair<bool, std::string>, std::size_t> places;  // Among the lookups.
  const auto number = [&](std::string& name, const FederationList& list) {
    if (name.empty()) return;
    const auto [place, is_new] = places.try_emplace({list.has_players(), name}, lookups.size());
    if (is_new) lookups.push_back({&list, name, list.find(name)});
    const std::map<int, std::string>& found = lookups[place->second].found;
    if (found.size() == 1) name = fmt::format("#{}", found.begin()->first);
  };
  for (Record& record : records) {
    number(record.game.event, events);
    for (const Side side : both_sides) number(record.game.player(side), players);
  }
  return lookups;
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
