#include "outflank/puzzles/mining/best_move.hpp"

#include <algorithm>
#include <functional>

#include "outflank/analysis/searches/compare.hpp"
#include "outflank/motifs/terms.hpp"
#include "outflank/puzzles/mining/shortcuts.hpp"

namespace outflank::best_move {
namespace {

/// A lead is clear if it is so many discs, and so many times the error of the search.
constexpr double least_lead = 6;
constexpr double least_errors = 2;

/// Most positions are ruled out by a search of half the depth, in which the lead is less than this.
constexpr double least_glimpsed_lead = 4;

bool leads_clearly(const ValuedLine& best, const ValuedLine& rival, const PuzzleRules& rules) {
  const double error = (best.valuation.error + rival.valuation.error) / 2;
  return best.valuation.estimate - rival.valuation.estimate >=
         std::max({least_lead, least_errors * error, static_cast<double>(rules.margin)});
}

int usual_depth(const Position& position) {
  return Budget::quick(position.rules()).depth.value_or(0);
}

/// The best move, unless a short search or the usual one shows that it is not far ahead of `rival`,
/// or else of the second best.
std::optional<Square> clear_leader(const Position& position, std::optional<Square> rival,
                                   const PuzzleRules& rules, Solver& solver) {
  Query query = {.budget = {usual_depth(position) / 2},
                 .best_moves = rival ? 1 : 2,
                 .required_moves = rival ? SquareSet{*rival} : SquareSet()};
  const auto second = [&](const SearchResult& found) {
    return rival ? found.line_from(*rival) : found.moves.at(1);
  };
  const SearchResult glimpse = solver.search(position, query);
  if (glimpse.valuation.estimate - second(glimpse).valuation.estimate < least_glimpsed_lead)
    return std::nullopt;
  query.budget = Budget::quick(position.rules());
  const SearchResult found = solver.search(position, query);
  if (!leads_clearly(found, second(found), rules)) return std::nullopt;
  // Among moves that are proved equal, the search's own choice is not always the same.
  return found.value.is_exact() ? solver.first_best_move(position, found.value.score).square()
                                : found.move();
}

}  // namespace

ValuedLine value_of(const Position& position, Square move, Solver& solver) {
  return value_move(position, move, Budget::quick(position.rules()), solver);
}

std::vector<AssessedMove> value_all(const Position& position, SquareSet moves, Solver& solver) {
  std::vector<ValuedLine> values;
  for (const Square move : moves) values.push_back(value_of(position, move, solver));
  sort_best_first(values);
  return first_moves(values);
}

std::optional<Task> pose_midgame(const Position& position, const PuzzleRules& rules,
                                 Solver& solver) {
  const std::optional<Square> best = clear_leader(position, std::nullopt, rules, solver);
  if (!best) return std::nullopt;
  return Task{.position = position, .answers = {*best}};
}

std::optional<Task> pose_choice(const Position& position, const PuzzleRules& rules,
                                Solver& solver) {
  // Nothing tempts a beginner like flipping many discs.
  std::vector<Square> others;
  for (const Square move : position.legal_moves()) others.push_back(move);
  std::ranges::stable_sort(others, std::greater(), [&](Square move) {
    return std::pair(move == rules.decoy, position.flips(move).size());
  });
  const std::optional<Square> best = clear_leader(position, others.front(), rules, solver);
  if (!best) return std::nullopt;
  Task task = {.position = position, .answers = {*best}, .decoys = {others.front()}};
  const SquareSet allowed =
      rules.decoy ? rules.other_decoys | (position.legal_moves() - motifs::safe_moves(position))
                  : position.legal_moves();
  const ValuedLine leader = value_of(position, *best, solver);
  // The third move is to look like the answer, so that only the board tells them apart.
  std::ranges::stable_sort(others.begin() + 1, others.end(), {}, [&](Square move) {
    return shortcuts_to(position, task.choices() | SquareSet{move}, *best).count();
  });
  const auto second = std::find_if(others.begin() + 1, others.end(), [&](Square move) {
    return move != best && allowed.contains(move) &&
           leads_clearly(leader, value_of(position, move, solver), rules);
  });
  if (second != others.end()) task.decoys.push_back(*second);
  return task;
}

bool confirm(Puzzle& puzzle, const PuzzleRules& rules, Solver& solver) {
  const Position& position = puzzle.position();
  const SquareSet not_offered = position.legal_moves() - puzzle.task.choices();
  if (!Budget::quick(position.rules()).solves(position)) {
    const SearchResult deep = solver.search(position, {.budget = {usual_depth(position) * 3 / 2},
                                                       .best_moves = 2,
                                                       .excluded_moves = not_offered});
    if (deep.move() != puzzle.solution() || !leads_clearly(deep, deep.moves.at(1), rules))
      return false;
  }
  // A move's own search may rank it otherwise than the search of all.
  if (puzzle.moves[0].value.score - puzzle.moves[1].value.score < least_lead) return false;
  std::ranges::copy(value_all(position, not_offered, solver), back_inserter(puzzle.moves));
  std::ranges::stable_sort(puzzle.moves, std::greater(),
                           [](const AssessedMove& each) { return each.value.score; });
  return puzzle.moves.front().square == puzzle.solution();
}

}  // namespace outflank::best_move
