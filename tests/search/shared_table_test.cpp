#include "outflank/search/exact/shared_table.hpp"

#include <algorithm>
#include <thread>
#include <vector>

#include "outflank/board/random.hpp"
#include "support/catch.hpp"

namespace outflank::test {

using namespace tuned;

TEST_CASE("The shared table never answers with another board's entry", "[search][threads]") {
  SharedTable table(std::size_t{1} << 22);
  const auto mark = [](Board board) {
    return static_cast<std::int8_t>((board.player + board.opponent) % 61);
  };
  std::atomic<int> hits = 0;
  std::atomic<int> false_hits = 0;
  const auto hammer = [&](int seed) {
    Random random(seed);
    for (int i = 0; i < 200'000; ++i) {
      const Board board{1 + static_cast<Bits>(random.below(100)),
                        static_cast<Bits>(random.below(100)) << 32};
      const TableEntry known = table.find(board);
      hits += known.empties != 0 ? 1 : 0;
      false_hits += known.empties != 0 && known.lower != mark(board) ? 1 : 0;
      table.store(board, {.lower = mark(board), .empties = 20});
      table.prepare(i / 10'000);
    }
  };
  {
    const std::jthread other(hammer, 1);
    hammer(2);
  }
  CHECK(hits > 10'000);
  CHECK(false_hits == 0);
}

TEST_CASE("The shared table keeps its entries as it grows", "[search]") {
  SharedTable table(std::size_t{1} << 22);
  Random random(1);
  std::vector<Board> boards(5000);
  for (Board& board : boards) {
    board.player = random.next();
    board.opponent = random.next() & ~board.player;
    table.store(board, {.lower = 10, .move = 7, .empties = 12});
  }
  const auto is_known = [&](Board board) {
    const TableEntry known = table.find(board);
    return known.lower == 10 && known.move == 7;
  };
  const auto before = std::ranges::count_if(boards, is_known);
  REQUIRE(before > 1000);
  for (const int empties : {15, 18, 30}) {
    table.prepare(empties);
    CHECK(std::ranges::count_if(boards, is_known) == before);
  }
}

}  // namespace outflank::test
