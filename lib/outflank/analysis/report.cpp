#include "outflank/analysis/report.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>

namespace outflank {

Comparison Comparison::of(const ValuedLine& played, const ValuedLine& best) {
  const Score value = played.value.score;
  const auto loss =
      static_cast<Score>(std::lround(best.valuation.estimate - played.valuation.estimate));
  const Score best_value = std::min(value + loss, best.value.bounds.upper);
  return {value,
          best_value,
          played.value.is_exact(),
          played.line,
          best_value > value ? best.line : played.line,
          played.valuation,
          best.valuation};
}

std::string_view name(Grade grade) {
  constexpr std::array<std::string_view, all_grades.size()> words = {"best", "good", "inaccuracy",
                                                                     "mistake", "blunder"};
  return words[static_cast<std::size_t>(grade)];
}

std::string_view mark_of(Grade grade) {
  constexpr std::array<std::string_view, all_grades.size()> marks = {"", "", "?!", "?", "??"};
  return marks[static_cast<std::size_t>(grade)];
}

std::optional<int> Performance::total_loss() const {
  if (!exact_loss && !estimated_loss) return std::nullopt;
  return exact_loss.value_or(0) + estimated_loss.value_or(0);
}

void Performance::add(const MoveReport& move) {
  if (!move.comparison || move.is_assigned) return;
  std::optional<int>& loss = move.comparison->exact ? exact_loss : estimated_loss;
  loss = loss.value_or(0) + move.comparison->loss();
  if (move.grade) ++by_grade[static_cast<std::size_t>(*move.grade)];
}

std::optional<Outcome> GameReport::black_outcome() const {
  if (is_cut_short() && !recorded.has_score()) return std::nullopt;
  return recorded.black_outcome(end);
}

Performance GameReport::performance(Side side) const {
  Performance total;
  for (const MoveReport& move : moves) {
    if (move.side() == side) total.add(move);
  }
  return total;
}

}  // namespace outflank
