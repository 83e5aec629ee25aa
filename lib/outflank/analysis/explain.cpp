#include "outflank/analysis/explain.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <stdexcept>

#include "outflank/analysis/causes/find_cause.hpp"
#include "outflank/analysis/causes/merits.hpp"
#include "outflank/analysis/compare.hpp"
#include "outflank/analysis/grade.hpp"

namespace outflank {
namespace {

constexpr int most_words = 60;
/// Without a cause, so many moves of the line are shown.
constexpr int quoted_plies = 3;

std::string cost_of(const Comparison& comparison) {
  const Outcome before = prospect(comparison.best_valuation);
  const Outcome after = prospect(comparison.valuation);
  if (!comparison.exact) {
    return fmt::format("an estimated {} {}{}", comparison.loss(),
                       comparison.loss() == 1 ? "disc" : "discs",
                       before == Outcome::win && comparison.value <= 0 ? " and the lead" : "");
  }
  return fmt::format("{} discs{}", comparison.loss(),
                     before == after ? "" : fmt::format(" and the {}", name(before)));
}

/// The sentences of `why` after `lead_in`, without the evidence if that makes them too long.
std::string within_limit(const std::string& lead_in, Explanation why) {
  if (std::ranges::count(lead_in + why.sentences(), ' ') >= most_words) why.evidence.clear();
  return lead_in + why.sentences();
}

/// What is said when no cause passes its test.
causes::Account without_cause(const causes::Contrast& lines) {
  const ExpectedLine& played = lines.played;
  const auto merit = causes::merits_of_better(lines);
  const std::string remedy = merit ? "is better: it " + merit->text : "is better";
  if (played.length() == 1) return {"it ends the game", "", remedy};
  const int last = std::min(played.length(), 1 + quoted_plies);
  return {"no simple reason was found",
          fmt::format("Play goes on with {}", played.told(1, last)),
          remedy,
          {.moves = played.placements(1, last)}};
}

}  // namespace

Explanation explain_loss(const Position& before, const Comparison& comparison, Solver& solver,
                         int depth) {
  const causes::Contrast lines(before, comparison);
  const std::optional<causes::Candidate> cause = causes::find_cause(lines, solver, depth);
  causes::Account account = cause ? cause->account : without_cause(lines);
  const bool is_named_twice =
      std::ranges::count(account.marks.moves,
                         Placement{lines.played.opponent(), comparison.best()}) > 0 &&
      cause && account.evidence.find(comparison.best().name()) != std::string::npos;
  Explanation explanation = {
      .cause = cause ? std::optional(cause->kind) : std::nullopt,
      .verdict = fmt::format("{} loses {}", lines.played.move().name(), cost_of(comparison)),
      .idea = std::move(account.idea),
      .evidence = std::move(account.evidence),
      .remedy = fmt::format("{}{} {}", is_named_twice ? fmt::format("{}'s own ", lines.mover) : "",
                            comparison.best().name(), account.remedy),
      .marks = std::move(account.marks)};
  explanation.text = within_limit("", explanation);
  return explanation;
}

Explanation explain(const Position& before, Square move, Solver& solver,
                    const std::optional<Budget>& budget) {
  if (!before.try_move(move)) throw std::invalid_argument(move.name() + " is not a legal move");
  if (before.legal_moves().size() == 1) return {.text = move.name() + " is the only legal move."};
  Budget allowed = budget.value_or(Budget::thorough(before.rules()));
  allowed.limits = {};
  const int depth = allowed.depth.value_or(max_squares);

  const Comparison played = compare(before, move, allowed, solver);
  if (loses_value(played)) return explain_loss(before, played, solver, depth);
  const Comparison next = compare_with_next_best(before, move, allowed, solver);
  if (loses_value(next)) {
    Explanation why = explain_loss(before, next, solver, depth);
    why.text = within_limit(fmt::format("{} is best. The next best move ", move.name()), why);
    return why;
  }
  const auto merit = causes::merits_of(ExpectedLine(before, played.played_line), 0);
  return {.text =
              fmt::format("{} {} as good as any other move{}.", move.name(),
                          played.exact ? "is" : "seems about", merit ? ": it " + merit->text : "")};
}

}  // namespace outflank
