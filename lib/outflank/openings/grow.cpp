#include "outflank/openings/grow.hpp"

#include <algorithm>
#include <cmath>
#include <map>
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
/// Longer lines end in such searches, whose values are whole scores and often wrong by two discs.
/// Negamax then hands that error up to the first moves.
constexpr int most_onward_moves = 3;

/// What one position lacks.
struct MissingValues {
  Key key;
  int depth;
  SquareSet moves;  ///< Each of these needs a value.
  SquareSet rest;   ///< The best of these does.
};

std::vector<StoredMove> find_values(const MissingValues& missing, Solver& solver) {
  const Position position = missing.key.position();
  std::vector<StoredMove> found;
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

/// What the games did in one position. Mirror moves are all there, each with the games of all.
struct Tally {
  int games;
  SquareSet moves;
  std::map<Square, int> games_by_move;
};

Tally tally(Key key, const PlayedOpenings::Played& played) {
  std::map<Square, int> counts;
  for (const char index : played.moves) ++counts[Square::from_index(index)];
  Tally all = {played.games};
  for (const auto& [move, count] : counts) {
    const SquareSet same = with_mirror_moves(key.position(), {move});
    all.moves |= same;
    for (const Square each : same) all.games_by_move[each] += count;
  }
  return all;
}

class BookBuilder {
public:
  BookBuilder(std::filesystem::path file, const PlayedOpenings& played, const GrowOptions& options)
      : file_(std::move(file)), options_(options) {
    for (const auto& [key, each] : played.positions()) {
      if (each.games >= options.least_games) played_.emplace(key, tally(key, each));
    }
  }

  GrowthProgress grow(const std::vector<Book>& books) {
    for (const Book& book : books) graph_.merge(book.tables());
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
    progress_.size = graph_.nodes().size();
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
    for (const auto& [key, node] : graph_.nodes()) {
      const MissingValues missing = missing_values(key, node);
      if (!(missing.moves | missing.rest).empty()) work.push_back(missing);
    }
    std::ranges::sort(work, {}, [](const MissingValues& each) {
      return std::pair(-each.key.empty_count(), each.key);
    });
    return work;
  }

  MissingValues missing_values(Key key, const BookGraph::Node& node) const {
    const auto played = played_.find(key);
    const bool is_played = played != played_.end();
    const SquareSet leaves = node.leaves;
    const int depth = std::max(std::min(options_.depth, key.empty_count() - least_unseen_plies), 1);

    SquareSet wanted = is_played ? played->second.moves : SquareSet();
    SquareSet valued;
    bool has_best_of_rest = false;
    for (const StoredMove move : node.moves) {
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
      const auto doublings =
          std::bit_width(static_cast<unsigned>(each.games / options_.least_games));
      int onward = std::min(static_cast<int>(doublings), most_onward_moves);
      for (Key key = start; onward > 0 && !graph_[key].moves.empty();) {
        key = book_format::key_after(key.position(), graph_[key].moves.front().square());
        if (!graph_.nodes().contains(key)) {
          if (belongs_in_book(key.position())) additions.insert(key);
          break;
        }
        if (!played_.contains(key)) --onward;
      }
    }
    for (const Key key : additions) graph_[key];
  }

  void keep(Key key, const std::vector<StoredMove>& found) {
    const std::lock_guard lock(mutex_);
    for (const StoredMove move : found) graph_[key].put(move);
    ++progress_.done;
    ++progress_.searched;
    if (options_.on_progress) options_.on_progress(progress_);
    if (since_save_.seconds() > seconds_between_saves) save();
  }

  void save() {
    graph_.back_up();
    for (auto& [key, each] : played_) {
      for (StoredMove& move : graph_[key].moves)
        move.games = std::max(move.games, each.games_by_move[move.square()]);
    }
    write_file(file_, pack(graph_.tables()));
    since_save_ = {};
  }

  std::filesystem::path file_;
  const GrowOptions& options_;
  std::unordered_map<Key, Tally, book_format::KeyHash> played_;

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

void PlayedOpenings::add(const std::vector<Replay>& lines) {
  std::set<Key> counted;
  std::set<std::pair<Key, Square>> counted_moves;
  for (const Replay& line : lines) {
    for (int number = 0; number <= line.length() && belongs_in_book(line.positions[number]);
         ++number) {
      const auto [key, to_key] = book_format::orient(line.positions[number]);
      Played& played = positions_[key];
      played.games += counted.insert(key).second ? 1 : 0;
      if (number == line.length()) break;
      const Square move = to_key(line.moves[number], 8);
      if (counted_moves.emplace(key, move).second) played.moves += static_cast<char>(move.index());
    }
  }
}

GrowthProgress grow_book(const std::filesystem::path& file, const std::vector<Book>& books,
                         const PlayedOpenings& played, const GrowOptions& options) {
  return BookBuilder(file, played, options).grow(books);
}

}  // namespace outflank
