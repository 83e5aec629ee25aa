#pragma once

// Making and deepening an opening book.

#include <cstddef>
#include <filesystem>
#include <functional>
#include <optional>
#include <vector>

#include "outflank/openings/book.hpp"
#include "outflank/openings/building/played_openings.hpp"
#include "outflank/search/solver.hpp"

namespace outflank {

struct GrowthProgress {
  int round = 0;             ///< From 1. The first is for the played positions.
  std::size_t done = 0;      ///< The positions searched in this round.
  std::size_t planned = 0;   ///< Those that it has.
  std::size_t searched = 0;  ///< In all rounds.
  std::size_t size = 0;      ///< The positions of the book.
  bool is_finished = false;  ///< The book has all that was asked for.
};

struct GrowOptions {
  int depth = 30;
  int least_games = 1;  ///< A position that was reached less often is left out.
  /// From a position that was reached so often, the best line and those that come close to it go on
  /// to the end of the book, where a search is most nearly right.
  std::optional<int> main_games;
  /// Without the list, the finished book is smaller, but counts a game again if it is given again.
  bool lists_games = true;
  /// A shard does its share of one round only, as the next depends on all the shares.
  int shard = 1;
  int shard_count = 1;
  int threads = default_threads();
  SolverOptions solver;
  /// Called on any thread, but never on two at once.
  std::function<void(const GrowthProgress&)> on_progress;
};

/// Writes to `file` a book with all that the `books` have, and more. Each played position gets
/// values for its played moves and for the best of the others. From each, the best line is followed
/// one move beyond the played positions, and one more for every doubling of its games, to three in
/// all. The games are added to the counts of the moves, unless one of the `books` has them already.
///
/// The file is also written every minute, and when `options.solver.stop` makes this throw
/// `Interrupted`. With that file among the `books`, a later call goes on to the same result.
GrowthProgress grow_book(const std::filesystem::path& file, const std::vector<Book>& books,
                         PlayedOpenings played, const GrowOptions& options);

}  // namespace outflank
