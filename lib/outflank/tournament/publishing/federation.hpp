#pragma once

// Games as the French federation takes them for its WTHOR archive.

#include <map>
#include <string>
#include <vector>

#include "outflank/records/game.hpp"
#include "outflank/search/solver.hpp"

namespace outflank {

/// One of WTHOR's two lists, in which a name's place is its number.
class FederationList {
public:
  static bool is_one(std::string_view bytes);
  /// `bytes` are those of a .jou or a .trn file, as the `extension` says.
  FederationList(const std::string& bytes, std::string_view extension);

  /// The list's own spellings of a player's name, each with its number. Nothing but the order of
  /// the words, case and accents may differ, or the end that a long name has lost.
  std::map<int, std::string> find_player(const std::string& name) const;
  /// The same for a tournament, of whose name the list has no year, and maybe fewer words.
  std::map<int, std::string> find_event(const std::string& name) const;
  /// Those that are within a few slips of `name`.
  std::vector<std::string> similar(const std::string& name) const;

private:
  std::vector<std::string> names_;
  std::multimap<std::string, int> by_key_;
  std::size_t most_letters_;
};

/// The game turned to open f5, with its perfect-play score from 24 empty squares. None if it stops
/// before that, unfinished.
std::optional<Game> for_wthor(Game game, Solver& solver);

}  // namespace outflank
