#include "outflank/analysis/analyze.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

#include "cli/game_file.hpp"
#include "cli/inputs/player_search.hpp"
#include "cli/result_views.hpp"
#include "outflank/analysis/annotate.hpp"
#include "outflank/records/input/limits.hpp"
#include "outflank/render/json.hpp"
#include "outflank/render/views.hpp"
#include "outflank/validate/duplicates.hpp"

namespace outflank::cli {
namespace {

struct Analyze : CommonOptions {
  AnalysisOptions options;
  BookOptions book;
  PlayerOptions player;
  std::optional<int> least_known_games;
  bool is_summary = false;
  std::string index_file;
  std::string html;
  std::string format;  ///< Of annotated games; empty for none.

  void declare(Command& command) {
    command.number(
        "--exact", options.exact_empties, {0, max_squares},
        "Solve the last N empty squares exactly (default: 22; 20 under anti; 14 on other boards)");
    command.number("--depth", options.depth, {0, 60},
                   "Estimate earlier moves by looking N moves ahead, or skip them with 0 (default: "
                   "18; 14 under anti; 4 on other boards)");
    command.duration("--time", "SECONDS", options.seconds,
                     "Search each game as deeply as this time allows");
    command.number("--move", options.only_move, {1, max_moves}, "Analyse only move N");
    command.flag("--all", options.all_moves, "Find the value of every legal move");
    command.number("--strength", options.strength, human::rating_range,
                   "Say what players of this rating would find (default: a tournament player's)");
    command.flag("--xot", options.is_xot, "Do not grade the first eight moves, which XOT assigns");
    book.declare(command, true);
    player.declare(command);
    input.declare(command);
    output.declare(command);
    command.flag("--summary", is_summary, "Sum up the habits of the --player or --side");
    command.input_file("--index", index_file,
                       "Say where each game leaves the play that is known from this index");
    command.number("--min-games", least_known_games, {1, max_count},
                   "Known play is what so many other games of the index have (default: 3, or 1 in "
                   "an index of under 100)");
    command.require("--min-games", "--index");
    command.text("--html", "FILE", html, "Write a web page in place of the text");
    command.choice("--to", format, {"pgn", "ggf", "sgf"},
                   "Write the games with the analysis as comments");
    command.exclude("--to", {"--json"});
    command.exclude("--summary", {"--to", "--index", "--move"});
    work.declare(command);
    job.declare(command);
  }

  Exit run() {
    const Output results = settle_outputs();
    const bool writes_games = !results.is("text json");
    options.language = say;
    if (!book.is_built_in()) options.book = book.load();
    CheckpointOptions checkpoint = job.options();
    // A page shows the value of every move.
    if (!html.empty() && !is_summary && !std::exchange(options.all_moves, true))
      checkpoint.job += " --all";
    Console console(&input, writes_games ? Output() : results);
    std::optional<Index> index;
    if (!index_file.empty()) index = Index::load(index_file);
    if (index && !least_known_games) least_known_games = usual_least_known_games(*index);
    std::optional<GameFile> copy;
    if (writes_games) copy.emplace(console, results);
    ResultViews views(console, results, is_summary ? render::Page::habits : render::Page::report,
                      console.create_if_named(html, "html"));

    const PlayerChoice chosen = find_player(console, player.choice());
    Habits habits;
    DuplicateFinder duplicates;
    int count = 0;
    const auto receive = [&](AnalyzedGame&& game) {
      const Record& record = game.record;
      if (game.report) ++count;
      if (game.report && is_summary) {
        if (duplicates.adds_nothing(record, Fingerprint(record))) {
          console.remark(render::place_of(record.origin, record.game) +
                         ": the same as an earlier game, so it counts once");
        } else {
          habits.add(record, *game.report, chosen);
        }
      }
      if (game.report && !is_summary) {
        const std::optional<Side> side = chosen.side_in(record.game);
        const auto departure =
            index ? std::optional(find_departure(*index, game.played, *least_known_games))
                  : std::nullopt;
        views.show([&] { return render::analysis_json(record, *game.report, side, departure); },
                   [&] {
                     return render::analyzed_game_text(record, *game.report, side, departure,
                                                       console.style());
                   });
        if (copy) copy->add(record.origin, annotated(record.game, *game.report, side));
      }
      if (console.check(record, game.played, options.only_move))
        console.tell_of_other_winner(record, game.played.end());
    };
    BatchOptions batch = console.batch(work, checkpoint);
    batch.wants = [&](const Game& game) { return chosen.includes(game); };
    analyze_games(console.games(), options, receive, batch);

    if (is_summary && count > 0) {
      const std::string whose = chosen.name.empty()
                                    ? render::side_text(say, chosen.side.value_or(Side::black))
                                    : chosen.name;
      views.show(
          [&] { return render::habits_json(say, habits, whose, deck_command(false)); },
          [&] { return render::habits_text(habits, whose, deck_command(false), console.style()); },
          [&] { return render::habits_json(say, habits, whose, deck_command(true)); });
    }
    if (copy) copy->finish();
    views.finish();
    if (count == 0 && job.shard.empty()) console.abandon_files();
    const Exit status = console.finish();
    if (!html.empty() && count > 0 && status < Exit::failure)
      console.remark(say("wrote {n:,} {n:game|games} to {file}", {{"n", count}, {"file", html}}));
    return status;
  }

  Output settle_outputs() {
    if (is_summary && player.name.empty() && player.side.empty())
      throw std::invalid_argument(
          "--summary needs --player NAME or --side, to know whose habits to sum up");
    Output results =
        output.choose(is_summary ? "text json" : "text json pgn ggf sgf", format, "html", html);
    if (options.only_move && !html.empty())
      throw std::invalid_argument("a web page shows the whole game, so leave out --move");
    return results;
  }

  /// The command that makes puzzles of the player's mistakes. A page may be handed out, so it
  /// names the files without their folders.
  std::string deck_command(bool is_for_page) const {
    const Budget usual = Budget::thorough(input.rules.rules());
    std::string words = "outflank puzzles";
    for (const std::string& argument : input.arguments) {
      const std::filesystem::path file = std::string(trim(argument, "/"));
      words += ' ' + render::for_shell(is_for_page ? file.filename().string() : argument);
    }
    if (input.game) words += fmt::format(" --game {}", *input.game);
    if (!input.format.empty()) words += " --from " + input.format;
    if (!input.encoding.empty()) words += " --encoding " + render::for_shell(input.encoding);
    if (!input.layout.empty()) words += " --layout " + input.layout;
    words += options_for(input.rules.rules());
    if (!player.name.empty()) words += " --player " + render::for_shell(player.name);
    if (!player.side.empty()) words += " --side " + player.side;
    return fmt::format("{} --mistakes --kind win,draw,best --empties 3-{} -o mistakes.deck", words,
                       std::clamp(options.exact_empties.value_or(usual.exact_empties), 3,
                                  Budget::thorough({}).exact_empties));
  }
};

}  // namespace

extern const Tool analyze_tool = {
    "analyze", "Grade and explain each move, or sum up a player's habits", action_of<Analyze>,
    "  outflank analyze game.pgn\n"
    "  outflank analyze game.pgn --index games.index --html report.html\n"
    "  outflank analyze game.pgn --time 10 -o annotated.sgf\n"
    "  outflank analyze game.pgn --move 31 --all\n"
    "  outflank analyze club.pgn --player Ann --summary\n"
    "  outflank analyze archive.wtb --exact 14 --depth 0 --json"};

}  // namespace outflank::cli
