#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "outflank/render/views.hpp"

namespace outflank::render {
namespace {

constexpr int label_width = 9;

std::string labelled(std::string_view label, std::string_view text, Style style) {
  return fmt::format("  {}{}\n", style(Ink::faint, fmt::format("{:<{}}", label, label_width - 2)),
                     text);
}

std::string meaning(const Position& position, const SearchResult& solution) {
  const auto& [bounds, score] = solution.value;
  const std::string_view side = name(position.side());
  if (solution.depth && bounds == Bounds::widest(position.rules()))
    return fmt::format("for {}, an estimate from depth {}", side, *solution.depth);
  if (bounds.is_exact() && score == 0) return "a draw, exact";
  if (bounds.is_exact())
    return fmt::format("{} {} by {}, exact", side, score > 0 ? "wins" : "loses", std::abs(score));
  if (!solution.interrupted)
    return fmt::format("for {}, proved; the exact score was not asked for", side);
  if (bounds == Bounds::widest(position.rules()))
    return fmt::format("for {}, an estimate; nothing is proved", side);
  return fmt::format("for {}, proved; the estimate is {}", side, score_text(score, false));
}

}  // namespace

std::string assessment_text(const Assessment& value, const Rules& rules) {
  const Bounds widest = Bounds::widest(rules);
  const Bounds bounds = value.bounds;
  if (bounds.is_exact() || bounds == widest) return score_text(value.score, bounds.is_exact());
  if (bounds == Bounds{2, widest.upper}) return "win";
  if (bounds == Bounds{widest.lower, -2}) return "loss";
  return fmt::format("{} to {}", score_text(bounds.lower), score_text(bounds.upper));
}

std::string proof_so_far_text(const Assessment& value, const Rules& rules) {
  return fmt::format(
      "{}, proved: {}", score_text(value.score, value.is_exact()),
      value.bounds == Bounds::widest(rules) ? "nothing" : assessment_text(value, rules));
}

std::string move_scores_text(const std::vector<AssessedMove>& moves, const Rules& rules) {
  std::string text;
  for (const auto& [square, value] : moves) {
    text += fmt::format("{}{}:{}", text.empty() ? "" : " ", square.name(),
                        assessment_text(value, rules));
  }
  return text;
}

std::string valuation_text(const Valuation& value) {
  // An estimate is never certain, however it rounds.
  const long percent = std::clamp(std::lround(100 * value.win_chance), 1L, 99L);
  return fmt::format("{:+.1f}, give or take {:.1f}: {}% to win with best play", value.estimate,
                     value.error, percent);
}

std::string solution_text(const Position& position, const SearchResult& solution, bool all_moves,
                          double seconds, Style style) {
  const std::string value = style(Ink::strong, assessment_text(solution.value, position.rules()));
  std::string text =
      labelled("score", fmt::format("{}  ({})", value, meaning(position, solution)), style);
  if (!solution.value.bounds.outcome())
    text += labelled("odds", valuation_text(solution.valuation), style);
  if (!solution.line.empty())
    text += labelled("move", style(Ink::strong, solution.line.front().name()), style);
  if (solution.line.size() > 1)
    text += labelled("line", wrapped(names(solution.line), label_width), style);
  if (all_moves && !solution.moves.empty()) {
    std::string moves =
        wrapped(move_scores_text(first_moves(solution.moves), position.rules()), label_width);
    text += labelled("moves", moves, style);
  }
  return text + labelled("search",
                         fmt::format("{} in {:.3f} s{}", counted(solution.nodes, "node"), seconds,
                                     solution.interrupted ? ", stopped early" : ""),
                         style);
}

}  // namespace outflank::render
