#include "outflank/play/clock.hpp"

#include "outflank/openings/xot.hpp"
#include "outflank/play/match.hpp"
#include "support/catch.hpp"
#include "support/samples.hpp"

namespace outflank::test {

TEST_CASE("An increment is not spent before it is earned", "[play]") {
  Query query;
  Clock{.seconds_allowed = 100, .increment = 1000}.limit(query, Position());
  CHECK(query.budget.limits.deadline < Limits::in(100));
}

TEST_CASE("The last moves are solved even with no time left", "[play]") {
  Solver solver;
  Random random(82);
  for (int i = 0; i < 20; ++i) {
    const Position position = random_position(random, 7);
    Query query = {.budget = Budget::quick({}), .is_repeatable = false};
    Clock{0}.limit(query, position);
    CHECK(solver.search(position, query).value.is_exact());
  }
}

TEST_CASE("A move never gets more than half of the clock", "[play]") {
  Random random(75);
  for (const int empties : {59, 30, 21, 4, 1}) {
    Query query;
    const Position position = random_position(random, empties);
    Clock{1000}.limit(query, position);
    CHECK(query.budget.limits.deadline <= Limits::in(500));
    CHECK((query.budget.limits.deadline > Limits::in(20)) == (position.legal_moves().size() > 1));
  }
}

TEST_CASE("Overtime can be used for the move at hand, and cannot be saved up", "[play]") {
  Clock clock = {.seconds_allowed = 0, .overtime = 100};
  for (int move = 0; move < 3; ++move) clock.charge_move(1);
  Query query;
  clock.limit(query, Position());
  CHECK(query.budget.limits.deadline > Limits::in(50));
  CHECK(query.budget.limits.deadline < Limits::in(100));
  CHECK(clock.seconds_left() == 0);
}

TEST_CASE("The clocks of a game in GGF are charged with its moves", "[play]") {
  const BySide<Clock> clocks =
      clocks_in_ggf("(;GM[Othello]TI[1:00/0:05]TW[2:00]B[F5//12]W[D6/1.5/30];)");
  CHECK(clocks.black.seconds_left() == 60 - 12 + 5);
  CHECK(clocks.white.seconds_left() == 120 - 30);
}

TEST_CASE("A match keeps its clocks in its record, and is lost when one runs out", "[play]") {
  Match match = Match::resumed({});
  match.set_time_limit(60);
  match.charge(45);
  match = Match::resumed(match.record());
  CHECK(match.clocks.black.seconds_left() == 15);
  match.charge(16);
  CHECK(match.game.result == Result{.outcome = Outcome::loss, .ending = Ending::time});
}

TEST_CASE("A new time limit counts from when it is set, and the same one runs on", "[play]") {
  Match match = Match::resumed({});
  match.charge(400);
  match.apply({.minutes = 5});
  match.charge(10);
  match.apply({.minutes = 5});
  CHECK(match.clocks.black.seconds_left() == 290);
}

TEST_CASE("Moves that the person did not choose count as assigned", "[play]") {
  Match match = Match::resumed({.moves = line_of("f5d6c3d3")});
  CHECK(assigned_moves(match.record(), false) == 4);
  REQUIRE(match.undo());
  CHECK(assigned_moves(match.record(), false) == 2);
  match.game.moves = line_of("f5d6c5f4e3");
  match = Match::resumed(match.record());
  match.apply({.is_computer = BySide<bool>{false, true}});
  CHECK(assigned_moves(match.record(), false) == 2);
  match.apply({.is_computer = BySide<bool>{true, false}});
  CHECK(assigned_moves(match.record(), false) == 5);
}

TEST_CASE("The options of a match change only what they set", "[play]") {
  Match match = Match::resumed({});
  match.apply({.is_computer = BySide<bool>{true, false}, .handicap = 1, .minutes = 0.501});
  CHECK((match.game.white == "You" && match.level == Level::medium()));
  CHECK(match.position().discs(Side::white).contains(square("a1")));
  match.apply({.person = "Ann", .level = Level(2)});
  match.apply({});
  CHECK((match.game.white == "Ann" && match.level == Level(2)));
  CHECK(match.clocks.black.seconds_left() == 31);
}

}  // namespace outflank::test
