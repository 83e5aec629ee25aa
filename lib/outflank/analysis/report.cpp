#include "outflank/analysis/report.hpp"

#include <array>
#include <cstddef>

namespace outflank {

std::string_view name(Grade grade) {
  constexpr std::array<std::string_view, 5> words = {"best", "good", "inaccuracy", "mistake",
                                                     "blunder"};
  return words[static_cast<std::size_t>(grade)];
}

std::string_view name(Concept kind) {
  constexpr std::array<std::string_view, 6> words = {"x-square",     "c-square", "corner",
                                                     "gives-corner", "mobility", "forced-pass"};
  return words[static_cast<std::size_t>(kind)];
}

Losses GameReport::losses(Side side) const {
  Losses total;
  for (const MoveReport& move : moves) {
    if (move.before.side() != side || !move.comparison) continue;
    (move.comparison->exact ? total.exact : total.estimated) += move.comparison->loss();
  }
  return total;
}

}  // namespace outflank
