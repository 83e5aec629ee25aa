#pragma once

// What the page asks while puzzles are drilled.

#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "outflank/puzzles/course/course.hpp"
#include "server/games.hpp"

namespace outflank::cli {

/// A request names a "collection" by its place in `list`. Only `list` may be called while another
/// call is under way.
class Training {
public:
  /// The starter deck and the lessons follow the `decks`. A lesson is made when it is first asked
  /// for, with `seed` and `batch`. Throws if a deck or the file of `progress` cannot be read.
  Training(const std::vector<std::filesystem::path>& decks, std::filesystem::path progress,
           std::uint64_t seed, BatchOptions batch);

  Json list() const { return titles_; }
  /// The puzzle that `drill` would set, leaving out the ids in "skip", with any lesson's text and
  /// the progress. With "all", also those that are not due.
  std::string next(const Json& request, Solver& solver);
  /// The turn of the puzzle "id" that the player's moves in "path" lead to.
  std::string turn(const Json& request, Solver& solver);
  /// Adds to the progress whether the puzzle "id" was "solved".
  std::string record(const Json& request);

private:
  struct Collection {
    Deck deck;
    bool adapts = false;
    std::optional<int> lesson_number;
    std::optional<Lesson> lesson;
  };

  const Collection& collection_in(const Json& request);
  const Puzzle& puzzle_in(const Json& request);

  std::vector<Collection> collections_;
  Json titles_ = Json::array();
  std::filesystem::path progress_;
  std::uint64_t seed_;
  BatchOptions batch_;
};

}  // namespace outflank::cli
