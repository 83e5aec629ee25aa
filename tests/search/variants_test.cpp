#include <cmath>

#include "outflank/board/symmetry.hpp"
#include "outflank/records/replay.hpp"
#include "support/catch.hpp"
#include "support/samples.hpp"

namespace outflank::test {

TEST_CASE("Under any rules, mirror images share an estimate, and its move is legal", "[search]") {
  Random random(61);
  Solver solver;
  for (const Rules rules : {Rules{6}, Rules{10}, Rules{8, Goal::fewest_discs},
                            Rules{8, Goal::most_discs, Opening::free}}) {
    for (int placed = 0; placed < 24; placed += 3) {
      const Position position =
          random_position(random, Position(rules).empty_count() - placed, rules)
              .after_forced_pass();
      const Estimate estimate = solver.estimate(position, 3);
      REQUIRE((position.is_over() || position.try_move(estimate.move.value().square())));
      for (const Symmetry symmetry : symmetries)
        REQUIRE(solver.estimate(symmetry(position), 3).score == estimate.score);
    }
  }
}

TEST_CASE("An estimate does not depend on searches for the other goal", "[search]") {
  Random random(62);
  Solver used;
  for (int i = 0; i < 10; ++i) {
    const Line moves = random_moves(random, 14 + 2 * i);
    for (const Goal goal : {Goal::most_discs, Goal::fewest_discs}) {
      const Position position = replay(Position(Rules{.goal = goal}), moves).end();
      CHECK(used.search(position, {{6}}).valuation.estimate ==
            Solver().search(position, {{6}}).valuation.estimate);
    }
  }
}

TEST_CASE("Under anti, estimates are near the score, and their errors are as stated",
          "[search][slow]") {
  Random random(63);
  Solver solver;
  constexpr int count = 150;
  double errors = 0;
  double squares = 0;
  for (int i = 0; i < count; ++i) {
    const Position position = random_position(random, 14, {.goal = Goal::fewest_discs});
    if (position.is_over()) continue;
    const Valuation found = solver.search(position, {{4}}).valuation;
    const double error = found.estimate - solver.score(position);
    errors += std::abs(error);
    squares += std::pow(error / found.error, 2);
  }
  CHECK(errors / count < 3);
  CHECK(std::abs(std::sqrt(squares / count) - 1) < 0.3);
}

}  // namespace outflank::test
