#include "outflank/collection/coaching/review.hpp"

#include <utility>

#include "outflank/analysis/mistake.hpp"
#include "outflank/analysis/story.hpp"
#include "outflank/analysis/turning_points.hpp"
#include "outflank/batch/stored_result.hpp"
#include "outflank/puzzles/mining/posing.hpp"

namespace outflank {
namespace {

/// With more empty squares, playing a win out to the end is too long for a puzzle.
constexpr int most_empties_played_out = 12;

Review::Highlight highlight_of(const MoveReport& move, Language language) {
  const Explanation& why = move.explanation.value();
  const Comparison& values = move.comparison.value();
  return {move.number, values.played_line, values.best_line, why.marks,
          standalone_text(move, language)};
}

std::optional<Concept> concept_named(std::string_view word) {
  for (std::size_t each = 0; each < concept_count; ++each) {
    if (name(static_cast<Concept>(each)) == word) return static_cast<Concept>(each);
  }
  return std::nullopt;
}

}  // namespace

void archive_parts(ResultArchive& archive, Review::Mistake& mistake) {
  std::string cause(mistake.cause ? name(*mistake.cause) : "");
  archive(mistake.number, cause, mistake.loss, mistake.is_exact, mistake.is_avoidable,
          mistake.threw_win, mistake.has_decided);
  mistake.cause = concept_named(cause);
}

void archive_parts(ResultArchive& archive, Review::Highlight& highlight) {
  BySide<SquareSet> later;
  for (const auto& [side, square] : std::exchange(highlight.marks.moves, {}))
    later[side].insert(square);
  archive(highlight.number, highlight.played, highlight.best, highlight.marks.discs,
          highlight.marks.area, later.black, later.white, highlight.text);
  for (const Side side : both_sides) {
    for (const Square square : later[side]) highlight.marks.moves.push_back({side, square});
  }
}

void archive_parts(ResultArchive& archive, Review& review) {
  std::optional<int> outcome;
  if (review.outcome) outcome = static_cast<int>(*review.outcome);
  archive(outcome, review.result, review.turning, review.loss, review.is_loss_exact,
          review.strength.games, review.strength.rating, review.mistakes, review.turn,
          review.costliest);
  if (outcome) review.outcome = outcome_of(*outcome);
}

Review review_of(const GameReport& report, Side side) {
  const Performance played = report.performance(side);
  Review review = {.result = outcome_sentence(report),
                   .turning = turning_sentence(report),
                   .loss = played.total_loss().value_or(0),
                   .is_loss_exact = !played.estimated_loss,
                   .strength = report.strengths[side]};
  if (const auto outcome = report.black_outcome())
    review.outcome = outcome_of(static_cast<int>(*outcome) * sign_of(side));
  const MoveReport* const turn = turning_move(report);
  if (turn != nullptr) review.turn = highlight_of(*turn, report.language);

  const MoveReport* const decider = deciding_move(report);
  int worst_loss = 0;
  for (const MoveReport& move : report.moves) {
    if (move.side() != side || move.grade < Grade::mistake || !move.comparison || !move.explanation)
      continue;
    const Comparison& values = *move.comparison;
    review.mistakes.push_back({move.number, move.explanation->cause, values.loss(), values.exact,
                               move.is_avoidable(), move.throws_win(), &move == decider});
    if (values.loss() <= worst_loss) continue;
    worst_loss = values.loss();
    review.costliest =
        &move != turn ? std::optional(highlight_of(move, report.language)) : std::nullopt;
  }
  return review;
}

Deck puzzles_from(const Game& game, const GameReport& report, Side side, Solver& solver) {
  const Replay played = replay(game);
  Deck puzzles;
  for (const MoveReport& move : report.moves) {
    if (move.side() != side || move.grade < Grade::mistake || !move.is_avoidable()) continue;
    const PuzzleRules rules = {.kinds = {"win", "draw", "midgame", "choice", "best"},
                               .most_played_out = most_empties_played_out,
                               .decoy = move.move};
    // An answer that was missed several times in one game is set once.
    const auto is_wanted = [&](const Puzzle& puzzle) {
      return puzzle.solution() != move.move &&
             std::ranges::count(puzzles, puzzle.solution(), &Puzzle::solution) == 0;
    };
    if (auto puzzle = find_wanted_puzzle(move.before, rules, is_wanted, solver)) {
      puzzle->source = source_at(game, played, move.number - 1);
      puzzles.push_back(std::move(*puzzle));
    }
  }
  return puzzles;
}

}  // namespace outflank
