#include "outflank/analysis/causes/find_cause.hpp"

#include <algorithm>
#include <span>

namespace outflank::causes {
namespace {

/// Beyond this share, the differences between candidates are noise, and their rank decides.
constexpr double ample_share = 0.7;
/// A cause that escapes its own test needs this share to lie with its move.
constexpr double least_source_share = 1.0 / 3;

constexpr int plies_spared = 6;
constexpr int second_look_plies = 4;

std::optional<Candidate> best_tested(std::span<const Candidate> candidates, Examiner& examiner,
                                     double loss) {
  const Candidate* best = nullptr;
  double most = 0;
  for (const Candidate& candidate : candidates) {
    const double discs = candidate.source == Source::both ? std::min(examiner.loss(), loss)
                                                          : examiner.accounted(candidate);
    if (discs > most) std::tie(best, most) = std::pair(&candidate, discs);
    if (most >= ample_share * loss) break;
  }
  return best != nullptr && most >= least_share * loss ? std::optional(*best) : std::nullopt;
}

/// A move that can be kept for later is worth as much whether or not it is barred for one turn. So
/// such a cause escapes its own test, and it is enough that the loss lies with the right move.
std::optional<Candidate> first_plausible(std::span<const Candidate> candidates, Examiner& examiner,
                                         double loss) {
  for (const Candidate& candidate : candidates) {
    if (examiner.accounted(candidate.source) >= least_source_share * loss) return candidate;
  }
  return std::nullopt;
}

}  // namespace

Candidates candidates_for(const Contrast& lines) {
  Candidates found;
  if (lines.before().is_placing()) return found;
  if (lines.before().rules().goal == Goal::most_discs) {
    for (const auto propose : {propose_corners, propose_edges, propose_endings, propose_replies,
                               propose_timing, propose_follow_ups, propose_mobility})
      propose(lines, found);
  }
  propose_yields(lines, found);
  std::ranges::stable_sort(found, {}, &Candidate::rank);
  return found;
}

Budget test_budget(const Rules& rules, int depth) {
  const int usual = Budget::quick(rules).depth.value_or(1);
  const int plies = std::max({std::min(depth, usual), depth - plies_spared, 2});
  return {plies, plies + 3};
}

std::optional<Candidate> find_cause(const Contrast& lines, Solver& solver, int depth) {
  const Rules& rules = lines.before().rules();
  Budget budget = test_budget(rules, depth);
  Examiner examiner(lines, solver, budget);
  // A search that does not see the loss cannot say what is left of it.
  const double enough = least_share * lines.loss;
  if (examiner.loss() < enough) {
    budget.depth = std::max(budget.depth.value_or(0) + second_look_plies, depth);
    if (lines.is_complete())
      budget.exact_empties = std::max(budget.exact_empties, Budget::thorough(rules).exact_empties);
    examiner = Examiner(lines, solver, budget);
  }
  if (examiner.loss() < least_source_share * lines.loss) return std::nullopt;

  const Candidates candidates = candidates_for(examiner.look_around());
  const auto ranked = [&](Rank first, Rank last) {
    return std::span(std::ranges::lower_bound(candidates, first, {}, &Candidate::rank),
                     std::ranges::upper_bound(candidates, last, {}, &Candidate::rank));
  };
  if (auto cause = best_tested(ranked(Rank::trap, Rank::vague), examiner, lines.loss)) return cause;
  if (auto cause = first_plausible(ranked(Rank::trap, Rank::one_move), examiner, lines.loss))
    return cause;
  // Where the discs end up says less than why they do.
  if (auto cause = best_tested(ranked(Rank::yield, Rank::yield), examiner, lines.loss))
    return cause;
  return first_plausible(ranked(Rank::several_moves, Rank::vague), examiner, lines.loss);
}

}  // namespace outflank::causes
