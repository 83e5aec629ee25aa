#include <fmt/format.h>

#include <set>
#include <stdexcept>
#include <utility>

#include "cli/inputs/player_search.hpp"
#include "event/director.hpp"
#include "outflank/records/write.hpp"
#include "outflank/tournament/event_files.hpp"
#include "outflank/tournament/publishing/federation.hpp"

namespace outflank::cli {
namespace {

namespace fs = std::filesystem;

/// For decisions that cannot be kept beside their results. Empty for a user without a data folder.
fs::path spare_decisions_folder() try {
  return data_folder() / "decisions";
} catch (const std::runtime_error&) {
  return {};
}

struct Tournament : CommonOptions {
  std::string results_file;
  bool review = false;
  bool standings = false;
  bool accuracy = false;
  std::string brightwell;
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
        "The results, as an .ELO file, PAPP's work file, flipthedisc's JSON or CSV. Then the score "
        "sheets: files or folders of games, or - for standard input.");
    command.flag("--standings", standings, "Print only the standings, with a row for each player");
    command.text("--brightwell", "N", brightwell,
                 "The coefficient of the tie-break; with 0, ties go by the discs");
    command.flag("--accuracy", accuracy,
                 "Analyse the games for each player's accuracy, as --standings does if GAMES are "
                 "named");
    command.flag("--review", review, "Step through the doubtful sheets, and decide on each");
    command.input_file(
        "--aliases", aliases,
        "Lines such as \"Bob = SMITH Robert\", for the names that are left in doubt");
    command.text("--decisions", "FILE", decisions_file,
                 "Keep the decisions of a review here, not beside the results");
    command.text("--names", "FOLDER", lists,
                 "The federation's lists: WTHOR's .jou and .trn, and PAPP's joueurs.txt");
    command.text("--title", "TEXT", title,
                 "The name of the event, in place of that in the results");
    filter.declare(command);
    input.declare(command, false);
    output.declare(command, "Write the games to FILE; or the report, if it ends in .txt or .json");
    command.choice("--to", format, writable_format_names(),
                   "The format of the games, if the extension of -o does not say");
    command.flag("--csv", csv, "Print the rows for a spreadsheet");
    command.exclude("--csv", {"--json"});
    command.text("--html", "FILE", html,
                 "Write a web page with the standings, the games and the best puzzles");
    work.declare(command);
  }

  Exit run() {
    settle_options();
    const std::optional<double> coefficient = chosen_coefficient();
    const DecisionFiles decision_files =
        decisions_file.empty()
            ? DecisionFiles(results_file, {output.file, html}, spare_decisions_folder())
            : DecisionFiles(decisions_file);
    const OutputOptions games_output = take_games_output();
    std::vector<std::string> other_inputs = decision_files.names();
    other_inputs.insert(other_inputs.end(), {results_file, list_file(".jou"), list_file(".trn")});
    std::ranges::copy(companion_files(results_file, lists), back_inserter(other_inputs));
    Console console(input.if_named(), output.choose("text json csv", csv ? "csv" : ""),
                    other_inputs);
    AtomicFile* const page = console.create_if_named(html, "html");
    const ResultsFile read = read_results({results_file, input.encoding, lists, title}, console);
    const EventResults& results = read.results;
    Roster roster(results.entrants);
    if (!aliases.empty()) read_aliases(aliases, input.encoding, roster, console);
    const std::vector<Record> sheets = read_sheets(read.sheets, console);
    if (checks_sheets() || !sheets.empty()) tell_of_decisions(decision_files, console);

    CrossCheck check;
    work.with_solver([&](Solver& solver) {
      if (review) console.progress().stop();
      const Decisions decisions =
          review ? review_sheets(results, roster, sheets, decision_files, solver)
                 : decision_files.read();
      check = cross_check(results, roster, sheets, decisions);
      if (!checks_sheets() && !games_output.has_file() && page == nullptr) return;
      solver.for_each(check.games.size(),
                      [&](std::size_t i, Solver& own) { propose_repairs(check.games[i], own); });
    });
    const Publication publication = {results, check, work, console};
    render::EventReport event = {results, standings_of(results, coefficient), check};
    // Unless it has to wait for the accuracy, the report comes before the long work on the page.
    std::optional<EventAnalysis> analysis;
    const auto analyse = [&] {
      if (analysis) return;
      // A page needs the value of every move, which takes several times as long.
      const AnalysisOptions options = {.all_moves = page != nullptr, .language = say};
      event.accuracy =
          analysis.emplace(analyze_event(results, check, options, console.batch(work))).accuracy;
    };
    if (accuracy) analyse();
    report(event, console);
    if (games_output.has_file()) publication.write_games(games_output, format, lists);
    if (page != nullptr) {
      analyse();
      publication.write_page(*page, event, analysis.value());
    }
    return console.finish();
  }

  /// Standings alone need no sheets, so then none is missed.
  bool checks_sheets() const { return !standings || !input.arguments.empty(); }

  void settle_options() {
    if (input.arguments.empty())
      throw std::invalid_argument("name the file of results, and then those of the games");
    results_file = input.arguments.front();
    input.arguments.erase(input.arguments.begin());
    if (review && std::ranges::count(input.arguments, "-") != 0)
      throw std::invalid_argument("a review needs the keyboard, so the games have to be in files");
    if (input.rules.rules() != Rules())
      throw std::invalid_argument("results are read only for the standard rules, on 8x8");
    const std::string extension = extension_of(output.file);
    if (html.empty() && !output.json && is_one_of(extension, ".html .htm"))
      std::swap(html, output.file);
    if (!decisions_file.empty() && !review && !fs::exists(decisions_file))
      throw std::invalid_argument("there is no file called " + decisions_file +
                                  "; --review makes it");
    csv |= standings && format.empty() && !output.json && extension == ".csv";
    accuracy |= standings && (!input.arguments.empty() || !html.empty());
  }

  std::optional<double> chosen_coefficient() const {
    constexpr double most = 10'000;
    const std::optional<double> coefficient = parse_decimal(brightwell);
    if (brightwell.empty() || (coefficient >= 0 && coefficient <= most)) return coefficient;
    throw std::invalid_argument(
        fmt::format("--brightwell: {} is not a number from 0 to {}", in_quotes(brightwell), most));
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

  std::string list_file(std::string_view extension) const {
    return lists.empty() ? "" : find_federation_list(lists, extension).string();
  }

  /// `own` are the games that the results themselves hold. That file may be among the inputs too.
  std::vector<Record> read_sheets(const std::vector<Record>& own, Console& console) const {
    const auto is_results = [&](const std::string& argument) {
      std::error_code is_no_file;
      return fs::equivalent(argument, results_file, is_no_file);
    };
    GameFilter wanted = filter.filter();
    const std::string player = std::exchange(wanted.player, "");
    std::vector<Record> sheets;
    std::set<std::string> names;
    const auto add = [&](Record record) {
      if (!record.fault && !wanted.accepts(record.game)) return;
      names.insert({record.game.black, record.game.white});
      sheets.push_back(std::move(record));
    };
    if (std::ranges::none_of(input.arguments, is_results)) std::ranges::for_each(own, add);
    if (!input.arguments.empty()) {
      while (std::optional<Record> record = console.games().next()) add(std::move(*record));
      if (sheets.empty() && !wanted.accepts_all())
        console.remark("no game fits --event and --year");
    }
    if (player.empty()) return sheets;
    names.erase("");
    wanted.player = find_player(player, names);
    std::erase_if(sheets,
                  [&](const Record& each) { return !each.fault && !wanted.accepts(each.game); });
    return sheets;
  }

  void report(const render::EventReport& event, Console& console) const {
    const bool is_text = !csv && !console.wants_json();
    const render::RowForm form = csv ? render::RowForm::csv : render::RowForm::json;
    if (standings) {
      console.print(is_text ? render::standings_text(event, console.style())
                            : render::standings_rows(event, form));
    } else {
      console.print(is_text ? render::tournament_text(event, console.style())
                            : render::tournament_rows(event.results, event.check, form));
    }
    for (const Disagreement& each : event.standings.disagreements) {
      if (!is_text)
        console.remark(results_file + ": " + render::disagreement_text(say, event.results, each));
      console.raise_status(Exit::faulty_record);
    }
    if (checks_sheets()) summarise_sheets(event.results, event.check, console);
  }

  static void summarise_sheets(const EventResults& results, const CrossCheck& check,
                               Console& console) {
    console.summarise(render::tournament_summary(check));
    if (check.lapsed > 0)
      console.remark(fmt::format(
          "the decisions on {} no longer apply, as the sheets have changed or are not given",
          counted(check.lapsed, "sheet")));
    if (check.count(SheetStatus::unconfirmed) > 0)
      console.remark(
          "an unconfirmed sheet is not used until --review confirms it, or --aliases settles its "
          "names");
    if (!std::ranges::all_of(check.games, &EventGame::is_settled) || check.count_guesses() > 0)
      console.raise_status(Exit::faulty_record);
    const std::size_t events = check.count_events();
    if (events > 1 && check.games.size() > 2 * results.pairings.size())
      console.remark(fmt::format("the games are of {}; pick this one with --event NAME and --year",
                                 counted(events, "event")));
  }
};

}  // namespace

extern const Tool tournament_tool = {
    "tournament", "Check an event's score sheets against its results", action_of<Tournament>,
    "  outflank tournament results.csv sheets.pgn\n"
    "  outflank tournament results.csv --standings -o standings.csv\n"
    "  outflank tournament results.csv sheets.pgn --review -o event.pgn\n"
    "  outflank tournament results.csv sheets.pgn --names wthor/ -o event.wtb --html event.html"};

}  // namespace outflank::cli
