#include "outflank/puzzles/generator.hpp"

#include "outflank/board/symmetry.hpp"
#include "outflank/records/replay.hpp"
#include "support/catch.hpp"
#include "support/naive_board.hpp"

namespace outflank::test {

TEST_CASE("Generated positions are reachable, repeatable, and as wished", "[puzzles]") {
  Solver solver;
  for (const Play play : {Play::random, Play::human_like}) {
    const Wish wish{.empties = Range{5, 6},
                    .play = play,
                    .side = Side::white,
                    .mobility = Range{2, 4},
                    .score = Range{-11, 20},
                    .seed = 7};
    int found = 0;
    for (std::uint64_t number = 0; number < 60; ++number) {
      const auto made = attempt(wish, number, solver).made;
      if (!made) continue;
      ++found;
      const Position& position = made->position;
      REQUIRE(replay(Position(), made->moves).end() == position);
      REQUIRE(attempt(wish, number, solver).made.value().position == position);
      REQUIRE((wish.empties->contains(position.empty_count()) && position.side() == Side::white));
      REQUIRE(wish.mobility->contains(position.legal_moves().size()));
      REQUIRE(made->value.value().score == NaiveBoard(position).score());
      REQUIRE(wish.score->contains(made->value->score));
    }
    CHECK(found >= 3);
  }
}

TEST_CASE("The sieve lets each position through once, and then gives up", "[puzzles]") {
  Solver solver;
  Sieve sieve;
  for (std::uint64_t number = 0; !sieve.is_exhausted(); ++number) {
    sieve.spend(1000);
    sieve.admit(attempt({.empties = Range{58, 58}}, number, solver).made.value().position);
  }
  CHECK(sieve.size() == 3);  // The diagonal, perpendicular and parallel openings.
  CHECK_THROWS(check_wish({.empties = Range{61, 61}}));
  CHECK_THROWS(check_wish({.empties = Range{4, 4}, .mobility = Range{5, 9}}));
}

}  // namespace outflank::test
