#include <fmt/core.h>

#include <algorithm>
#include <deque>
#include <set>
#include <stdexcept>

#include "cli/console.hpp"
#include "cli/data_folder.hpp"
#include "cli/puzzle_choice.hpp"
#include "dialogue/exercise.hpp"
#include "outflank/render/json.hpp"
#include "outflank/render/puzzle_text.hpp"
#include "outflank/store/envelope.hpp"
#include "tools.hpp"

namespace outflank::cli {
namespace {

/// A missed puzzle comes back once in the same sitting, after this many others.
constexpr std::ptrdiff_t others_before_repeat = 3;

Moment this_moment() {
  return std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now());
}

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
    command.arguments("DECK", decks,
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
    Cards cards = load_cards(path);
    Console console(nullptr, output, with(decks, path.string()));
    console.progress().stop();
    if (!stats) {
      if (progress.empty()) std::filesystem::create_directories(path.parent_path());
      with_helpers(work, [&](Solver& solver) { practise(deck, path, cards, solver); });
    }
    const std::vector<ThemeProgress> rows = progress_by_theme(this_moment(), deck, cards);
    if (!output.json) console.print(render::progress_text(rows, console.style()));
    for (const ThemeProgress& row : rows)
      console.print(output.json ? render::progress_json(row) : "");
    return console.finish();
  }

  static std::vector<std::string> with(std::vector<std::string> files, std::string file) {
    files.push_back(std::move(file));
    return files;
  }

  Deck chosen_puzzles() const {
    Deck deck = decks.empty() ? starter_deck() : Deck();
    for (const std::string& file : decks)
      std::ranges::move(unpack_deck(read_whole_file(file), file), std::back_inserter(deck));
    std::set<std::string> ids;
    std::erase_if(deck, [&](const Puzzle& puzzle) {
      return !choice.accepts(puzzle) || !ids.insert(puzzle.id()).second;
    });
    if (deck.empty()) throw std::invalid_argument("the deck has no such puzzle");
    return deck;
  }

  void practise(const Deck& deck, const std::filesystem::path& path, Cards& cards,
                Solver& solver) const {
    std::vector<const Puzzle*> due = puzzles_for(this_moment(), deck, all ? Cards() : cards);
    due.resize(std::min<std::size_t>(due.size(), count.value_or(max_count)));
    Prompt prompt;
    prompt.tell(due.empty() ? "Nothing is due. Come back another day, or practise with --all."
                            : render::counted(due.size(), "puzzle") +
                                  " to do. Type a square to play it, or ? for help.");
    std::deque<const Puzzle*> queue(due.begin(), due.end());
    std::set<const Puzzle*> shown;
    int tried = 0;
    int solved = 0;
    for (bool goes_on = true; goes_on && !queue.empty(); queue.pop_front()) {
      const Puzzle& puzzle = *queue.front();
      const bool is_first = shown.insert(&puzzle).second;
      prompt.say('\n' + render::puzzle_heading(
                            puzzle, is_first ? fmt::format("Puzzle {}", shown.size()) : "Once more",
                            prompt.style()));
      goes_on =
          Exercise(puzzle, prompt, solver, [&](bool is_solved) {
            cards = record_answer(path, puzzle.id(), is_solved, this_moment());
            tried += is_first ? 1 : 0;
            solved += is_first && is_solved ? 1 : 0;
            // Straight after its answer, a repeat would prove nothing.
            if (is_first && !is_solved && queue.size() > 1)
              queue.insert(queue.begin() + std::min(std::ssize(queue), others_before_repeat + 1),
                           &puzzle);
          }).play();
    }
    prompt.say(tried > 0 ? fmt::format("\nYou solved {} of {} unaided.\n\n", solved, tried) : "\n");
  }
};

}  // namespace

Tool drill_tool() {
  return tool_of<Drill>();
}

}  // namespace outflank::cli
