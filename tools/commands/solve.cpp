#include "outflank/batch/solve.hpp"

#include <fmt/format.h>

#include "cli/console.hpp"
#include "outflank/records/input/limits.hpp"
#include "outflank/records/obf.hpp"
#include "outflank/render/json.hpp"
#include "outflank/render/views.hpp"
#include "outflank/system/signals.hpp"

namespace outflank::cli {
namespace {

struct Solve : CommonOptions {
  SolveOptions options;
  bool all_moves = false;

  void declare(Command& command) {
    command.number("--empties", options.empties, {0, max_squares},
                   "Solve each game at the point where N squares were empty");
    command.number("--move", options.move, {0, max_moves}, "Solve each game after N moves");
    command.exclude("--move", {"--empties"});
    command.flag("--all", all_moves, "Score every legal move");
    command.flag("--wld", options.query.outcome_only,
                 "Prove only win, loss or draw, which is quicker");
    command.number("--depth", options.query.budget.depth, {0, max_squares},
                   "Only estimate the score, by looking N moves ahead");
    command.exclude("--depth", {"--wld"});
    command.duration("--time", "SECONDS", options.seconds,
                     "Stop after this long on a position, with the best answer so far");
    input.declare(command);
    output.declare(command);
    work.declare(command);
    job.declare(command);
  }

  Exit run() {
    Console console(&input, output.choose());
    const std::atomic<bool>& interrupted = catch_interrupt();
    options.query.budget.limits.stop = &interrupted;
    if (all_moves) options.query.best_moves = Query::all_moves;
    options.on_search = [&](const Record& record, const Position& position,
                            const SearchResult* so_far) {
      if (so_far != nullptr) {
        console.progress().set_detail(
            fmt::format("game {}: {}", record.origin.game,
                        render::proof_so_far_text(so_far->value, position.rules())));
      } else if (Budget::is_out_of_reach(position) && !options.query.budget.depth &&
                 !options.seconds) {
        console.remark(
            fmt::format("{}: {} empty squares are too many to solve soon; press Ctrl-C, and use "
                        "--depth or --time for an estimate",
                        render::place_of(record.origin, record.game), position.empty_count()));
      }
    };
    solve_games(
        console.games(), options, [&](SolvedGame&& game) { show(game, console); },
        console.batch(work, job.options()));
    if (interrupted)
      console.remark("interrupted; any positions after the last one shown were not searched",
                     Exit::interrupted);
    // The checkpoint has the work, and the run that goes on from it writes the whole output.
    if (interrupted && !job.checkpoint.empty()) console.abandon_files();
    return console.finish();
  }

  void show(const SolvedGame& game, Console& console) const {
    const auto& [record, played, position, search] = game;
    if (!console.check(record, played, options.move)) return;
    const std::string place = render::place_of(record.origin, record.game, say);
    if (!position) {
      console.remark(fmt::format("{}: skipped, as it stops with {} squares still empty", place,
                                 played.end().empty_count()));
    } else if (console.wants_json()) {
      console.print(
          render::solution_json(record, *position, all_moves, search.result, search.seconds));
    } else {
      console.print(fmt::format(
          "{}, {}\n  {}\n{}", console.style()(render::Ink::strong, place),
          say("{n} empty {n:square|squares}", {{"n", position->empty_count()}}), to_obf(*position),
          render::solution_text(*position, search.result, all_moves, search.seconds,
                                console.style())));
    }
  }
};

}  // namespace

extern const Tool solve_tool = {"solve", "Find the exact score and best line of positions",
                                action_of<Solve>,
                                "  outflank solve problems.obf --all\n"
                                "  outflank solve tournament.pgn --empties 20 --json\n"
                                "  outflank solve game.pgn --move 40 --all\n"
                                "  outflank solve f5d6c3d3c4 --depth 12\n"
                                "  outflank solve hard.obf --wld --time 60"};

}  // namespace outflank::cli
