#include <stdexcept>

#include "cli/console.hpp"
#include "dialogue/dialogues.hpp"
#include "dialogue/prompt.hpp"
#include "outflank/records/input/limits.hpp"
#include "outflank/render/board_svg.hpp"
#include "outflank/render/board_text.hpp"
#include "outflank/render/json.hpp"
#include "outflank/words/games.hpp"

namespace outflank::cli {
namespace {

struct ShowGame : CommonOptions {
  std::optional<int> move;
  bool all = false;
  bool step = false;
  bool is_step_asked_for = false;  ///< Otherwise a mere position is only shown.
  std::string svg;
  bool numbered = false;
  BookOptions book;

  void declare(Command& command) {
    command.number("--move", move, {0, max_moves},
                   "Show the board after N moves, not after the last");
    command.flag("--all", all, "Show the board after every move");
    command.flag("--step", step,
                 "Step through the game, and try other moves (the default in a terminal)");
    book.declare(command);
    input.declare(command);
    output.declare(command);
    command.text("--svg", "FILE", svg, "Write a diagram in place of the text");
    command.flag("--numbered", numbered, "In the diagram, number the discs in the order of play");
    command.exclude("--all", {"--move", "--svg"});
    command.exclude("--step", {"--all", "--svg", "--json", "--output"});
    command.exclude("--svg", {"--json", "--output"});
    work.declare(command);
  }

  Exit run() {
    const Output results = all ? output.choose() : output.choose("text json", "", "svg", svg);
    if (numbered && svg.empty()) throw std::invalid_argument("--numbered needs --svg FILE");
    if (step && input.reads_standard_input())
      throw std::invalid_argument(
          "--step needs standard input for its keys, so name a file for the game");
    is_step_asked_for = step;
    step |= Prompt::has_terminal() && !input.reads_standard_input() && !move && !all &&
            !output.json && output.file.empty() && svg.empty();
    Console console(&input, svg.empty() ? results : Output{"svg", svg == "-" ? "" : svg});
    if (step) console.progress().stop();
    for (int count = 0; const std::optional<Record> record = console.games().next(); ++count) {
      if (count > 0 && !svg.empty())
        throw std::invalid_argument("--svg draws one game: choose it with --game N");
      if (!show(*record, console)) break;
    }
    return console.finish();
  }

  /// Returns false if the user has had enough.
  bool show(const Record& record, Console& console) const {
    const Replay played = replay(record.game);
    const std::string place = render::place_of(record.origin, record.game, say);
    const int last = move.value_or(played.length());
    bool goes_on = true;
    if (record.fault || last > played.length()) {
      if (!svg.empty()) console.abandon_files();
    } else if (step && (played.length() > 0 || is_step_asked_for)) {
      work.with_solver([&](Solver& solver) {
        goes_on = step_through(record, move.value_or(0), book.load(), solver);
      });
    } else if (!svg.empty()) {
      console.print(numbered ? render::numbered_game_svg(played, last)
                             : render::position_svg(played.positions[last], played.move_to(last)));
    } else {
      if (!console.wants_json()) console.print(console.style()(render::Ink::strong, place) + '\n');
      for (int number = all ? 0 : last; number <= last; ++number)
        console.print(console.wants_json()
                          ? render::replay_json(record, played, number)
                          : render::step_text(played, number, console.style()) + '\n');
      if (!console.wants_json() && last == played.length()) tell_of_end(record, played, console);
    }
    console.check(record, played, move);
    return goes_on;
  }

  /// The last board does not show a resignation or a loss on time, nor that the record differs.
  void tell_of_end(const Record& record, const Replay& played, Console& console) const {
    const Result& result = record.game.result;
    if (played.illegal) return;
    if (result.ending == Ending::unstated)
      return console.tell_of_other_winner(record, played.end());
    const auto outcome = result.has_score() ? result.black_outcome(played.end()) : std::nullopt;
    console.print(words::ending_sentence(say, result.ending, outcome) + "\n\n");
  }
};

}  // namespace

extern const Tool replay_tool = {"replay", "Show a game, step through it, or draw it",
                                 action_of<ShowGame>,
                                 "  outflank replay game.pgn\n"
                                 "  outflank replay tournament.pgn --game 3 --move 20\n"
                                 "  outflank replay f5d6c3d3c4 --svg tiger.svg\n"
                                 "  outflank replay game.pgn --svg sheet.svg --numbered"};

}  // namespace outflank::cli
