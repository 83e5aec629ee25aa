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

std::string_view meaning(const Position& position, const SearchResult& solution) {
  const auto& [bounds, score] = solution.value;
  if (solution.depth && bounds == Bounds::widest(position.rules()))
    return phrase("for {side}, an estimate from depth {depth}");
  if (bounds.is_exact() && score == 0) return phrase("a draw, exact");
  if (bounds.is_exact())
    return score > 0 ? phrase("{side} wins by {n}, exact") : phrase("{side} loses by {n}, exact");
  if (!solution.interrupted) return phrase("for {side}, proved; the exact score was not asked for");
  if (bounds == Bounds::widest(position.rules()))
    return phrase("for {side}, an estimate; nothing is proved");
  return phrase("for {side}, proved; the estimate is {estimate}");
}

}  // namespace

std::string assessment_text(const Assessment& value, const Rules& rules, Language say) {
  const Bounds widest = Bounds::widest(rules);
  const Bounds bounds = value.bounds;
  if (bounds.is_exact() || bounds == widest) return score_text(value.score, bounds.is_exact());
  if (bounds == Bounds{2, widest.upper}) return say("win");
  if (bounds == Bounds{widest.lower, -2}) return say("loss");
  return say("{least:+} to {most:+}", {{"least", bounds.lower}, {"most", bounds.upper}});
}

std::string proof_so_far_text(const Assessment& value, const Rules& rules) {
  return fmt::format(
      "{}, proved: {}", score_text(value.score, value.is_exact()),
      value.bounds == Bounds::widest(rules) ? "nothing" : assessment_text(value, rules));
}

std::string move_scores_text(Language say, const std::vector<AssessedMove>& moves,
                             const Rules& rules) {
  std::string text;
  for (const auto& [square, value] : moves) {
    text += fmt::format("{}{}:{}", text.empty() ? "" : " ", square.name(),
                        assessment_text(value, rules, say));
  }
  return text;
}

std::string valuation_text(Language say, const Valuation& value) {
  if (value.error == 0)
    return say("{n:+}, exact", {{"n", static_cast<int>(std::lround(value.estimate))}});
  // An estimate is never certain, however it rounds.
  const long percent = std::clamp(std::lround(100 * value.win_chance), 1L, 99L);
  return say(
      "{value}, give or take {error}: {percent}% to win with best play",
      {{"value", tenths_text(value.estimate)}, {"error", value.error}, {"percent", percent}});
}

std::string solution_text(const Position& position, const SearchResult& solution, bool all_moves,
                          double seconds, Style style) {
  const Language say = style.say;
  const std::string value =
      style(Ink::strong, assessment_text(solution.value, position.rules(), say));
  const std::string meant =
      say(meaning(position, solution), {{"side", position.side()},
                                        {"depth", solution.depth.value_or(0)},
                                        {"n", std::abs(solution.value.score)},
                                        {"estimate", score_text(solution.value.score, false)}});
  std::string text =
      labelled(say.term("label", "score"), fmt::format("{}  ({})", value, meant), style);
  if (!solution.value.bounds.outcome())
    text += labelled(say.term("label", "odds"), valuation_text(say, solution.valuation), style);
  if (!solution.line.empty())
    text += labelled(say.term("label", "move"), style(Ink::strong, solution.line.front().name()),
                     style);
  if (solution.line.size() > 1)
    text += labelled(say.term("label", "line"), wrapped(line_text(say, solution.line), label_width),
                     style);
  if (all_moves && !solution.moves.empty()) {
    std::string moves =
        wrapped(move_scores_text(say, first_moves(solution.moves), position.rules()), label_width);
    text += labelled(say.term("label", "moves"), moves, style);
  }
  return text + labelled(say.term("label", "search"),
                         say(solution.interrupted
                                 ? phrase("{n:,} {n:node|nodes} in {seconds} s, stopped early")
                                 : phrase("{n:,} {n:node|nodes} in {seconds} s"),
                             {{"n", solution.nodes}, {"seconds", fmt::format("{:.3f}", seconds)}}),
                         style);
}

}  // namespace outflank::render
