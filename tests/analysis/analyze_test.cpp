#include "outflank/analysis/analyze.hpp"

#include <algorithm>

#include "outflank/analysis/concepts.hpp"
#include "outflank/analysis/grade.hpp"
#include "support/catch.hpp"
#include "support/naive_board.hpp"
#include "support/samples.hpp"

namespace outflank::test {
namespace {

GameReport report_on(const Line& moves, AnalysisOptions options) {
  Solver solver;
  return analyze(replay(Position(), moves), options, solver);
}

}  // namespace

TEST_CASE("X- and C-squares count only beside an empty corner", "[analysis]") {
  const Position open = from_rows("--OX-- --OX-- ------ ------ ------ ------");
  const Position taken = from_rows("O-OX-- --OX-- ------ ------ ------ ------");
  CHECK(concepts::x_square(open, square("b2")) == "X-square beside the empty corner a1");
  CHECK(concepts::c_square(open, square("b1")) == "C-square beside the empty corner a1");
  CHECK(!concepts::x_square(open, square("b1")));
  CHECK(!concepts::x_square(taken, square("b2")));
  CHECK(!concepts::c_square(taken, square("b1")));
}

TEST_CASE("Corners are taken, left and given", "[analysis]") {
  const Position position = from_rows("-OX--- ------ ------ ---O-- --XO-- ------");
  CHECK(concepts::takes_corner(position, square("a1")));
  CHECK(!concepts::leaves_corner(position, square("a1")));
  CHECK(concepts::leaves_corner(position, square("e5")) == "leaves the corner a1 untaken");
  CHECK(concepts::gives_corner(position, square("e5")) == "opens the corner f6 to White");
  CHECK(!concepts::gives_corner(position, square("e3")));
}

TEST_CASE("Grades go by the change of result first", "[analysis]") {
  const auto graded = [](Score value, Score best, bool exact) {
    return grade({value, Square(0, 0), best, exact});
  };
  CHECK(graded(4, 4, true) == Grade::best);
  CHECK(graded(-2, 2, true) == Grade::blunder);
  CHECK(graded(0, 2, true) == Grade::mistake);
  CHECK(graded(2, 4, true) == Grade::good);
  CHECK(graded(2, 12, true) == Grade::mistake);
  CHECK(graded(30, 40, true) == Grade::inaccuracy);
  CHECK(graded(-1, 2, false) == Grade::good);
  CHECK(graded(-6, 6, false) == Grade::blunder);
}

TEST_CASE("Exact losses agree with minimax, and a best move is never warned against",
          "[analysis]") {
  Random random(40);
  for (int game = 0; game < 25; ++game) {
    // Some games stop early, so that the last value needs a search of its own.
    for (const MoveReport& move : report_on(random_moves(random, game % 4), {6, 0}).moves) {
      REQUIRE(move.comparison.has_value() == (move.before.empty_count() <= 6));
      const bool is_warned = std::ranges::any_of(move.notes, &Note::warning);
      REQUIRE((!is_warned || move.comparison.value().loss() > 0));
      if (!move.comparison) continue;
      REQUIRE(move.comparison->exact);
      REQUIRE(move.comparison->best_value == NaiveBoard(move.before).score());
      REQUIRE(move.comparison->value == -NaiveBoard(move.before.after(move.move)).score());
      REQUIRE(move.comparison->best_value ==
              -NaiveBoard(move.before.after(move.comparison->best)).score());
    }
  }
}

TEST_CASE("A report has counts, estimates before the endgame, and warnings", "[analysis]") {
  const GameReport report = report_on(line_of(club_game), {10, 4});
  REQUIRE(report.moves.size() == 59);
  const MoveReport& first = report.moves.front();
  CHECK(std::tuple(first.flips(), first.mobility(), first.opponent_mobility()) ==
        std::tuple(1, 4, 3));
  for (const MoveReport& move : report.moves) {
    CHECK(move.comparison.value().loss() >= 0);
    CHECK(move.comparison->exact == (move.number > 50));
    CHECK(move.grade.has_value() == (move.mobility() > 1));
  }
  const MoveReport& g8 = report.moves[56];
  CHECK(g8.comparison->loss() == 22);
  CHECK(g8.notes.at(0).kind == Concept::c_square);
  CHECK(g8.notes.at(0).warning);
  CHECK(report.losses(Side::white).exact == 22);
}

}  // namespace outflank::test
