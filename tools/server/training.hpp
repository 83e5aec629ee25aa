#pragma once

// What the page asks while puzzles are drilled.

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "outflank/puzzles/course/course.hpp"
#include "outflank/puzzles/sitting.hpp"
#include "server/games.hpp"

namespace outflank::cli {

/// Each page has a `Sitting` of its own, and names it by its number. Only `list` may be called
/// while another call is under way. Answers that may follow a try have the "progress" with the
/// deck.
class Training {
public:
  /// The starter deck and the lessons follow the `decks`. A lesson of any but the built-in seed is
  /// made when it is first asked for, with `batch`. Throws if a deck or the progress cannot be
  /// read.
  Training(const std::vector<std::filesystem::path>& decks, SittingOptions options,
           BatchOptions batch);

  Json list() const { return titles_; }
  /// The next "puzzle" of the "sitting", or else the "outlook". If there is no such sitting, one
  /// begins with the "collection" at that place of `list`: with "all", also with what is not due.
  std::string next(const Json& request, Solver& solver);
  /// The response to the last of the player's "moves" in the current puzzle, which has that "id".
  std::string play(const Json& request, Solver& solver);
  /// Counts the current puzzle as missed, as the player has had a hint, or was "shown" the answer.
  std::string help(const Json& request);

private:
  struct Collection {
    Deck deck;
    bool adapts = false;
    std::optional<int> lesson_number;
    std::optional<Lesson> lesson;
  };

  const Collection& collection_in(const Json& request);
  /// Throws std::invalid_argument unless the request is about that sitting's current puzzle.
  Sitting& sitting_in(const Json& request);

  std::vector<Collection> collections_;
  Json titles_ = Json::array();
  SittingOptions options_;
  BatchOptions batch_;
  std::map<int, Sitting> sittings_;
  int last_sitting_ = 0;
};

}  // namespace outflank::cli
