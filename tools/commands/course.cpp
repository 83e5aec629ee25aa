#include "outflank/puzzles/course/course.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

#include "cli/console.hpp"
#include "outflank/records/obf.hpp"
#include "outflank/records/text/words.hpp"
#include "outflank/render/json.hpp"
#include "outflank/render/page.hpp"

namespace outflank::cli {
namespace {

constexpr std::string_view usual_course_title = phrase("A course in Reversi");

struct Course : CommonOptions {
  std::string folder;
  std::string title{usual_course_title};

  void declare(Command& command) {
    command.arguments("[INPUT...]", input.arguments,
                      "Files or folders of games to take puzzles from, or - for standard input. "
                      "The other puzzles are built in; another --seed searches for fresh ones.");
    command.text("--title", "TEXT", title, "The name of the course");
    input.declare(command, false);
    command.group(Command::output);
    command.text("-o,--output", "FOLDER", folder, "Write the course into FOLDER");
    work.declare(command);
  }

  Exit run() {
    if (title == usual_course_title) title = say(title);
    const std::filesystem::path place = folder;
    if (folder.empty() || folder == "-")
      throw std::invalid_argument("a course is a folder of files; name one with -o FOLDER");
    if (exists(place) && !is_directory(place))
      throw std::invalid_argument(folder + " is a file, and a course needs a folder");
    if (input.rules.rules() != Rules())
      throw std::invalid_argument("the lessons are only for the standard rules, on 8x8");
    Console console(input.if_named(), {});
    create_directories(place);
    AtomicFile& front = create_page(console, place / "index.html");

    std::vector<Lesson> lessons =
        make_course(input.arguments.empty() ? std::vector<Record>() : sample_games(console),
                    work.seed, console.batch(work));
    work.with_solver([&](Solver& solver) {
      for (Lesson& lesson : lessons) {
        const std::filesystem::path stem = place / lesson.name;
        render::PageWriter sheet(render::Page::worksheet,
                                 create_page(console, stem.string() + ".html"), say);
        const Lesson* next = &lesson == &lessons.back() ? nullptr : &lesson + 1;
        render::write_worksheet(sheet, render::sheet_json(say, title, &lesson, next),
                                lesson.puzzles, solver);
        create_deck(console, stem).write(pack_deck(lesson.puzzles));
      }
    });
    // By now the puzzles have their reasons, for the printed answers.
    render::PageWriter page(render::Page::course, front, say);
    page.add(render::course_json(say, title, lessons));
    page.finish();
    console.remark(say("{summary}; open {file} in a browser",
                       {{"summary", summary_of(lessons)}, {"file", front.path().string()}}));
    return console.finish();
  }

  /// The user has not named the file, so it may replace only a page of an earlier course.
  static AtomicFile& create_page(Console& console, const std::filesystem::path& file) {
    if (is_regular_file(file) && !render::is_course_page(read_file(file)))
      throw std::invalid_argument(
          file.string() + " is not part of a course, and would be replaced; name another folder");
    return console.create(file, "html");
  }

  /// Likewise, and a deck is of an earlier course only if its lesson's page has all its puzzles.
  static AtomicFile& create_deck(Console& console, const std::filesystem::path& stem) {
    const std::string file = stem.string() + ".deck";
    const std::string page = read_file(stem.string() + ".html");
    const auto is_on_page = [&](const Puzzle& puzzle) {
      return contains(page, to_obf(puzzle.position()));
    };
    if (std::filesystem::exists(file) &&
        (page.empty() || !std::ranges::all_of(load_deck(file), is_on_page)))
      throw std::invalid_argument(
          file + " is not part of a course, and would be replaced; name another folder");
    return console.create(file, "deck");
  }

  std::vector<Record> sample_games(Console& console) const {
    CourseGames games = sample_for_course(console.games(), work.seed, [&](const Record& record) {
      return console.check(record, replay(record.game));
    });
    if (games.under_other_rules > 0)
      console.remark(
          fmt::format("left out {} under other rules", counted(games.under_other_rules, "game")));
    return std::move(games.sample);
  }

  std::string summary_of(const std::vector<Lesson>& lessons) const {
    Deck all;
    for (const Lesson& lesson : lessons) {
      all.push_back(lesson.example);
      all.insert(all.end(), lesson.puzzles.begin(), lesson.puzzles.end());
    }
    const auto given = std::ranges::count_if(
        all, [](const Puzzle& each) { return each.source.origin.has_value(); });
    return say(input.arguments.empty()
                   ? phrase("{lessons} lessons with {n} puzzles")
                   : phrase("{lessons} lessons with {n} puzzles, {given} of them from your games"),
               {{"lessons", lessons.size()}, {"n", all.size()}, {"given", given}});
  }
};

}  // namespace

extern const Tool course_tool = {
    "course", "Write a course of ten lessons for beginners", action_of<Course>,
    "  outflank course -o course\n"
    "  outflank course club.pgn --title \"Tuesday juniors\" --seed 2 -o course"};

}  // namespace outflank::cli
