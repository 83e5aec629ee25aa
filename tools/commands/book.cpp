#include <fmt/format.h>

#include <iostream>
#include <stdexcept>

#include "cli/inputs/opponent_options.hpp"
#include "cli/inputs/repertoire_input.hpp"
#include "outflank/records/input/limits.hpp"
#include "outflank/render/json.hpp"
#include "outflank/render/views.hpp"
#include "outflank/system/file_lock.hpp"
#include "outflank/system/signals.hpp"
#include "outflank/system/terminal.hpp"

namespace outflank::cli {
namespace {

struct UseBook : CommonOptions {
  std::optional<int> move;
  bool list = false;
  BookOptions book;
  std::string checked;
  PlayerOptions player;
  OpponentOptions opponents;
  std::string grown;
  GrowOptions growth;
  bool from_scratch = false;
  bool no_game_list = false;
  std::string shard;
  std::vector<std::string> merged;

  void declare(Command& command) {
    command.number("--move", move, {0, max_moves},
                   "Look up the position after N moves, not the last");
    command.flag("--list", list, "List the names of the openings");
    book.declare(command);
    command.text(
        "--check", "FILE", checked,
        "List the moves of this repertoire that lose value, and the common replies that it lacks");
    player.declare(command);
    opponents.declare(command, "Check it against the replies in the games of this index",
                      "Check it against the games of this player in the index");
    command.group("Growing a book");
    command.text("--grow", "FILE", grown,
                 "Deepen the book in FILE around the games or lines of the input");
    command.number("--depth", growth.depth, {1, 50}, "Look N moves ahead from each of its moves");
    command.number("--min-games", growth.least_games, {1, max_count},
                   "Take only positions that so many games reach");
    command.number("--main-games", growth.main_games, {1, max_count},
                   "From positions that so many games reach, follow the close lines to move 36");
    command.flag("--from-scratch", from_scratch,
                 "Start a new FILE empty, and not as a copy of the book");
    command.flag("--no-game-list", no_game_list,
                 "Leave the list of games out of the finished book, to make it smaller");
    command.text("--shard", "K/N", shard, "Do only part K of N of the next round of searches");
    command.input_files("--merge", "BOOK", merged,
                        "First take in this book, such as a shard's; repeat the option for each");
    input.declare(command);
    output.declare(command);
    command.exclude("--list", {"--move", "--check", "--grow"});
    command.exclude("--check", {"--move", "--grow"});
    command.exclude("--grow", {"--move", "--player", "--side"});
    command.exclude("--from-scratch", {"--book"});
    for (const char* option : {"--depth", "--min-games", "--main-games", "--from-scratch",
                               "--no-game-list", "--shard", "--merge"})
      command.require(option, "--grow");
    for (const char* option : {"--player", "--side", "--index"}) command.require(option, "--check");
    work.declare(command);
  }

  Exit run() {
    if (list && !input.arguments.empty())
      throw std::invalid_argument("--list takes no input; leave out either it or that");
    if (list && !Book::exists_for(input.rules.rules()))
      throw std::invalid_argument(say(render::no_book_for_rules));
    if (!checked.empty()) input.arguments.insert(input.arguments.begin(), checked);
    Console console(list ? nullptr : &input, output.choose(), {grown});
    if (list) {
      console.print(console.wants_json() ? render::opening_list_json(book.load())
                                         : render::opening_list_text(book.load(), console.style()));
    } else if (!checked.empty()) {
      check(console);
    } else if (!grown.empty()) {
      grow(console);
    } else {
      look_up(console);
    }
    return console.finish();
  }

  bool has_no_input() const {
    return input.arguments.empty() &&
           (is_terminal(StandardStream::input) || std::cin.peek() == EOF);
  }

  void look_up(Console& console) const {
    const Book used = book.load();
    bool has_told_of_rules = false;
    const auto show = [&](const Record& record) {
      Replay played = replay(record.game);
      if (!console.check(record, played, move)) return;
      if (move) played = played.up_to(*move);
      if (!console.wants_json() && !record.origin.file.empty())
        console.print(console.style()(render::Ink::strong,
                                      render::place_of(record.origin, record.game, say)) +
                      '\n');
      console.print(console.wants_json() ? render::book_json(record, played, used)
                                         : render::book_text(played, used, console.style()) + '\n');
      if (console.wants_json() && !Book::exists_for(played.end().rules()) &&
          !std::exchange(has_told_of_rules, true))
        console.remark(say(render::no_book_for_rules));
    };
    if (has_no_input()) return show({.game = {.start = Position(input.rules.rules())}});
    while (const std::optional<Record> record = console.games().next()) show(*record);
  }

  void check(Console& console) const {
    const Book used = book.load();
    const std::optional<Index> index = opponents.load_index();
    const Opposition opposition = opponents.opposition(index, used);
    const bool has_index = index.has_value();
    const Repertoire repertoire = read_repertoire(console, player.choice());
    work.with_solver([&](Solver& solver) {
      for (const Side side : repertoire.sides()) {
        const RepertoireCheck found = check_repertoire(repertoire, side, opposition, used, solver);
        console.print(console.wants_json()
                          ? render::repertoire_check_json(found, has_index)
                          : render::repertoire_check_text(found, has_index, console.style()));
      }
    });
  }

  void grow(Console& console) {
    choose_output(grown, "book");
    const FileLock lock(grown, FileLock::IfBusy::fail);
    AtomicFile{grown};  // NOLINT(*-unused-raii): better to fail now than at the first save.
    std::vector<Book> books = {std::filesystem::exists(grown) ? Book::load(grown)
                               : from_scratch                 ? Book()
                                                              : book.load()};
    for (const std::string& file : merged) books.push_back(Book::load(file));
    PlayedOpenings played;
    if (merged.empty() || !has_no_input())
      for_each_opening(console, [&](const Record& record) { played.add(record.game); });
    if (played.empty() && merged.empty())
      return console.remark("the input has no opening, so the book was not changed", Exit::failure);

    std::tie(growth.shard, growth.shard_count) = parse_shard(shard);
    growth.lists_games = !no_game_list;
    growth.threads = work.threads;
    growth.solver = work.solver();
    growth.solver.stop = &catch_termination();
    growth.on_progress = [&](const GrowthProgress& now) {
      console.progress().set_detail(fmt::format("round {}: {} of {}", now.round, grouped(now.done),
                                                counted(now.planned, "position")));
    };
    try {
      const GrowthProgress done = grow_book(grown, books, std::move(played), growth);
      console.print(console.wants_json()
                        ? render::growth_json(done)
                        : fmt::format("Searched {}. {} has {}{}.\n",
                                      counted(done.searched, "position"), render::printable(grown),
                                      counted(done.size, "position"),
                                      done.is_finished ? "" : ", and needs another round"));
    } catch (const Interrupted&) {
      console.remark(grown + " has what was found so far; the same command goes on from there",
                     Exit::interrupted);
    }
  }
};

}  // namespace

extern const Tool book_tool = {
    "book", "Look up openings, check a repertoire, or grow a book", action_of<UseBook>,
    "  outflank book Tiger\n"
    "  outflank book game.pgn --move 10\n"
    "  outflank book --check repertoire.pgn --side black\n"
    "  outflank book --check repertoire.pgn --index games.index --opponent Ann\n"
    "  outflank book --grow mine.book repertoire.pgn"};

}  // namespace outflank::cli
