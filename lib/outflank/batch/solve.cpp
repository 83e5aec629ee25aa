#include "outflank/batch/solve.hpp"

#include "outflank/batch/each_record.hpp"
#include "outflank/board/range.hpp"
#include "outflank/search/stopwatch.hpp"

namespace outflank {
namespace {

/// A record that is only a position keeps its side to move, even if that has to pass.
std::optional<Position> position_to_solve(const SolvedGame& solved, const SolveOptions& options) {
  const Game& game = solved.record.game;
  const Replay& played = solved.played;
  const bool has_move = Range{0, played.length()}.contains(options.move.value_or(0));
  if (solved.record.fault || played.illegal || !has_move) return std::nullopt;
  if (options.move) return options.move == 0 ? game.start : played.positions[*options.move];
  if (game.moves.empty() && game.start.empty_count() <= options.empties.value_or(max_squares))
    return game.start;
  return options.empties ? played.at_empties(*options.empties) : played.end();
}

TimedResult timed_search(const Record& record, const Position& position,
                         const SolveOptions& options, Solver& solver) {
  Query query = options.query;
  if (options.seconds) query.budget.limits.deadline = Limits::in(*options.seconds);
  query.is_repeatable = !options.seconds || query.budget.depth;
  if (options.on_search) options.on_search(record, position, nullptr);
  // Reports cost a short search each, which only a long proof can afford.
  if (options.on_search && position.empty_count() >= Budget::thorough({}).exact_empties) {
    query.on_progress = [&](const SearchResult& so_far) {
      options.on_search(record, position, &so_far);
    };
  }
  const Stopwatch watch;
  return {solver.search(position, query), watch.seconds()};
}

}  // namespace

void archive_parts(ResultArchive& archive, TimedResult& timed) {
  SearchResult& result = timed.result;
  std::vector<AssessedMove> moves = first_moves(result.moves);
  auto nodes = static_cast<std::int64_t>(result.nodes);
  archive(result.value, result.line, moves, result.depth, result.interrupted, nodes, timed.seconds);
  archive.valuation(result.valuation, result.value.score);
  result.nodes = nodes;
  result.moves.clear();
  for (const auto& [square, value] : moves) result.moves.push_back({value, {}, {square}});
}

void solve_games(GameReader& games, const SolveOptions& options,
                 const Receiver<SolvedGame>& receive, const BatchOptions& batch) {
  const ResultFormat<TimedResult> format = {
      [](const TimedResult& timed) { return !timed.result.value.is_exact(); }};
  const auto process = [&](Record&& record, Solver& solver, CheckpointEntry& entry) {
    SolvedGame solved = {.played = replay(record.game)};
    solved.record = std::move(record);
    solved.position = position_to_solve(solved, options);
    const auto search = [&](TimedResult earlier) {
      SearchResult& kept = earlier.result;
      if (!entry.earlier || !options.query.outcome_only || kept.interrupted)
        return timed_search(solved.record, *solved.position, options, solver);
      // The outcome is proved, so only its margin has to be estimated again.
      kept.valuation = solver.search(*solved.position, {{Query::margin_depth}})
                           .valuation.within(kept.value.bounds);
      return earlier;
    };
    if (solved.position) solved.search = entry.recall_or_search(format, search);
    return delivering(receive, std::move(solved));
  };
  for_each_record(games, batch,
                  {.process = process, .wind_down = options.query.budget.limits.stop});
}

}  // namespace outflank
