#include "cli/each_record.hpp"
#include "outflank/render/json.hpp"
#include "outflank/render/verdict_text.hpp"
#include "tools.hpp"

namespace outflank::cli {
namespace {

struct Validate {
  static constexpr std::string_view name = "validate";
  static constexpr std::string_view summary = "Check game records";
  static constexpr std::string_view examples =
      "  outflank validate tournament.pgn\n"
      "  outflank validate archive/ --json -o verdicts.jsonl\n"
      "  outflank validate f5d6c3d3c5";

  InputOptions input;
  OutputOptions output;
  WorkOptions work;

  void declare(Command& command) {
    input.declare(command);
    output.declare(command);
    work.declare(command);
  }

  Exit run() const {
    Console console(&input, output);
    render::StatusCounts counts{};
    const auto process = [&](Record&& record, Solver& /*solver*/) -> Delivery {
      const Verdict verdict = judge(record);
      std::string text = output.json ? render::verdict_json(record, verdict)
                                     : render::verdict_text(record, verdict, console.style());
      return [&, status = verdict.status, text = std::move(text)] {
        ++counts[static_cast<std::size_t>(status)];
        if (is_fault(status)) console.raise_status(Exit::faulty_record);
        console.print(text);
        return true;
      };
    };
    for_each_record(console, work, {process, 256});
    console.summarise(render::summary_text(counts));
    return console.finish();
  }
};

}  // namespace

Tool validate_tool() {
  return tool_of<Validate>();
}

}  // namespace outflank::cli
