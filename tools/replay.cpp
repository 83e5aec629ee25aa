#include <fmt/core.h>

#include <stdexcept>

#include "cli/console.hpp"
#include "outflank/records/limits.hpp"
#include "outflank/render/board_text.hpp"
#include "outflank/render/json.hpp"
#include "tools.hpp"

namespace outflank::cli {
namespace {

std::string step_text(const Replay& played, int number, render::Style style) {
  const Position& position = played.positions[number];
  render::BoardMarks marks{.flip_counts = true};
  std::string heading = "At the start";
  if (number > 0) {
    const Side mover = played.positions[number - 1].side();
    marks.last_move = played.moves[number - 1];
    heading = fmt::format("After move {} of {}: {} played {}", number, played.length(), name(mover),
                          marks.last_move->name());
    if (position.side() == mover) heading += fmt::format(", and {} passed", name(opposite(mover)));
  }
  return heading + ".\n" + render::board_text(position, marks, style);
}

struct ReplayTool {
  static constexpr std::string_view name = "replay";
  static constexpr std::string_view summary = "Show the board at any move of a game";
  static constexpr std::string_view examples =
      "  outflank replay f5d6c3d3c4\n"
      "  outflank replay tournament.pgn --game 3 --move 20\n"
      "  outflank replay game.pgn --all";

  std::optional<int> game;
  std::optional<int> move;
  bool all = false;
  InputOptions input;
  OutputOptions output;
  WorkOptions work;

  void declare(Command& command) {
    command.number("--game", game, 1, max_count, "Only the Nth game of the input");
    command.number("--move", move, 0, max_moves, "The board after N moves, not after the last");
    command.flag("--all", all, "The board after every move");
    command.exclude("--all", "--move");
    input.declare(command);
    output.declare(command);
    work.declare(command);
  }

  Exit run() const {
    Console console(&input, output);
    int count = 0;
    while (count != game) {
      const std::optional<Record> record = console.inputs().next();
      if (!record) break;
      if (++count == game.value_or(count)) show(*record, console);
    }
    if (game && count != game && count > 0) {
      throw std::invalid_argument(
          fmt::format("--game {}: the input has {}", *game, render::counted(count, "game")));
    }
    return console.finish();
  }

  void show(const Record& record, Console& console) const {
    const Replay played = replay(record.game);
    const std::string place = render::place_of(record.origin, record.game);
    const std::string fault = fault_of(record, played);
    const int last = move.value_or(played.length());
    if (last > played.length() && fault.empty()) {
      console.remark(fmt::format("{}: --move {}: the game has {}", place, last,
                                 render::counted(played.length(), "move")));
      console.raise_status(Exit::failure);
    }
    if (!record.fault && last <= played.length()) {
      if (!output.json) console.print(console.style()(render::Ink::strong, place) + '\n');
      for (int number = all ? 0 : last; number <= last; ++number) {
        console.print(output.json ? render::replay_json(record, played, number)
                                  : step_text(played, number, console.style()) + '\n');
      }
    }
    console.report_fault(fault);
  }
};

}  // namespace

Tool replay_tool() {
  return tool_of<ReplayTool>();
}

}  // namespace outflank::cli
