#include "outflank/validate/likenesses.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>

#include "outflank/records/text/words.hpp"

namespace outflank {
namespace {

/// These keep time and memory in bounds, when nameless games share an opening, or names abound.
constexpr int most_compared_games = 32;
constexpr std::size_t most_compared_names = 50'000;

/// "Player A" and "Player B", or "guest12" and "guest13", are two people.
bool is_likely_slip(std::string_view key, std::string_view other_key) {
  const auto words = split(key);
  const auto other_words = split(other_key);
  std::vector<std::string_view> differing;
  std::ranges::set_symmetric_difference(words, other_words, back_inserter(differing));
  return letters_of(key).size() > 8 && std::ranges::all_of(differing, [](std::string_view word) {
           return letters_of(word).size() >= 4 && std::ranges::none_of(word, is_digit);
         });
}

}  // namespace

void LikenessFinder::compare(const Record& record, const Fingerprint& fingerprint,
                             std::vector<std::string>& remarks) {
  compare_moves(record, fingerprint, remarks);
  for (const Side side : both_sides)
    compare_name(record, record.game.player(side), fingerprint.name_keys[side], remarks);
}

void LikenessFinder::compare_moves(const Record& record, const Fingerprint& fingerprint,
                                   std::vector<std::string>& remarks) {
  if (!fingerprint.opening) return;
  Sequel own = {origins_.keep(record.origin)};
  own.length =
      static_cast<std::uint8_t>(std::min<std::size_t>(fingerprint.sequel.size(), max_squares));
  fingerprint.sequel.copy(own.moves.data(), own.moves.size());
  int compared = 0;
  for (auto each = by_opening_.find(*fingerprint.opening);
       each != by_opening_.end() && each->first == fingerprint.opening &&
       compared++ < most_compared_games;
       ++each) {
    const Sequel& other = each->second;
    const std::uint8_t shared = std::min(own.length, other.length);
    if (own.length == other.length ||
        !std::equal(own.moves.begin(),
                    own.moves.begin() + std::min<std::size_t>(shared, own.moves.size()),
                    other.moves.begin()))
      continue;
    const std::string place = origins_[other.origin].text();
    remarks.push_back(fmt::format(
        "{} is a copy of {}, cut short after move {}", own.length == shared ? "it" : place,
        own.length == shared ? place : "this game", Fingerprint::opening_moves + shared));
    break;
  }
  by_opening_.emplace(*fingerprint.opening, own);
}

void LikenessFinder::compare_name(const Record& record, const std::string& name,
                                  const std::string& key, std::vector<std::string>& remarks) {
  if (key.empty() || first_by_key_.size() == most_compared_names || first_by_key_.contains(key))
    return;
  for (const std::string& near : keys_.near(key)) {
    if (!is_likely_slip(key, near)) continue;
    const auto& [other, origin] = first_by_key_.at(near);
    remarks.push_back(fmt::format("{} differs by one letter from {} in {}", in_quotes(name),
                                  in_quotes(other), origins_[origin].text()));
    break;
  }
  keys_.add(key);
  first_by_key_.emplace(key, std::pair(name, origins_.keep(record.origin)));
}

}  // namespace outflank
