#include "outflank/openings/building/grow.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <mutex>
#include <set>
#include <utility>

#include "outflank/openings/building/book_graph.hpp"
#include "outflank/search/stopwatch.hpp"
#include "outflank/system/atomic_file.hpp"

namespace outflank {
namespace {

using book_format::BookGraph;
using book_format::Key;
using book_format::StoredMove;

constexpr double seconds_between_saves = 60;
/// Each move of a line takes a search, and most lines are too rare to be worth many.
constexpr int most_onward_moves = 3;
/// How far a side may stray from a main line. Each choice of another move than the best costs what
/// that seems to lose, and a disc besides. One disc more takes several times as many searches.
constexpr int cost_of_straying = book_format::units_per_disc;
constexpr int allowance_for_straying = 3 * cost_of_straying;

Key key_after(Key key, StoredMove move) {
  return book_format::key_after(key.position(), move.square());
}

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
      for (const Square move : with_mirror_moves(position, {line.move()}))
        found.push_back(
            book_format::stored_move(move, static_cast<int>(value), missing.depth, is_rest));
    }
  };
  search(missing.moves, false);
  search(missing.rest, true);
  return found;
}

/// Adds the games of `played` to the counts of all moves in `tables`, or with a `sign` of -1 takes
/// them out.
void count_games(const PlayedOpenings& played, int sign, book_format::Tables& tables) {
  for (std::size_t i = 0; i < tables.keys.size() && !played.empty(); ++i) {
    std::map<Square, int> games = played.games_by_move(tables.keys[i]);
    const std::size_t count = tables.moves_at(i).size();
    for (StoredMove& move : std::span(tables.moves).subspan(tables.ends[i] - count, count))
      move.games = std::max(0, move.games + sign * games[move.square()]);
  }
}

class BookBuilder {
public:
  BookBuilder(std::filesystem::path file, PlayedOpenings played, const GrowOptions& options)
      : file_(std::move(file)), options_(options), counted_(std::move(played)) {
    for (const auto& [key, each] : counted_.positions()) {
      if (each.games < options.least_games) continue;
      Reached& reached = played_[key] = {each.games};
      for (const auto& [move, games] : counted_.games_by_move(key)) reached.moves.insert(move);
    }
  }

  GrowthProgress grow(const std::vector<Book>& books) {
    for (const Book& book : books) {
      // The graph keeps only the counts whose games are not listed. The rest are counted at each
      // save.
      book_format::Tables tables = book.tables();
      const PlayedOpenings listed(tables.games);
      count_games(listed, -1, tables);
      counted_.merge(listed);
      graph_.merge(tables);
    }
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
  /// A position that enough games of the input reached.
  struct Reached {
    int games;
    SquareSet moves;  ///< Those that they played, with their mirror images.
  };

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
    // The book itself counts against the limit of memory.
    SolverOptions rest = options_.solver;
    rest.memory_mb -= std::min(rest.memory_mb, graph_.bytes() >> 20);
    run_solvers(options_.threads, rest, [&](Solver& solver) {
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
    const SquareSet leaves = book_format::squares_of(node.leaves);
    // One ply more would be a solve, which takes far longer and cannot leave out moves.
    const int depth = std::min(options_.depth, key.empty_count() - 1);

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

  /// Adds the next position of each line that is still too short.
  void extend_best_lines() {
    std::set<Key> additions;
    for (const auto& [start, each] : played_) {
      if (options_.main_games && each.games >= *options_.main_games) {
        for (const Key key : {start, best_after(start)})
          follow_with_rivals(key, allowance_for_straying, additions);
      } else {
        const auto doublings =
            std::bit_width(static_cast<unsigned>(each.games / options_.least_games));
        follow(start, std::min(static_cast<int>(doublings), most_onward_moves), additions);
      }
    }
    for (const Key key : additions) graph_[key];
    graph_.link();
  }

  /// Goes along the best line from `key`, for so many moves beyond the played positions. If it
  /// leaves the book before that, the position that is lacking is put among the `additions`.
  void follow(Key key, int onward, std::set<Key>& additions) const {
    for (; graph_.nodes().contains(key); key = best_after(key)) {
      if (!played_.contains(key)) --onward;
      if (onward == 0 || !is_valued(key)) return;
    }
    if (belongs_in_book(key.position())) additions.insert(key);
  }

  /// Follows to the end of the book the best line from `key`, and the lines in which the side to
  /// move strays from it within the `allowance`. A search that underrates a move is never corrected
  /// by going deeper into the best line alone.
  void follow_with_rivals(Key key, int allowance, std::set<Key>& additions) const {
    follow(key, max_squares, additions);
    for (; allowance >= cost_of_straying && is_valued(key); key = best_after(best_after(key))) {
      const std::vector<StoredMove>& moves = moves_at(key);
      for (const StoredMove rival : std::span(moves).subspan(1)) {
        const int left = allowance - cost_of_straying - (moves.front().value - rival.value);
        if (left >= 0) follow_with_rivals(best_after(key_after(key, rival)), left, additions);
      }
    }
  }

  bool is_valued(Key key) const { return graph_.nodes().contains(key) && !moves_at(key).empty(); }
  /// Where the best move leads. A position without values leads to itself.
  Key best_after(Key key) const {
    return is_valued(key) ? key_after(key, moves_at(key).front()) : key;
  }
  const std::vector<StoredMove>& moves_at(Key key) const { return graph_.nodes().at(key).moves; }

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
    book_format::Tables tables = graph_.tables();
    count_games(counted_, 1, tables);
    if (options_.lists_games || !progress_.is_finished) tables.games = counted_.list();
    write_file(file_, pack(std::move(tables)));
    since_save_ = {};
  }

  std::filesystem::path file_;
  const GrowOptions& options_;
  PlayedOpenings counted_;  ///< The games of the input, and those that the books list.
  std::unordered_map<Key, Reached, book_format::KeyHash> played_;

  std::mutex mutex_;  ///< Guards the rest while a round runs.
  BookGraph graph_;
  GrowthProgress progress_;
  Stopwatch since_save_;
};

}  // namespace

GrowthProgress grow_book(const std::filesystem::path& file, const std::vector<Book>& books,
                         PlayedOpenings played, const GrowOptions& options) {
  return BookBuilder(file, std::move(played), options).grow(books);
}

}  // namespace outflank
