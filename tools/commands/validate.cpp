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
    const auto [results, copy_output] = settle_outputs();
    csv = results.is("csv");
    Console console(&input, results);
    std::optional<GameFile> copy;
    if (!copy_output.file.empty()) copy.emplace(console, copy_output);
    // WTHOR cannot say that a game was changed, so it gets each as it was written, or not at all.
    const bool may_change = !copy_output.is("wthor");
    bool has_repairs = false;
    render::VerdictCounts counts;
    render::CopyCounts copied;
    const auto receive = [&](CheckedGame&& checked) {
      if (csv && counts.games() == 0) console.print(render::verdict_csv_headings());
      counts.add(checked.verdict);
      has_repairs |= checked.verdict.repairs.has_value();
      report(checked.record, checked.verdict, console);
      if (copy) add_to_copy(checked, may_change, *copy, copied);
    };
    validate_games(console.games(), options, receive, console.batch(work, job.options()));
    console.summarise(counts.text());
    if (copy && copy->finish() > 0) console.summarise(copied.text());
    if (!may_change && has_repairs)
      console.remark(
          "WTHOR cannot mark a repair as unconfirmed, so it got none; a copy in PGN gets them");
    return console.finish();
  }

  static void add_to_copy(const CheckedGame& checked, bool may_change, GameFile& copy,
                          render::CopyCounts& counts) {
    const Record& record = checked.record;
    const bool is_readable = !record.fault || (may_change && !record.slips.empty());
    const Game game = may_change && is_readable ? checked.corrected() : record.game;
    if (game.comment != record.game.comment) copy.writer().write_note(game.comment);
    const bool is_written = is_readable && copy.add(record.origin, game);
    ++(is_written ? counts.written : counts.left_out);
    if (is_written && checked.verdict.repairs)
      ++(may_change && checked.is_repaired() ? counts.repaired : counts.in_doubt);
  }

  /// The report, and the corrected copy. With --repair, -o names the copy, unless --csv or --json
  /// asks for a report with just that extension.
  std::pair<Output, Output> settle_outputs() const {
    const std::string asked = output.json ? "json" : csv ? "csv" : "";
    const bool names_report =
        copy_format.empty() && !asked.empty() && format_for_file(output.file) == asked;
    if (options.repair && output.has_file() && !names_report)
      return {choose_output("", "text", asked),
              choose_output(output.file, forms_of_games(), copy_format)};
    if (!copy_format.empty())
      throw std::invalid_argument("--to is for a corrected copy, so it needs --repair and -o FILE");
    if (is_one_of(format_for_file(output.file), "pgn ggf sgf wthor grid"))
      throw std::invalid_argument(
          "a corrected copy of the games needs --repair; for a plain copy, use \"outflank "
          "convert\"");
    return {choose_output(output.file, "text json csv", asked), {}};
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
