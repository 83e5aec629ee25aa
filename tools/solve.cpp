#include <fmt/core.h>

#include <atomic>

#include "cli/signals.hpp"
#include "cli/stopwatch.hpp"
#include "job/each_record.hpp"
#include "job/results.hpp"
#include "outflank/records/obf.hpp"
#include "outflank/render/json.hpp"
#include "outflank/render/solution_text.hpp"
#include "tools.hpp"

namespace outflank::cli {
namespace {

/// From this many, a solve lasts long enough for its steps to be worth showing.
constexpr int watched_empties = 22;

struct Solve {
  static constexpr std::string_view name = "solve";
  static constexpr std::string_view summary = "Find the exact score and best line of positions";
  static constexpr std::string_view examples =
      "  outflank solve problems.obf --all\n"
      "  outflank solve tournament.pgn --empties 20 --json\n"
      "  outflank solve game.pgn --move 40 --all\n"
      "  outflank solve f5d6c3d3c4 --depth 12\n"
      "  outflank solve hard.obf --wld --time 60";

  std::optional<int> empties;
  std::optional<double> seconds;
  std::optional<int> move;
  bool all_moves = false;
  Query query;
  InputOptions input;
  OutputOptions output;
  WorkOptions work;
  JobOptions job_options;

  void declare(Command& command) {
    command.number("--empties", empties, 0, max_squares,
                   "Solve each game where N squares were empty");
    command.number("--move", move, 0, max_moves, "Solve each game after N moves");
    command.exclude("--move", "--empties");
    command.flag("--all", all_moves, "Score every legal move");
    command.flag("--wld", query.outcome_only, "Prove only win, loss or draw");
    command.number("--depth", query.budget.depth, 0, max_squares,
                   "Estimate, by a search of N plies");
    command.exclude("--depth", "--wld");
    command.duration("--time", "SECONDS", seconds,
                     "Stop after this long on a position, with the best answer so far");
    input.declare(command);
    output.declare(command);
    work.declare(command);
    job_options.declare(command);
  }

  Exit run() {
    Console console(&input, output);
    Job job(job_options, console);
    const std::atomic<bool>& interrupted = catch_interrupt();
    query.budget.limits.stop = &interrupted;
    query.is_repeatable = !seconds || query.budget.depth;
    if (all_moves) query.best_moves = Query::all_moves;
    const auto process = [&](Record&& record, Solver& solver, Memo& memo) -> Delivery {
      // After Ctrl-C, the solves under way report what they have; no other begins.
      if (interrupted) return [] { return false; };
      Delivery delivery = solve(record, solver, memo, console);
      if (interrupted) memo.fresh.reset();
      return delivery;
    };
    for_each_record(console, work, {.process = process, .job = &job});
    if (!interrupted) job.finish();
    if (interrupted) {
      console.remark("interrupted; any positions after the last one shown were not searched");
      console.raise_status(Exit::interrupted);
    }
    return console.finish();
  }

  /// A position keeps its side to move, even if that has to pass.
  std::optional<Position> position_in(const Game& game, const Replay& played) const {
    if (move > 0) return played.positions[*move];
    if (move == 0) return game.start;
    if (game.moves.empty() && (!empties || game.start.empty_count() <= *empties)) return game.start;
    return empties ? played.at_empties(*empties) : played.end();
  }

  Delivery solve(const Record& record, Solver& solver, Memo& memo, Console& console) const {
    const Replay played = replay(record.game);
    if (std::string fault = fault_of(record, played); !fault.empty())
      return printing(console, "", fault);
    if (move > played.length()) {
      return [&console, record, played, number = *move] {
        console.allows_move(number, record, played);
        return true;
      };
    }
    const std::string place = render::place_of(record.origin, record.game);
    const std::optional<Position> position = position_in(record.game, played);
    if (!position) {
      return [&console, place, left = played.end().empty_count()] {
        console.remark(fmt::format("{}: skipped: it stops with {} squares empty", place, left));
        return true;
      };
    }

    const int left = position->empty_count();
    if (Budget::is_out_of_reach(*position) && !query.budget.depth && !seconds) {
      console.remark(
          fmt::format("{}: {} empty squares are too many to solve soon; see --depth and --time, or "
                      "press Ctrl-C",
                      place, left));
    }
    Query own = query;
    if (seconds) own.budget.limits.deadline = Limits::in(*seconds);
    if (left >= watched_empties) {
      own.on_progress = [&](const SearchResult& result) {
        const Assessment& value = result.value;
        const std::string proved = value.bounds == Bounds::widest(position->rules())
                                       ? "nothing"
                                       : render::assessment_text(value, position->rules());
        console.progress().set_detail(fmt::format("game {}: {}, proved: {}", record.origin.game,
                                                  render::score_text(value.score, value.is_exact()),
                                                  proved));
      };
    }

    const auto [solution,
                taken] = recall_or_revise<TimedSolution>(memo, [&](TimedSolution earlier) {
      if (SearchResult& kept = earlier.solution;
          memo.earlier && query.outcome_only && !kept.interrupted) {
        // The outcome is proved, so only its margin has to be estimated again.
        kept.valuation =
            solver.search(*position, {{Query::margin_depth}}).valuation.within(kept.value.bounds);
        return earlier;
      }
      const Stopwatch watch;
      return TimedSolution{solver.search(*position, own), watch.seconds()};
    });
    if (console.wants_json())
      return printing(console,
                      render::solution_json(record, *position, all_moves, solution, taken));
    return printing(
        console,
        fmt::format("{}, {}\n  {}\n{}", console.style()(render::Ink::strong, place),
                    render::counted(left, "empty square"), to_obf(*position),
                    render::solution_text(*position, solution, all_moves, taken, console.style())));
  }
};

}  // namespace

Tool solve_tool() {
  return tool_of<Solve>();
}

}  // namespace outflank::cli
