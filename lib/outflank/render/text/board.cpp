#include <fmt/format.h>

#include <array>

#include "outflank/records/result.hpp"
#include "outflank/render/board_text.hpp"
#include "outflank/words/games.hpp"
#include "outflank/words/sentence.hpp"

namespace outflank::render {
namespace {

/// Three columns wide.
std::string cell_text(const Position& position, Square square, const BoardMarks& marks,
                      Style style) {
  std::string cell = " . ";
  std::string_view foreground = "38;5;22";
  if (!position.empties().contains(square)) {
    const bool is_black = position.discs(Side::black).contains(square);
    cell = fmt::format(fmt::runtime(square == marks.last_move ? "({})" : " {} "),
                       is_black ? 'X' : 'O');
    foreground = is_black ? "1;38;5;16" : "1;38;5;231";
  } else if (const auto label = marks.labels.find(square); label != marks.labels.end()) {
    cell = fmt::format("{:^3}", label->second);
    foreground = "1;38;5;226";
  } else if (marks.flip_counts && position.try_move(square)) {
    cell = fmt::format("{:>2} ", position.flips(square).size());
    foreground = "38;5;226";
  }
  return style.colour ? fmt::format("\x1b[48;5;28;{}m{}\x1b[0m", foreground, cell) : cell;
}

}  // namespace

std::string board_text(const Position& position, const BoardMarks& marks, Style style) {
  const int size = position.rules().size;
  const DiscCount discs = DiscCount::plain(position);
  const Language say = style.say;
  const std::string legend = marks.flip_counts && !position.legal_moves().empty()
                                 ? say("Numbers show discs flipped")
                                 : marks.legend;
  const std::array<std::string, 6> side_panel = {
      fmt::format("X {} {:>2}   {}", say("Black"), discs.black, marks.clocks.black),
      fmt::format("O {} {:>2}   {}", say("White"), discs.white, marks.clocks.white),
      position.rules().goal == Goal::fewest_discs ? say("Fewest discs win") : "",
      turn_text(position, say),
      "",
      legend};
  std::string text = "  ";
  for (int column = 0; column < size; ++column) text += fmt::format("  {:c}", 'a' + column);
  text += '\n';
  for (int row = 0; row < size; ++row) {
    std::string cells = fmt::format("{:>2} ", row + 1);
    for (int column = 0; column < size; ++column)
      cells += cell_text(position, {column, row}, marks, style);
    if (row < std::ssize(side_panel)) cells += "   " + side_panel[row];
    text += trimmed_line(std::move(cells));
  }
  return text;
}

std::string step_heading(Language say, const Replay& played, int number) {
  if (number == 0) return say("At the start.");
  const Side mover = played.positions[number - 1].side();
  return say(played.positions[number].side() == mover
                 ? phrase("After move {n} of {all}: {side} played {move}, and {other} passed.")
                 : phrase("After move {n} of {all}: {side} played {move}."),
             {{"n", number},
              {"all", played.length()},
              {"side", mover},
              {"move", played.moves[number - 1]},
              {"other", opposite(mover)}});
}

std::string step_text(const Replay& played, int number, Style style) {
  return step_heading(style.say, played, number) + '\n' +
         board_text(played.positions[number], {true, played.move_to(number)}, style);
}

std::string turns_text(Language say, const Position& start, const Line& line) {
  std::vector<std::string> turns;
  Side side = start.side();
  for (const Move move : line) {
    turns.push_back(
        say(move.is_pass() ? phrase("{side} has to pass.") : phrase("{side} plays {move}."),
            {{"side", side}, {"move", move.name()}}));
    side = opposite(side);
  }
  return words::paragraph(say, turns);
}

std::string turn_text(const Position& position, Language say) {
  if (position.is_over()) return words::result_words(say, position);
  return say(position.must_pass() ? phrase("{side} to pass") : phrase("{side} to play"),
             {{"side", position.side()}});
}

}  // namespace outflank::render
