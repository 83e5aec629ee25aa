#include <cmath>
#include <utility>
#include <vector>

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
    tuned::Variation line;
    engine->midgame().begin({.pruning = Pruning::none});
    return engine->midgame().search(to_board(position), depth, -infinity, infinity, line);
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

TEST_CASE("Without pruning, a depth-limited search is minimax", "[search]") {
  const BareEngine bare;
  Random random(21);
  for (int i = 0; i < 40; ++i) {
    const Position position = random_position(random, 2 + random.below(50));
    REQUIRE(bare.value(position, 1 + i % 4) == bare.minimax(position, 1 + i % 4));
  }
}

TEST_CASE("The value of a search is that at the end of its line", "[search]") {
  const BareEngine bare;
  Random random(20);
  for (int i = 0; i < 40; ++i) {
    Position position = random_position(random, 9 + random.below(45));
    const Side mover = position.side();
    tuned::Variation line;
    bare.engine->midgame().begin({});
    const Value value =
        bare.engine->midgame().search(to_board(position), 7, -infinity, infinity, line);
    for (int ply = 0; ply < line.size; ++ply)
      position = position.after_forced_pass().after(to_square(line.squares[ply]));
    // A line that is short has reached the part of the game that is solved.
    const Value end = line.size < 7 ? disc * Solver().score(position) : bare.value(position, 0);
    REQUIRE(value == (position.side() == mover ? end : -end));
  }
}

TEST_CASE("Mirror moves in a symmetric position get one value", "[search]") {
  const SearchResult result = Solver().search(Position(), {{9}, Query::all_moves});
  REQUIRE(result.moves.size() == 4);
  for (const ValuedLine& move : result.moves)
    CHECK(move.valuation.estimate == result.valuation.estimate);
}

TEST_CASE("Mirror images get one estimate, whatever was searched before", "[search]") {
  Solver solver;
  Random random(22);
  for (const int empties : {18, 30, 45}) {
    const Position position = random_position(random, empties).after_forced_pass();
    const SearchResult first = Solver().search(position, {{9}});
    solver.search(position, {.budget = {11}, .is_repeatable = false});
    for (const Symmetry symmetry : symmetries) {
      const SearchResult mirrored = solver.search(symmetry(position), {{9}});
      CHECK(mirrored.valuation.estimate == first.valuation.estimate);
      CHECK(mirrored.line.front() == symmetry(first.line.front().square(), 8));
    }
  }
}

TEST_CASE("Estimates come nearer with depth, and as near as their errors say", "[search]") {
  Solver solver;
  Random random(23);
  std::vector<std::pair<Position, Score>> solved;
  while (solved.size() < 150) {
    Position position = random_position(random, 50);
    while (position.empty_count() > 16 && !position.is_over())
      position = position.after(solver.estimate(position, 2).move.value());
    if (!position.is_over()) solved.emplace_back(position, solver.score(position));
  }
  double last_error = 7;
  for (const int depth : {0, 4, 8}) {
    double error = 0;
    double squares = 0;
    for (const auto& [position, score] : solved) {
      const Valuation value = solver.search(position, {{depth}}).valuation;
      error += std::abs(value.estimate - score) / 150;
      squares += std::pow((value.estimate - score) / value.error, 2) / 150;
    }
    CAPTURE(depth);
    CHECK(error < 0.9 * std::exchange(last_error, error));
    CHECK(std::sqrt(squares) > 0.7);
    CHECK(std::sqrt(squares) < 1.4);
  }
}

TEST_CASE("An estimate is exact only if its depth reaches the end", "[search]") {
  Solver solver;
  Random random(24);
  const Position position = random_position(random, 10).after_forced_pass();
  const SearchResult shallow =
      solver.search(position, {.budget = {.depth = 9}, .best_moves = Query::all_moves});
  CHECK(!shallow.value.is_exact());
  CHECK(shallow.depth == 9);
  CHECK(shallow.value.score == shallow.moves.front().value.score);
  CHECK(shallow.line.front() == shallow.moves.front().line.front());
  CHECK(solver.search(position, {{.depth = 10}}).value.is_exact());
}

TEST_CASE("A wipe-out that cannot be escaped is exact at any depth", "[search]") {
  Solver solver;
  Position before;
  for (const auto* name : {"d3", "c3", "b3", "d2", "e1", "d6", "d7"})
    before = before.after(square(name));
  const SearchResult found = solver.search(before.after(square("e3")), {{.depth = 2}});
  CHECK(found.value.bounds == Bounds{64, 64});
  CHECK(found.valuation.win_chance == 1);
  CHECK(!solver.search(before, {{.depth = 2}}).value.is_exact());
}

TEST_CASE("An estimate that runs out of time reports the depth that it finished", "[search]") {
  const std::atomic<bool> stop = true;
  const SearchResult solution =
      Solver().search(Position(), {{.depth = 30, .limits = {.stop = &stop}}});
  CHECK(solution.interrupted);
  CHECK(solution.depth == 6);
}

}  // namespace outflank::test
