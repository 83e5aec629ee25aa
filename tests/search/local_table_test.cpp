#include "outflank/search/exact/local_table.hpp"

#include "outflank/board/random.hpp"
#include "support/catch.hpp"

namespace outflank::test {

using namespace tuned;

TEST_CASE("A thread's table gives back every bound and move", "[search]") {
  const LocalTable table;
  const LocalTable::Place place = table.place_of({1, 2});
  CHECK(!place.find());
  for (Score bound = -max_score; bound <= max_score; bound += 2) {
    for (const int move : {0, 63, no_square}) {
      place.store({bound, move});
      const auto found = place.find().value_or(LocalTable::Entry{max_score + 1, -1});
      REQUIRE(found.bound == bound);
      REQUIRE(found.move == move);
    }
  }
}

TEST_CASE("A thread's table tells apart boards that differ in one square", "[search]") {
  const LocalTable table;
  Random random(1);
  int false_hits = 0;
  for (int i = 0; i < 100'000; ++i) {
    // With the same opposing discs throughout, only the hash can tell the boards apart.
    constexpr Bits opponent = 0x0000001818000000;
    const Board board{random.next() & ~opponent, opponent};
    table.place_of(board).store({0, no_square});
    for (Bits left = ~opponent; left != 0; left &= left - 1)
      false_hits += table.place_of({board.player ^ (left & -left), opponent}).find() ? 1 : 0;
  }
  CHECK(false_hits == 0);
}

}  // namespace outflank::test
