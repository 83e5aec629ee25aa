#include "outflank/analysis/analyze.hpp"

#include <fmt/core.h>

#include "cli/each_record.hpp"
#include "cli/game_file.hpp"
#include "cli/page_file.hpp"
#include "cli/player_filter.hpp"
#include "outflank/analysis/annotate.hpp"
#include "outflank/analysis/openings.hpp"
#include "outflank/render/analysis_text.hpp"
#include "outflank/render/json.hpp"
#include "tools.hpp"

namespace outflank::cli {
namespace {

struct Analyze {
  static constexpr std::string_view name = "analyze";
  static constexpr std::string_view summary = "Grade and explain each move of a game";
  static constexpr std::string_view examples =
      "  outflank analyze game.pgn\n"
      "  outflank analyze club.pgn --player Ann --html ann.html\n"
      "  outflank analyze game.pgn --exact 24 --depth 12 -o annotated.sgf\n"
      "  outflank analyze archive.wtb --exact 14 --depth 0 --json";

  std::optional<int> exact;
  std::optional<int> depth;
  bool all_moves = false;
  bool xot = false;
  std::string player;
  std::string html;
  std::string format;
  InputOptions input;
  OutputOptions output;
  WorkOptions work;

  void declare(Command& command) {
    command.number("--exact", exact, 0, max_squares,
                   "Solve from N empties: by default 20, or 14 in variants");
    command.number(
        "--depth", depth, 0, 60,
        "Estimate earlier moves by N plies, 0 for not at all:\nby default 10, or 4 in variants");
    command.flag("--all", all_moves, "Give the value of every legal move in the JSON");
    command.flag("--xot", xot, "The first eight moves were assigned: do not grade them");
    command.text("--player", "NAME", player, "Only this player's games and mistakes");
    input.declare(command);
    output.declare(command);
    command.text("--html", "FILE", html, "Write a page to step through, not the table");
    command.choice(
        "--to", format, {"pgn", "ggf", "sgf"},
        "Write annotated pgn, ggf or sgf, not the table;\nalso chosen by the extension of -o");
    command.exclude("--to", "--json");
    work.declare(command);
  }

  Exit run() {
    const std::string_view by_extension = format_for_file(output.file);
    if (format.empty() && !output.json &&
        (by_extension == "pgn" || by_extension == "ggf" || by_extension == "sgf"))
      format = by_extension;
    Console console(&input, format.empty() ? output : OutputOptions());
    std::optional<GameFile> copy;
    if (!format.empty()) copy.emplace(console, output.file, format);
    std::optional<PageFile> page;
    if (!html.empty()) page.emplace(console, html, render::Page::report);
    const bool prints_table = !output.json && !copy && (!page || !output.file.empty());

    PlayerFilter filter(player);
    std::uint64_t count = 0;
    const auto process = [&](Record&& record, Solver& solver) -> Delivery {
      const auto [is_wanted, side] = filter.choose(record.game);
      if (!is_wanted && !record.fault) return printing(console, "");
      const Replay played = replay(record.game);
      std::string fault = fault_of(record, played);
      if (record.fault || (played.illegal && played.moves.empty()))
        return printing(console, "", fault);

      const GameReport report = analyze(played, options_for(record.game), solver);
      std::string json = output.json || page ? render::analysis_json(record, report, side) : "";
      std::string table = prints_table ? table_of(record, report, side, console.style()) : "";
      if (copy) record.game = annotated(std::move(record.game), report);
      return [&, json = std::move(json), table = std::move(table), fault = std::move(fault),
              record = std::move(record)] {
        ++count;
        console.print(output.json ? json : table);
        if (page) page->add(json);
        if (copy) copy->add(record.origin, record.game);
        console.report_fault(fault);
        return true;
      };
    };
    for_each_record(console, work, {process});
    filter.finish(console);
    if (copy) copy->finish();
    if (page) page->finish();
    if (count == 0) console.abandon_files();
    if (page && count > 0)
      console.remark(fmt::format("wrote {} to {}", render::counted(count, "game"), html));
    return console.finish();
  }

  AnalysisOptions options_for(const Game& game) const {
    const AnalysisOptions usual = AnalysisOptions::usual_for(game.start);
    const bool is_assigned = (xot || is_tagged_xot(game)) && game.has_usual_start();
    return {exact.value_or(usual.exact_empties), depth.value_or(usual.depth),
            is_assigned ? xot_moves : 0, all_moves || !html.empty()};
  }

  static std::string table_of(const Record& record, const GameReport& report,
                              std::optional<Side> side, render::Style style) {
    return fmt::format("{}\n{}\n",
                       style(render::Ink::strong,
                             render::wrapped(render::place_of(record.origin, record.game), 0)),
                       render::analysis_text(report, side, style));
  }
};

}  // namespace

Tool analyze_tool() {
  return tool_of<Analyze>();
}

}  // namespace outflank::cli
