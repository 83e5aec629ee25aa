#include "cli/options.hpp"
#include "protocol/protocols.hpp"
#include "protocol/standard_channel.hpp"
#include "tools.hpp"

namespace outflank::cli {
namespace {

struct EngineTool {
  static constexpr std::string_view name = "engine";
  static constexpr std::string_view summary = "Serve a board or match runner, by NBoard or GTP";
  static constexpr std::string_view examples =
      "  outflank engine --protocol nboard\n"
      "  outflank engine --protocol gtp --depth 12 --exact 22";

  std::string protocol = "nboard";
  EngineSettings settings;
  RulesOptions rules;
  WorkOptions work;

  void declare(Command& command) {
    command.choice("--protocol", protocol, {"nboard", "gtp"}, "What to speak");
    command.number("--depth", settings.depth, 1, 60,
                   "Plies to search, until the board sets another depth");
    command.number("--exact", settings.exact_empties, 0, max_squares,
                   "Solve from N empties; by default as the depth suggests");
    rules.declare(command);
    work.declare(command);
  }

  Exit run() {
    settings.rules = rules.rules();
    const Protocol& chosen = protocol == "gtp" ? gtp : nboard;
    with_helpers(work, [&](Solver& solver) {
      StandardChannel channel(chosen.is_urgent);
      chosen.serve(channel, settings, solver);
    });
    return Exit::all_well;
  }
};

}  // namespace

Tool engine_tool() {
  return tool_of<EngineTool>();
}

}  // namespace outflank::cli
