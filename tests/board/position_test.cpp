#include "outflank/board/position.hpp"

#include "outflank/board/stability.hpp"
#include "outflank/board/symmetry.hpp"
#include "support/catch.hpp"
#include "support/naive_board.hpp"
#include "support/samples.hpp"

namespace outflank::test {

TEST_CASE("Squares have names in either case, up to j10", "[board]") {
  CHECK(Square::parse("A1") == Square(0, 0));
  CHECK(Square::parse("j10") == Square(9, 9));
  CHECK(Square(5, 4).name() == "f5");
  for (const char* name : {"", "a", "a0", "a11", "k1", "1a", "a1 ", "`1"})
    CHECK(!Square::parse(name));
}

TEST_CASE("Black opens with one of four moves", "[board]") {
  CHECK(Position().side() == Side::black);
  CHECK(Position().discs(Side::white) == squares("d4 e5"));
  CHECK(Position().legal_moves() == squares("d3 c4 f5 e6"));
  CHECK(Position(Rules{.size = 10}).discs(Side::black) == squares("f5 e6"));
}

TEST_CASE("A move flips in all eight directions at once", "[board]") {
  const Position position = from_rows("XXXXX- XOOOX- XO-OX- XOOOX- XXXXX- ------");
  CHECK(position.flips(square("c3")) == squares("b2 c2 d2 b3 d3 b4 c4 d4"));
}

TEST_CASE("Moves and flips agree with an array board at every size", "[board]") {
  Random random(1);
  for (const std::uint8_t size : {4, 6, 8, 10}) {
    for (int i = 0; i < 200; ++i) {
      const Position position = strewn_position(random, random.below(size * size), {.size = size});
      const NaiveBoard naive(position);
      REQUIRE(position.legal_moves() == naive.legal_moves());
      for (const Square at : position.empties()) REQUIRE(position.flips(at) == naive.flips(at));
    }
  }
}

TEST_CASE("A side without a move passes, and the game ends when both must", "[board]") {
  const Position stuck = from_rows("OX-- ---- ---- ----");
  CHECK(stuck.must_pass());
  CHECK(!stuck.is_over());
  CHECK(stuck.after_forced_pass().legal_moves() == squares("c1"));
  CHECK(from_rows("X--- ---- ---- ---O").is_over());
}

TEST_CASE("The empty squares go to the winner", "[board]") {
  const Position wipe_out = after("e6f4e3f6g5d6e7f5c5");
  CHECK(wipe_out.is_over());
  CHECK(wipe_out.side() == Side::white);
  CHECK(wipe_out.final_score() == -64);
  CHECK(from_rows("X--- ---- ---- ---O").final_score() == 0);
  CHECK(from_obf("XX-------------O X").final_score() == 14);
  CHECK(from_obf("XX-------------O X", {.goal = Goal::fewest_discs}).final_score() == -14);
}

TEST_CASE("A free opening fills the centre without flips", "[board]") {
  const Rules rules{.opening = Opening::free};
  CHECK(Position(rules).legal_moves() == rules.centre());
  CHECK(!Position(rules).try_move(square("c4")));
  CHECK(after("d4d5e4e5", rules).legal_moves() == squares("c6 d6 e6 f6"));
}

TEST_CASE("An impossible position is refused", "[board]") {
  CHECK_THROWS(Position(squares("a1"), squares("a1"), Side::black));
  CHECK_THROWS(Position(squares("i1"), squares("a1"), Side::black));
  CHECK_THROWS(Position(Rules{.size = 7}));
}

TEST_CASE("X- and C-squares follow the size of the board", "[board]") {
  CHECK(Rules{}.corner_of_x_square(square("g2")) == square("h1"));
  CHECK(Rules{}.corner_of_c_square(square("a7")) == square("a8"));
  CHECK(!Rules{}.corner_of_c_square(square("b2")));
  CHECK(!Rules{}.corner_of_x_square(square("a1")));
  CHECK(Rules{.size = 10}.corner_of_x_square(square("i9")) == square("j10"));
  CHECK(!Rules{.size = 10}.corner_of_x_square(square("g7")));
}

TEST_CASE("Symmetries keep the rules, and share one canonical image", "[board]") {
  Random random(2);
  for (const std::uint8_t size : {6, 8, 10}) {
    const Position position = random_position(random, 20, {.size = size});
    for (const Symmetry symmetry : symmetries) {
      const Position image = symmetry(position);
      CHECK(image.legal_moves() == symmetry(position.legal_moves(), size));
      CHECK(symmetry.inverse()(image) == position);
      CHECK(canonical(image) == canonical(position));
    }
  }
  CHECK(canonical(after("f5")) == canonical(after("d3")));
  CHECK(canonical(after("f5d6")) != canonical(after("f5f6")));
}

TEST_CASE("Stable discs spread from a corner and fill full lines", "[board]") {
  const Position position = from_rows("XXXO-- XX---- X----- ------ -X---- ------");
  CHECK(stable_discs(position, Side::black) == squares("a1 b1 c1 a2 b2 a3"));
  CHECK(stable_discs(position, Side::white).empty());
  CHECK(stable_discs(from_rows("XOXO ---- ---- ----"), Side::white) == squares("b1 d1"));
}

TEST_CASE("A stable disc is never flipped", "[board]") {
  Random random(3);
  for (int game = 0; game < 50; ++game) {
    Position position;
    SquareSet stable;
    for (const Move move : random_moves(random, 0)) {
      stable |= stable_discs(position, Side::black);
      position = position.after(move).after_forced_pass();
      REQUIRE((stable - position.discs(Side::black)).empty());
    }
  }
}

}  // namespace outflank::test
