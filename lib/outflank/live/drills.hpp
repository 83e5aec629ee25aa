#pragma once

// Drilling puzzles. Each window has a `Sitting` of its own, and names it by its number. Every view
// has the "progress" with the deck, in which any try of the request is recorded already.

#include <map>
#include <memory>
#include <mutex>

#include "outflank/live/call.hpp"
#include "outflank/puzzles/course/course.hpp"
#include "outflank/puzzles/practice/sitting.hpp"

namespace outflank::live {

class Drills {
public:
  /// Throws `KeptFileError` if a deck or the progress cannot be read.
  explicit Drills(const Setup& setup);

  /// The "key" and "title" of each deck: the user's, the starter deck, the lessons, and the
  /// mistakes of each pupil.
  Json decks(const Call& call) const;
  /// The next "puzzle" of the "sitting", or else the "outlook". If there is no such sitting, one
  /// begins with the "deck" of that key: with "all", also with what is not due.
  Json next(const Call& call);
  /// The response to the last of the player's "moves" in the current puzzle, which has that "id".
  Json attempt(const Call& call);
  /// Counts the current puzzle as missed, as the player wants a hint, or to be "shown" the answer.
  Json help(const Call& call);

private:
  struct Practice {
    Deck deck;
    std::optional<Sitting> sitting;
    std::mutex mutex;  ///< Is held while the sitting is in use.
  };

  /// Puts a lesson's text into `view`.
  std::shared_ptr<Practice> begin(const Call& call, Json& view);
  Lesson lesson(const Call& call, int number);
  std::shared_ptr<Practice> practice_in(const Call& call);
  /// Runs `act` on the request's sitting. Unless the request is about its current puzzle, as after
  /// a restart, the view only says that the puzzle "is_closed".
  Json on_puzzle(const Call& call, const std::function<Json(Sitting&)>& act);

  std::vector<std::pair<std::string, Deck>> files_;  ///< By their names.
  std::mutex mutex_;                                 ///< Guards what follows.
  std::map<int, Lesson> lessons_;
  std::map<std::int64_t, std::shared_ptr<Practice>> practices_;
  std::int64_t last_number_;
};

}  // namespace outflank::live
