#include "outflank/validate/validate.hpp"

#include <stdexcept>
#include <utility>

#include "cli/game_file.hpp"
#include "outflank/render/json.hpp"
#include "outflank/render/verdict_text.hpp"

namespace outflank::cli {
namespace {

struct Validate : CommonOptions {
  ValidationOptions options;
  std::string copy_format;
  bool strict = false;
  bool each_alone = false;
  bool only_faults = false;
  bool csv = false;

  void declare(Command& command) {
    command.flag("--repair", options.repair,
                 "Propose repairs; with -o, write a corrected copy of the games");
    command.choice("--to", copy_format, writable_format_names(),
                   "The format of that copy, if its extension does not say");
    command.flag("--theoretical", options.theoretical,
                 "Check the perfect-play score that a WTHOR file has for each game");
    command.flag("--strict", strict, "Count unfinished games and duplicates as faults");
    command.flag("--each-alone", each_alone,
                 "Do not compare the games with each other, which saves memory");
    input.declare(command);
    output.declare(command);
    command.flag("--csv", csv, "Print a row for each game, for a spreadsheet");
    command.exclude("--csv", {"--json"});
    command.flag("--only-faults", only_faults, "Report only the games that have a fault");
    work.declare(command);
    job.declare(command);
  }

  Exit run() {
    options.compare_games = !each_alone;
    const OutputOptions copy_output = take_copy_output();
    csv |= output.implies(".csv");
    // As JSON does, CSV leaves the summary to standard error.
    Console console(&input, {output.json || csv, output.file});
    std::optional<GameFile> copy;
    if (copy_output.has_file()) copy.emplace(console, copy_output, copy_format);
    render::VerdictCounts counts;
    const auto receive = [&](CheckedGame&& checked) {
      if (csv && counts.games() == 0) console.print(render::verdict_csv_headings());
      counts.add(checked);
      report(checked.record, checked.verdict, console);
      if (!copy || (checked.record.fault && checked.record.slips.empty())) return;
      const Game game = checked.corrected();
      if (game.comment != checked.record.game.comment) copy->writer().write_note(game.comment);
      copy->add(checked.record.origin, game);
    };
    validate_games(console.games(), options, receive, console.batch(work, job.options()));
    console.summarise(counts.text());
    if (const std::uint64_t written = copy ? copy->finish() : 0; written > 0)
      console.summarise(counts.copy_text(written));
    return console.finish();
  }

  /// With --repair, -o names the corrected copy, unless its extension is that of the report.
  OutputOptions take_copy_output() {
    const std::string_view named = format_for_file(output.file);
    const bool names_report =
        copy_format.empty() && ((csv && named == "csv") || (output.json && named == "json"));
    if (options.repair && output.has_file() && !names_report)
      return {.file = std::exchange(output.file, "")};
    if (!copy_format.empty())
      throw std::invalid_argument("--to is for a corrected copy, so it needs --repair and -o FILE");
    if (!named.empty() && !is_one_of(named, "transcript json csv"))
      throw std::invalid_argument(
          "a corrected copy of the games needs --repair; for a plain copy, use \"outflank "
          "convert\"");
    return {};
  }

  void report(const Record& record, Verdict& verdict, Console& console) const {
    const bool is_faulty = is_fault(verdict.status) ||
                           (strict && (verdict.status != Status::ok || verdict.duplicate_of));
    if (is_faulty) console.raise_status(Exit::faulty_record);
    if (!is_faulty && only_faults) return;
    if (verdict.legal_under && !options_for(*verdict.legal_under).empty())
      verdict.message += ", so try" + options_for(*verdict.legal_under);
    console.print(csv                    ? render::verdict_csv(record, verdict)
                  : console.wants_json() ? render::verdict_json(record, verdict)
                                         : render::verdict_text(record, verdict, console.style()));
  }
};

}  // namespace

extern const Tool validate_tool = {"validate", "Check game records, and repair them",
                                   action_of<Validate>,
                                   "  outflank validate tournament.pgn\n"
                                   "  outflank validate archive/ --strict --csv -o report.csv\n"
                                   "  outflank validate sheets.txt --repair -o corrected.pgn\n"
                                   "  outflank validate f5d6c3d3c5"};

}  // namespace outflank::cli
