#pragma once

// The words of the coach's report, which speak to the player.

#include <cstdint>
#include <optional>
#include <string>

#include "outflank/words/games.hpp"

namespace outflank::words {

/// One figure of a player's latest games, beside that of as many games before them.
struct Change {
  enum class Topic : std::uint8_t { strength, discs_lost, wins_thrown_away, cause };

  Topic topic;
  std::optional<Concept> cause;
  int games = 0;   ///< In each of the two groups.
  int before = 0;  ///< A rating, or else the total of the group.
  int after = 0;
  bool is_clear = false;  ///< Luck would rarely make such a difference.

  bool is_for_the_better() const {
    return topic == Topic::strength ? after > before : after < before;
  }
};
/// As "Corners given away".
std::string change_title(Language say, const Change& change);
/// As "5 in your 10 games before, 1 in the last 10", and what may be concluded if anything may.
std::string change_sentence(Language say, const Change& change);
/// What the `changes` show on the whole. If there are none, it says that `games` are too few.
std::string trend_sentence(Language say, std::span<const Change> changes, int games,
                           int needed_games);

/// The first move of a game that the player's preparation does not have.
struct OpeningExit {
  int number;
  Square move;
  SquareSet known;  ///< The moves that it has there; none if it ends there.
  bool is_own_move;
  bool is_prepared;  ///< It is a written repertoire, and not just the player's earlier games.
};
std::string opening_exit_sentence(Language say, const OpeningExit& exit);

/// As "You won as Black"; the `outcome` is the player's.
std::string outcome_words(Language say, std::optional<Outcome> outcome, Side side);
/// Introduces the explanation of the player's worst move.
std::string costliest_sentence(Language say, int number, const std::string& explanation);
/// `waiting` of them are new or due.
std::string puzzles_sentence(Language say, int puzzles, int waiting);

}  // namespace outflank::words
