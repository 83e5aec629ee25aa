#include "outflank/analysis/analyze.hpp"

#include <algorithm>
#include <cmath>

#include "outflank/analysis/commentary.hpp"
#include "outflank/analysis/compare.hpp"
#include "outflank/analysis/grade.hpp"
#include "outflank/analysis/notes.hpp"
#include "outflank/batch/each_record.hpp"
#include "outflank/human/strength.hpp"
#include "outflank/openings/move_values.hpp"
#include "outflank/openings/names.hpp"
#include "outflank/openings/xot.hpp"

namespace outflank {
namespace {

/// The first round of a timed analysis, which is finished however short the time.
constexpr int first_timed_depth = 2;

Book book_of(const AnalysisOptions& options) {
  if (options.depth == 0) return {};
  return options.book ? *options.book : Book::built_in();
}

/// The depth that the explanations may take for granted. They come after the time is up, so then
/// they are kept quick.
int commentary_depth(const AnalysisOptions& options, const Rules& rules) {
  const int usual =
      (options.seconds ? Budget::quick(rules) : Budget::thorough(rules)).depth.value_or(0);
  if (options.depth.value_or(0) == 0) return usual;
  return options.seconds ? std::min(usual, *options.depth) : *options.depth;
}

bool is_wanted(int index, const AnalysisOptions& options) {
  return options.only_move.value_or(index + 1) == index + 1;
}

/// Solves the moves from the last back to that with index `first`, since each position's best play
/// gives the value of the move that led to it.
void solve_backward(const Replay& game, int first, const AnalysisOptions& options, Solver& solver,
                    std::vector<Finding>& findings) {
  std::optional<BestPlay> next;
  for (int index = game.length() - 1; index >= first; --index) {
    const Position& before = game.positions[index];
    if (!next) next = BestPlay::find(game.positions[index + 1], solver);
    const Comparison comparison = compare_exactly(before, game.moves[index], *next, solver);
    next = {comparison.best_value, comparison.best_line};
    if (!is_wanted(index, options)) continue;
    findings[index] = {comparison};
    if (options.all_moves)
      findings[index].choices = solver.solve(before, {.all_moves = true}).moves;
  }
}

/// Searches each move that is not yet solved. A move whose search is cut short keeps its finding.
void search_round(const Replay& game, const AnalysisOptions& options, const Budget& budget,
                  Solver& solver, std::vector<Finding>& findings) {
  const Book book = book_of(options);
  int first_solved = game.length();
  std::vector<int> independent;
  for (int index = game.length() - 1; index >= 0; --index) {
    if (findings[index].is_exact() || !is_wanted(index, options)) continue;
    const bool solves = budget.solves(game.positions[index]);
    if (solves && !budget.limits.deadline) {
      first_solved = index;
    } else if (solves || (budget.depth > 0 && !book.contains(game.positions[index]))) {
      independent.push_back(index);
    }
  }
  solver.for_each(1 + independent.size(), [&](std::size_t job, Solver& own) {
    if (job == 0) return solve_backward(game, first_solved, options, own, findings);
    // The solves come last, so that one which outlasts the time holds up nothing else.
    const int index = independent[independent.size() - job];
    if (budget.limits.reached()) return;
    if (auto found =
            search_move(game.positions[index], game.moves[index], budget, options.all_moves, own))
      findings[index] = std::move(*found);
  });
}

/// Gives the moves in the book its values, unless they have those already, or exact ones. A finding
/// from a checkpoint may be older than the book.
void look_up_moves(const Replay& game, const AnalysisOptions& options, Solver& solver,
                   std::vector<Finding>& findings) {
  const Book book = book_of(options);
  if (book.size() == 0 || game.moves.empty()) return;
  solver.for_each(game.moves.size(), [&](std::size_t index, Solver& own) {
    const std::vector<BookMove> known = book.moves(game.positions[index]);
    Finding& finding = findings.at(index);
    if (known.empty() || finding.is_exact() || !is_wanted(static_cast<int>(index), options)) return;
    const Valuation best = finding.comparison ? finding.comparison->best_valuation : Valuation();
    if (std::abs(best.estimate - known.front().value) + std::abs(best.error - book_error) > 0.005)
      finding =
          look_up_move(game.positions[index], game.moves[index], options.all_moves, book, own);
  });
}

/// The slow half of an analysis. Exact `findings` from an earlier run are kept.
std::vector<Finding> search_moves(const Replay& game, const AnalysisOptions& options,
                                  Solver& solver, std::vector<Finding> findings) {
  const Budget usual =
      options.seconds ? Budget{max_squares, max_squares} : Budget::thorough(game.end().rules());
  const int most_depth = options.depth.value_or(usual.depth.value_or(0));
  const int most_empties = options.exact_empties.value_or(usual.exact_empties);
  findings.resize(game.moves.size());
  look_up_moves(game, options, solver, findings);
  if (!options.seconds) {
    search_round(game, options, {most_depth, most_empties}, solver, findings);
    return findings;
  }

  const Limits limits = {Limits::in(*options.seconds)};
  for (int depth = first_timed_depth;; depth += 2) {
    const Budget full = Budget::of_depth(depth, game.end().rules());
    const bool has_new_depth = depth - 2 < most_depth;
    const Budget budget = {has_new_depth ? std::min(depth, most_depth) : 0,
                           std::min(full.exact_empties, most_empties),
                           depth == first_timed_depth ? Limits() : limits};
    search_round(game, options, budget, solver, findings);
    const bool is_last_round = depth >= most_depth && full.exact_empties >= most_empties;
    if (is_last_round || limits.reached()) return findings;
  }
}

/// The quick half: grades, notes and explanations. A checkpoint does not keep it.
GameReport report_on(const Game& recorded, const Replay& game, std::vector<Finding> findings,
                     const AnalysisOptions& options, Solver& solver) {
  GameReport report{.end = game.end(), .only_move = options.only_move, .recorded = recorded.result};
  const int assigned = assigned_moves(recorded, options.is_xot);
  if (assigned == 0) report.opening = opening_name(game);
  const Book book = book_of(options);
  for (int index = game.length(); index >= assigned && !report.book_exit; --index) {
    if (book.contains(game.positions[index]))
      report.book_exit = {index + 1, book.main_line(game.positions[index])};
  }
  report.moves.reserve(game.moves.size());
  for (int index = 0; index < game.length(); ++index) {
    auto& [comparison, choices] = findings.at(index);
    MoveReport move{index + 1,        game.positions[index], game.moves[index],
                    index < assigned, std::move(comparison), std::move(choices)};
    if (move.comparison && move.mobility() > 1 && !move.is_assigned) {
      move.grade = grade(*move.comparison);
      move.is_theory = book.contains(move.before) && book.contains(game.positions[index + 1]) &&
                       !is_large_loss(*move.comparison);
      if (move.is_theory) move.grade = std::min(*move.grade, Grade::good);
    }
    move.notes = notes_on(move);
    for (Note& note : move.notes) note.warning &= !move.is_theory;
    report.moves.push_back(std::move(move));
  }
  // A run without estimates is for going through archives quickly.
  const bool has_time = options.depth != 0;
  add_commentary(report,
                 {commentary_depth(options, game.end().rules()), options.strength,
                  options.all_moves, has_time},
                 solver);
  if (has_time && !options.only_move)
    report.strengths = human::strengths_shown(game, assigned, solver);
  return report;
}

bool has_estimates(const std::vector<Finding>& findings) {
  return std::ranges::any_of(
      findings, [](const Finding& each) { return each.comparison && !each.is_exact(); });
}

}  // namespace

GameReport analyze(const Game& game, const AnalysisOptions& options, Solver& solver) {
  const Replay played = replay(game);
  return report_on(game, played, search_moves(played, options, solver, {}), options, solver);
}

GameReport analyze(const Game& game, const AnalysisOptions& options, Solver& solver,
                   CheckpointEntry& entry) {
  const Replay played = replay(game);
  const auto search = [&](std::vector<Finding> earlier) {
    return search_moves(played, options, solver, std::move(earlier));
  };
  const ResultFormat<std::vector<Finding>> format = {has_estimates};
  std::vector<Finding> findings = entry.recall_or_search(format, search);
  look_up_moves(played, options, solver, findings);
  return report_on(game, played, std::move(findings), options, solver);
}

void analyze_games(GameReader& games, const AnalysisOptions& options,
                   const Receiver<AnalyzedGame>& receive, const BatchOptions& batch) {
  const auto process = [&](Record&& record, Solver& solver, CheckpointEntry& entry) {
    Replay played = replay(record.game);
    std::optional<GameReport> report;
    const int needed_moves = options.only_move.value_or(played.illegal ? 1 : 0);
    if (!record.fault && played.length() >= needed_moves) {
      report = analyze(record.game, options, solver, entry);
    }
    return delivering(receive, {std::move(record), std::move(played), std::move(report)});
  };
  for_each_record(games, batch, {process});
}

std::vector<AnalyzedGame> analyze_games(GameReader&& games, const AnalysisOptions& options,
                                        const BatchOptions& batch) {
  std::vector<AnalyzedGame> all;
  analyze_games(
      games, options, [&](AnalyzedGame&& game) { all.push_back(std::move(game)); }, batch);
  return all;
}

}  // namespace outflank
