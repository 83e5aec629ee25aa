#include <fmt/core.h>

#include "outflank/render/views.hpp"

namespace outflank::render {

std::string match_text(const Match& match, Style style) {
  BoardMarks marks{.flip_counts = true};
  if (!match.game.moves.empty()) marks.last_move = match.game.moves.back().square();
  for (const Side side : both_sides) {
    const auto left = match.clocks[side].seconds_left();
    marks.clocks[side] =
        left ? clock_text(*left) + " left" : clock_text(match.clocks[side].seconds_used);
  }
  return board_text(match.position(), marks, style);
}

std::string hint_text(const Position& position, const SearchResult& advice) {
  return fmt::format("Try {}: {} for {}, {}.", advice.line.front().name(),
                     assessment_text(advice.value, position.rules()), name(position.side()),
                     advice.value.is_exact() ? "exact" : "an estimate");
}

std::string ending_text(const Match& match) {
  const Result& result = match.game.result;
  if (result.ending == Ending::unstated) return turn_text(match.position()) + '.';
  return fmt::format("{} {}.", name(result.outcome == Outcome::loss ? Side::black : Side::white),
                     result.ending == Ending::time ? "has run out of time" : "resigns");
}

}  // namespace outflank::render
