
#include <utility>

#include "job/each_record.hpp"
#include "job/results.hpp"
#include "outflank/render/json.hpp"
#include "outflank/render/verdict_text.hpp"
#include "outflank/validate/ledger.hpp"
#include "output/corrected_copy.hpp"
#include "tools.hpp"

namespace outflank::cli {
namespace {

struct Validate {
  static constexpr std::string_view name = "validate";
  static constexpr std::string_view summary = "Check game records, and repair them";
  static constexpr std::string_view examples =
      "  outflank validate tournament.pgn\n"
      "  outflank validate archive/ --strict --csv -o report.csv\n"
      "  outflank validate sheets.txt --repair -o corrected.pgn\n"
      "  outflank validate f5d6c3d3c5";

  bool repair = false;
  std::string copy_format;
  bool theoretical = false;
  bool strict = false;
  bool each_alone = false;
  bool only_faults = false;
  bool csv = false;
  InputOptions input;
  OutputOptions output;
  WorkOptions work;
  JobOptions job_options;

  void declare(Command& command) {
    command.flag("--repair", repair, "Propose repairs; -o then names a corrected copy");
    command.choice("--to", copy_format, writable_format_names(),
                   "The format of that copy, if not as its extension says");
    command.flag("--theoretical", theoretical, "Re-solve the perfect-play score that WTHOR stores");
    command.flag("--strict", strict, "Count unfinished games and duplicates as faults");
    command.flag("--each-alone", each_alone, "Do not compare games, so that memory does not grow");
    input.declare(command);
    output.declare(command);
    command.flag("--csv", csv, "Print a row for each game, for a spreadsheet");
    command.exclude("--csv", "--json");
    command.flag("--only-faults", only_faults, "Leave the other games out of the report");
    work.declare(command);
    job_options.declare(command);
  }

  Exit run() {
    const std::string copy_file = take_copy_file();
    csv |= output.implies(".csv");
    // As JSON does, CSV leaves the summary to standard error.
    Console console(&input, {output.json || csv, output.file});
    std::optional<CorrectedCopy> copy;
    if (!copy_file.empty()) copy.emplace(console, copy_file, copy_format);
    Job job(job_options, console);
    Ledger ledger;
    render::VerdictCounts counts;
    const auto process = [&](Record&& record, Solver& solver, Memo& memo) -> Delivery {
      Verdict verdict = examine(record, solver, memo);
      // Few games are like an earlier one, so the report is made ahead of their turn.
      std::string text = report(record, verdict, console);
      const auto fingerprint = each_alone ? std::nullopt : std::optional(Fingerprint(record));
      return [&, fingerprint, record = std::move(record), verdict = std::move(verdict),
              text = std::move(text)]() mutable {
        if (fingerprint && ledger.compare(record, *fingerprint, verdict))
          text = report(record, verdict, console);
        if (csv && counts.games() == 0) console.print(render::verdict_csv_headings());
        counts.add(verdict);
        const bool is_faulty = is_fault(verdict.status) ||
                               (strict && (verdict.status != Status::ok || verdict.duplicate_of));
        if (is_faulty) console.raise_status(Exit::faulty_record);
        if (is_faulty || !only_faults) console.print(text);
        if (copy) copy->add(record, verdict);
        return true;
      };
    };
    // A shard's games are compared with those of all the others.
    const auto pass_by = [&](Record&& record) -> Delivery {
      if (each_alone) return nullptr;
      const Fingerprint fingerprint(record);
      return [&, fingerprint, record = std::move(record)] {
        ledger.is_duplicate(record, fingerprint);
        return true;
      };
    };
    for_each_record(console, work,
                    {.process = process,
                     .batch_size = repair || theoretical ? 1 : quick_batch,
                     .job = &job,
                     .pass_by = pass_by});
    job.finish();
    console.summarise(counts.text());
    if (copy) console.summarise(copy->finish());
    return console.finish();
  }

  /// With --repair, -o names the corrected copy, unless it is named as the report is.
  std::string take_copy_file() {
    const std::string_view named = format_for_file(output.file);
    const bool names_report =
        copy_format.empty() && ((csv && named == "csv") || (output.json && named == "json"));
    if (repair && output.has_file() && !names_report) return std::exchange(output.file, "");
    if (!copy_format.empty()) throw std::invalid_argument("--to needs --repair and -o FILE");
    if (!named.empty() && !suits(output.file, Contents::report))
      throw std::invalid_argument(
          "-o: a copy of the games needs --repair, or \"outflank convert\"");
    return "";
  }

  Verdict examine(const Record& record, Solver& solver, Memo& memo) const {
    Verdict verdict = judge(record);
    const bool wants_repair =
        repair && verdict.status != Status::ok && !record.fault && needs_repair(record.game);
    if (!wants_repair && !(theoretical && record.game.theoretical)) return verdict;
    return recall_or(memo, [&] {
      if (wants_repair) verdict.repairs = find_repairs(record.game, solver);
      if (theoretical) check_theoretical(record.game, solver, verdict);
      return verdict;
    });
  }

  std::string report(const Record& record, const Verdict& verdict, const Console& console) const {
    if (csv) return render::verdict_csv(record, verdict);
    return console.wants_json() ? render::verdict_json(record, verdict)
                                : render::verdict_text(record, verdict, console.style());
  }
};

}  // namespace

Tool validate_tool() {
  return tool_of<Validate>();
}

}  // namespace outflank::cli
