#include "outflank/analysis/analyze.hpp"

#include <fmt/core.h>

#include "cli/each_record.hpp"
#include "outflank/render/analysis_text.hpp"
#include "outflank/render/json.hpp"
#include "tools.hpp"

namespace outflank::cli {
namespace {

/// The general solver is far slower than the tuned one.
constexpr int exact_empties_in_variants = 12;

struct Analyze {
  static constexpr std::string_view name = "analyze";
  static constexpr std::string_view summary = "Annotate each move of a game";
  static constexpr std::string_view examples =
      "  outflank analyze game.pgn\n"
      "  outflank analyze game.pgn --exact 24 --depth 12\n"
      "  outflank analyze archive.wtb --exact 14 --depth 0 --json";

  std::optional<int> exact;
  int depth = AnalysisOptions().depth;
  InputOptions input;
  OutputOptions output;
  WorkOptions work;

  void declare(Command& command) {
    command.number("--exact", exact, 0, max_squares,
                   fmt::format("Solve from N empties: by default {}, or {} in variants",
                               AnalysisOptions().exact_empties, exact_empties_in_variants));
    command.number("--depth", depth, 0, 60, "Estimate earlier moves by N plies; 0 for not at all");
    input.declare(command);
    output.declare(command);
    work.declare(command);
  }

  Exit run() const {
    Console console(&input, output);
    const auto process = [&](Record&& record, Solver& solver) {
      const Replay played = replay(record.game);
      const std::string fault = fault_of(record, played);
      if (record.fault || (played.illegal && played.moves.empty()))
        return printing(console, "", fault);

      const int usual = Solver::can_estimate(played.end()) ? AnalysisOptions().exact_empties
                                                           : exact_empties_in_variants;
      const GameReport report = analyze(played, {exact.value_or(usual), depth}, solver);
      if (output.json) return printing(console, render::analysis_json(record, report), fault);
      const render::Style style = console.style();
      return printing(
          console,
          fmt::format("{}\n\n{}\n",
                      style(render::Ink::strong, render::place_of(record.origin, record.game)),
                      render::analysis_text(report, style)),
          fault);
    };
    for_each_record(console, work, {process});
    return console.finish();
  }
};

}  // namespace

Tool analyze_tool() {
  return tool_of<Analyze>();
}

}  // namespace outflank::cli
