#include "outflank/puzzles/puzzle.hpp"

#include <set>

#include "outflank/board/symmetry.hpp"
#include "outflank/puzzles/generator.hpp"
#include "outflank/records/replay.hpp"
#include "support/catch.hpp"
#include "support/naive_board.hpp"
#include "support/samples.hpp"

namespace outflank::test {

TEST_CASE("Generated positions are reachable, distinct and repeatable", "[puzzles]") {
  PositionGenerator generator({}, {30, 30}, 7);
  PositionGenerator twin({}, {30, 30}, 7);
  std::set<Position> seen;
  for (int i = 0; i < 100; ++i) {
    const GeneratedPosition made = generator.next().value();
    REQUIRE(made.position.empty_count() == 30);
    REQUIRE(replay(Position(), made.moves).end() == made.position);
    REQUIRE(twin.next().value().position == made.position);
    REQUIRE(seen.insert(canonical(made.position)).second);
  }
  CHECK(!seen.contains(canonical(PositionGenerator({}, {30, 30}, 8).next().value().position)));
}

TEST_CASE("The generator stops when it has made every position", "[puzzles]") {
  PositionGenerator generator({}, {58, 58}, 1);
  int count = 0;
  while (generator.next()) ++count;
  CHECK(count == 3);  // The diagonal, perpendicular and parallel openings.
  CHECK_THROWS(PositionGenerator({}, {61, 61}, 1));
}

TEST_CASE("A puzzle is exactly a position with one winning move among three or more", "[puzzles]") {
  Random random(50);
  Solver solver;
  int found = 0;
  for (int i = 0; i < 200; ++i) {
    const Position position = random_position(random, 6);
    SquareSet winners;
    for (const Square move : position.legal_moves()) {
      if (NaiveBoard(position.after(move)).score() < 0) winners.insert(move);
    }
    const auto puzzle = find_winning_puzzle(position, solver);
    REQUIRE(puzzle.has_value() == (winners.size() == 1 && position.legal_moves().size() >= 3));
    if (!puzzle) continue;
    ++found;
    CHECK(puzzle->solution() == winners.front());
    CHECK(puzzle->line.front() == winners.front());
    CHECK(find_winning_puzzle(symmetries.back()(position), solver).value().id() == puzzle->id());
  }
  CHECK(found >= 10);
}

}  // namespace outflank::test
