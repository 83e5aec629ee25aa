#pragma once

// Where a pupil's games leave the openings that the pupil knows.

#include <functional>
#include <optional>
#include <vector>

#include "outflank/collection/coaching/pupil.hpp"
#include "outflank/openings/repertoire.hpp"
#include "outflank/words/season.hpp"

namespace outflank {

/// Adds `file` to the pupil's repertoires, by its full path. Throws std::invalid_argument if no
/// opening moves can be read from it. Lesser faults are left for `Preparation` to tell.
void add_repertoire(Pupil& pupil, const std::filesystem::path& file);

/// The pupil's repertoire. For a side that no file covers, it is what they have played before.
class Preparation {
public:
  /// Reads the pupil's files. What cannot be read is told to `on_notice`, and left out.
  Preparation(const Pupil& pupil, const std::function<void(const std::string&)>& on_notice);

  /// None if there is nothing to tell of the game, in which the pupil had `side`.
  std::optional<words::OpeningExit> exit_of(const Game& game, Side side) const;
  /// Counts `game` among those played before.
  void learn(const Game& game, Side side);

private:
  std::vector<Repertoire> files_;
  Repertoire played_;
};

}  // namespace outflank
