#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "cli/player_filter.hpp"
#include "job/each_record.hpp"
#include "outflank/records/orientation.hpp"
#include "outflank/validate/ledger.hpp"
#include "outflank/validate/verdict.hpp"
#include "output/game_file.hpp"
#include "tools.hpp"

namespace outflank::cli {
namespace {

/// Those of a game that can be written.
constexpr std::array readable_statuses = {Status::ok, Status::unfinished, Status::illegal,
                                          Status::score_mismatch};

struct Convert {
  static constexpr std::string_view name = "convert";
  static constexpr std::string_view summary = "Rewrite and filter game records";
  static constexpr std::string_view examples =
      "  outflank convert game.sgf --to transcript\n"
      "  outflank convert archive/ --player Ann --year 2019-2023 -o ann.pgn\n"
      "  outflank convert *.ggf --status ok --unique --open-f5 -o all.wtb";

  std::string format;
  FilterOptions filter_options;
  std::vector<std::string> statuses;
  bool unique = false;
  bool open_f5 = false;
  InputOptions input;
  OutputOptions output;
  WorkOptions work;

  void declare(Command& command) {
    command.choice("--to", format, writable_format_names(),
                   "The format, if not as the extension of -o says, or pgn");
    command.flag("--open-f5", open_f5, "Turn each game so that it opens f5");
    filter_options.declare(command);
    command.choices("--status", statuses, names_of(readable_statuses), "Games with these verdicts");
    command.flag("--unique", unique, "The first of each set of duplicates");
    input.declare(command);
    output.declare(command);
    command.exclude("--to", "--json");
    work.declare(command);
  }

  Exit run() const {
    GameFilter filter = filter_options.filter();
    // It takes over the name, since it can also say who might have been meant.
    PlayerFilter players({std::exchange(filter.player, "")});
    const auto is_chosen = [&](const Record& record) {
      return filter.accepts(record.game) &&
             (statuses.empty() ||
              std::ranges::count(statuses, outflank::name(judge(record).status)) != 0);
    };

    Console console(&input, {});
    if (input.arguments.size() == 2 && output.file.empty() &&
        !format_for_file(input.arguments[1]).empty() &&
        !std::filesystem::exists(input.arguments[1]))
      console.remark("to write to a file, name it after -o");
    GameFile file(console, output.file, output.json ? "json" : std::string_view(format));
    Ledger ledger;
    std::uint64_t seen = 0;
    const auto process = [&](Record&& record, Solver& /*solver*/, Memo& /*memo*/) -> Delivery {
      const bool is_kept = players.admits(record.game) && !record.fault && is_chosen(record);
      std::string fault = record.fault || is_kept ? fault_of(record, replay(record.game)) : "";
      if (open_f5) record.game = in_usual_orientation(std::move(record.game));
      const auto fingerprint =
          unique && is_kept ? std::optional(Fingerprint(record)) : std::nullopt;
      return [&, is_kept, fingerprint, fault = std::move(fault), record = std::move(record)] {
        ++seen;
        console.report_fault(fault);
        if (is_kept && !(fingerprint && ledger.is_duplicate(record, *fingerprint)))
          file.add(record.origin, record.game);
        return true;
      };
    };
    for_each_record(console, work, {process, quick_batch});
    players.explain(console);
    file.finish();
    if (file.count() != seen)
      console.remark(fmt::format("wrote {} of {}", render::grouped(file.count()),
                                 render::counted(seen, "game")));
    return console.finish();
  }
};

}  // namespace

Tool convert_tool() {
  return tool_of<Convert>();
}

}  // namespace outflank::cli
