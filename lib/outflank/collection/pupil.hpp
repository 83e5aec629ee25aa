#pragma once

// The people whose games a collection follows.

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "outflank/collection/collection.hpp"
#include "outflank/puzzles/schedule.hpp"

namespace outflank {

struct Pupil {
  std::string name;
  std::vector<std::string> aliases;  ///< Other names under which they play.
  std::vector<std::filesystem::path> repertoires;

  std::vector<std::string> all_names() const;
  /// The side that they had; Black if they had both.
  std::optional<Side> side_in(std::string_view black, std::string_view white) const;
};

/// In order of name.
std::vector<Pupil> pupils_of(const Collection& collection);
/// Stores `pupil` in place of any of that name, as the one whom `last_pupil` gives. Returns the
/// pupil as stored, with each alias and repertoire once.
Pupil remember(Collection& collection, const Pupil& pupil);
std::optional<Pupil> last_pupil(const Collection& collection);

/// The pupil who has that name or alias, or else the only one whose name has those `words`.
std::optional<Pupil> known_pupil(const Collection& collection, const std::string& words);
/// The pupil or player whom `words` mean. A whole name goes first, then a pupil, then any player.
/// Throws as `find_player` does.
Pupil find_pupil(const Collection& collection, const std::string& words);
/// The same. But without `words` it is the last pupil, or else the one player who is in every game
/// that names any, if there are several such games.
std::optional<Pupil> choose_pupil(const Collection& collection, const std::string& words);

/// The pupil's record with each puzzle. It opens the collection for itself, on any thread.
CardStore cards_of(const Collection& collection, const Pupil& pupil);

}  // namespace outflank
