#pragma once

// Playing a match, which is a "game" of the collection. All but `hint` give the match's view.
//
// A request to change the match names the "moves" that the user has seen. If another window has
// played on since, it changes nothing, and the view says so.

#include <chrono>
#include <map>
#include <mutex>

#include "outflank/live/call.hpp"
#include "outflank/play/match.hpp"

namespace outflank::live {

class Matches {
public:
  /// Begins one with the "computer" on that side or null, its "level", the "handicap", the
  /// "minutes" for each side or 0, the "rules", and the person's "name". With "preview" it is only
  /// shown, as the game 0, so that a mere look at the board adds nothing to the collection.
  Json begin(const Call& call);
  /// Without a "game" it is the latest match, and null if there is none. A person's clock runs only
  /// while this is asked for at least once a second, so it stands when no window shows the match.
  Json watch(const Call& call);

  /// A person plays the "move". With "coach", a bad one is not played, and the view has a
  /// "warning".
  Json move(const Call& call);
  /// The computer plays, if it is its turn. Only its thinking is charged to its clock.
  Json reply(const Call& call);
  Json undo(const Call& call);
  Json resign(const Call& call);
  /// The best "move", and a "text" that says why.
  static Json hint(const Call& call);

private:
  /// The time of the person to move that is not yet in the collection.
  struct Timer {
    std::chrono::steady_clock::time_point last_watched;
    double unsaved_seconds = 0;
  };

  /// Brings the clock up to date, lets `act` change the match, and stores it.
  Json update(const Call& call, GameId id, const std::function<void(Match&)>& act);

  std::mutex mutex_;
  std::map<GameId, Timer> timers_;
};

/// Each level's "number" and "rating".
Json levels_view();

}  // namespace outflank::live
