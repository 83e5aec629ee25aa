#include <cstdlib>

#include "outflank/board/symmetry.hpp"
#include "outflank/search/engine.hpp"
#include "outflank/search/solver.hpp"
#include "support/catch.hpp"
#include "support/samples.hpp"

namespace outflank::test {
namespace {

using namespace tuned;

struct BareEngine {
  SharedTable table{0};
  std::unique_ptr<Engine> engine =
      make_engine(fastest_cpu(), {built_in_weights(), &table, nullptr});

  Value value(const Position& position, int depth) const {
    return engine->estimate(to_board(position), depth, Pruning::none, {}).value;
  }

  Value minimax(const Position& position, int depth) const {
    if (depth == 0 || position.is_over()) return value(position, 0);
    if (position.must_pass()) return -minimax(position.after(Move::pass()), depth);
    Value best = -max_score * disc;
    for (const Square move : position.legal_moves())
      best = std::max(best, -minimax(position.after(move), depth - 1));
    return best;
  }
};

}  // namespace

TEST_CASE("The weights value all mirror images alike", "[search]") {
  const BareEngine bare;
  Random random(20);
  for (int empties = 1; empties < 60; ++empties) {
    const Position position = random_position(random, empties);
    for (const Symmetry symmetry : symmetries)
      REQUIRE(bare.value(symmetry(position), 0) == bare.value(position, 0));
  }
}

TEST_CASE("Without ProbCut, a depth-limited search is minimax", "[search]") {
  const BareEngine bare;
  Random random(21);
  for (int i = 0; i < 40; ++i) {
    const Position position = random_position(random, 2 + random.below(50));
    REQUIRE(bare.value(position, 1 + i % 4) == bare.minimax(position, 1 + i % 4));
  }
}

TEST_CASE("Mirror images get one estimate, whatever was searched before", "[search]") {
  Solver solver;
  Random random(22);
  for (const int empties : {18, 30, 45}) {
    const Position position = random_position(random, empties).after_forced_pass();
    const Estimate estimate = Solver().estimate(position, 7);
    for (const Symmetry symmetry : symmetries) {
      const Estimate mirrored = solver.estimate(symmetry(position), 7);
      CHECK(mirrored.score == estimate.score);
      CHECK(mirrored.move == symmetry(estimate.move.value().square(), 8));
    }
  }
}

TEST_CASE("Estimates come near the exact score, and nearer with depth", "[search]") {
  Solver solver;
  Random random(23);
  constexpr int count = 100;
  int standing_error = 0;
  int searched_error = 0;
  for (int i = 0; i < count; ++i) {
    const Position position = random_position(random, 14);
    standing_error += std::abs(solver.estimate(position, 0).score - solver.score(position));
    searched_error += std::abs(solver.estimate(position, 8).score - solver.score(position));
  }
  CHECK(standing_error < 8 * count);
  CHECK(searched_error < standing_error * 2 / 3);
}

TEST_CASE("An estimate is exact only if its depth reaches the end", "[search]") {
  Solver solver;
  Random random(24);
  const Position position = random_position(random, 10).after_forced_pass();
  const Solution shallow = solver.solve(position, {.all_moves = true, .depth = 9});
  CHECK(!shallow.value.is_exact());
  CHECK(shallow.depth == 9);
  CHECK(shallow.value.score == shallow.moves.front().value.score);
  CHECK(shallow.line.front() == shallow.moves.front().square);
  CHECK(solver.solve(position, {.depth = 10}).value.is_exact());
}

TEST_CASE("An estimate that runs out of time reports the depth that it finished", "[search]") {
  const std::atomic<bool> stop = true;
  const Solution solution = Solver().solve(Position(), {.depth = 30, .limits = {.stop = &stop}});
  CHECK(solution.interrupted);
  CHECK(solution.depth == 4);
}

}  // namespace outflank::test
