
#include <stdexcept>

#include "cli/console.hpp"
#include "dialogue/prompt.hpp"
#include "dialogue/stepper.hpp"
#include "outflank/records/limits.hpp"
#include "outflank/render/board_svg.hpp"
#include "outflank/render/board_text.hpp"
#include "outflank/render/json.hpp"
#include "tools.hpp"

namespace outflank::cli {
namespace {

struct ReplayTool {
  static constexpr std::string_view name = "replay";
  static constexpr std::string_view summary = "Show a game, step through it, or draw it";
  static constexpr std::string_view examples =
      "  outflank replay game.pgn\n"
      "  outflank replay tournament.pgn --game 3 --move 20\n"
      "  outflank replay f5d6c3d3c4 --svg tiger.svg\n"
      "  outflank replay game.pgn --svg sheet.svg --numbered";

  std::optional<int> move;
  bool all = false;
  bool step = false;
  std::string svg;
  bool numbered = false;
  InputOptions input;
  OutputOptions output;
  WorkOptions work;

  void declare(Command& command) {
    command.number("--move", move, 0, max_moves, "The board after N moves, not after the last");
    command.flag("--all", all, "The board after every move");
    command.flag("--step", step, "Step through the game: the default on a terminal");
    input.declare(command);
    output.declare(command);
    command.text("--svg", "FILE", svg, "Write a diagram, not text");
    command.flag("--numbered", numbered, "Draw the moves as numbered discs");
    for (const char* other : {"--move", "--svg"}) command.exclude("--all", other);
    for (const char* other : {"--all", "--svg", "--json", "--output"})
      command.exclude("--step", other);
    for (const char* other : {"--json", "--output"}) command.exclude("--svg", other);
    work.declare(command);
  }

  Exit run() {
    if (!all && output.implies(".svg")) std::swap(svg, output.file);
    if (numbered && svg.empty()) throw std::invalid_argument("--numbered needs --svg FILE");
    Console console(&input, svg.empty() ? output : OutputOptions{false, svg, Contents::diagram});
    const bool has_keyboard = !console.inputs().reads_standard_input();
    if (step && !has_keyboard)
      throw std::invalid_argument("--step reads its keys from standard input: name a file");
    step |= Prompt::has_terminal() && has_keyboard && !move && !all && !output.json &&
            output.file.empty() && svg.empty();
    if (step) console.progress().stop();

    for (int count = 0; const std::optional<Record> record = console.next_record(); ++count) {
      if (count > 0 && !svg.empty())
        throw std::invalid_argument("--svg draws one game: choose it with --game N");
      if (!show(*record, console)) break;
    }
    return console.finish();
  }

  bool show(const Record& record, Console& console) const {
    const Replay played = replay(record.game);
    const std::string place = render::place_of(record.origin, record.game);
    const std::string fault = fault_of(record, played);
    const int last = move.value_or(played.length());
    const bool has_board = fault.empty() ? console.allows_move(last, record, played)
                                         : !record.fault && last <= played.length();
    bool goes_on = true;
    if (!has_board) {
      if (!svg.empty()) console.abandon_files();
    } else if (step && played.length() > 0) {
      goes_on = step_through(played, move.value_or(0), place);
    } else if (!svg.empty()) {
      console.print(numbered ? render::numbered_game_svg(played, last)
                             : render::position_svg(played.positions[last], played.move_to(last)));
    } else {
      if (!console.wants_json()) console.print(console.style()(render::Ink::strong, place) + '\n');
      for (int number = all ? 0 : last; number <= last; ++number) {
        console.print(console.wants_json()
                          ? render::replay_json(record, played, number)
                          : render::step_text(played, number, console.style()) + '\n');
      }
    }
    console.report_fault(fault);
    return goes_on;
  }
};

}  // namespace

Tool replay_tool() {
  return tool_of<ReplayTool>();
}

}  // namespace outflank::cli
