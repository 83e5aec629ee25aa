#include <fmt/format.h>

#include <stdexcept>

#include "cli/player_filter.hpp"
#include "outflank/analysis/openings.hpp"
#include "outflank/records/notation.hpp"
#include "outflank/records/orientation.hpp"
#include "outflank/render/archive_text.hpp"
#include "outflank/render/json.hpp"
#include "outflank/store/envelope.hpp"
#include "output/game_file.hpp"
#include "tools.hpp"

namespace outflank::cli {
namespace {

struct Explore {
  static constexpr std::string_view name = "explore";
  static constexpr std::string_view summary = "See what indexed games played from a position";
  static constexpr std::string_view examples =
      "  outflank explore games.index\n"
      "  outflank explore games.index f5d6c3d3c4 --year 2015-2030\n"
      "  outflank explore games.index game.pgn --move 12\n"
      "  outflank explore games.index f5d6 --player Ann -o ann.pgn";

  std::vector<std::string> arguments;
  std::optional<int> move;
  int listed = 5;
  std::string format;
  FilterOptions filter_options;
  InputOptions input;
  OutputOptions output;
  WorkOptions work;

  void declare(Command& command) {
    command.arguments(
        "INDEX [INPUT...]", arguments,
        "The index, then a transcript, a position or a file of them; with none, the start");
    command.number("--move", move, 0, max_moves, "The position after N moves, not after the last");
    command.number("--list", listed, 0, max_count, "Name the last N games that were indexed");
    filter_options.declare(command);
    input.declare_reading(command);
    output.declare(command);
    command.choice("--to", format, writable_format_names(), "Write the games, not the table");
    command.exclude("--to", "--json");
    work.declare(command);
  }

  Exit run() {
    if (arguments.empty())
      throw std::invalid_argument("name an index; \"outflank index\" makes one");
    if (parse_glued_moves(arguments.front()) && !std::filesystem::exists(arguments.front()))
      throw std::invalid_argument("name the index before the moves");
    const GameFilter filter = filter_options.filter();
    const Index index(read_whole_file(arguments.front()), arguments.front());
    // A .txt or .json file gets the table.
    format = requested_format(format, output, {"pgn", "ggf", "sgf", "wthor", "grid", "csv"});
    input.arguments = {arguments.begin() + 1, arguments.end()};
    input.check_choice();
    if (move > 0 && input.arguments.empty()) throw std::invalid_argument("--move needs a game");
    Console console(input.arguments.empty() ? nullptr : &input,
                    format.empty() ? output : OutputOptions(), {arguments.front()});
    if (!filter.player.empty()) {
      PlayerFilter players({filter.player});
      for (const std::string& player : index.players()) players.admits({.black = player});
      if (!players.finish(console)) return console.finish();
    }
    std::optional<GameFile> games;
    if (!format.empty()) games.emplace(console, output.file, format);

    const auto answer = [&](const Record& question) {
      Replay played = replay(question.game);
      if (const std::string fault = fault_of(question, played); !fault.empty())
        return console.report_fault(fault);
      if (move && !console.allows_move(*move, question, played)) return;
      if (move) played.positions.resize(*move + 1);
      if (games) return export_games(index, played.end(), filter, *games);
      const Exploration found = explore(index, played.end(), filter, listed);
      if (const auto opening = opening_name(played); opening && !console.wants_json())
        console.print(fmt::format("Opening: {}\n", *opening));
      console.print(console.wants_json() ? render::exploration_json(found)
                                         : render::exploration_text(found, console.style()));
      if (found.results.games > 0 || filter.accepts_all()) return;
      const int unfiltered = explore(index, played.end(), {}, 0).results.games;
      console.remark(fmt::format("without --player, --event and --year, {} reached it",
                                 render::counted(unfiltered, "game")));
    };
    if (!console.has_inputs()) answer({.game = {.start = Position(input.rules.rules())}});
    while (const auto question = console.next_record()) answer(*question);
    if (games) {
      games->finish();
      console.remark("wrote " + render::counted(games->count(), "game"));
    }
    return console.finish();
  }

  /// A game is turned to the asker's orientation, unless that would change its start.
  static void export_games(const Index& index, const Position& position, const GameFilter& filter,
                           GameFile& file) {
    index.find(position, filter, [&](const Sighting& sighting) {
      Record record = index.record_of(sighting);
      Game& game = record.game;
      if (sighting.to_asker(game.start) == game.start)
        game.moves = turned(game.moves, sighting.to_asker, game.start.rules().size);
      file.add(record.origin, game);
      return true;
    });
  }
};

}  // namespace

Tool explore_tool() {
  return tool_of<Explore>();
}

}  // namespace outflank::cli
