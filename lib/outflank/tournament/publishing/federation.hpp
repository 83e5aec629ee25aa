#pragma once

// Games as the French federation takes them for its WTHOR archive.

#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "outflank/records/game.hpp"
#include "outflank/search/solver.hpp"

namespace outflank {

/// The list in `folder` with that `extension`, ".jou" or ".trn", in any case of letters. It is
/// empty if there is none. Throws if there are several, unless just one has the federation's own
/// name.
std::filesystem::path find_federation_list(const std::filesystem::path& folder,
                                           std::string_view extension);

/// One of WTHOR's two lists, in which a name's place is its number.
class FederationList {
public:
  /// Reads a .jou file of players or a .trn file of events. Throws if `file` is no such list.
  explicit FederationList(const std::filesystem::path& file);

  const std::filesystem::path& file() const { return file_; }
  const std::string& bytes() const { return bytes_; }
  bool has_players() const { return has_players_; }

  /// The entries that `name` may be, by their numbers.
  std::map<int, std::string> find(const std::string& name) const {
    return has_players_ ? find_player(name) : find_event(name);
  }
  /// The entries that are within a few slips of `name`.
  std::vector<std::string> similar(const std::string& name) const;

private:
  /// The list's own spellings of a player's name, each with its number. Nothing but the order of
  /// the words, case and accents may differ, or the end that a long name has lost.
  std::map<int, std::string> find_player(const std::string& name) const;
  /// The same for a tournament, of whose name the list has no year, and maybe fewer words.
  std::map<int, std::string> find_event(const std::string& name) const;

  std::filesystem::path file_;
  std::string bytes_;
  bool has_players_;
  std::vector<std::string> names_;
  std::multimap<std::string, int> by_key_;
  std::size_t most_letters_;
};

/// What a list had for one name of the games.
struct NameLookup {
  const FederationList* list;
  std::string name;
  std::map<int, std::string> found;  ///< The name has got a number only if this has just one entry.
};

/// Puts the federation's numbers, as "#82", in place of the names of the players and the event. A
/// name that fits no entry, or several, stays as it is. Returns a lookup for each name, in the
/// order in which they first come.
std::vector<NameLookup> use_federation_numbers(std::vector<Record>& records,
                                               const FederationList& players,
                                               const FederationList& events);

/// The game turned to open f5, with its perfect-play score from 24 empty squares. None if it stops
/// before that, unfinished.
std::optional<Game> for_wthor(Game game, Solver& solver);

}  // namespace outflank
