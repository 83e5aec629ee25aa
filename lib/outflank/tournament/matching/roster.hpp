#pragma once

// Who is meant by a name on a score sheet.

#include <map>
#include <string>
#include <vector>

#include "outflank/records/fields/slip_index.hpp"
#include "outflank/tournament/results.hpp"

namespace outflank {

/// Knows a name with its words in any order, in any case, without accents, shortened to initials or
/// to one of its words, or misspelt by a letter or two. It also knows a player's number.
class Roster {
public:
  explicit Roster(const std::vector<Entrant>& entrants);

  /// Takes lines such as "Bob = SMITH Robert" or "Bob = 101". Returns those that it cannot.
  std::vector<LineProblem> add_aliases(std::string_view text);

  /// The places of the entrants whom `name` fits with the fewest slips.
  const std::vector<std::size_t>& candidates(const std::string& name);

  /// Whether `name` is plainly somebody else's: it has several words, and none is like one of the
  /// entrant's. A single word may be a nickname.
  bool rules_out(const std::string& name, std::size_t entrant) const;

private:
  using Words = std::vector<std::string>;

  std::vector<std::size_t> search(const Words& words) const;
  std::vector<std::size_t> owners_of_words_like(const std::string& word) const;

  std::vector<Words> names_;
  std::map<std::string, std::vector<std::size_t>> owners_;  ///< Of each word.
  SlipIndex words_{2};
  std::map<std::string, std::vector<std::size_t>> by_key_;  ///< By `name_key`, also once searched.
};

}  // namespace outflank
