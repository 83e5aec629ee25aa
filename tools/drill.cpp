
#include <algorithm>
#include <set>
#include <stdexcept>

#include "cli/console.hpp"
#include "cli/data_folder.hpp"
#include "cli/puzzle_choice.hpp"
#include "dialogue/sitting.hpp"
#include "outflank/render/json.hpp"
#include "outflank/render/puzzle_text.hpp"
#include "tools.hpp"

namespace outflank::cli {
namespace {

struct Drill {
  static constexpr std::string_view name = "drill";
  static constexpr std::string_view summary = "Practise a deck of puzzles, with spaced repetition";
  static constexpr std::string_view examples =
      "  outflank drill\n"
      "  outflank drill wedges.deck --count 10\n"
      "  outflank drill --theme parity --difficulty easy,medium\n"
      "  outflank drill --stats";

  std::vector<std::string> decks;
  std::optional<int> count;
  bool all = false;
  bool stats = false;
  std::string progress;
  PuzzleChoice choice;
  OutputOptions output;
  WorkOptions work;

  void declare(Command& command) {
    command.arguments("[DECK...]", decks,
                      "Decks from \"outflank puzzles -o\"; none for the starter deck");
    command.number("--count", count, 1, max_count, "Stop after N different puzzles");
    command.flag("--all", all, "Every puzzle in the deck's order, due or not");
    choice.declare(command);
    command.text("--progress", "FILE", progress, "Keep progress here, not in the data folder");
    command.flag("--stats", stats, "Only show the progress by theme");
    output.declare(command);
    work.declare(command);
  }

  Exit run() {
    choice.check();
    if (!stats && (output.json || !output.file.empty()))
      throw std::invalid_argument("--json and -o need --stats");
    const Deck deck = chosen_puzzles();
    const std::filesystem::path path =
        progress.empty() ? data_folder() / "progress" : std::filesystem::path(progress);
    std::vector<std::string> inputs = decks;
    inputs.push_back(path.string());
    Console console(nullptr, output, inputs);
    console.progress().stop();
    if (!stats) {
      const Cards cards = load_cards(path);
      std::vector<const Puzzle*> due = puzzles_for(this_moment(), deck, all ? Cards() : cards);
      due.resize(std::min<std::size_t>(due.size(), count.value_or(max_count)));
      if (progress.empty()) std::filesystem::create_directories(path.parent_path());
      with_helpers(work, [&](Solver& solver) { practise(due, path, solver); });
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

  Deck chosen_puzzles() const {
    Deck deck = decks.empty() ? starter_deck() : Deck();
    for (const std::string& file : decks)
      std::ranges::move(load_deck(file), std::back_inserter(deck));
    std::set<std::string> ids;
    std::erase_if(deck, [&](const Puzzle& puzzle) {
      return !choice.accepts(puzzle) || !ids.insert(puzzle.id()).second;
    });
    if (deck.empty()) throw std::invalid_argument("the deck has no such puzzle");
    return deck;
  }
};

}  // namespace

Tool drill_tool() {
  return tool_of<Drill>();
}

}  // namespace outflank::cli
