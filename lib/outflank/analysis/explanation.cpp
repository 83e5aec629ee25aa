#include "outflank/analysis/explanation.hpp"

#include <fmt/core.h>

#include <array>
#include <span>

#include "outflank/analysis/grade.hpp"
#include "outflank/analysis/reasons/reason.hpp"

namespace outflank {
namespace {

using Finder = reasons::Found (*)(const reasons::Contrast&);

/// The most concrete first.
constexpr std::array<Finder, 17> standard_reasons = {
    reasons::allows_wedge,   reasons::loses_corner,    reasons::misses_corner,
    reasons::allows_swindle, reasons::misses_swindle,  reasons::exposes_five,
    reasons::has_to_pass,    reasons::misses_pass,     reasons::loses_mobility,
    reasons::loses_region,   reasons::runs_short,      reasons::misses_squeeze,
    reasons::loses_edge,     reasons::loses_last_move, reasons::widens_frontier,
    reasons::cedes_square,   reasons::opens_best_reply};
constexpr std::array<Finder, 2> anti_reasons = {reasons::takes_on_corner, reasons::loses_edge};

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
std::string quoted(const Sequel& line) {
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

  std::span<const Finder> finders = standard_reasons;
  if (before.rules().goal == Goal::fewest_discs) finders = anti_reasons;
  for (const Finder find : finders) {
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
