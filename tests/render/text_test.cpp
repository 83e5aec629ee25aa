#include "outflank/render/text.hpp"

#include "outflank/render/views.hpp"
#include "support/catch.hpp"
#include "support/samples.hpp"

namespace outflank::test {

using namespace render;

TEST_CASE("A board shows what each legal move would flip", "[render]") {
  CHECK(board_text(after("b1", {.size = 4}), {true, square("b1")}, {}) ==
        "    a  b  c  d\n"
        " 1  1 (X) 1  .    X Black  4\n"
        " 2  .  X  X  .    O White  1\n"
        " 3  1  X  O  .\n"
        " 4  .  .  .  .    White to play\n");
  CHECK(turn_text(after(club_game)) == "Black wins 50-14");
}

TEST_CASE("A name cannot steer the terminal", "[render]") {
  CHECK(printable("Zoë\x1b[2J\n\u009b") == "Zoë\\u001b[2J\\u000a\\u009b");
  CHECK(place_of({"a\tb.pgn", 2, 17}, {.black = "Ann"}) == "a\\u0009b.pgn:17: game 2 (Ann - ?)");
}

TEST_CASE("An estimate never looks like a proved score", "[render]") {
  CHECK(assessment_text({{4, 4}, 4}, {}) == "+4");
  CHECK(assessment_text({{-64, 64}, 4}, {}) == "~+4");
  CHECK(assessment_text({{2, 64}, 2}, {}) == "win");
  CHECK(assessment_text({{-6, 10}, 4}, {}) == "-6 to +10");
}

TEST_CASE("Numbers are grouped and text is wrapped", "[render]") {
  CHECK(counted(1'002'030, "game") == "1,002,030 games");
  CHECK(counted(1, "game") == "1 game");
  CHECK(wrapped("one two three", 72) == "one two\n" + std::string(72, ' ') + "three");
}

TEST_CASE("Japanese is wrapped by its width, and no line starts with a stop", "[render]") {
  const auto in_eight_columns = [](std::string_view text) {
    return replaced(wrapped(text, 72), '\n' + std::string(72, ' '), "|");
  };
  CHECK(display_width("a1は隅") == 6);
  CHECK(display_width("Zoe\u0308") == 3);
  CHECK(in_eight_columns("確定石を増やす") == "確定石を|増やす");
  CHECK(in_eight_columns("中割りだ。次へ") == "中割り|だ。次へ");
  CHECK(in_eight_columns("黒の手（推定）") == "黒の手|（推定）");
  CHECK(in_eight_columns("これは18石損") == "これは|18石損");
  CHECK(in_eight_columns("続きはf5 d6です") == "続きはf5|d6です");
}

}  // namespace outflank::test
