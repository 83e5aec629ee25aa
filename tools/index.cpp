#include "outflank/archive/index.hpp"

#include <fmt/core.h>

#include <stdexcept>

#include "job/each_record.hpp"
#include "outflank/render/json.hpp"
#include "outflank/validate/ledger.hpp"
#include "tools.hpp"

namespace outflank::cli {
namespace {

struct IndexTool {
  static constexpr std::string_view name = "index";
  static constexpr std::string_view summary = "Index games, to explore them by position";
  static constexpr std::string_view examples =
      "  outflank index archive/ -o games.index\n"
      "  outflank index club.pgn archive.wtb --unique -o all.index";

  bool unique = false;
  InputOptions input;
  OutputOptions output;
  WorkOptions work;

  void declare(Command& command) {
    command.flag("--unique", unique, "Only the first of each set of duplicates");
    input.declare(command);
    output.declare(command, "The index to write or replace; it has to be named");
    work.declare(command);
  }

  Exit run() const {
    if (!output.has_file()) throw std::invalid_argument("name the index with -o FILE");
    Console console(&input, {output.json});
    AtomicFile& file = console.create(output.file, Contents::kept);
    IndexBuilder builder;
    Ledger ledger;
    std::uint64_t seen = 0;
    const auto process = [&](Record&& record, Solver& /*solver*/, Memo& /*memo*/) -> Delivery {
      const Replay played = replay(record.game);
      std::string fault = fault_of(record, played);
      auto entry = fault.empty() ? std::optional(IndexEntry(record, played)) : std::nullopt;
      const auto fingerprint = unique && entry ? std::optional(Fingerprint(record)) : std::nullopt;
      return [&, fingerprint, entry = std::move(entry), fault = std::move(fault),
              record = std::move(record)] {
        ++seen;
        console.report_fault(fault);
        if (entry && !(fingerprint && ledger.is_duplicate(record, *fingerprint)))
          builder.add(*entry);
        return true;
      };
    };
    for_each_record(console, work, {process, quick_batch});

    const std::uint64_t games = builder.size();
    const std::string bytes = std::move(builder).finish();
    file.write(bytes);
    if (games == 0) console.abandon_files();
    if (output.json) console.print(render::index_json(games, bytes.size()));
    console.summarise(games == 0 ? "no game to index, so no file was written"
                                 : fmt::format("Indexed {} of {} in {}", render::grouped(games),
                                               render::counted(seen, "game"),
                                               render::counted(bytes.size(), "byte")));
    return console.finish();
  }
};

}  // namespace

Tool index_tool() {
  return tool_of<IndexTool>();
}

}  // namespace outflank::cli
