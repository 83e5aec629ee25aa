#include "cli/inputs/collection_options.hpp"
#include "cli/inputs/opponent_options.hpp"
#include "outflank/puzzles/practice/drill_files.hpp"
#include "outflank/render/page.hpp"
#include "outflank/system/browser.hpp"
#include "server/http.hpp"

namespace outflank::cli {
namespace {

struct Serve : CommonOptions {
  int port = 8064;
  bool no_open = false;
  CollectionOptions collection;
  OpponentOptions opponents;
  std::vector<std::string> decks;
  ProgressOptions progress;
  BookOptions book;

  void declare(Command& command) {
    command.arguments(
        "[INPUT...]", input.arguments,
        "Games to open: files or folders, moves typed in place, or - for standard input.");
    command.number("--port", port, {0, 65535}, "The port to listen on; 0 picks a free one");
    command.flag("--no-open", no_open, "Only print the address, and open no browser");
    collection.declare(command);
    opponents.declare(command,
                      "Show what the games of this index played, and answer as they do in a drill",
                      "In a repertoire's lines, answer as this player of the index does");
    command.input_files("--deck", "FILE", decks,
                        "A deck to drill, or a folder of them; the option may be repeated");
    progress.declare(command);
    book.declare(command, true);
    input.declare(command, false);
    work.declare(command);
  }

  [[noreturn]] Exit run() const {
    Console console(input.if_named(), {}, {collection.path().string()});
    const std::optional<Index> index = opponents.load_index();
    live::LiveBoard board(setup(index));
    HttpServer server(port, render::live_page(say), board);
    int taken_in = 0;
    collection.open(console, taken_in);
    if (!input.arguments.empty()) {
      for (const std::string& message : board.open(console.games(), say)) console.remark(message);
      if (console.finish() >= Exit::failure) throw std::runtime_error("the server was not started");
    }
    console.progress().stop();
    write_output(server.address() + '\n', true);
    console.remark(say("the board is at that address; press Ctrl-C to stop"));
    if (!no_open && !open_in_browser(server.single_use_address()))
      console.remark(say("no browser could be started; open the address yourself"));
    for (;;) pause();
  }

  live::Setup setup(const std::optional<Index>& index) const {
    DrillFiles files;
    for (const std::string& name : decks) files.add(name);
    const Book used = book.load();
    return {.collection = collection.path(),
            .progress = progress.path(),
            .decks = files.decks,
            .book = used,
            .index = index ? &*index : nullptr,
            .opposition = opponents.opposition(index, used),
            .seed = work.seed,
            .threads = work.threads,
            .solver = work.solver()};
  }
};

}  // namespace

extern const Tool serve_tool = {"serve", "Study, play and drill on a board in the browser",
                                action_of<Serve>,
                                "  outflank serve\n"
                                "  outflank serve club.pgn --index games.index --deck wedges.deck"};

}  // namespace outflank::cli
