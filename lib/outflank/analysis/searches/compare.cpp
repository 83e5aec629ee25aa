#include "outflank/analysis/searches/compare.hpp"

#include <algorithm>
#include <utility>

#include "outflank/analysis/grade.hpp"
#include "outflank/batch/stored_result.hpp"
#include "outflank/board/symmetry.hpp"
#include "outflank/openings/move_values.hpp"

namespace outflank {
namespace {

/// A loss within so many discs of a flag is searched deeper. Each extra ply narrows that margin.
constexpr double first_margin = 2.4;
constexpr double margin_per_ply = 0.15;

/// An expected line has this many plies, or two more than a shallower search. Its last moves are
/// searched again, since the end of a search's own line rests on little.
constexpr int most_line_plies = 12;
constexpr int least_line_depth = 4;

/// The moves that are neither played nor best get a search this much shorter.
constexpr int plies_spared = 4;

Line expected_line(const Position& before, const Line& searched, int depth, Solver& solver) {
  const int trusted =
      std::clamp(depth - least_line_depth + 1, 1, static_cast<int>(searched.size()));
  Line line;
  Position position = before;
  for (int ply = 0; ply < std::min(depth + 2, most_line_plies) && !position.is_over(); ++ply) {
    line.push_back(ply < trusted
                       ? searched[ply]
                       : solver.estimate(position, std::min(depth, least_line_depth)).move.value());
    position = position.after(line.back());
  }
  return line;
}

/// The proved score of a move that ends the game, or to which a reply wins by the whole board.
std::optional<Score> score_of_sudden_end(const Position& before, Move move) {
  const Position after = before.after(move);
  if (after.is_over()) return -after.final_score();
  const Score least = Bounds::widest(before.rules()).lower;
  for (const Square reply : after.legal_moves()) {
    const Position end = after.after(reply);
    if (end.is_over() && end.final_score() == least) return least;
  }
  return std::nullopt;
}

Comparison with_expected_lines(const Position& before, Comparison comparison, int depth,
                               Solver& solver) {
  // The comparison stays an estimate all the same, as the other moves are not proved.
  if (const auto score = score_of_sudden_end(before, comparison.played_line.front()))
    comparison.valuation = Valuation::exact(*score);
  comparison.played_line = expected_line(before, comparison.played_line, depth, solver);
  comparison.best_line = comparison.loss() > 0
                             ? expected_line(before, comparison.best_line, depth, solver)
                             : comparison.played_line;
  return comparison;
}

/// How much deeper than usual a move is searched, at most, while it may deserve a flag.
int most_extra_plies(int depth, int empties) {
  // Once the extra plies reach the solved endings, each removes far more error than before.
  const bool nears_end = empties <= depth + 12;
  const int plies = std::min({nears_end ? 10 : 4, 2 * depth / 3, empties - 1 - depth});
  return plies / 2 * 2;  // The search deepens by two.
}

/// Whether the loss is so far from a flag that a deeper search is unlikely to change the verdict. A
/// loss that is beyond a flag at the usual depth always gets a second look.
bool is_settled(const Comparison& comparison, int extra_plies) {
  const double margin = first_margin - margin_per_ply * extra_plies;
  const double excess = comparison.fractional_loss() - doubtful_loss(comparison.error());
  return (extra_plies >= 0 && excess < -margin) || (extra_plies > 0 && excess > margin);
}

/// A book's line is trusted to its end.
constexpr int trusts_all = most_line_plies + least_line_depth;

/// The best of `moves` that is neither `move` nor its mirror image.
std::optional<ValuedLine> rival_among(const std::vector<ValuedLine>& moves, const Position& before,
                                      Square move, int depth, Solver& solver) {
  const SquareSet alike = with_mirror_moves(before, {move});
  for (ValuedLine other : moves) {
    if (alike.contains(other.move())) continue;
    other.line = expected_line(before, other.line, depth, solver);
    return other;
  }
  return std::nullopt;
}

}  // namespace

void Finding::reconcile_choices() {
  const Comparison& deeper = comparison.value();
  for (auto& [square, value] : choices) {
    value.score = square == deeper.played_line.front() ? deeper.value
                  : square == deeper.best()            ? deeper.best_value
                                                       : std::min(value.score, deeper.best_value);
  }
  std::ranges::stable_sort(choices, std::greater(), [&](const AssessedMove& each) {
    return std::pair(each.value.score, each.square == deeper.best());
  });
}

BestPlay BestPlay::find(const Position& position, Solver& solver) {
  const Score score = solver.score(position);
  return {score, solver.first_best_line(position, score)};
}

Comparison compare_exactly(const Position& before, Square move, const BestPlay& next,
                           Solver& solver) {
  const bool moves_again = before.after(move).must_pass();
  const Score value = moves_again ? next.score : -next.score;
  const Line played = joined(moves_again ? Line{move, Move::pass()} : Line{move}, next.line);

  const bool has_better = before.legal_moves().size() > 1 && solver.reaches(before, value + 2);
  if (!has_better) return {value, value, true, played, played};
  const Score best_value = solver.score(before, {value + 2, Bounds::widest(before.rules()).upper});
  return {value, best_value, true, played, solver.first_best_line(before, best_value)};
}

void archive_parts(ResultArchive& archive, Comparison& comparison) {
  archive(comparison.value, comparison.best_value, comparison.exact, comparison.played_line,
          comparison.best_line);
  archive.valuation(comparison.valuation, comparison.value);
  archive.valuation(comparison.best_valuation, comparison.best_value);
}

void archive_parts(ResultArchive& archive, Finding& finding) {
  archive(finding.comparison, finding.choices);
}

Comparison compare(const Position& before, Square move, const Budget& budget, Solver& solver) {
  if (!budget.solves(before))
    return search_move(before, move, budget, {}, solver).value().comparison.value();
  const Position after = before.after(move).after_forced_pass();
  return compare_exactly(before, move, BestPlay::find(after, solver), solver);
}

ValuedLine value_move(const Position& before, Square move, const Budget& budget, Solver& solver) {
  if (budget.solves(before)) {
    auto [score, line] = BestPlay::find(before.after(move), solver);
    line.insert(line.begin(), move);
    return {{{-score, -score}, -score}, Valuation::exact(-score), line};
  }
  const Query query = {.budget = budget, .excluded_moves = before.legal_moves() - SquareSet{move}};
  ValuedLine found = solver.search(before, query).line_from(move);
  found.line = expected_line(before, found.line, budget.depth.value_or(0), solver);
  return found;
}

Comparison compare_with_next_best(const Position& before, Square move, const Budget& budget,
                                  Solver& solver) {
  const SearchResult two =
      solver.search(before, {.budget = budget, .best_moves = 2, .required_moves = {move}});
  const Square next = two.moves.at(two.moves.front().line.front() == move ? 1 : 0).move();
  if (budget.solves(before)) return compare(before, next, budget, solver);
  const ValuedLine& other = two.line_from(next);
  const ValuedLine& own = two.line_from(move);
  return with_expected_lines(
      before,
      Comparison::of(other, own.valuation.estimate > other.valuation.estimate ? own : other),
      two.depth.value_or(0), solver);
}

std::optional<Finding> look_up_move(const Position& before, Square move, bool all_moves,
                                    const Book& book, const Budget& beside_book, Solver& solver) {
  const std::vector<ValuedLine> values = value_moves(
      before, all_moves ? before.legal_moves() : SquareSet{move}, book, solver, beside_book);
  if (values.empty()) return std::nullopt;
  const Comparison comparison = with_expected_lines(
      before, Comparison::of(line_from(values, move), values.front()), trusts_all, solver);
  Finding finding = {comparison, all_moves ? first_moves(values) : std::vector<AssessedMove>()};
  finding.reconcile_choices();
  return finding;
}

std::optional<ValuedLine> rival_in_book(const Position& before, Square move, const Book& book,
                                        Solver& solver) {
  const SquareSet alike = with_mirror_moves(before, {move});
  for (const BookMove& other : book.moves(before)) {
    if (!alike.contains(other.square))
      return rival_among({book_value(before, other, book)}, before, move, trusts_all, solver);
  }
  return std::nullopt;
}

std::optional<Finding> search_move(const Position& before, Square move, const Budget& budget,
                                   Extras extras, Solver& solver) {
  const bool is_repeatable = !budget.limits.deadline;
  Query query = {.budget = budget, .required_moves = {move}, .is_repeatable = is_repeatable};
  const bool solves = budget.solves(before);
  const int depth = budget.depth.value_or(0);
  if (solves && extras.choices) query.best_moves = Query::all_moves;
  if (!solves) {
    if (extras.rival) query.best_moves = 1 + with_mirror_moves(before, {move}).size();
    query.budget.depth = depth + most_extra_plies(depth, before.empty_count());
    query.is_enough = [&](const SearchResult& result) {
      return is_settled(Comparison::of(result.line_from(move), result),
                        result.depth.value_or(0) - depth);
    };
  }
  const SearchResult result = solver.search(before, query);
  if (result.interrupted) return std::nullopt;

  const Comparison comparison = Comparison::of(result.line_from(move), result);
  if (solves)
    return Finding{comparison,
                   extras.choices ? first_moves(result.moves) : std::vector<AssessedMove>()};
  const int reached = result.depth.value_or(depth);
  Finding finding = {.comparison = with_expected_lines(before, comparison, reached, solver)};
  if (extras.rival) finding.rival = rival_among(result.moves, before, move, reached, solver);
  if (!extras.choices) return finding;

  const int shorter = depth > 2 * plies_spared ? depth - plies_spared : depth;
  const SearchResult all = solver.search(before, {.budget = {shorter, 0, budget.limits},
                                                  .best_moves = Query::all_moves,
                                                  .is_repeatable = is_repeatable});
  if (all.interrupted) return std::nullopt;
  finding.choices = first_moves(all.moves);
  finding.reconcile_choices();
  return finding;
}

}  // namespace outflank
