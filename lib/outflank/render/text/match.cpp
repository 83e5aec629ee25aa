// A match for people: its board with the clocks, a hint, and its ending.

#include "outflank/render/views.hpp"
#include "outflank/words/games.hpp"

namespace outflank::render {

std::string match_text(const Match& match, Style style) {
  BoardMarks marks{.flip_counts = true};
  if (!match.game.moves.empty()) marks.last_move = match.game.moves.back().square();
  for (const Side side : both_sides) {
    const auto left = match.clocks[side].seconds_left();
    marks.clocks[side] = left ? style.say("{time} left", {{"time", clock_text(*left)}})
                              : clock_text(match.clocks[side].seconds_used);
  }
  return board_text(match.position(), marks, style);
}

std::string hint_text(Language say, const Position& position, const Advice& hint) {
  const auto& [value, valuation, line] = hint.best;
  return words::paragraph(
      say, {say(value.is_exact() ? phrase("Try {move}: {value} for {side}, exact")
                                 : phrase("Try {move}: {value} for {side}, an estimate"),
                {{"move", line.front().name()},
                 {"value", assessment_text(value, position.rules(), say)},
                 {"side", position.side()}}),
            hint.why, hint.trap ? hint.trap->text : ""});
}

std::string ending_text(Language say, const Match& match) {
  const Result& result = match.game.result;
  return result.ending == Ending::unstated
             ? words::result_sentence(say, match.position())
             : words::ending_sentence(say, result.ending, result.outcome);
}

}  // namespace outflank::render
