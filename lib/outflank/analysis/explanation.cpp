#include "outflank/analysis/explanation.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "outflank/analysis/grade.hpp"
#include "outflank/analysis/reasons/reason.hpp"

namespace outflank {
namespace {

std::vector<reasons::Finder> finders_by_rank() {
  std::vector<reasons::Finder> all;
  for (const auto& topic :
       {reasons::corner_and_edge_finders(), reasons::mobility_finders(), reasons::parity_finders()})
    all.insert(all.end(), topic.begin(), topic.end());
  std::ranges::stable_sort(all, {}, &reasons::Finder::rank);
  return all;
}

constexpr int quoted_plies = 4;

std::string cost_of(const Comparison& comparison) {
  const Outcome before = prospect(comparison.best_valuation);
  const Outcome after = prospect(comparison.valuation);
  if (!comparison.exact) {
    return fmt::format("an estimated {} discs{}", comparison.loss(),
                       before == Outcome::win && comparison.value <= 0 ? " and the lead" : "");
  }
  return fmt::format("{} discs{}", comparison.loss(),
                     before == after ? "" : fmt::format(" and the {}", name(before)));
}

/// What the best move achieves, as a predicate; nothing if that is only estimated.
std::string result_of(const Comparison& comparison) {
  const Score score = comparison.best_value;
  if (!comparison.exact) return "";
  if (score == 0) return "draws";
  return score > 0 ? fmt::format("wins by {}", score) : fmt::format("holds the loss to {}", -score);
}

/// The play after the first move: all of it if it is short, otherwise its start.
std::string quoted(const ExpectedLine& line) {
  return line.text(1, line.length() <= quoted_plies + 3 && line.is_complete() ? line.length()
                                                                              : quoted_plies + 1);
}

}  // namespace

Explanation explain(const Position& before, const Comparison& comparison) {
  const reasons::Contrast lines = {
      {before, comparison.played_line}, {before, comparison.best_line}, comparison.loss()};
  const std::string verdict =
      fmt::format("{} loses {}", lines.played.move().name(), cost_of(comparison));
  const std::string result = result_of(comparison);

  static const std::vector<reasons::Finder> finders = finders_by_rank();
  for (const auto& [rank, find, goal] : finders) {
    if (goal && goal != before.rules().goal) continue;
    if (const reasons::Found reason = find(lines)) {
      return {reason->kind,
              fmt::format("{}: {}. {} {}{}.", verdict, reason->blame, comparison.best().name(),
                          reason->remedy, result.empty() ? "" : ", and " + result)};
    }
  }
  const std::string fate =
      lines.played.length() == 1
          ? "it ends the game"
          : fmt::format("{} {}", comparison.exact ? "best play goes on" : "the expected play is",
                        quoted(lines.played));
  return {std::nullopt,
          fmt::format("{}: {}. {} {}{}.", verdict, fate, comparison.best().name(),
                      result.empty() ? "looks better" : result,
                      lines.best.length() == 1 ? "" : ", followed by " + quoted(lines.best))};
}

}  // namespace outflank
