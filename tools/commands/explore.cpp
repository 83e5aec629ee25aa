#include <fmt/format.h>

#include <stdexcept>

#include "cli/game_file.hpp"
#include "cli/inputs/player_search.hpp"
#include "cli/result_views.hpp"
#include "outflank/board/sides.hpp"
#include "outflank/openings/names.hpp"
#include "outflank/records/input/limits.hpp"
#include "outflank/records/notation/board_notation.hpp"
#include "outflank/records/notation/notation.hpp"
#include "outflank/render/json.hpp"
#include "outflank/render/views.hpp"

namespace outflank::cli {
namespace {

/// What all look-ups of a run share.
struct Inquiry {
  const Index& index;
  GameFilter filter;
  std::string player;  ///< As the games have the name.
  Book book;
  Solver& solver;
};

struct Explore : CommonOptions {
  std::vector<std::string> arguments;
  std::optional<int> move;
  int listed = 5;
  std::string format;
  FilterOptions filter_options;
  std::string side;
  std::optional<int> least_games;
  bool tree = false;
  std::string html;
  BookOptions book;
  Output results;  ///< Once it is settled.

  bool writes_games() const { return !format.empty() || !results.is("text json"); }

  void declare(Command& command) {
    command.arguments("INDEX [INPUT...]", arguments,
                      "The index, then the moves, position or file of games to look up. With none, "
                      "the start of the game is looked up.");
    command.number("--move", move, {0, max_moves},
                   "Look up the position after N moves, not the last");
    command.number("--list", listed, {0, max_count}, "List up to N of the games that reached it");
    command.number("--min-games", least_games, {1, max_count},
                   "Leave out moves that fewer games have");
    command.flag(
        "--tree", tree,
        "Give a scouting sheet: the lines that the --player repeats, and where they lose value");
    book.declare(command);
    filter_options.declare(command);
    command.choice("--side", side, {"black", "white"},
                   "Games in which the --player had this side. Results are then this side's.");
    input.declare(command, false);
    output.declare(command);
    command.choice("--to", format, writable_format_names(),
                   "Write the games that reached it, in place of the table");
    command.text("--html", "FILE", html, "Write the scouting sheet as a web page");
    command.exclude("--to", {"--json", "--tree", "--min-games"});
    command.exclude("--tree", {"--move", "--game", "--list", "--size", "--anti", "--free-opening"});
    command.require("--html", "--tree");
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
    if (tree && !input.arguments.empty())
      throw std::invalid_argument("--tree starts from the first move, so it takes no position");
    // A .txt or .json file gets the table.
    results = tree ? output.choose("text json", "", "html", html)
                   : output.choose("text json pgn ggf sgf wthor grid csv", format);
    GameFilter filter = filter_options.filter();
    filter.side = parse_side(side);
    const Index index = Index::load(arguments.front());
    if (!filter.player.empty()) filter.player = find_player(filter.player, index.players());
    Console console(input.if_named(), writes_games() ? Output() : results, {arguments.front()});
    if (const Rules rules = input.rules.rules();
        (input.arguments.empty() || rules != Rules()) && !index.has_games_under(rules))
      console.remark(
          rules == Rules()
              ? "the index has only games of variants; add --anti, --size or --free-opening"
              : "the index has no game that was played with" + options_for(rules));
    const std::string player = filter.player.empty() ? say("All players") : filter.player;
    work.with_solver([&](Solver& solver) {
      const Inquiry inquiry = {index, filter, player, book.load(), solver};
      tree ? show_sheets(inquiry, console) : look_up_all(inquiry, console);
    });
    return console.finish();
  }

  void show_sheets(const Inquiry& inquiry, Console& console) const {
    ResultViews views(console, results, render::Page::scouting,
                      console.create_if_named(html, "html"));
    for (const Side own : both_sides) {
      if (!inquiry.filter.allows(own)) continue;
      GameFilter one_side = inquiry.filter;
      one_side.side = own;
      const ScoutingSheet sheet =
          scout(inquiry.index, one_side, least_games, inquiry.book, inquiry.solver);
      views.show([&] { return render::scouting_json(sheet, inquiry.player); },
                 [&] { return render::scouting_text(sheet, inquiry.player, console.style()); });
    }
    views.finish();
  }

  void look_up_all(const Inquiry& inquiry, Console& console) const {
    const Index& index = inquiry.index;
    const GameFilter& filter = inquiry.filter;
    std::optional<GameFile> games;
    if (writes_games()) games.emplace(console, results);

    const auto look_up = [&](const Record& record) {
      Replay played = replay(record.game);
      if (!console.check(record, played, move)) return;
      if (move) played = played.up_to(*move);
      if (games)
        return for_each_game_through(index, played.end(), filter, [&](const Record& found) {
          games->add(found.origin, found.game);
        });
      Exploration found = explore(index, played.end(), filter, listed);
      add_values(found, least_games.value_or(1), inquiry.book, inquiry.solver);
      std::vector<Exploration> by_side = explore_by_side(index, played.end(), filter, listed);
      for (Exploration& each : by_side)
        add_values(each, least_games.value_or(1), inquiry.book, inquiry.solver);
      if (!console.wants_json()) console.print(render::opening_line(say, opening_name(played)));
      console.print(console.wants_json() ? render::exploration_json(found, by_side)
                                         : render::exploration_text(found, by_side, inquiry.player,
                                                                    console.style()));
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
  }
};

}  // namespace

extern const Tool explore_tool = {
    "explore", "See what the games of an index played from a position", action_of<Explore>,
    "  outflank explore games.index\n"
    "  outflank explore games.index f5d6c3d3c4 --year 2015-2030\n"
    "  outflank explore games.index game.pgn --move 12\n"
    "  outflank explore games.index --player Ann --side white --tree\n"
    "  outflank explore games.index f5d6 --player Ann -o ann.pgn"};

}  // namespace outflank::cli
