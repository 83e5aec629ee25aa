#include <fmt/format.h>

#include "cli/console.hpp"
#include "outflank/render/json.hpp"
#include "outflank/search/stopwatch.hpp"

namespace outflank::cli {
namespace {

struct Bench {
  std::optional<int> perft;
  std::string empties = "14-20";
  int count = 60;
  RulesOptions rules;
  OutputOptions output;
  WorkOptions work = {.threads = 1};  // Only then is the node count repeatable.

  void declare(Command& command) {
    command.number("--perft", perft, {0, 20},
                   "In place of solving, count all the ways to play the first N moves");
    command.text("--empties", "A[-B]", empties, "Empty squares in the positions to solve");
    command.number("--count", count, {1, max_count}, "How many positions to solve");
    rules.declare(command);
    output.declare(command);
    work.declare(command);
  }

  Exit run() const {
    Console console(nullptr, output.choose());
    std::vector<Position> positions;
    generate_positions(
        {.rules = rules.rules(), .empties = parse_range("--empties", empties), .seed = work.seed},
        perft ? 0 : count, [&](GeneratedPosition&& made) { positions.push_back(made.position); },
        {.threads = 1});
    const Stopwatch watch;
    std::uint64_t nodes = 0;
    work.with_solver([&](Solver& solver) {
      if (perft) nodes = solver.perft(Position(rules.rules()), *perft);
      for (const Position& position : positions) nodes += solver.solve(position).nodes;
    });
    const double seconds = watch.seconds();
    const std::string task =
        perft ? fmt::format("Perft {}", *perft)
              : fmt::format("{} at {} empties", counted(positions.size(), "position"), empties);
    console.print(console.wants_json()
                      ? render::bench_json(work.solver().cpu, nodes, seconds)
                      : fmt::format("{}: {} in {:.3f} s, {:.1f} million a second ({})\n", task,
                                    counted(nodes, "node"), seconds,
                                    static_cast<double>(nodes) / seconds / 1e6, work.cpu));
    return console.finish();
  }
};

}  // namespace

extern const Tool bench_tool = {"bench", "Measure this computer's speed at solving",
                                action_of<Bench>,
                                "  outflank bench\n"
                                "  outflank bench --cpu portable --empties 16 --count 200\n"
                                "  outflank bench --perft 11"};

}  // namespace outflank::cli
