// Each concept, on both sides of its definition. Black is to move on every board.

#include "outflank/analysis/concepts/corners.hpp"
#include "outflank/analysis/concepts/mobility.hpp"
#include "outflank/analysis/facts.hpp"
#include "support/catch.hpp"
#include "support/samples.hpp"

namespace outflank::test {
namespace {

/// Rows that are left out are empty.
Position six_by_six(std::string rows) {
  while (rows.size() < 6 * 7 - 1) rows += " ------";
  return from_rows(rows);
}

ExpectedLine on(std::string rows, std::string_view moves) {
  ExpectedLine line(six_by_six(std::move(rows)), line_of(moves));
  REQUIRE(line.length() == std::ssize(line_of(moves)));
  return line;
}

}  // namespace

TEST_CASE("X- and C-squares count only beside an empty corner", "[analysis]") {
  CHECK(facts::x_square(on("--OX-- --OX--", "b2")) == "X-square beside the empty corner a1");
  CHECK(facts::c_square(on("--OX-- --OX--", "b1")) == "C-square beside the empty corner a1");
  CHECK(!facts::x_square(on("--OX-- --OX--", "b1")));
  CHECK(!facts::x_square(on("O-OX-- --OX--", "b2")));
  CHECK(!facts::c_square(on("O-OX-- --OX--", "b1")));
}

TEST_CASE("Corners are taken, left and given", "[analysis]") {
  const std::string rows = "-OX--- ------ ------ ---O-- --XO--";
  CHECK(facts::takes_corner(on(rows, "a1")));
  CHECK(!facts::takes_corner(on(rows, "e5")));
  CHECK(!facts::leaves_corner(on(rows, "a1")));
  CHECK(facts::leaves_corner(on(rows, "e5")) == "leaves the corner a1 untaken");
  CHECK(facts::gives_corner(on(rows, "e5")) == "opens the corner f6 to White");
  CHECK(!facts::gives_corner(on(rows, "e3")));
  CHECK(facts::gives_corner(on("-X---- -O---- --O---", "b3")) ==
        "opens the corner a1 to White by flipping the X-square b2");
  CHECK(!facts::gives_corner(on("-X---- -O---- ---O--", "b3")));
}

TEST_CASE("A safe move is no X-square and gives no corner", "[analysis]") {
  CHECK(concepts::safe_moves(six_by_six("-X---- -O---- --O---")).empty());
  CHECK(concepts::safe_moves(six_by_six("------ --OX-- ---O--")) == squares("d4"));
  CHECK(concepts::safe_moves(six_by_six("O----- --OX-- ---O--")) == squares("b2 d4"));
}

TEST_CASE("A diagonal is held while no opposing disc is on it", "[analysis]") {
  CHECK(concepts::holds_diagonal(six_by_six("------ -X---- --X--- --OX--"), Side::black,
                                 square("a1")));
  CHECK(!concepts::holds_diagonal(six_by_six("------ -X---- --X--- ---O--"), Side::black,
                                  square("f6")));
}

TEST_CASE("Mobility is squeezed and thrown away", "[analysis]") {
  CHECK(facts::squeezes(on("------ ------ XO---- -O----", "c3")) == "leaves White only b2 and d2");
  CHECK(!facts::squeezes({Position(), line_of("f5")}));
  const Position position = six_by_six("------ XOOOO- -OOO-- ------ ------ ----OX");
  CHECK(facts::frees_opponent({position, line_of("f2")}));
  CHECK(!facts::frees_opponent({position, line_of("d6")}));
}

TEST_CASE("A quiet move flips only inner discs, and a wall takes greed", "[analysis]") {
  CHECK(facts::is_quiet(on("------ -OOO-- -XO--- -OOO--", "d3")));
  CHECK(!facts::is_quiet(on("------ -OOO-- -XO--- -OO---", "d3")));
  CHECK(facts::builds_wall(on("------ ------ XOOO-- --O---", "e3")) ==
        "flips 3 discs and builds a wall (b3 c3 d3 e3)");
  CHECK(!facts::builds_wall(on("------ ------ -XOO-- --O---", "e3")));
  CHECK(!facts::builds_wall(on("XOOO-- --O---", "e1")));
}

TEST_CASE("An edge is unbalanced with one end open by two", "[analysis]") {
  CHECK(facts::makes_five(on("-XO--- ---O--", "d1")) == "leaves the top edge unbalanced");
  CHECK(!facts::makes_five(on("-XOO-- ---O--", "e1")));
  CHECK(facts::attacks_five(on("-OOO-- --XO--", "e2")) == "attacks White's unbalanced top edge");
  CHECK(!facts::attacks_five(on("-OOO-- --OX--", "b2")));
  CHECK(!facts::attacks_five(on("-OOOO- --XO--", "e2")));
}

TEST_CASE("An odd gap invites a wedge", "[analysis]") {
  CHECK(facts::leaves_gap(on("-X---- ---O-- ---X--", "d1")) ==
        "leaves an odd gap (c1) between two Black discs");
  CHECK(!facts::leaves_gap(on("-X---- ----O- ----X-", "e1")));
  CHECK(!facts::leaves_gap(on("-O---- ---O-- ---X--", "d1")));
  CHECK(facts::wedges(on("-O-O-- --O--- --X---", "c1")) ==
        "wedges between White's discs on the top edge");
  CHECK(!facts::wedges(on("-O-OX- --O--- --X---", "c1")));
  CHECK(!facts::wedges(on("-O---- --O--- --X---", "c1")));
}

TEST_CASE("Regions have parity late in the game, if they are apart", "[analysis]") {
  const std::string rows = "--OXXX OOOXXX XXXXXX XXXXOO XXXXO- XXXO--";
  CHECK(facts::enters_odd_region(on(rows, "e6")) == "plays into an odd region of 3 squares");
  CHECK(!facts::enters_odd_region(on(rows, "b1")));
  CHECK(facts::opens_even_region(on(rows, "b1")));
  CHECK(!facts::opens_even_region(on(rows, "e6")));
  CHECK(!facts::enters_odd_region(on("--OXXX OO-OXX XXXXXX XXXXXX XXXXXX XXXXXX", "c2")));
}

TEST_CASE("A swindle denies the second square of a pair", "[analysis]") {
  const ExpectedLine denied = on("--OXXX OXXXXX XXXXXX XXXXXX XXXXXX XXXXXX", "b1a1");
  CHECK(facts::swindles(denied) ==
        "a swindle: White cannot answer at a1, so Black gets both squares");
  CHECK(facts::forces_pass(denied) == "White has to pass");
  const ExpectedLine answered = on("--OXXO OXXXXX XXXXXX XXXXXX XXXXXX XXXXXX", "b1a1");
  CHECK(!facts::swindles(answered));
  CHECK(!facts::forces_pass(answered));
}

}  // namespace outflank::test
