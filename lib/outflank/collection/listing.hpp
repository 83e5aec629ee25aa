#pragma once

// Finding games in a collection.

#include <set>
#include <string>
#include <vector>

#include "outflank/collection/collection.hpp"

namespace outflank {

/// Days, months or years as `iso_date` gives them, with both ends included. An empty end is open.
struct Period {
  std::string since;
  std::string until;

  /// Reads dates as people type them. Throws std::invalid_argument for one that is not certain.
  static Period parse(std::string_view since, std::string_view until);
  bool is_all_time() const { return since.empty() && until.empty(); }
};

/// What is empty fits every game.
struct GameSearch {
  /// Each word has to begin a word of the name, whatever its case and accents.
  std::string player;
  std::string event;
  std::string opening;
  /// One of the players has to have one of these whole names.
  std::vector<std::string> names;
  std::string source;  ///< As given to `Collection::add`.
  /// A game fits if its date may lie within. One without a date fits only all time.
  Period period;
};

struct ListedGame {
  GameId id;
  bool is_under_way;
  std::string black;
  std::string white;
  std::string event;
  std::string date;  ///< As the record has it.
  std::string opening;
  std::string variant;
  std::string result;  ///< As "33-31" or "1-0"; empty if there is none.
  int moves;
  std::int64_t play;          ///< A hash of the start and the moves, which all mirror images share.
  std::string place_in_time;  ///< The date by which it is listed.
};

std::int64_t count_games(const Collection& collection, const GameSearch& search);
/// The latest first, by their dates or else by the day on which they were added. A negative `most`
/// is no limit.
std::vector<ListedGame> list_games(const Collection& collection, const GameSearch& search,
                                   std::int64_t most = -1, std::int64_t skipped = 0);

/// The match under way that was added last.
std::optional<GameId> latest_game_under_way(const Collection& collection);

/// Removes those of the games that fit which are still as they were added, and returns their
/// number. If the search names a source, a game that another source has too only ceases to be of
/// that one.
std::int64_t remove_games(Collection& collection, const GameSearch& search);

std::set<std::string> player_names(const Collection& collection);

}  // namespace outflank
