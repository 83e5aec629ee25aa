#include "outflank/records/move_tree.hpp"

#include "outflank/records/fields/dates.hpp"
#include "outflank/records/replay.hpp"
#include "support/catch.hpp"
#include "support/samples.hpp"

namespace outflank::test {
namespace {

Game annotated_game(const std::string& movetext) {
  return read_one("[Event \"?\"]\n\n" + movetext).game;
}

TEST_CASE("a tree of moves gives back the game that it was made from", "[records]") {
  const Game game = annotated_game(
      "{All} 1. f5 d6?! {One} (1... f4 2. e3 (2. d3 $14 {Two}) f6) (1... f6) 2. c3 *");
  Game written = {game.start};
  MoveTree(game).write_to(written, max_squares);
  CHECK(written.comment == "All");
  CHECK(written.moves == game.moves);
  CHECK(
      written.annotations.at(1).variations.at(0).annotations.at(1).variations.at(0).annotations.at(
          0) == Annotation{.glyphs = {14}, .comment = "Two"});
  CHECK(written.annotations.at(1).variations.at(1).moves == line_of("f6"));
}

TEST_CASE("a variation that repeats the game's move does not take over the main line",
          "[records]") {
  const MoveTree tree(annotated_game("1. f5 d6 (1... d6 2. c5) 2. c3 *"));
  CHECK(tree.main_line() == replay(Position(), line_of("f5d6c3")).moves);
  CHECK(tree.find(replay(Position(), line_of("f5d6c5")).moves) != nullptr);
}

TEST_CASE("a tree keeps the illegal end of a line as a comment", "[records]") {
  const MoveTree tree(annotated_game("1. f5 d6 (1... f4 2. a1 {Typo} b2) *"));
  CHECK(tree.find(replay(Position(), line_of("f5f4")).moves)->note.comment ==
        "The record goes on with an illegal move: a1 \"Typo\" b2");
}

TEST_CASE("a date gives only what is certain of it", "[records]") {
  for (const auto& [written, iso] : std::vector<std::pair<std::string, std::string>>{
           {"2025.03.14", "2025-03-14"},
           {"2025-3-4_23:10:00.MST", "2025-03-04"},
           {"2025年3月14日", "2025-03-14"},
           {"20250314", "2025-03-14"},
           {"14 March 2025", "2025-03-14"},
           {"Mar 4, 2025", "2025-03-04"},
           {"14/03/2025", "2025-03-14"},
           {"3/14/2025", "2025-03-14"},
           {"03/04/2025", "2025"},
           {"3/2025", "2025-03"},
           {"2025.03.??", "2025-03"},
           {"2025.02.30", "2025-02"},
           {"2025.??.??", "2025"},
           {"14.3.25", ""},
           {"14.3.98", "1998-03-14"},
           {"5/3/24", "2024"},
           {"14-Mar-25", "2025-03-14"},
           {"Fri Mar 14 10:30:00 2025", "2025-03-14"},
           {"Fri, 14 Mar 2025 10:30:00 +0100", "2025-03-14"},
           {"2025-03-14T09:05:48-05:00", "2025-03-14"},
           {"Augsburg, 12.10.2024", "2024"},
           {"Denmark 2024", "2024"},
           {"12-13/03/2024", "2024"},
           {"2024-03-12/13", "2024-03"},
           {"14-20 March 2025", "2025-03"},
           {"30 March - 2 April 2025", "2025"},
           {"Round 2, 14 March 2025", "2025-03-14"},
           {"Round 3, March 2025", "2025-03"},
           {"2025 round 3", "2025"},
           {"05.??.2025", "2025"},
           {"2011/12", "2011"},
           {"2025-W11-5", "2025"},
           {"14-15 March", ""},
           {"March 14-15", ""},
           {"12 March, 19.30", ""},
           {"12 March 7pm", ""},
           {"令和7年3月14日", ""},
           {"R7.3.14", ""},
           {"3月14日 10時", ""},
           {"5 janvier 2025", "2025"},
           {"3 mai 2025", "2025"},
           {"mar. 4 juin 2025", "2025"},
           {"14.03.2025, 19.30", "2025-03-14"},
           {"14 March 2025, 7pm", "2025-03-14"},
           {"Friday, March 14th, 2025", "2025-03-14"},
           {"2025:03:14 10:00:00", "2025-03-14"},
           {"14/Mar/2025:10:00:00 +0000", "2025-03-14"},
           {"2025-03-14 - 2025-03-16", "2025-03"},
           {"2025-03-14 1930", "2025-03-14"},
           {"20250314193000", "2025-03-14"},
           {"2025-03-14T10:00:00.001999Z", "2025-03-14"},
           {"Fri Mar 14 10:30:00 EST 2025", "2025-03-14"},
           {"", ""}}) {
    CAPTURE(written);
    CHECK(iso_date(written) == iso);
  }
  CHECK_FALSE(is_certain_date("5/3/24"));
  CHECK(may_be_same_date("March - June 2025", "2025.04.20"));
  CHECK(may_be_same_date("2025-03-01 - 2025-06-30", "2025.05.10"));
  CHECK_FALSE(may_be_same_date("3 mars 2025", "10 novembre 2025"));
  for (const char* line :
       {"14-15 March 2025", "30 March - 2 April", "12 March, 19.45", "14/03/2025", "2025年3月14日"})
    CHECK(is_only_a_date(line));
  for (const char* line :
       {"Jan - May 30-34", "May 24-40 Jan", "Jan 31 - May 33", "Ann;Bo;2025-03-14", "March 2025"})
    CHECK_FALSE(is_only_a_date(line));
}

}  // namespace
}  // namespace outflank::test
