#include <algorithm>
#include <stdexcept>

#include "cli/console.hpp"
#include "cli/inputs/opponent_options.hpp"
#include "cli/inputs/puzzle_options.hpp"
#include "dialogue/dialogues.hpp"
#include "outflank/puzzles/practice/drill_files.hpp"
#include "outflank/render/json.hpp"
#include "outflank/render/views.hpp"

namespace outflank::cli {
namespace {

struct Drill : CommonOptions {
  std::vector<std::string> decks;
  std::optional<int> count;
  std::optional<int> lesson;
  bool all = false;
  bool adapt = false;
  bool stats = false;
  bool csv = false;
  ProgressOptions progress;
  PuzzleOptions wanted;
  OpponentOptions opponents;

  void declare(Command& command) {
    command.arguments(
        "[DECK...]", decks,
        "Decks that \"outflank puzzles -o\" made, or folders of them. With none, the starter deck "
        "is used. For --stats, also a folder of pupils' progress files.");
    command.number("--lesson", lesson, {1, lesson_count},
                   "Practise the puzzles of this lesson of the course, in place of a deck");
    command.number("--count", count, {1, max_count},
                   "Stop after N different puzzles, or lines of a repertoire");
    command.flag("--all", all, "Practise every puzzle, even those that are not due yet");
    command.flag(
        "--adapt", adapt,
        "Take new puzzles by how well you do, as the starter deck does, not in the deck's order");
    opponents.declare(command, "In a repertoire's lines, answer as the games of this index do",
                      "Answer as this player of the index does");
    wanted.declare(command);
    progress.declare(command);
    command.flag("--stats", stats, "Only show the progress by theme, yours or that of a class");
    output.declare(command);
    command.flag("--csv", csv, "Print the progress for a spreadsheet");
    command.exclude("--csv", {"--json"});
    work.declare(command);
  }

  Exit run() const {
    DrillFiles files;
    for (const std::string& name : decks) files.add(name);
    const bool has_class_folder = std::filesystem::is_directory(progress.file);
    if (has_class_folder) files.add(progress.file);
    if (lesson && !files.decks.empty())
      throw std::invalid_argument("--lesson takes no decks; leave out either it or them");
    if (!stats && (output.json || !output.file.empty() || csv))
      throw std::invalid_argument(
          "--json, --csv and -o are for the table of progress, so they need --stats");
    if (!stats && has_class_folder)
      throw std::invalid_argument(progress.file +
                                  " is a folder; name a pupil's file in it, or add --stats");
    if (stats && (has_class_folder || (progress.file.empty() && !files.pupils.empty())))
      return show_class(files);
    if (files.decks.empty() && !decks.empty())
      throw std::invalid_argument("there is no deck or progress file in " + decks.front());
    return drill_one(files);
  }

  Output results() const { return output.choose("text json csv", csv ? "csv" : ""); }

  /// Without decks, the table of progress covers the lessons too, wherever they were practised.
  Deck puzzles_in(const DrillFiles& files) const {
    if (lesson)
      return make_lesson(*lesson, work.seed, {.threads = work.threads, .solver = work.solver()})
          .puzzles;
    return stats && files.decks.empty() ? built_in_puzzles() : merge_decks(files.decks);
  }

  Exit show_class(const DrillFiles& files) const {
    if (files.pupils.empty())
      throw std::invalid_argument("there is no progress file in " + progress.file);
    Console console(nullptr, results(), files.names());
    Deck known = puzzles_in(files);
    std::ranges::move(built_in_puzzles(), back_inserter(known));
    const auto on_fault = [&](const std::string& fault) {
      console.remark(fault, Exit::faulty_record);
    };
    const ClassProgress table = class_progress(known, files.load_pupils(on_fault), wanted.filter());
    console.print(results().is("csv")    ? render::class_csv(table)
                  : console.wants_json() ? render::class_json(table)
                                         : render::class_text(table, console.style()));
    if (std::ranges::count(table.themes, ClassProgress::unknown) != 0)
      console.remark(
          "some puzzles are in none of these decks; name their decks to see their themes");
    return console.finish();
  }

  Exit drill_one(const DrillFiles& files) const {
    const Deck whole = puzzles_in(files);
    const Deck deck = select_puzzles(whole, wanted.filter());
    if (deck.empty()) {
      const std::string advice = no_puzzle_text(wanted.filter().furthest(whole), {});
      throw std::invalid_argument(advice.empty() ? "the deck has no puzzles" : advice);
    }
    const std::filesystem::path path = progress.path();
    if (stats && !progress.file.empty() && !exists(path))
      throw std::invalid_argument("there is no progress file called " + progress.file +
                                  "; check the name");
    std::vector<std::string> inputs = files.names();
    inputs.push_back(path.string());
    Console console(nullptr, results(), inputs);
    console.progress().stop();
    if (!stats) {
      create_directories(absolute(path).parent_path());
      const std::optional<Index> index = opponents.load_index();
      const SittingOptions settings = {CardStore::in_file(path),
                                       count,
                                       all,
                                       adapt || (decks.empty() && !lesson),
                                       work.seed,
                                       opponents.opposition(index, Book())};
      work.with_solver([&](Solver& solver) { practise(deck, settings, solver); });
    }
    const Cards cards = load_cards(path);
    std::vector<ThemeProgress> rows = progress_by_theme(this_moment(), deck, cards);
    if (!stats)
      std::erase_if(rows,
                    [](const ThemeProgress& row) { return row.seen == 0 && row.theme != "all"; });
    const std::int64_t elsewhere =
        stats ? std::ssize(cards) - progress_by_theme({}, whole, cards).back().seen : 0;
    if (elsewhere > 0)
      console.remark(fmt::format("the file also has {} of other decks; name those to see them",
                                 counted(elsewhere, "puzzle")));
    console.print(results().is("csv")    ? render::progress_rows(rows, render::RowForm::csv)
                  : console.wants_json() ? render::progress_rows(rows, render::RowForm::json)
                                         : render::progress_text(rows, console.style()));
    return console.finish();
  }
};

}  // namespace

extern const Tool drill_tool = {
    "drill", "Practise puzzles, and get the missed ones again later", action_of<Drill>,
    "  outflank drill\n"
    "  outflank drill wedges.deck --count 10\n"
    "  outflank drill --lesson 2\n"
    "  outflank drill openings.deck --index games.index --opponent Ann\n"
    "  outflank drill --theme parity --difficulty easy,medium\n"
    "  outflank drill --level beginner --progress class/ann\n"
    "  outflank drill --stats class --csv"};

}  // namespace outflank::cli
