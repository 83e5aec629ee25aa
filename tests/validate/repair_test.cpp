#include "outflank/validate/repairs/repair.hpp"

#include <algorithm>

#include "outflank/records/notation/orientation.hpp"
#include "outflank/records/replay.hpp"
#include "outflank/validate/repairs/edits.hpp"
#include "support/catch.hpp"
#include "support/samples.hpp"

namespace outflank::test {
namespace {

/// The club game with `right` written as `wrong`.
Game miswritten(std::string_view right, std::string_view wrong, std::string text = club_game) {
  return {.moves = line_of(text.replace(text.find(right), right.size(), wrong)),
          .result = {50, 14}};
}

std::string best_repair(const Game& game) {
  Solver solver;
  const Repair best = find_repairs(game, solver).at(0);
  return (transcript(best.moves) == club_game ? "" : "another game: ") + best.description;
}

}  // namespace

TEST_CASE("Each kind of slip is found and put in words", "[validate]") {
  CHECK(best_repair(miswritten("g5", "g4")) == "move 23 is g5, not g4");
  CHECK(best_repair(miswritten("e2", "")) == "e2 is missing after move 8");
  CHECK(best_repair(miswritten("e2", "e2e2")) == "move 9, e2, is written twice");
  CHECK(best_repair(miswritten("e2", "e2h8")) == "move 10, h8, is one too many");
  CHECK(best_repair(miswritten("d7e8", "e8d7")) == "moves 10 and 11 are exchanged");
  CHECK(best_repair(miswritten("f6g7", "f6")) == "g7 is missing after move 58");
  CHECK(best_repair(miswritten("e2", "e2--")) == "there is no pass after move 9");
}

TEST_CASE("Two slips are found where one edit does not suffice", "[validate]") {
  const Game once = miswritten("e2", "e2e2");
  CHECK(best_repair(miswritten("g5", "g4", transcript(once.moves))) ==
        "move 9, e2, is written twice, and move 24 is g5, not g4");
}

TEST_CASE("A mirrored game is turned back", "[validate]") {
  CHECK(best_repair({.moves = turned(line_of(club_game), symmetries[1], 8)})
            .starts_with("the board was copied mirrored"));
}

TEST_CASE("A result is never changed without doubt", "[validate]") {
  Solver solver;
  for (const Result& result : {Result{14, 50}, Result{48, 16}}) {
    const auto repairs = find_repairs({.moves = line_of(club_game), .result = result}, solver);
    CHECK(std::ranges::none_of(repairs, &Repair::is_preferred));
  }
  CHECK(best_repair({.moves = line_of(club_game), .result = {14, 50}}) ==
        "the moves are right, and the result is 50-14");
}

TEST_CASE("Only a fault calls for a repair", "[validate]") {
  CHECK(!needs_repair({.moves = line_of("f5d6")}));
  CHECK(!needs_repair({.moves = line_of("f5d6"), .result = {64, 0, {}, {}, Ending::resignation}}));
  CHECK(needs_repair({.moves = line_of("f5d6"), .result = {64, 0}}));
}

TEST_CASE("The game as it was played is always among the readings", "[validate]") {
  Random random(12);
  for (int i = 0; i < 120; ++i) {
    const Rules rules{.size = static_cast<std::uint8_t>(i % 4 == 0 ? 6 : 8)};
    const std::vector<Square> played =
        replay(Position(rules), random_moves(random, 0, rules)).moves;
    std::vector<Square> written = played;
    // One slip in each half, the later first, so that they cannot undo each other.
    const int slips = 1 + i % 2;
    const int half = static_cast<int>(played.size()) / 2;
    for (int slip = slips - 1; slip >= 0; --slip) {
      const auto at = written.begin() + slip * half + random.below(half - 3);
      switch (random.below(4)) {
        case 0:
          *at = random.pick(rules.squares() - SquareSet{*at});
          break;
        case 1:
          written.erase(at);
          break;
        case 2:
          written.insert(at, random.pick(rules.squares()));
          break;
        default:
          std::iter_swap(at, at + 1 + random.below(2));
      }
    }
    bool is_found = false;
    CAPTURE(i);
    REQUIRE(find_readings(Position(rules), written, slips, [&](const Reading& reading) {
      is_found |= reading.moves == played;
      return true;
    }));
    REQUIRE(is_found);
  }
}

}  // namespace outflank::test
