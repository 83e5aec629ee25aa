#include <fmt/core.h>

#include "cli/console.hpp"
#include "cli/stopwatch.hpp"
#include "outflank/render/json.hpp"
#include "tools.hpp"

namespace outflank::cli {
namespace {

struct Bench {
  static constexpr std::string_view name = "bench";
  static constexpr std::string_view summary = "Measure speed, by perft or a repeatable solve";
  static constexpr std::string_view examples =
      "  outflank bench\n"
      "  outflank bench --cpu portable --empties 16 --count 200\n"
      "  outflank bench --perft 11";

  std::optional<int> perft;
  std::string empties = "14-20";
  int count = 60;
  RulesOptions rules;
  OutputOptions output;
  WorkOptions work;

  void declare(Command& command) {
    command.number("--perft", perft, 0, 20, "Count the lines of N plies from the start");
    command.text("--empties", "A[-B]", empties, "Empty squares in the positions to solve");
    command.number("--count", count, 1, max_count, "Positions to solve");
    rules.declare(command);
    output.declare(command);
    work.threads = 1;  // Only then is the node count repeatable.
    work.declare(command);
  }

  Exit run() const {
    Console console(nullptr, output);
    const std::vector<Position> positions = perft ? std::vector<Position>() : make_positions();
    const Stopwatch watch;
    const std::uint64_t nodes = perft ? Solver(work.solver()).perft(Position(rules.rules()), *perft)
                                      : solve_in_turn(positions);
    const double seconds = watch.seconds();
    const std::string task =
        perft ? fmt::format("Perft {}", *perft)
              : fmt::format("{} at {} empties", render::counted(positions.size(), "position"),
                            empties);
    console.print(console.wants_json()
                      ? render::bench_json(work.solver().cpu, nodes, seconds)
                      : fmt::format("{}: {} in {:.3f} s, {:.1f} million a second ({})\n", task,
                                    render::counted(nodes, "node"), seconds,
                                    static_cast<double>(nodes) / seconds / 1e6, work.cpu));
    return console.finish();
  }

  std::vector<Position> make_positions() const {
    const Wish wish{.rules = rules.rules(), .empties = parse_empties(empties), .seed = work.seed};
    check_wish(wish);
    Solver solver(work.solver());
    Sieve sieve;
    std::vector<Position> positions;
    for (std::uint64_t number = 0; sieve.size() < count && !sieve.is_exhausted(); ++number) {
      const auto [made, effort] = attempt(wish, number, solver);
      sieve.spend(effort);
      if (made && sieve.admit(made->position)) positions.push_back(made->position);
    }
    return positions;
  }

  std::uint64_t solve_in_turn(const std::vector<Position>& positions) const {
    std::uint64_t nodes = 0;
    with_helpers(work, [&](Solver& solver) {
      for (const Position& position : positions) nodes += solver.solve(position).nodes;
    });
    return nodes;
  }
};

}  // namespace

Tool bench_tool() {
  return tool_of<Bench>();
}

}  // namespace outflank::cli
