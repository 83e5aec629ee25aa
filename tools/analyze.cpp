#include "outflank/analysis/analyze.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <stdexcept>

#include "cli/player_filter.hpp"
#include "job/each_record.hpp"
#include "job/results.hpp"
#include "outflank/analysis/openings.hpp"
#include "output/analysis_output.hpp"
#include "tools.hpp"

namespace outflank::cli {
namespace {

std::vector<std::string> annotated_formats() {
  return {"pgn", "ggf", "sgf"};
}

struct Analyze {
  static constexpr std::string_view name = "analyze";
  static constexpr std::string_view summary =
      "Grade and explain each move, or sum up a player's habits";
  static constexpr std::string_view examples =
      "  outflank analyze game.pgn\n"
      "  outflank analyze game.pgn --index games.index --html report.html\n"
      "  outflank analyze game.pgn --time 10 -o annotated.sgf\n"
      "  outflank analyze game.pgn --move 31 --all\n"
      "  outflank analyze club.pgn --player Ann --summary\n"
      "  outflank analyze archive.wtb --exact 14 --depth 0 --json";

  std::optional<int> exact;
  std::optional<int> depth;
  std::optional<int> move;
  std::optional<double> seconds;
  bool all_moves = false;
  bool xot = false;
  PlayerOptions player;
  std::string index_file;
  InputOptions input;
  AnalysisOutput::Options form;
  WorkOptions work;
  JobOptions job_options;

  void declare(Command& command) {
    command.number("--exact", exact, 0, max_squares,
                   "Solve from N empties: by default 22, or 14 in variants");
    command.number(
        "--depth", depth, 0, 60,
        "Estimate earlier moves by N plies, 0 for not at all: by default 18, or 4 in variants");
    command.duration("--time", "SECONDS", seconds, "Search each game ever deeper, for this long");
    command.number("--move", move, 1, max_moves, "Analyse only move N");
    command.flag("--all", all_moves, "Find the value of every legal move, for the JSON");
    command.flag("--xot", xot, "The first eight moves were assigned: do not grade them");
    player.declare(command);
    input.declare(command);
    form.output.declare(command);
    command.flag("--summary", form.is_summary, "Sum up the habits of the --player or --side");
    command.text("--index", "FILE", index_file, "Say where each game left the play in this index");
    command.text("--html", "FILE", form.html, "Write a page, not text");
    command.choice("--to", form.format, annotated_formats(),
                   "Write annotated games, not the table");
    command.exclude("--to", "--json");
    for (const char* other : {"--to", "--index", "--move"}) command.exclude("--summary", other);
    work.declare(command);
    job_options.declare(command);
  }

  Exit run() {
    if (form.is_summary && !player.is_given())
      throw std::invalid_argument("--summary needs --player or --side");
    if (!form.is_summary)
      form.format = requested_format(form.format, form.output, annotated_formats());
    if (form.format.empty() && form.html.empty() && form.output.implies(".html"))
      std::swap(form.html, form.output.file);
    if (move && !form.html.empty())
      throw std::invalid_argument("--move: a page shows the whole game, so leave one of them out");
    const bool page_needs_all = !form.html.empty() && !form.is_summary && !all_moves;
    all_moves |= page_needs_all;

    Console console(&input, form.format.empty() ? form.output : OutputOptions(), {index_file});
    const auto index = index_file.empty()
                           ? std::nullopt
                           : std::optional(Index(read_whole_file(index_file), index_file));
    AnalysisOutput results(console, form);
    Job job(job_options, console, page_needs_all ? " --all" : "");
    PlayerFilter filter(player);

    const auto process = [&](Record&& record, Solver& solver, Memo& memo) -> Delivery {
      const Replay played = replay(record.game);
      std::string fault = fault_of(record, played);
      if (record.fault || (played.illegal && played.moves.empty()))
        return printing(console, "", fault);

      if (move > played.length()) {
        return [&console, record, played, fault, number = *move] {
          console.report_fault(fault);
          console.allows_move(number, record, played);
          return true;
        };
      }

      const std::optional<Side> side = filter.side_in(record.game);
      const AnalysisOptions options = options_for(record.game);
      const auto search = [&](std::vector<Finding> earlier) {
        return search_moves(played, options, solver, std::move(earlier));
      };
      GameReport report =
          report_on(played, recall_or_revise<std::vector<Finding>>(memo, search), options);
      report.recorded = record.game.result;
      const auto departure = index ? std::optional(find_departure(*index, played)) : std::nullopt;
      return [&, fault = std::move(fault),
              delivery = results.prepare(std::move(record), std::move(report), side, departure)] {
        delivery();
        console.report_fault(fault);
        return true;
      };
    };
    for_each_record(console, work, {.process = process, .job = &job, .players = &filter});
    job.finish();
    filter.finish(console);
    results.finish(filter.name(), deck_command());
    if (results.count() == 0 && job_options.shard.empty()) console.abandon_files();
    return console.finish();
  }

  AnalysisOptions options_for(const Game& game) const {
    const AnalysisOptions usual = seconds ? AnalysisOptions{max_squares, max_squares}
                                          : AnalysisOptions::usual_for(game.start);
    const bool is_assigned = (xot || is_tagged_xot(game)) && game.has_usual_start();
    return {exact.value_or(usual.exact_empties),
            depth.value_or(usual.depth),
            is_assigned ? xot_moves : 0,
            all_moves,
            move,
            seconds};
  }

  std::string deck_command() const {
    constexpr int most_empties = 20;
    std::string words = "outflank puzzles";
    for (const std::string& argument : input.arguments) words += ' ' + render::for_shell(argument);
    if (input.game) words += fmt::format(" --game {}", *input.game);
    if (!input.format.empty()) words += " --from " + input.format;
    const RulesOptions& rules = input.rules;
    return fmt::format(
        "{}{}{}{}{} --mistakes --kind win,draw,best --empties 3-{} -o mistakes.deck", words,
        rules.size != Rules().size ? fmt::format(" --size {}", rules.size) : "",
        rules.anti ? " --anti" : "", rules.free_opening ? " --free-opening" : "", player.words(),
        std::clamp(exact.value_or(Budget::quick(rules.rules()).exact_empties), 3, most_empties));
  }
};

}  // namespace

Tool analyze_tool() {
  return tool_of<Analyze>();
}

}  // namespace outflank::cli
