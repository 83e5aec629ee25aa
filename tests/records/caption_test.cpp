#include <fmt/format.h>

#include "support/catch.hpp"
#include "support/samples.hpp"

namespace outflank::test {
namespace {

/// In `text`, "|" ends a line, and "@" is a line of moves. Each game comes out as
/// "Black/White/result".
std::string captioned(std::string_view text) {
  std::string typed;
  for (const char c : text) typed += c == '|' ? "\n" : c == '@' ? "f5d6c3d3c4" : std::string{c};
  std::string games;
  for (const Record& record : read_all(typed)) {
    const Game& game = record.game;
    games += fmt::format("{}{}/{}/{}", games.empty() ? "" : ", ", game.black, game.white,
                         game.result.describe({}));
  }
  return games;
}

}  // namespace

TEST_CASE("A caption gives the players, the occasion and the result", "[records]") {
  CHECK(captioned("Black: Ann Lee (1850)|White: bo ray||@") == "Ann Lee/bo ray/");
  CHECK(captioned("@|Black: Lee, Ann; White: Bo") == "Lee, Ann/Bo/");
  CHECK(captioned("2. Ann V. Lee vs Bo van Ray - 40-24|@") == "Ann V. Lee/Bo van Ray/40-24");
  CHECK(captioned("Ann (W) v Bo 40-24|@") == "Bo/Ann/");
  CHECK(captioned("Ann vs Bo 12-03|@") == "Ann/Bo/");
  CHECK(read_one("Date: 12/3/2024 10:15\nf5d6c3").game.date == "12/3/2024 10:15");
}

TEST_CASE("Colours may be marked in words, in discs or in other languages", "[records]") {
  for (const std::string caption :
       {"Ann (Weiß) vs Bo", "Ann (blancs) vs Bo (noirs)", "⚪ Ann vs ⚫ Bo", "White Ann vs Black Bo"})
    CHECK(captioned(caption + "|@") == "Bo/Ann/");
  CHECK(captioned("White Ann vs Bo|@") == "White Ann/Bo/");
}

TEST_CASE("An outcome may be told in words, and by a player's name", "[records]") {
  for (const char* text :
       {"Ann Lee vs Bo Ray|@|Bo won", "Ann Lee vs Bo Ray|@|Ann Lee resigned.",
        "Ann Lee vs Bo Ray, Lee resigned|@", "Ann Lee vs Bo Ray|@ Ann lost on time"})
    CHECK(captioned(text) == "Ann Lee/Bo Ray/a win for White");
  CHECK(captioned("Ann vs Bo W+36|@") == "Ann/Bo/a win for White by 36");
  CHECK(captioned("Ann vs Bo Draw|@") == "Ann/Bo/a draw");
  CHECK(captioned("Ann vs Bo|@|I won") == "Ann/Bo/");
  CHECK(read_one("Ann Lee vs Bo Lee\nf5d6\nLee won").game.result.unread == "Lee won");
  CHECK(read_one("[Termination \"Ann lost on time\"]\n[Black \"Ann\"]\n1. f5").game.result ==
        Result{.outcome = Outcome::loss, .ending = Ending::time});
}

TEST_CASE("Each heading of a round or a stage ends the one before", "[records]") {
  std::string rounds;
  for (const Record& record : read_all("Round 1\nf5d6c4\n\nR2\nf5f6\n\nRd 3\nf5f4\n\nThird place "
                                       "match\nf5d6c3\n\nFinal position\nf5d6c5"))
    rounds += record.game.round + ';';
  CHECK(rounds == "1;2;3;Third place match;Third place match;");
}

TEST_CASE("Other prose is no caption", "[records]") {
  for (const std::string prose :
       {"Here is my game vs Bo", "I lost vs Bo 24-40", "John V. Smith",
        "White: should have taken the corner", "Start: 19:00", "Black: 33", "Next week Ann vs Cy"})
    CHECK(captioned(prose + "|@") == "//");
}

TEST_CASE("Captions find their games, above or below them", "[records]") {
  for (const char* layout :
       {"Ann vs Bo 40-24|@|Cy vs Di 20-44|@", "Ann vs Bo 40-24||@||Cy vs Di 20-44||@",
        "Ann vs Bo|@|Result: 40-24|Cy vs Di|@|20-44", "@|Ann vs Bo 40-24|@|Cy vs Di 20-44",
        "Event: Club night||@|Ann vs Bo 40-24||@|Cy vs Di 20-44",
        "Bath vs York 1-0||Ann vs Bo|@|Date: 1 May|Final score 40-24||Cy vs Di|@||Résultat: 20-44",
        "Result: 40-24|Black: Ann|White: Bo|@||Result: 20-44|Black: Cy|White: Di|@",
        "@|Black: Ann|White: Bo|40-24||f5 d6 c3|Black: Cy|White: Di|Result: 20-44",
        "Ann vs Bo|@ 40-24||Ed vs Flo 64-0|(Flo did not come)||Cy vs Di|@ 20-44"}) {
    CAPTURE(layout);
    CHECK(captioned(layout) == "Ann/Bo/40-24, Cy/Di/20-44");
  }
  CHECK(captioned("Ann - Bo|@|Cy vs Di|@") == "Ann/Bo/, Cy/Di/");
  CHECK(captioned("Ann - Bo||@|Cy vs Di|@") == "//, Cy/Di/");
  CHECK(captioned("Ann vs Bo|@|Winner: White||Cy vs Di|@") == "Ann/Bo/a win for White, Cy/Di/");
  CHECK(captioned("@||Black: Ann|White: Bo") == "Ann/Bo/");
  CHECK(captioned("@||Ann vs Bo||@") == "//, Ann/Bo/");
}

}  // namespace outflank::test
