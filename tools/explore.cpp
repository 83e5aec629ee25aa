#include <fmt/core.h>

#include <stdexcept>

#include "cli/game_file.hpp"
#include "cli/player_search.hpp"
#include "outflank/openings/names.hpp"
#include "outflank/records/limits.hpp"
#include "outflank/records/notation.hpp"
#include "outflank/render/json.hpp"
#include "outflank/render/views.hpp"

namespace outflank::cli {
namespace {

struct Explore : CommonOptions {
  std::vector<std::string> arguments;
  std::optional<int> move;
  int listed = 5;
  std::string format;
  FilterOptions filter_options;

  void declare(Command& command) {
    command.arguments("INDEX [INPUT...]", arguments,
                      "The index, then the moves, position or file of games to look up. With none, "
                      "the start of the game is looked up.");
    command.number("--move", move, {0, max_moves},
                   "Look up the position after N moves, not the last");
    command.number("--list", listed, {0, max_count}, "List up to N of the games that reached it");
    filter_options.declare(command);
    input.declare(command, false);
    output.declare(command);
    command.choice("--to", format, writable_format_names(),
                   "Write the games that reached it, in place of the table");
    command.exclude("--to", {"--json"});
    work.declare(command);
  }

  Exit run() {
    if (arguments.empty())
      throw std::invalid_argument("name an index; \"outflank index\" makes one");
    if (parse_glued_moves(arguments.front()) && !std::filesystem::exists(arguments.front()))
      throw std::invalid_argument("name the index before the moves");
    input.arguments = {arguments.begin() + 1, arguments.end()};
    if ((input.game || move > 0) && input.arguments.empty())
      throw std::invalid_argument(
          "--game and --move need a file of games or some moves, after the index");
    const GameFilter filter = filter_options.filter();
    const Index index(read_whole_file(arguments.front()), arguments.front());
    format = requested_format(
        format, output, "pgn ggf sgf wthor grid csv");  // A .txt or .json file gets the table.
    Console console(input.arguments.empty() ? nullptr : &input,
                    format.empty() ? output : OutputOptions(), {arguments.front()});
    PlayerSearch search({filter.player});
    if (!filter.player.empty())
      for (const std::string& player : index.players()) search({.black = player});
    if (!search.report(console)) return console.finish();
    std::optional<GameFile> games;
    if (!format.empty()) games.emplace(console, output, format);

    const auto look_up = [&](const Record& record) {
      Replay played = replay(record.game);
      if (!console.check(record, played, move)) return;
      if (move) played.positions.resize(*move + 1);
      if (games)
        return for_each_game_through(index, played.end(), filter, [&](const Record& found) {
          games->add(found.origin, found.game);
        });
      const Exploration found = explore(index, played.end(), filter, listed);
      if (const auto opening = opening_name(played); opening && !console.wants_json())
        console.print(fmt::format("Opening: {}\n", *opening));
      console.print(console.wants_json() ? render::exploration_json(found)
                                         : render::exploration_text(found, console.style()));
      if (found.results.games == 0 && !filter.accepts_all())
        console.remark(
            fmt::format("without --player, --event and --year, {} reached it",
                        counted(explore(index, played.end(), {}, 0).results.games, "game")));
    };
    if (input.arguments.empty()) {
      look_up({.game = {.start = Position(input.rules.rules())}});
    } else {
      while (const auto record = console.games().next()) look_up(*record);
    }
    if (games) console.remark("found " + counted(games->finish(), "game"));
    return console.finish();
  }
};

}  // namespace

extern const Tool explore_tool = {
    "explore", "See what the games of an index played from a position", action_of<Explore>,
    "  outflank explore games.index\n"
    "  outflank explore games.index f5d6c3d3c4 --year 2015-2030\n"
    "  outflank explore games.index game.pgn --move 12\n"
    "  outflank explore games.index f5d6 --player Ann -o ann.pgn"};

}  // namespace outflank::cli
