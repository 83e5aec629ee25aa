#include "outflank/archive/index.hpp"

#include <fmt/format.h>

#include <stdexcept>

#include "cli/console.hpp"
#include "outflank/render/json.hpp"
#include "outflank/validate/select.hpp"

namespace outflank::cli {
namespace {

struct MakeIndex : CommonOptions {
  SelectionOptions selection;

  void declare(Command& command) {
    command.flag("--unique", selection.unique, "Index only the first of each set of duplicates");
    input.declare(command);
    output.declare(command, "The index to write (required)");
    work.declare(command);
  }

  Exit run() const {
    if (!output.has_file())
      throw std::invalid_argument("say where to save the index, as in -o games.index");
    Console console(&input, {output.json ? "json" : "text"});
    AtomicFile& file = console.create(output.file, "index");
    IndexBuilder builder;
    int annotated = 0;
    const auto receive = [&](SelectedGame&& game) {
      if (!console.check(game.record, game.played)) return;
      console.tell_of_other_winner(game.record, game.played.end());
      builder.add(game.record, game.played);
      annotated += game.record.game.has_notes_on_moves() ? 1 : 0;
    };
    select_games(console.games(), selection, receive, console.batch(work));
    if (annotated > 0)
      console.remark(
          "an index has no place for notes on moves and variations, so keep the files of the " +
          counted(annotated, "game") + " with such notes");

    const std::uint64_t games = builder.size();
    const std::string bytes = std::move(builder).finish();
    file.write(bytes);
    if (games == 0) console.abandon_files();
    if (output.json) console.print(render::index_json(games, bytes.size()));
    console.summarise(
        games == 0 ? "there is no game to index, so no file was written"
                   : fmt::format("Indexed {} of {} in {}", grouped(games),
                                 counted(input.game ? 1 : console.games().records_read(), "game"),
                                 counted(bytes.size(), "byte")));
    return console.finish();
  }
};

}  // namespace

extern const Tool index_tool = {"index", "Make an index of games, for explore to search",
                                action_of<MakeIndex>,
                                "  outflank index archive/ -o games.index\n"
                                "  outflank index club.pgn archive.wtb --unique -o all.index"};

}  // namespace outflank::cli
