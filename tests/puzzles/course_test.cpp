#include "outflank/puzzles/course/course.hpp"

#include <array>
#include <regex>
#include <set>

#include "outflank/motifs/detect.hpp"
#include "outflank/puzzles/course/syllabus.hpp"
#include "outflank/puzzles/practice/response.hpp"
#include "outflank/puzzles/reasons.hpp"
#include "outflank/puzzles/themes.hpp"
#include "outflank/records/notation/notation.hpp"
#include "outflank/records/text/words.hpp"
#include "support/catch.hpp"
#include "support/shortcut_runs.hpp"

namespace outflank::test {
namespace {

SquareSet squares_named_in(const std::string& text) {
  static const std::regex square(R"(\b[a-h][1-8]\b)");
  SquareSet named;
  for (std::sregex_iterator each(text.begin(), text.end(), square), end; each != end; ++each)
    named |= {parse_line(each->str()).front().square()};
  return named;
}

bool risks_a_corner(const Puzzle& puzzle) {
  return motifs::first_of({Idea::x_square, Idea::c_square}, {puzzle.position(), puzzle.solution()})
      .has_value();
}

}  // namespace

TEST_CASE("Every lesson has a text with whole diagrams, and asks for themes that exist",
          "[puzzles]") {
  for (const LessonPlan& plan : syllabus()) {
    const LessonText text = lesson_text(plan.name);
    CHECK(text.paragraphs.size() >= 3);
    for (const auto& [words, diagram] : text.paragraphs)
      CHECK((diagram.empty() || diagram.size() == 64));
    for (const Exercise& exercise : plan.exercises)
      CHECK(!words::theme_hint(Language(), exercise.theme).empty());
  }
  for (const std::string& theme : theme_names())
    CHECK(!words::theme_hint(Language(), theme).empty());
}

TEST_CASE("A built-in lesson has twelve sound puzzles on its themes, alone and in the course",
          "[puzzles]") {
  constexpr int lesson_on_traps = 9;
  Solver solver;
  std::set<std::string> ids;
  for (const Lesson& lesson : make_course({}, built_in_course_seed)) {
    INFO(lesson.name);
    REQUIRE(lesson.puzzles.size() == 12);
    CHECK(pack_deck(make_lesson(lesson.number, built_in_course_seed).puzzles) ==
          pack_deck(lesson.puzzles));
    const bool has_been_warned = lesson.number < lesson_on_traps;
    CHECK_FALSE((has_been_warned && risks_a_corner(lesson.example)));
    ids.insert(lesson.example.id());
    for (std::size_t place = 0; const Puzzle& puzzle : lesson.puzzles) {
      ids.insert(puzzle.id());
      CHECK(puzzle.theme() == syllabus()[lesson.number - 1].exercises.at(place++ / 4).theme);
      CHECK(goal_moves(puzzle.task, solver) == SquareSet{puzzle.solution()});
      CHECK_FALSE((has_been_warned && risks_a_corner(puzzle)));
    }
  }
  CHECK(ids.size() == 130);
}

TEST_CASE("A worked example uses its lesson's word, and names only what its diagram shows",
          "[puzzles]") {
  constexpr std::array<std::string_view, lesson_count> ideas = {
      "corner", "X-square", "stable", "mobility", "quiet",
      "wedge",  "tempo",    "parity", "trap",     "Count"};
  for (const Lesson& lesson : make_course({}, built_in_course_seed)) {
    const Position& start = lesson.example.position();
    const auto caption = [&](const words::Illustration& shown, const std::string& pattern) {
      std::string text = words::caption_of(Language(), shown, start.side(), pattern);
      INFO(text);
      const Replay played = replay(start, shown.line);
      CHECK(!played.illegal);
      CHECK((shown.squares - played.end().empties()).empty());
      CHECK((shown.discs & played.end().empties()).empty());
      const SquareSet in_view =
          (start.empties() - played.end().empties()) | shown.squares | shown.discs;
      CHECK((squares_named_in(text) - in_view).empty());
      CHECK(squares_named_in(text).contains(played.moves.front()));
      return text;
    };
    const auto& [wrong, right] = lesson.demonstration;
    caption(wrong, lesson.text.wrong_caption);
    CHECK(contains(caption(right, lesson.text.right_caption), ideas.at(lesson.number - 1)));
    CHECK(right.line.front() == lesson.example.solution());
    CHECK((lesson.example.task.choices() - SquareSet{lesson.example.solution()})
              .contains(wrong.line.front().square()));
  }
}

TEST_CASE("A shortcut counts if it picks the answer and nothing else", "[puzzles]") {
  // Black's d2 and g2 flip one disc, a1 flips two, and h5 three.
  const Position position({{3, 3}, {4, 3}, {3, 4}},
                          {{1, 1}, {2, 2}, {3, 2}, {5, 2}, {4, 4}, {5, 4}, {6, 4}}, Side::black);
  const Square a1(0, 0);
  const Square d2(3, 1);
  const Square g2(6, 1);
  const Square h5(7, 4);
  using enum Shortcut;
  CHECK(shortcuts_to(position, {a1, d2, h5}, a1) == shortcuts({corner}));
  CHECK(shortcuts_to(position, {d2, g2}, d2) == shortcuts({no_x_square, no_x_or_c_square}));
  CHECK(shortcuts_to(position, {a1, g2, h5}, g2) == shortcuts({x_square, off_edge, fewest_flips}));
  CHECK(shortcuts_to(position, {d2, g2, h5}, h5) == shortcuts({on_edge, most_flips}));
  CHECK(shortcuts_to(position, {d2, g2, h5}, d2).none());
}

TEST_CASE("No shortcut solves more than three of ten puzzles in a row, outside its own lesson",
          "[puzzles]") {
  std::vector<Shortcuts> series;
  for (const Puzzle& puzzle : starter_deck()) series.push_back(shortcuts_to(puzzle));
  CHECK(most_solved_by_a_shortcut(series) <= 3);

  series.clear();
  for (const Lesson& lesson : make_course({}, built_in_course_seed)) {
    const Shortcuts own = lesson.number == 1 ? shortcuts({Shortcut::corner})
                          : lesson.number == 2
                              ? shortcuts({Shortcut::no_x_square, Shortcut::no_x_or_c_square})
                              : Shortcuts();
    for (const Puzzle& puzzle : lesson.puzzles) series.push_back(shortcuts_to(puzzle) & ~own);
  }
  CHECK(most_solved_by_a_shortcut(series) <= 3);
}

TEST_CASE("Every legal move gets an answer, with the play that its words speak of",
          "[puzzles][slow]") {
  Solver solver;
  std::map<Response::Kind, int> not_on_offer;
  int corners_lost = 0;
  for (const Puzzle& puzzle : make_lesson(2, built_in_course_seed).puzzles) {
    for (const Square move : puzzle.position().legal_moves() - SquareSet{puzzle.solution()}) {
      const Response response = respond(puzzle.task, move, solver);
      const std::string words =
          response.rebuttal ? words::objection(Language(), *response.rebuttal, voice_for(puzzle))
                            : "";
      INFO(words);
      REQUIRE(!words.empty());
      REQUIRE(!replay(puzzle.position(), response.line).illegal);
      CHECK(contains(words, "seems a fair move too") == (response.kind == Response::Kind::aside));
      if (puzzle.task.choices().contains(move)) {
        CHECK(response.kind == Response::Kind::wrong);
      } else {
        ++not_on_offer[response.kind];
      }
      if (std::smatch taken;
          std::regex_search(words, taken, std::regex("can take the corner (..) at once"))) {
        ++corners_lost;
        CHECK(response.line.at(1).name() == taken[1]);
      }
    }
  }
  CHECK(not_on_offer[Response::Kind::wrong] > 0);
  CHECK(not_on_offer[Response::Kind::aside] > 0);
  CHECK(corners_lost >= 4);
}

TEST_CASE("Another seed gives a lesson other puzzles, on any number of threads",
          "[puzzles][slow]") {
  const Deck fresh = make_lesson(1, 2, {.threads = 1}).puzzles;
  CHECK(pack_deck(fresh) == pack_deck(make_lesson(1, 2, {.threads = 2}).puzzles));
  for (const Puzzle& puzzle : make_lesson(1, built_in_course_seed).puzzles)
    CHECK(std::ranges::count(fresh, puzzle.id(), &Puzzle::id) == 0);
}

TEST_CASE("A course samples the standard games that are accepted", "[puzzles]") {
  GameReader games(
      Input::text("[Black \"Ann\"]\n\nf5 d6 *\n\n[Black \"Bo\"]\n\nf5 f6 *\n\n"
                  "[Black \"Cy\"]\n[Variant \"anti\"]\n\nf5 f4 *\n"));
  const CourseGames found =
      sample_for_course(games, 1, [](const Record& record) { return record.game.black != "Ann"; });
  REQUIRE(found.sample.size() == 1);
  CHECK(found.sample.front().game.black == "Bo");
  CHECK(found.under_other_rules == 1);
}

}  // namespace outflank::test
