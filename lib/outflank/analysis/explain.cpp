#include "outflank/analysis/explain.hpp"

#include <stdexcept>

#include "outflank/analysis/causes/find_cause.hpp"
#include "outflank/analysis/grade.hpp"
#include "outflank/analysis/mistake.hpp"
#include "outflank/analysis/searches/compare.hpp"
#include "outflank/motifs/detect.hpp"

namespace outflank {

Explanation explain_loss(const Position& before, const Comparison& comparison, Solver& solver,
                         int depth, Language language) {
  const Reason reason = causes::find_cause(causes::survey(before, comparison, solver, depth));
  return explanation_of(mistake_of(before, comparison, reason), language);
}

Explanation explain(const Position& before, Square move, Solver& solver,
                    const std::optional<Budget>& budget, Language language) {
  if (!before.try_move(move)) throw std::invalid_argument(move.name() + " is not a legal move");
  if (before.legal_moves().size() == 1) return {.text = words::forced_move_text(language, move)};
  Budget allowed = budget.value_or(Budget::thorough(before.rules()));
  allowed.limits = {};
  const int depth = allowed.depth.value_or(Budget::thorough(before.rules()).depth.value_or(0));

  const Comparison played = compare(before, move, allowed, solver);
  if (loses_value(played)) return explain_loss(before, played, solver, depth, language);
  const Comparison next = compare_with_next_best(before, move, allowed, solver);
  if (loses_value(next)) {
    Explanation why = explain_loss(before, next, solver, depth, language);
    why.text = words::best_move_text(language, mistake_of(before, next, why.reason));
    return why;
  }
  const ExpectedLine line(before, played.played_line);
  return {.text = words::equal_move_text(language, move, played.exact, motifs::merits({line, 0}))};
}

std::string point_of(const Position& before, Square best, Solver& solver, const Budget& budget,
                     Language language) {
  if (before.legal_moves().size() == 1) return words::forced_move_text(language, best);
  const Comparison next = compare_with_next_best(before, best, budget, solver);
  const Reason reason =
      loses_value(next)
          ? causes::find_cause(causes::survey(before, next, solver, budget.depth.value_or(0)))
          : Reason();
  const ExpectedLine line(before, value_move(before, best, budget, solver).line);
  std::vector<Motif> merits = motifs::merits({line, 0});
  const std::optional<Motif> frontier = motifs::detect(Idea::frontier, {line, 0});
  if (frontier && frontier->discs.size() == 1 && before.rules().goal == Goal::most_discs)
    merits.push_back(*frontier);
  return words::point_sentence(language, mistake_of(before, next, reason), merits);
}

}  // namespace outflank
