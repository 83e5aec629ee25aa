#include "outflank/puzzles/mining/generator.hpp"

#include "outflank/board/symmetry.hpp"
#include "outflank/records/replay.hpp"
#include "support/catch.hpp"
#include "support/naive_board.hpp"

namespace outflank::test {

namespace {

std::vector<GeneratedPosition> generated(const GeneratorOptions& options, int count, int threads) {
  std::vector<GeneratedPosition> all;
  const auto add = [&](GeneratedPosition&& made) { all.push_back(std::move(made)); };
  generate_positions(options, count, add, {threads});
  return all;
}

}  // namespace

TEST_CASE("Generated positions are reachable, repeatable, and as asked for", "[puzzles][threads]") {
  for (const Play play : {Play::random, Play::human_like}) {
    const GeneratorOptions options{.empties = Range{5, 6},
                                   .play = play,
                                   .side = Side::white,
                                   .mobility = Range{2, 4},
                                   .score = Range{-11, 20},
                                   .seed = 7};
    const auto again = generated(options, 4, 3);
    REQUIRE(again.size() == 4);
    for (std::size_t i = 0; const auto& [position, moves, value] : generated(options, 4, 1)) {
      REQUIRE(replay(Position(), moves).end() == position);
      REQUIRE(again.at(i++).position == position);
      REQUIRE(
          (options.empties->contains(position.empty_count()) && position.side() == Side::white));
      REQUIRE(options.mobility->contains(position.legal_moves().size()));
      REQUIRE(value.value().score == NaiveBoard(position).score());
      REQUIRE(options.score->contains(value->score));
    }
  }
}

TEST_CASE("The generator gives each position once, and then gives up", "[puzzles]") {
  // The diagonal, perpendicular and parallel openings.
  CHECK(generated({.empties = Range{58, 58}}, 10, 1).size() == 3);
  CHECK_THROWS(generated({.empties = Range{61, 61}}, 1, 1));
  CHECK_THROWS(generated({.empties = Range{4, 4}, .mobility = Range{5, 9}}, 1, 1));
}

}  // namespace outflank::test
