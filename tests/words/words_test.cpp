#include "outflank/motifs/detect.hpp"
#include "outflank/words/games.hpp"
#include "outflank/words/puzzles.hpp"
#include "outflank/words/sentence.hpp"
#include "support/catch.hpp"
#include "support/samples.hpp"

namespace outflank::test {

TEST_CASE("A pattern takes its slots in any order and form", "[words]") {
  const auto said = [](std::string_view pattern, std::string_view names) {
    return Language()(pattern, {{"side", Side::white}, {"n", 3}, {"set", squares(names)}});
  };
  CHECK(said("{n:+} for {side}: {set}", "a1 b2 c3") == "+3 for White: a1, b2 and c3");
  CHECK(said("{set:#} {set:disc|discs}, {n} {n:move|moves}", "a1") == "1 disc, 3 moves");
  CHECK(said("{set:or}; {set:bare}", "a1 b2") == "a1 or b2; a1 b2");
  CHECK(said("{set:edge}", "h1 h8") == "right");
  CHECK(said("{set:ends}", "h1 a8") == "a8-h1");
  CHECK_THROWS_AS(said("{nothing}", "a1"), std::logic_error);
}

TEST_CASE("One reason is told to a club player and to a beginner", "[words]") {
  const Position before = from_rows("------ --OX-- --O--- --X--- ---O-- ------");
  const ExpectedLine line(before, line_of("b2a1"));
  const Reason reason = {Concept::x_square,
                         Blame::commits,
                         motifs::detect(Idea::x_square, {line, 0}),
                         {motifs::detect(Idea::takes_corner, {line, 1}).value()}};
  const words::Mistake mistake = {
      before, line_of("b2a1"), square("e6"), {words::Verdict::Kind::loses, 9, false}, reason};
  CHECK(words::account_of(Language(), mistake).text(Language()) ==
        "b2 loses an estimated 9 discs: this X-square gives up the corner a1. White can take the "
        "corner a1 at once. e6 is better.");
  const words::Rebuttal rebuttal = {words::Aim::choice, mistake};
  CHECK(words::objection(Language(), rebuttal, words::Voice::beginner) ==
        "b2 gives up the corner a1. White can take the corner a1 at once.");
  CHECK(words::solution_text(Language(), rebuttal, words::Voice::beginner) == "e6 is the answer.");
  CHECK(words::shared_objection(Language(), mistake, squares("b1 b2"), words::Voice::beginner) ==
        "b1 or b2 gives up the corner a1.");
}

TEST_CASE("A language translates what its catalogue has, and leaves the rest", "[words]") {
  const Language japanese = Language::named("ja_JP.UTF-8").value();
  CHECK(japanese("{side} plays {move}.", {{"side", Side::white}, {"move", square("a1")}}) ==
        "白がa1に打ちます。");
  CHECK(japanese("{n:,} unheard of", {{"n", 12'500}}) == "12,500 unheard of");
  CHECK(japanese("").empty());
  CHECK(words::paragraph(japanese, {"一", "", "二。"}) == "一。二。");
  CHECK(japanese.term("theme", "opening") == "定石");
  CHECK(japanese.term("phase", "opening") == "序盤");
  CHECK(japanese.term("theme", "{mine") == "{mine");
  CHECK(Language::named("en-GB").value().is_english());
  CHECK(!Language::named("jam"));
}

TEST_CASE("A hint names the part of the board that it points at", "[words]") {
  const Rules small = {.size = 4};
  CHECK(words::area_hint(Language(), squares("c1 d1 c2 d2"), small) ==
        "Look in the top right quarter of the board.");
  CHECK(words::area_hint(Language(), squares("a3 d3 a4 d4"), small) ==
        "Look in the bottom half of the board.");
  CHECK(words::area_hint(Language(), squares("a1 b1 a4 b4"), small) ==
        "Look in the left half of the board.");
}

TEST_CASE("A habit is sure of the games that it decided only if those moves were solved",
          "[words]") {
  words::Habit habit = {.kind = Concept::parity,
                        .mistakes = 3,
                        .games_decided = 2,
                        .discs = 20,
                        .is_exact = false,
                        .are_decisions_exact = true};
  CHECK(contains(words::habit_sentence({}, habit),
                 "an estimated 20 discs in 3 mistakes. It decided 2 games."));
  habit.are_decisions_exact = false;
  CHECK(contains(words::habit_sentence({}, habit), "It probably decided 2 games."));
}

}  // namespace outflank::test
