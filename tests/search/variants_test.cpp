#include "outflank/board/symmetry.hpp"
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

}  // namespace outflank::test
