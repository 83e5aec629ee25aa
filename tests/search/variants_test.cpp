#include "outflank/board/symmetry.hpp"
#include "outflank/play/levels.hpp"
#include "support/catch.hpp"
#include "support/samples.hpp"

namespace outflank::test {
namespace {

using Player = std::function<Square(const Position&, Random&)>;

/// The games that `first` wins, with each colour in turn.
int wins_of(const Player& first, const Player& second, Rules rules, int games) {
  int wins = 0;
  for (int game = 0; game < games; ++game) {
    Random random(60, game);
    const Side side = game % 2 == 0 ? Side::black : Side::white;
    Position position(rules);
    while (!position.is_over())
      position = position.after((position.side() == side ? first : second)(position, random))
                     .after_forced_pass();
    wins += position.final_score() * (position.side() == side ? 1 : -1) > 0 ? 1 : 0;
  }
  return wins;
}

Player at_level(Level level, Solver& solver) {
  return [level, &solver](const Position& position, Random& random) {
    return choose_move(position, level, Book::built_in(), random, solver);
  };
}

}  // namespace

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

TEST_CASE("Each level clearly beats the one below", "[search]") {
  Solver solver;
  const auto [easy, medium, hard] =
      std::tuple(at_level(Level::easy, solver), at_level(Level::medium, solver),
                 at_level(Level::hard, solver));
  CHECK(wins_of(medium, easy, {}, 40) >= 36);
  CHECK(wins_of(hard, medium, {}, 4) == 4);
  constexpr Rules small_anti = {6, Goal::fewest_discs};
  CHECK(wins_of(medium, easy, small_anti, 100) >= 75);
  CHECK(wins_of(hard, medium, small_anti, 20) >= 16);
}

TEST_CASE("A beginner who knows only about corners beats the easy level", "[search]") {
  const Player beginner = [](const Position& position, Random& random) {
    const SquareSet moves = position.legal_moves();
    SquareSet liked = moves & position.rules().corners();
    for (const Square move : liked.empty() ? moves : SquareSet()) {
      if (!position.rules().corner_of_x_square(move)) liked.insert(move);
    }
    return random.pick(liked.empty() ? moves : liked);
  };
  Solver solver;
  CHECK(wins_of(beginner, at_level(Level::easy, solver), {}, 100) >= 50);
}

}  // namespace outflank::test
