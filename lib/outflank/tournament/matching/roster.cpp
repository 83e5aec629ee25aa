#include "outflank/tournament/matching/roster.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "outflank/records/fields/names.hpp"
#include "outflank/records/text/words.hpp"

namespace outflank {
namespace {

constexpr std::size_t most_name_words = 8;
constexpr int most_name_slips = 2;

std::vector<std::string> words_of(std::string_view name) {
  const std::string key = name_key(name);
  const std::vector<std::string_view> words = split(key);
  if (words.size() > most_name_words) return {};
  return {words.begin(), words.end()};
}

/// In a short word, one slip would make another name.
int slips_allowed(std::string_view one, std::string_view other) {
  const std::size_t length = std::max(letters_of(one).size(), letters_of(other).size());
  return length < 4 ? 0 : length < 6 ? 1 : 2;
}

/// The slips that make `written` of the `official` name, if it can be that name. A word that only
/// begins one of the name's is no slip, and a further name is one.
std::optional<int> slips_from(std::vector<std::string> official, std::vector<std::string> written) {
  const auto take_pairs = [&](const auto& fit) {
    return static_cast<int>(std::erase_if(written, [&](const std::string& word) {
      const auto found =
          std::ranges::find_if(official, [&](const auto& own) { return fit(word, own); });
      if (found == official.end()) return false;
      official.erase(found);
      return true;
    }));
  };
  int whole_words = take_pairs(std::equal_to());
  take_pairs([&](const std::string& word, const std::string& own) {
    if (!own.starts_with(word) && !(own.size() == 1 && word.starts_with(own))) return false;
    whole_words += std::min(word.size(), own.size()) >= 4 ? 1 : 0;
    return true;
  });
  int slips = 0;
  for (int count = 1; count <= most_name_slips; ++count) {
    const int misspelt = take_pairs([&](const std::string& word, const std::string& own) {
      return count <= slips_allowed(word, own) && slips_between(word, own) == count;
    });
    slips += count * misspelt;
    whole_words += misspelt;
  }
  slips += static_cast<int>(written.size());
  const bool has_stray_word = !written.empty() && (!official.empty() || whole_words < 2);
  if (whole_words == 0 || has_stray_word || slips > most_name_slips) return std::nullopt;
  return slips;
}

}  // namespace

Roster::Roster(const std::vector<Entrant>& entrants) {
  for (const Entrant& entrant : entrants) {
    const std::string& name = entrant.name;
    const std::size_t place = names_.size();
    const Words& words = names_.emplace_back(words_of(name));
    std::set<std::string> keys = {name_key(name),
                                  name_key(entrant.id ? std::to_string(*entrant.id) : "")};
    // Two words that follow each other may be written as one, as Chinese and Japanese names are.
    for (std::size_t gap = name.find_first_of(" -"); gap != std::string::npos && !words.empty();
         gap = name.find_first_of(" -", gap + 1))
      keys.insert(name_key(std::string(name).erase(gap, 1)));
    keys.erase("");
    for (const std::string& key : keys) by_key_[key].push_back(place);
    for (const std::string& word : words) {
      if (!owners_.contains(word)) words_.add(word);
      owners_[word].push_back(place);
    }
  }
}

std::vector<LineProblem> Roster::add_aliases(std::string_view text) {
  std::vector<LineProblem> problems;
  std::map<std::string, std::size_t> given;
  for (int number = 1; !text.empty(); ++number) {
    const std::string_view line = trim(take_line(text));
    const std::size_t sign = line.find('=');
    if (line.empty() || line.starts_with('#')) continue;
    if (sign == std::string_view::npos || name_key(line.substr(0, sign)).empty()) {
      problems.push_back({number, R"(expected a line such as "Bob = SMITH Robert")"});
      continue;
    }
    const std::string official(trim(line.substr(sign + 1)));
    const std::vector<std::size_t> meant = candidates(official);
    const std::string key = name_key(line.substr(0, sign));
    if (meant.size() == 1 && given.emplace(key, meant.front()).first->second != meant.front()) {
      problems.push_back(
          {number, "an earlier line gives that spelling to another player, so it fits both"});
      by_key_[key] = {std::min(given[key], meant.front()), std::max(given[key], meant.front())};
    } else if (meant.size() == 1) {
      const auto is_other = [&](std::size_t place) {
        return place != meant.front() && names_[place] == words_of(key);
      };
      if (std::ranges::any_of(by_key_[key], is_other)) {
        problems.push_back({number,
                            "the results have another player of that name, and the standings keep "
                            "the two apart; if they are one, spell them alike in the results",
                            false});
      }
      by_key_[key] = meant;
    } else {
      problems.push_back(
          {number, fmt::format("{} fits {} of the players; give the full name, or the number",
                               in_quotes(official), meant.empty() ? "none" : "several")});
    }
  }
  return problems;
}

const std::vector<std::size_t>& Roster::candidates(const std::string& name) {
  const auto [found, is_new] = by_key_.try_emplace(name_key(name));
  if (is_new) found->second = search(words_of(name));
  return found->second;
}

bool Roster::rules_out(const std::string& name, std::size_t entrant) const {
  const Words written = words_of(name);
  const auto is_shared = [&](const std::string& word) {
    return slips_from(names_[entrant], {word}).has_value();
  };
  return written.size() > 1 && !names_[entrant].empty() && std::ranges::none_of(written, is_shared);
}

std::vector<std::size_t> Roster::owners_of_words_like(const std::string& word) const {
  std::vector<std::size_t> all;
  for (auto own = owners_.lower_bound(word); own != owners_.end() && own->first.starts_with(word);
       ++own)
    all.insert(all.end(), own->second.begin(), own->second.end());
  for (const std::string& near : words_.near(word))
    all.insert(all.end(), owners_.at(near).begin(), owners_.at(near).end());
  return all;
}

std::vector<std::size_t> Roster::search(const Words& words) const {
  std::set<std::size_t> possible;
  for (const std::string& word : words) {
    if (word.size() == 1) continue;
    const std::vector<std::size_t> owners = owners_of_words_like(word);
    possible.insert(owners.begin(), owners.end());
  }
  std::map<int, std::vector<std::size_t>> by_slips;
  for (const std::size_t place : possible) {
    if (const auto slips = slips_from(names_[place], words)) by_slips[*slips].push_back(place);
  }
  return by_slips.empty() ? std::vector<std::size_t>() : by_slips.begin()->second;
}

}  // namespace outflank
