#include "outflank/openings/grow.hpp"

#include <algorithm>
#include <cmath>
#include <mutex>
#include <set>

#include "outflank/openings/book_graph.hpp"
#include "outflank/search/stopwatch.hpp"
#include "outflank/store/atomic_file.hpp"

namespace outflank {
namespace {

using book_format::BookGraph;
using book_format::Key;
using book_format::StoredMove;

constexpr double seconds_between_saves = 60;
/// A search that ends this near the end of the game solves its last boards, and more depth would
/// cost far more than it tells.
constexpr int least_unseen_plies = 8;

/// What one position lacks.
struct MissingValues {
  Key key;
  int depth;
  SquareSet moves;  ///< Each of these needs a value.
  SquareSet rest;   ///< The best of these does.
};

SquareSet with_mirror_moves(const Position& position, SquareSet moves) {
  for (const Symmetry symmetry : symmetries) {
    if (symmetry(position.player(), 8) == position.player() &&
        symmetry(position.opponent(), 8) == position.opponent())
      moves |= symmetry(moves, 8);
  }
  return moves;
}

BookGraph::Moves find_values(const MissingValues& missing, Solver& solver) {
  const Position position = missing.key.position();
  BookGraph::Moves found;
  const auto search = [&](SquareSet moves, bool is_rest) {
    if (moves.empty()) return;
    const Query query = {.budget = {missing.depth},
                         .best_moves = is_rest ? 1 : Query::all_moves,
                         .excluded_moves = position.legal_moves() - moves};
    for (const ValuedLine& line : solver.search(position, query).moves) {
      const auto value = std::lround(line.valuation.estimate * book_format::units_per_disc);
      for (const Square move : with_mirror_moves(position, {line.line.front().square()}))
        found.push_back(
            book_format::stored_move(move, static_cast<int>(value), missing.depth, is_rest));
    }
  };
  search(missing.moves, false);
  search(missing.rest, true);
  return found;
}

class BookBuilder {
public:
  BookBuilder(std::filesystem::path file, const PlayedOpenings& played, const GrowOptions& options)
      : file_(std::move(file)), options_(options) {
    for (const auto& [key, each] : played.positions()) {
      if (each.games >= options.least_games) played_.emplace(key, each);
    }
  }

  GrowthProgress grow(const std::vector<const book_format::Tables*>& books) {
    for (const book_format::Tables* book : books) graph_.merge(*book);
    for (const auto& [key, each] : played_) graph_[key];
    try {
      while (!progress_.is_finished && (options_.shard_count == 1 || progress_.round == 0))
        run_round();
    } catch (const Interrupted&) {
      save();
      throw;
    }
    save();
    return progress_;
  }

private:
  void run_round() {
    graph_.back_up();
    std::vector<MissingValues> work = missing_values();
    if (work.empty()) {
      extend_best_lines();
      work = missing_values();
    }
    progress_.is_finished = work.empty();
    std::erase_if(work, [&](const MissingValues& each) {
      return std::cmp_not_equal(book_format::KeyHash()(each.key) % options_.shard_count + 1,
                                options_.shard);
    });
    progress_.size = graph_.positions().size();
    progress_.planned = work.size();
    progress_.done = 0;
    ++progress_.round;

    std::atomic<std::size_t> next = 0;
    run_solvers(options_.threads, options_.solver, [&](Solver& solver) {
      for (std::size_t i = next++; i < work.size(); i = next++)
        keep(work[i].key, find_values(work[i], solver));
    });
  }

  /// The earliest positions come first, so that an unfinished book is of use.
  std::vector<MissingValues> missing_values() const {
    std::vector<MissingValues> work;
    for (const auto& [key, listed] : graph_.positions()) {
      const MissingValues missing = missing_values(key, listed);
      if (!(missing.moves | missing.rest).empty()) work.push_back(missing);
    }
    std::ranges::sort(work, {}, [](const MissingValues& each) {
      return std::pair(std::popcount(each.key.player | each.key.opponent), each.key);
    });
    return work;
  }

  MissingValues missing_values(Key key, const BookGraph::Moves& listed) const {
    const Position position = key.position();
    const auto played = played_.find(key);
    const bool is_played = played != played_.end();
    const SquareSet leaves = position.legal_moves() - graph_.moves_within(key);
    const int depth =
        std::max(std::min(options_.depth, position.empty_count() - least_unseen_plies), 1);

    SquareSet wanted = is_played ? with_mirror_moves(position, played->second.moves) : SquareSet();
    SquareSet valued;
    bool has_best_of_rest = false;
    for (const StoredMove move : listed) {
      wanted.insert(move.square());
      // Only the played positions are deepened: the book may have many thousands of others.
      if (!leaves.contains(move.square()) || (is_played && move.depth < depth)) continue;
      valued.insert(move.square());
      has_best_of_rest |= move.is_best_of_rest != 0;
    }
    return {key, depth, (wanted & leaves) - valued,
            has_best_of_rest ? SquareSet() : leaves - wanted};
  }

  /// Adds the next position of each best line that is still too short.
  void extend_best_lines() {
    std::set<Key> additions;
    for (const auto& [start, each] : played_) {
      auto onward = std::bit_width(static_cast<unsigned>(each.games / options_.least_games));
      for (Key key = start; onward > 0 && !graph_[key].empty();) {
        key = book_format::key_after(key.position(), graph_[key].front().square());
        if (!graph_.positions().contains(key)) {
          if (belongs_in_book(key.position())) additions.insert(key);
          break;
        }
        if (!played_.contains(key)) --onward;
      }
    }
    for (const Key key : additions) graph_[key];
  }

  void keep(Key key, const BookGraph::Moves& found) {
    const std::lock_guard lock(mutex_);
    for (const StoredMove move : found) put(graph_[key], move);
    ++progress_.done;
    ++progress_.searched;
    if (options_.on_progress) options_.on_progress(progress_);
    if (since_save_.seconds() > seconds_between_saves) save();
  }

  void save() {
    graph_.back_up();
    write_file(file_, pack(graph_.tables()));
    since_save_ = {};
  }

  std::filesystem::path file_;
  const GrowOptions& options_;
  std::unordered_map<Key, PlayedOpenings::Played, book_format::KeyHash> played_;

  std::mutex mutex_;  ///< Guards the rest while a round runs.
  BookGraph graph_;
  GrowthProgress progress_;
  Stopwatch since_save_;
};

}  // namespace

bool belongs_in_book(const Position& position) {
  return position.rules() == Rules() && position.empty_count() >= least_book_empties &&
         !position.is_over();
}

void PlayedOpenings::add(const Replay& line) {
  for (int number = 0; number <= line.length(); ++number) {
    if (!belongs_in_book(line.positions[number])) break;
    const auto [key, to_key] = book_format::orient(line.positions[number]);
    Played& played = positions_[key];
    ++played.games;
    if (number < line.length()) played.moves.insert(to_key(line.moves[number], 8));
  }
}

GrowthProgress grow_book(const std::filesystem::path& file,
                         const std::vector<const book_format::Tables*>& books,
                         const PlayedOpenings& played, const GrowOptions& options) {
  return BookBuilder(file, played, options).grow(books);
}

}  // namespace outflank
