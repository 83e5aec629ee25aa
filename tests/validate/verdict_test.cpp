#include "outflank/validate/verdict.hpp"

#include "outflank/records/notation/orientation.hpp"
#include "outflank/records/write.hpp"
#include "outflank/validate/validate.hpp"
#include "support/catch.hpp"
#include "support/samples.hpp"

namespace outflank::test {
namespace {

Verdict verdict_on(const std::string& text) {
  return judge(read_one(text));
}

}  // namespace

TEST_CASE("Forced passes may be written or left out", "[validate]") {
  CHECK(verdict_on(club_game).status == Status::ok);
  CHECK(verdict_on(read_fixture("typed/passes-dashes.txt")).status == Status::ok);
  CHECK(verdict_on(club_game + " pass pass").status == Status::ok);
}

TEST_CASE("An illegal move is named with its number, cause and the legal moves", "[validate]") {
  const Verdict verdict = verdict_on("f5d6a1");
  CHECK(verdict.status == Status::illegal);
  CHECK(verdict.move == 3);
  CHECK(verdict.legal == squares("c3 c4 c5 c6 c7"));
  CHECK(verdict.message == "move 3: Black's a1 flips no disc (legal: c3 c4 c5 c6 c7)");
  CHECK(verdict_on("f5f5").message ==
        "move 2: White's f5 is on an occupied square (legal: f4 d6 f6)");
  CHECK(verdict_on("f5--d6").message == "move 2: White passes, but has a move (legal: f4 d6 f6)");
  CHECK(verdict_on("f5i9").message == "move 2: White's i9 is off the 8x8 board (legal: f4 d6 f6)");
  CHECK(verdict_on(club_game + "h8").message == "move 60: h8 comes after the end of the game");
}

TEST_CASE("An unfinished game is no fault", "[validate]") {
  const Verdict verdict = verdict_on("f5d6c3 20-44");
  CHECK(verdict.status == Status::unfinished);
  CHECK(!is_fault(verdict.status));
  CHECK(verdict.message == "stops after move 3, with White to play at 5-2; the record says 20-44");
}

TEST_CASE("A recorded result must be the one that the moves give", "[validate]") {
  CHECK(verdict_on(club_game + " 50-14").remarks.empty());
  CHECK(verdict_on(club_game + " 1-0").status == Status::ok);
  CHECK(verdict_on(club_game + " 48-16").message ==
        "the moves give 50-14 (Black-White), but the record says 48-16: the winner is the same; "
        "check the disc count and the last moves");
  CHECK(verdict_on(club_game + " 30-34").message.find("by the moves Black won") !=
        std::string::npos);
  CHECK(verdict_on(club_game + " 0-64 lost on time").status == Status::ok);
  CHECK(verdict_on(club_game + " 1/2-1/2").status == Status::score_mismatch);

  const Verdict plain = verdict_on(club_game + " 49-14");
  CHECK(plain.status == Status::ok);
  CHECK(plain.remarks.size() == 1);

  const Verdict swapped = verdict_on(club_game + " 14-50");
  CHECK(swapped.status == Status::score_mismatch);
  CHECK(swapped.message.find("swapped") != std::string::npos);
}

TEST_CASE("A game that is legal when read another way says how", "[validate]") {
  CHECK(verdict_on("c5e6f3e3")
            .message.ends_with("mirrored or turned a quarter, or set up with its colours swapped"));
  CHECK(verdict_on("g6e7d4e4").message.ends_with("legal on 10x10 with the usual opening"));
  CHECK(verdict_on("d4d5e4e5").legal_under == Rules{.opening = Opening::free});
  const Game mirrored{.moves = turned(line_of(club_game), symmetries[1], 8), .result = {14, 50}};
  CHECK(judge({.game = mirrored}).message.ends_with("White has the first move and Black's score"));
}

TEST_CASE("A stored perfect-play score is solved again", "[validate]") {
  const auto checked = [](std::string_view moves, TheoreticalScore stored) {
    const Input game = Input::text(write_games({{.moves = line_of(moves), .theoretical = stored}}));
    return validate_games(GameReader(game), {.theoretical = true}).at(0).verdict;
  };
  CHECK(checked(club_game, {4, 39}).status == Status::ok);
  CHECK(checked(club_game, {4, 40}).message ==
        "perfect play from 4 empties gives Black 39 discs, but the record says 40");
  CHECK(checked("f5d6", {24, 32}).remarks.size() == 1);
}

}  // namespace outflank::test
