#include <cmath>

#include "outflank/board/symmetry.hpp"
#include "outflank/human/likelihood.hpp"
#include "outflank/human/strength.hpp"
#include "outflank/puzzles/mining/generator.hpp"
#include "outflank/search/evaluation/weights.hpp"
#include "support/catch.hpp"
#include "support/samples.hpp"

namespace outflank::test {
namespace {

/// A whole game between two imitated players of that rating.
Replay game_at(int rating, Random& random, Solver& solver) {
  return replay(Position(), play_game(Position(), 0, rating, random, solver).moves);
}

}  // namespace

TEST_CASE("Chances add up, and are the same in every mirror image and instruction set", "[human]") {
  Random random(71);
  Solver solver;
  Solver portable({.cpu = Cpu::portable});
  for (int empties = 4; empties < 60; empties += 3) {
    const Position position = random_position(random, empties).after_forced_pass();
    if (position.is_over()) continue;
    const Square last = random.pick(position.opponent());
    const human::Chances chances = human::Choice(position, last, solver).chances(1500);
    REQUIRE(std::ssize(chances) == position.legal_moves().size());
    REQUIRE(std::abs(human::chance_of(chances, position.legal_moves()) - 1) < 1e-9);
    REQUIRE(human::Choice(position, last, portable).chances(1500) == chances);
    for (const Symmetry turn : symmetries) {
      const human::Chances turned =
          human::Choice(turn(position), turn(last, 8), solver).chances(1500);
      for (const auto& [move, chance] : chances)
        REQUIRE(std::abs(turned.at(turn(move, 8)) - chance) < 1e-9);
    }
  }
}

TEST_CASE("The model is under 4 MB, and knows what is played in the opening", "[human]") {
  CHECK(tuned::built_in_human_model().size() < 4'000'000);
  Solver solver;
  const human::Choice second(after("f5"), square("f5"), solver);
  CHECK(human::likeliest(second.typical_chances()) == square("d6"));
  // Strong players shun the parallel opening, and weak ones do not.
  CHECK(second.chances(2300).at(square("f4")) < 0.05);
  CHECK(second.chances(1100).at(square("f4")) > 0.1);
}

TEST_CASE("The higher the rating, the less a move is expected to lose, under any rules",
          "[human]") {
  Random random(72);
  Solver solver;
  for (const Rules rules : {Rules{}, Rules{6, Goal::fewest_discs}}) {
    std::map<int, double> totals = {{1000, 0}, {1400, 0}, {1800, 0}, {2300, 0}};
    for (int i = 0; i < 30; ++i) {
      const Position position = random_position(random, 9, rules).after_forced_pass();
      if (position.is_over()) continue;
      const human::Choice choice(position, std::nullopt, solver);
      for (auto& [rating, total] : totals) {
        for (const auto& [move, chance] : choice.chances(rating))
          total -= chance * solver.score(position.after(move));
      }
    }
    CHECK(std::ranges::is_sorted(totals, {}, &std::pair<const int, double>::second));
    CHECK(totals[2300] > totals[1000] + 15);
  }
}

TEST_CASE("A season gives the rating that its games were played at, with a smaller error",
          "[human]") {
  Random random(73);
  Solver solver;
  for (const int rating : {1200, 1700}) {
    human::Strength season;
    for (int game = 0; game < 12; ++game)
      season += human::strengths_shown(game_at(rating, random, solver), 0, solver).black;
    const human::RatingEstimate found = season.estimate().value();
    CHECK(std::abs(found.rating - rating) < 2 * found.error);
    CHECK(found.error < 130);
    CHECK(human::Strength{1, season.rating}.estimate().value().error > 150);
  }
  CHECK(!human::strengths_shown(replay(Position(), line_of("f5d6c3d3c4f4")), 0, solver)
             .black.estimate());
}

TEST_CASE("A game of good players is far likelier than a random one", "[human]") {
  Random random(74);
  Solver solver;
  human::Likelihood likelihood(solver);
  CHECK(2 * likelihood.surprise(game_at(1800, random, solver), 0) <
        likelihood.surprise(replay(Position(), random_moves(random, 0, {})), 0));
}

}  // namespace outflank::test
