#pragma once

// The people whose games a collection follows.

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "outflank/collection/collection.hpp"
#include "outflank/puzzles/practice/schedule.hpp"

namespace outflank {

struct Pupil {
  std::string name;
  std::vector<std::string> aliases;  ///< Other names under which they play.
  std::vector<std::filesystem::path> repertoires;

  std::vector<std::string> all_names() const;
  /// The side that they had; Black if they had both.
  std::optional<Side> side_in(std::string_view black, std::string_view white) const;
};

/// Says that `name` had `side`, unless the game names somebody there, or has them on the other
/// side.
void name_player(Game& game, Side side, const std::string& name);

/// In order of name.
std::vector<Pupil> pupils_of(const Collection& collection);
/// Stores `pupil` in place of any of that name. Returns the pupil as stored, with each alias and
/// repertoire once.
Pupil remember(Collection& collection, const Pupil& pupil);
/// The pupil who is meant when none is named.
void set_last_pupil(Collection& collection, const Pupil& pupil);
std::optional<Pupil> last_pupil(const Collection& collection);

/// The pupil who has that name or alias, or else the only one whose name has those `words`.
std::optional<Pupil> known_pupil(const Collection& collection, const std::string& words);
/// The pupil or player whom `words` mean, as `find_player` judges and throws.
Pupil find_pupil(const Collection& collection, const std::string& words);
/// The same. But without `words` it is the last pupil, or else the one player who is in every game
/// that names any, if there are several such games.
std::optional<Pupil> choose_pupil(const Collection& collection, const std::string& words);

/// The name to give a game of the player whom `words` mean. It may be new to the collection.
std::string name_for(const Collection& collection, const std::string& words);

/// Adds the pupils of the collection in `bytes`, with their aliases and their later cards.
void merge_pupils(Collection& collection, std::string_view bytes, const std::string& name);

/// The pupil's record with each puzzle. It opens the collection for itself, on any thread.
CardStore cards_of(const Collection& collection, const Pupil& pupil);

}  // namespace outflank
