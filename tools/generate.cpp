#include <fmt/core.h>

#include "cli/console.hpp"
#include "outflank/records/obf.hpp"
#include "outflank/render/json.hpp"
#include "tools.hpp"

namespace outflank::cli {
namespace {

struct Generate {
  static constexpr std::string_view name = "generate";
  static constexpr std::string_view summary = "Make distinct, reachable positions";
  static constexpr std::string_view examples =
      "  outflank generate --empties 20 --count 100 --seed 7\n"
      "  outflank generate --empties 14 | outflank solve";

  std::string empties = "12";
  int count = 10;
  RulesOptions rules;
  OutputOptions output;
  WorkOptions work;

  void declare(Command& command) {
    command.text("--empties", "A[-B]", empties, "Empty squares in each position");
    command.number("--count", count, 0, max_count, "Positions to make");
    rules.declare(command);
    output.declare(command);
    work.declare(command);
  }

  Exit run() const {
    PositionGenerator generator(rules.rules(), parse_empties(empties), work.seed);
    Console console(nullptr, output);
    for (int made = 0; made < count; ++made) {
      const std::optional<GeneratedPosition> next = generator.next();
      if (!next) {
        console.report_fault(fmt::format("found only {} with {} empties",
                                         render::counted(made, "distinct position"), empties));
        break;
      }
      console.print(output.json ? render::generated_json(*next) : to_obf(next->position) + '\n');
      console.progress().set_fraction(static_cast<double>(made) / count);
    }
    return console.finish();
  }
};

}  // namespace

Tool generate_tool() {
  return tool_of<Generate>();
}

}  // namespace outflank::cli
