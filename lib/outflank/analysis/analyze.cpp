#include "outflank/analysis/analyze.hpp"

#include <algorithm>
#include <cmath>

#include "outflank/analysis/commentary.hpp"
#include "outflank/analysis/grade.hpp"
#include "outflank/analysis/notes.hpp"
#include "outflank/analysis/searches/compare.hpp"
#include "outflank/analysis/searches/hindsight.hpp"
#include "outflank/batch/each_record.hpp"
#include "outflank/human/strength.hpp"
#include "outflank/openings/move_values.hpp"
#include "outflank/openings/names.hpp"
#include "outflank/openings/xot.hpp"

namespace outflank {
namespace {

/// The first round of a timed analysis, which is finished however short the time.
constexpr int first_timed_depth = 2;

/// The part of the played move's error that the other moves of its search share. From 0.3 to 0.5,
/// the corrected values come nearest to the solved ones.
constexpr double shared_search_error = 0.4;

/// The searches of a timed analysis leave the rest of its `seconds` to the explanations.
double seconds_to_search(double seconds) {
  return std::max(seconds / 2, 0.9 * seconds - 0.15);
}

/// Those of a whole analysis that starts now.
Limits limits_of(const AnalysisOptions& options) {
  return options.seconds ? Limits{Limits::in(*options.seconds)} : Limits();
}

Book book_of(const AnalysisOptions& options) {
  if (options.depth == 0) return {};
  return options.book ? *options.book : Book::built_in();
}

/// The depth that the explanations may take for granted. They get little of a limited time, so then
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
      findings[index].choices =
          first_moves(solver.search(before, {.best_moves = Query::all_moves}).moves);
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
    // Only a move that a later one may correct needs its rival.
    const bool has_sequel = !options.only_move && index + 1 < game.length();
    if (auto found = search_move(game.positions[index], game.moves[index], budget,
                                 {.choices = options.all_moves, .rival = has_sequel}, own))
      findings[index] = std::move(*found);
  });
}

/// Whether the best move of `finding` has the value that the book gives it. A finding from a
/// checkpoint may be older than the book.
bool agrees_with_book(const Finding& finding, const Position& position, const Book& book) {
  if (!finding.comparison) return false;
  const Valuation own = finding.comparison->best_valuation;
  const Valuation known = book_value(position, book.moves(position).front(), book).valuation;
  return std::abs(own.estimate - known.estimate) + std::abs(own.error - known.error) < 0.005;
}

/// Gives the moves in the book its values, unless they have exact ones. Those that have its values
/// already are left alone, unless the moves that it lacks are to be searched `again`.
void look_up_moves(const Replay& game, const AnalysisOptions& options, const Budget& beside_book,
                   bool again, Solver& solver, std::vector<Finding>& findings) {
  const Book book = book_of(options);
  if (book.size() == 0 || game.moves.empty()) return;
  solver.for_each(game.moves.size(), [&](std::size_t index, Solver& own) {
    const Position& before = game.positions[index];
    Finding& finding = findings.at(index);
    if (!book.contains(before) || finding.is_exact() ||
        !is_wanted(static_cast<int>(index), options) || beside_book.limits.reached() ||
        (!again && agrees_with_book(finding, before, book)))
      return;
    if (auto found =
            look_up_move(before, game.moves[index], options.all_moves, book, beside_book, own))
      finding = std::move(*found);
  });
}

/// The finding after the one with that index, if both have values and the first is an estimate.
const Comparison* later_knowledge(const std::vector<Finding>& findings, int index) {
  const std::optional<Comparison>& next = findings[index + 1].comparison;
  return findings[index].comparison && !findings[index].is_exact() && next ? &*next : nullptr;
}

/// Corrects the searched estimates, from the end of the game backward.
void correct_searches(const Replay& game, const Book& book, std::vector<Finding>& findings) {
  for (int index = game.length() - 2; index >= 0; --index) {
    const Comparison* next = later_knowledge(findings, index);
    if (next != nullptr && !book.contains(game.positions[index]))
      correct(findings[index], game.positions[index], *next, shared_search_error);
  }
}

/// Does the same for the book's values, where the game has shown more than the book knew. Those of
/// its moves come from separate searches, so they share no error.
void correct_book_values(const Replay& game, const Book& book, Solver& solver,
                         std::vector<Finding>& findings) {
  for (int index = game.length() - 2; index >= 0; --index) {
    const Position& before = game.positions[index];
    const Comparison* next = later_knowledge(findings, index);
    if (next == nullptr || !book.contains(before)) continue;
    Finding& finding = findings[index];
    const Position& after = game.positions[index + 1];
    const Comparison& own = finding.comparison.value();
    // The loss of a mistake is quoted, so it has to agree with the value of the next move.
    const bool is_news = book.contains(after) ? !agrees_with_book(findings[index + 1], after, book)
                                              : next->best_valuation.error < own.valuation.error ||
                                                    is_large_loss(own);
    if (!is_news) continue;
    finding.rival = rival_in_book(before, game.moves[index], book, solver);
    correct(finding, before, *next, 0);
  }
}

/// Searches again and again, deeper each time, until `most` or the limits are reached.
void search_in_time(const Replay& game, const AnalysisOptions& options, const Budget& most,
                    Solver& solver, std::vector<Finding>& findings) {
  const int most_depth = most.depth.value_or(0);
  for (int depth = first_timed_depth;; depth += 2) {
    const Budget full = Budget::of_depth(depth, game.end().rules());
    const bool has_new_depth = depth - 2 < most_depth;
    const bool is_last_round = depth >= most_depth && full.exact_empties >= most.exact_empties;
    const Budget budget = {has_new_depth ? std::min(depth, most_depth) : 0,
                           std::min(full.exact_empties, most.exact_empties),
                           depth == first_timed_depth ? Limits() : most.limits};
    search_round(game, options, budget, solver, findings);
    if (depth <= depth_beside_book)
      look_up_moves(game, options, {depth, 0, budget.limits}, true, solver, findings);
    if (is_last_round && depth < depth_beside_book)
      look_up_moves(game, options, {depth_beside_book, 0, most.limits}, true, solver, findings);
    if (is_last_round || most.limits.reached()) return;
  }
}

/// The slow half of an analysis. Exact `findings` from an earlier run are kept.
std::vector<Finding> search_moves(const Replay& game, const AnalysisOptions& options,
                                  Solver& solver, std::vector<Finding> findings) {
  const Budget usual =
      options.seconds ? Budget{max_squares, max_squares} : Budget::thorough(game.end().rules());
  Budget most = {options.depth.value_or(usual.depth.value_or(0)),
                 options.exact_empties.value_or(usual.exact_empties)};
  findings.resize(game.moves.size());
  if (options.seconds) {
    most.limits = {Limits::in(seconds_to_search(*options.seconds))};
    search_in_time(game, options, most, solver, findings);
  } else {
    search_round(game, options, most, solver, findings);
    look_up_moves(game, options, {depth_beside_book}, true, solver, findings);
  }
  correct_searches(game, book_of(options), findings);
  return findings;
}

/// The quick half: grades, notes and explanations. A checkpoint does not keep it.
GameReport report_on(const Game& recorded, const Replay& game, std::vector<Finding> findings,
                     const AnalysisOptions& options, const Limits& limits, Solver& solver) {
  GameReport report{.end = game.end(),
                    .only_move = options.only_move,
                    .recorded = recorded.result,
                    .language = options.language};
  if (game.illegal) report.illegal_move = game.illegal->move;
  const int assigned = assigned_moves(recorded, options.is_xot);
  if (assigned == 0) report.opening = opening_name(game);
  const Book book = book_of(options);
  correct_book_values(game, book, solver, findings);
  for (int index = game.length(); index >= assigned && !report.book_exit; --index) {
    if (book.contains(game.positions[index]))
      report.book_exit = {index + 1, book.main_line(game.positions[index])};
  }
  report.moves.reserve(game.moves.size());
  for (int index = 0; index < game.length(); ++index) {
    auto& [comparison, choices, rival] = findings.at(index);
    MoveReport move{index + 1,        game.positions[index], game.moves[index],
                    index < assigned, std::move(comparison), std::move(choices)};
    if (move.comparison && move.mobility() > 1 && !move.is_assigned) {
      move.grade = grade(*move.comparison);
      move.is_theory = book.contains(move.before) && book.contains(game.positions[index + 1]) &&
                       !is_large_loss(*move.comparison);
      if (move.is_theory) move.grade = std::min(*move.grade, Grade::good);
    }
    move.notes = notes_on(move, options.language);
    for (Note& note : move.notes) note.warning &= !move.is_theory;
    report.moves.push_back(std::move(move));
  }
  // A run without estimates is for going through archives quickly.
  const bool has_time = options.depth != 0;
  add_commentary(report,
                 {commentary_depth(options, game.end().rules()), options.strength,
                  options.all_moves, has_time, limits},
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
  const Limits limits = limits_of(options);
  const Replay played = replay(game);
  return report_on(game, played, search_moves(played, options, solver, {}), options, limits,
                   solver);
}

GameReport analyze(const Game& game, const AnalysisOptions& options, Solver& solver,
                   CheckpointEntry& entry) {
  const Limits limits = limits_of(options);
  const Replay played = replay(game);
  const auto search = [&](std::vector<Finding> earlier) {
    return search_moves(played, options, solver, std::move(earlier));
  };
  const ResultFormat<std::vector<Finding>> format = {has_estimates};
  std::vector<Finding> findings = entry.recall_or_search(format, search);
  look_up_moves(played, options, {depth_beside_book}, false, solver, findings);
  return report_on(game, played, std::move(findings), options, limits, solver);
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
