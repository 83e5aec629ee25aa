#include <algorithm>
#include <stdexcept>

#include "cli/console.hpp"
#include "dialogue/dialogues.hpp"
#include "outflank/render/json.hpp"
#include "outflank/render/views.hpp"

namespace outflank::cli {
namespace {

struct Drill : CommonOptions {
  std::vector<std::string> decks;
  std::optional<int> count;
  bool all = false;
  bool stats = false;
  std::string progress;
  PuzzleOptions wanted;

  void declare(Command& command) {
    command.arguments(
        "[DECK...]", decks,
        "Decks that \"outflank puzzles -o\" made. With none, the starter deck is used.");
    command.number("--count", count, {1, max_count}, "Stop after N different puzzles");
    command.flag("--all", all, "Practise every puzzle, even those that are not due yet");
    wanted.declare(command);
    command.text("--progress", "FILE", progress,
                 "Keep your progress in this file, not in the usual place");
    command.flag("--stats", stats, "Only show your progress by theme");
    output.declare(command);
    work.declare(command);
  }

  Exit run() const {
    if (!stats && (output.json || !output.file.empty()))
      throw std::invalid_argument(
          "--json and -o are for the table of progress, so they need --stats");
    const Deck deck = merge_decks({decks.begin(), decks.end()}, wanted.filter());
    if (deck.empty())
      throw std::invalid_argument(
          "the deck has no puzzle of that theme and difficulty; --stats lists its themes");
    const std::filesystem::path path =
        progress.empty() ? data_folder() / "progress" : std::filesystem::path(progress);
    if (stats && !progress.empty() && !exists(path))
      throw std::invalid_argument("there is no progress file called " + progress +
                                  "; check the name");
    std::vector<std::string> inputs = decks;
    inputs.push_back(path.string());
    Console console(nullptr, output, inputs);
    console.progress().stop();
    if (!stats) {
      const Cards cards = load_cards(path);
      std::vector<const Puzzle*> due = puzzles_for(this_moment(), deck, all ? Cards() : cards);
      due.resize(std::min<std::size_t>(due.size(), count.value_or(max_count)));
      if (progress.empty()) create_directories(path.parent_path());
      work.with_solver([&](Solver& solver) { practise(due, path, work.seed, solver); });
    }
    const std::vector<ThemeProgress> rows =
        progress_by_theme(this_moment(), deck, load_cards(path));
    if (console.wants_json()) {
      for (const ThemeProgress& row : rows) console.print(render::progress_json(row));
    } else {
      console.print(render::progress_text(rows, console.style()));
    }
    return console.finish();
  }
};

}  // namespace

extern const Tool drill_tool = {"drill", "Practise puzzles, and get the missed ones again later",
                                action_of<Drill>,
                                "  outflank drill\n"
                                "  outflank drill wedges.deck --count 10\n"
                                "  outflank drill --theme parity --difficulty easy,medium\n"
                                "  outflank drill --stats"};

}  // namespace outflank::cli
