#include <fmt/core.h>

#include <set>
#include <stdexcept>

#include "event/director.hpp"
#include "outflank/records/write.hpp"
#include "outflank/render/tournament_views.hpp"

namespace outflank::cli {
namespace {

namespace fs = std::filesystem;

/// A line that was not used is a fault.
void report_problems(const std::string& file, const std::vector<LineProblem>& problems,
                     Console& console) {
  for (const auto& [line, text, is_fault] : problems)
    console.remark(fmt::format("{}:{}: {}", file, line, text),
                   is_fault ? Exit::faulty_record : Exit::all_well);
}

struct Tournament : CommonOptions {
  std::string results_file;
  bool review = false;
  std::string aliases;
  std::string decisions_file;
  std::string lists;
  std::string title;
  FilterOptions filter;
  std::string format;
  std::string html;
  bool csv = false;

  void declare(Command& command) {
    command.arguments(
        "RESULTS [GAMES...]", input.arguments,
        "The results, as an .ELO file, PAPP's work file or CSV. Then the score sheets: "
        "files or folders of games, or - for standard input.");
    command.flag("--review", review, "Step through the doubtful sheets, and decide on each");
    command.text("--aliases", "FILE", aliases,
                 "Lines such as \"Bob = SMITH Robert\", for the names that are left in doubt");
    command.text("--decisions", "FILE", decisions_file,
                 "Keep the decisions of a review here, not beside the output");
    command.text("--names", "FOLDER", lists,
                 "The federation's lists: WTHOR's .jou and .trn, and PAPP's joueurs.txt");
    command.text("--title", "TEXT", title,
                 "The name of the event, in place of that in the results");
    filter.declare(command);
    input.declare(command, false);
    output.declare(command, "Write the games to FILE; or the report, if it ends in .txt or .json");
    command.choice("--to", format, writable_format_names(),
                   "The format of the games, if the extension of -o does not say");
    command.flag("--csv", csv, "Print a row for each game, for a spreadsheet");
    command.exclude("--csv", {"--json"});
    command.text("--html", "FILE", html,
                 "Write a web page with the standings, the games and the best puzzles");
    work.declare(command);
  }

  Exit run() {
    settle_files();
    const OutputOptions games_output = take_games_output();
    Console console(
        input.arguments.empty() ? nullptr : &input,
        choose_output(output.file, "text json csv",
                      output.json ? "json"
                      : csv       ? "csv"
                                  : ""),
        {results_file, aliases, decisions_file, list_ending(".jou"), list_ending(".trn")});
    AtomicFile* const page = html.empty() ? nullptr : &console.create(html, "html");
    const EventResults results = read_results(console);
    Roster roster(results.entrants);
    if (!aliases.empty())
      report_problems(aliases, roster.add_aliases(read_event_file(aliases, input.encoding)),
                      console);
    const std::vector<Record> sheets = read_sheets(console);
    Decisions decisions = read_decisions(console);

    CrossCheck check;
    work.with_solver([&](Solver& solver) {
      if (review) console.progress().stop();
      if (review) review_sheets(results, roster, sheets, decisions, decisions_file, solver);
      check = cross_check(results, roster, sheets, decisions);
      solver.for_each(check.games.size(),
                      [&](std::size_t i, Solver& own) { propose_repairs(check.games[i], own); });
    });
    report(results, check, console);
    const Publication publication = {results, check, work, console};
    if (games_output.has_file()) publication.write_games(games_output, format, lists);
    if (page != nullptr) publication.write_page(*page);
    return console.finish();
  }

  void settle_files() {
    if (input.arguments.empty())
      throw std::invalid_argument("name the file of results, and then those of the games");
    results_file = input.arguments.front();
    input.arguments.erase(input.arguments.begin());
    if (review && std::ranges::count(input.arguments, "-") != 0)
      throw std::invalid_argument("a review needs the keyboard, so the games have to be in files");
    if (input.rules.rules() != Rules())
      throw std::invalid_argument("results are read only for the standard rules, on 8x8");
    if (html.empty() && !output.json && is_one_of(extension_of(output.file), ".html .htm"))
      std::swap(html, output.file);
    if (!decisions_file.empty() && !review && !fs::exists(decisions_file))
      throw std::invalid_argument("there is no file called " + decisions_file +
                                  "; --review makes it");
    if (!decisions_file.empty()) return;
    const std::string name = fs::path(results_file).stem().string() + ".decisions.txt";
    const fs::path beside_results = fs::path(results_file).replace_filename(name);
    const fs::path beside_output = fs::path(output.has_file() ? output.file
                                            : html.empty()    ? results_file
                                                              : html)
                                       .replace_filename(name);
    // A review without an output has left them beside the results.
    decisions_file =
        (!exists(beside_output) && exists(beside_results) ? beside_results : beside_output)
            .string();
  }

  OutputOptions take_games_output() {
    const std::string extension = extension_of(output.file);
    const bool names_report = format.empty() && (is_one_of(extension, ".txt .json .jsonl") ||
                                                 (csv && extension == ".csv"));
    if (!output.has_file() && !format.empty()) throw std::invalid_argument("--to needs -o FILE");
    if (!output.has_file() || names_report) return {};
    format = choose_output(output.file, forms_of_games(), format).form;
    return {.file = std::exchange(output.file, "")};
  }

  std::string list_ending(std::string_view ending) const {
    return lists.empty() ? "" : file_ending(lists, ending).string();
  }

  EventResults read_results(Console& console) const {
    EventResults results = parse_results(read_event_file(results_file, input.encoding));
    if (results.pairings.empty() && results.entrants.empty() && results.name.empty()) {
      throw std::invalid_argument(
          results_file +
          " holds no results. They come first, as an .ELO file, PAPP's work file, or CSV "
          "with headings such as Round, Black, White and Result");
    }
    report_problems(results_file, results.problems, console);
    if (results.pairings.empty()) console.remark(results_file + " has no games");
    if (!title.empty()) results.name = title;
    for (const fs::path& folder : {fs::path(lists), fs::absolute(results_file).parent_path()}) {
      for (const char* name : {"joueurs.txt", "joueurs", "nouveaux.txt", "nouveaux"}) {
        if (!folder.empty() && is_regular_file(folder / name))
          name_entrants(results, read_event_file(folder / name, input.encoding));
      }
    }
    if (const auto nameless = std::ranges::count(results.entrants, "", &Entrant::name);
        nameless > 0) {
      console.remark(
          fmt::format("the results have no name for {}; add --names with the folder of "
                      "joueurs.txt, or --aliases",
                      counted(nameless, "player")));
    }
    return results;
  }

  std::vector<Record> read_sheets(Console& console) const {
    std::vector<Record> sheets;
    if (input.arguments.empty()) return sheets;
    const GameFilter wanted = filter.filter();
    while (std::optional<Record> record = console.games().next()) {
      if (record->fault || wanted.accepts(record->game)) sheets.push_back(std::move(*record));
    }
    if (sheets.empty() && !wanted.accepts_all())
      console.remark("no game fits --event, --year and --player");
    return sheets;
  }

  Decisions read_decisions(Console& console) const {
    if (!fs::exists(decisions_file)) return {};
    std::vector<LineProblem> problems;
    Decisions decisions = parse_decisions(read_event_file(decisions_file), problems);
    report_problems(decisions_file, problems, console);
    if (!review) console.remark("using the decisions in " + decisions_file);
    return decisions;
  }

  void report(const EventResults& results, const CrossCheck& check, Console& console) const {
    console.print(csv ? render::tournament_csv(results, check)
                  : console.wants_json()
                      ? render::tournament_json(results, check)
                      : render::tournament_text(results, check, console.style()));
    console.summarise(render::tournament_summary(check));
    if (check.lapsed > 0)
      console.remark(fmt::format(
          "the decisions on {} no longer apply, as the sheets have changed or are not given",
          counted(check.lapsed, "sheet")));
    std::set<std::string> events;
    for (const EventGame& game : check.games) {
      if (game.status != SheetStatus::ok) console.raise_status(Exit::faulty_record);
      if (game.sheet && !game.sheet->game.event.empty()) events.insert(game.sheet->game.event);
    }
    if (events.size() > 1 && check.games.size() > 2 * results.pairings.size())
      console.remark(fmt::format("the games are of {}; pick this one with --event NAME",
                                 counted(events.size(), "event")));
  }
};

}  // namespace

extern const Tool tournament_tool = {
    "tournament", "Check an event's score sheets against its results", action_of<Tournament>,
    "  outflank tournament results.csv sheets.pgn\n"
    "  outflank tournament results.csv sheets.pgn --review -o event.pgn\n"
    "  outflank tournament results.csv sheets.pgn --names wthor/ -o event.wtb --html event.html"};

}  // namespace outflank::cli
