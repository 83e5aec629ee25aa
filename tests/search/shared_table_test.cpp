#include "outflank/search/exact/shared_table.hpp"

#include <thread>
#include <vector>

#include "outflank/board/random.hpp"
#include "support/catch.hpp"

namespace outflank::test {

using namespace tuned;

TEST_CASE("The shared table never answers with another board's entry", "[search]") {
  SharedTable table(0);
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
    }
  };
  {
    const std::jthread other(hammer, 1);
    hammer(2);
  }
  CHECK(hits > 10'000);
  CHECK(false_hits == 0);
}

}  // namespace outflank::test
