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

TEST_CASE("A colour may be told in an aside or a sentence", "[records]") {
  for (const std::string caption :
       {"Bo Ray vs Ann Lee (playing black)", "Bo Ray (as White) vs Ann Lee",
        "Bo Ray [W] vs Ann Lee [B]", "Bo Ray (1720, white) vs Ann Lee (1850, black)",
        "Bo Ray vs Ann Lee (Ann had black)", "Bo Ray vs Ann Lee, Ann is Black",
        "Bo Ray vs Ann Lee|Ann played black.", "Ann Lee vs Bo Ray|Ann played black."})
    CHECK(captioned(caption + "|@") == "Ann Lee/Bo Ray/");
  // Then the score may be in either order.
  CHECK(read_one("Bo vs Ann 40-24\nAnn had black\nf5d6").game.result.unread == "40-24");
}

TEST_CASE("A winner may be told in an aside, or after the verb", "[records]") {
  for (const char* text : {"Ann Lee (winner) vs Bo Ray|@", "Black: Ann Lee (won)|White: Bo Ray|@",
                           "Ann Lee vs Bo Ray (resigned)|@", "Ann Lee vs Bo Ray|@|Won by Ann",
                           "Ann Lee vs Bo Ray|@|A win for Ann Lee."})
    CHECK(captioned(text) == "Ann Lee/Bo Ray/a win for Black");
  CHECK(captioned("Ann vs Bo (won)|@") == "Ann/Bo/");
  CHECK(captioned("Ann vs Bo|@|It was a draw.") == "Ann/Bo/a draw");
}

TEST_CASE("What follows the second name after a comma is no part of it", "[records]") {
  const auto game = [](const std::string& end) {
    return read_one("Ann Lee vs Bo Ray, " + end + "\nf5d6").game;
  };
  CHECK(game("Cambridge 2024").white == "Bo Ray");
  CHECK(game("Cambridge 2024").comment == "Cambridge 2024");
  CHECK(game("Rd 3").round == "3");
  CHECK(game("Final").round == "Final");
  CHECK(game("12 March 2024").date == "12 March 2024");
  CHECK(game("Jr.").white == "Bo Ray, Jr.");
  CHECK(captioned("Ann Lee vs Ray, Bo|@") == "Ann Lee/Ray, Bo/");
  CHECK(captioned("Lee, Ann vs Ray, Bo|@") == "Lee, Ann/Ray, Bo/");
}

TEST_CASE("A heading with a date or a round in words replaces the one before", "[records]") {
  const auto second = [](const std::string& heading) {
    return read_all("Date: 5 March 2024\nRound 1\n\nf5d6c3\n\n" + heading + "\n\nf5f6e6")
        .at(1)
        .game;
  };
  CHECK(second("Club night 12 March 2024").date == "12 March 2024");
  CHECK(second("Tuesday 12 March").date == "Tuesday 12 March");
  CHECK(second("Next meeting 12 March 2024").date == "5 March 2024");
  CHECK(second("Paris, 12 March 2024").date == "12 March 2024");
  for (const char* heading : {"Second round", "Round Two", "R2 Cy vs Di"})
    CHECK(second(heading).round == "2");
  CHECK(captioned("R2 vs Di|@") == "R2/Di/");
}

TEST_CASE("The columns of a table are read together", "[records]") {
  const auto game = [](const std::string& headings, const std::string& cells) {
    return read_one(headings + ",Moves\n" + cells + ",f5d6c3\n").game;
  };
  CHECK(game("Black,White,Margin,Winner", "Ann,Bo,14,Bo").result.margin == -14);
  CHECK(game("Black,White,Margin,Winner", "Ann,Bo,14,Ann").result.margin == 14);
  CHECK(game("Black,White,Result,Margin", "Ann,Bo,25-39,14").result.margin == -14);
  CHECK(game("Black,White,Black,White", "Ann,Bo,40,24").result == Result{40, 24});
  CHECK(game("Black,Discs,White,Discs", "Ann,40,Bo,24").result == Result{40, 24});
  CHECK(game("Black,White,Discs", "Ann,Bo,40-24").result == Result{40, 24});
  CHECK(game("Black,White,Discs", "Ann,Bo,5-2").result == Result{});
  CHECK(game("Black,White,Black", "Ann,Bo,Cy").other_tags.at(0).name == "Black2");
  CHECK(game(",Black,White,", "0,Ann,Bo,signed").comment == "signed");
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
  CHECK(captioned("Jo White - Ann Lee|@") == "Jo White/Ann Lee/");
  CHECK(captioned("Ann White - Bo Black|@") == "//");
  CHECK(captioned("Ann - Bo||@|Cy vs Di|@") == "//, Cy/Di/");
  CHECK(captioned("Ann vs Bo|@|Winner: White||Cy vs Di|@") == "Ann/Bo/a win for White, Cy/Di/");
  CHECK(captioned("@||Black: Ann|White: Bo") == "Ann/Bo/");
  CHECK(captioned("@||Ann vs Bo||@") == "//, Ann/Bo/");
}

}  // namespace outflank::test
