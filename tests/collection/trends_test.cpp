#include "outflank/collection/coaching/trends.hpp"

#include <algorithm>
#include <cmath>

#include "outflank/collection/coaching/chance.hpp"
#include "outflank/collection/coaching/preparation.hpp"
#include "outflank/system/atomic_file.hpp"
#include "support/catch.hpp"
#include "support/samples.hpp"
#include "support/scratch_folder.hpp"

namespace outflank::test {
namespace {

PupilsGame game_giving_corners(int corners, int loss = 40) {
  Review review = {.loss = loss, .strength = {1, 1800}};
  review.mistakes.resize(corners, {.cause = Concept::gives_corner, .loss = 8});
  return {.listed = {.moves = 60}, .review = review};
}

std::vector<words::Change> changes_with_corners(const std::vector<int>& corners) {
  std::vector<PupilsGame> games;
  games.reserve(corners.size());
  for (const int count : corners) games.push_back(game_giving_corners(count));
  return changes_in(games);
}

TEST_CASE("the chance of a difference is that of dealing the games at random", "[collection]") {
  // Of the 20 ways to pick three of six games, two put all the ones on one side.
  CHECK(std::abs(chance_of_difference(std::array{1, 1, 1}, std::array{0, 0, 0}) - 0.1) < 1e-12);
  CHECK(chance_of_difference(std::array{9, 0, 0}, std::array{0, 0, 0}) == 1);
}

TEST_CASE("a change is clear only if the games can show it", "[collection]") {
  CHECK(changes_with_corners({3, 3, 3, 3, 3, 0, 0, 0, 0}).empty());
  const words::Change slight =
      changes_with_corners({1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0}).back();
  CHECK(words::change_sentence(Language(), slight) ==
        "5 mistakes in your 10 games before, 1 in the last 10.");
  const words::Change large =
      changes_with_corners({1, 2, 1, 1, 1, 3, 1, 0, 1, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0}).back();
  CHECK(words::change_sentence(Language(), large) ==
        "12 mistakes in your 10 games before, 1 in the last 10. That is a clear gain.");
}

TEST_CASE("a player who does not change is rarely told of a trend", "[collection]") {
  Random random(30);
  int alarms = 0;
  for (int report = 0; report < 200; ++report) {
    std::vector<PupilsGame> games(20);
    for (PupilsGame& game : games) game = game_giving_corners(random.below(4), random.below(30));
    alarms += std::ranges::any_of(changes_in(games), &words::Change::is_clear) ? 1 : 0;
  }
  CHECK(alarms <= 10);
}

std::string exit_told(const Preparation& preparation, std::string_view moves) {
  const auto exit = preparation.exit_of({.moves = line_of(moves)}, Side::black);
  return exit ? words::opening_exit_sentence(Language(), *exit) : "";
}

TEST_CASE("a game is set against the repertoire, in whatever orientation", "[collection]") {
  const ScratchFolder folder;
  write_file(folder / "black.pgn", "[Event \"?\"]\n\n1. f5 d6 (1... f4 2. e3) 2. c3 *");
  const Preparation preparation({.name = "Ann", .repertoires = {folder / "black.pgn"}},
                                [](const std::string& notice) { FAIL(notice); });
  CHECK(exit_told(preparation, "c4e3f4") ==
        "You left your repertoire at move 3 with f4; it has f6.");
  CHECK(exit_told(preparation, "f5f6e6") ==
        "Your opponent left your repertoire at move 2 with f6; it answers only f4 and d6.");
  CHECK(exit_told(preparation, "f5f4e3f6") ==
        "The game followed your repertoire to its end, up to move 3.");
}

TEST_CASE("without a repertoire, a game is set against what was played twice before",
          "[collection]") {
  Preparation preparation({.name = "Ann"}, {});
  preparation.learn({.moves = line_of("f5d6c3")}, Side::black);
  CHECK(exit_told(preparation, "f5d6c5").empty());
  preparation.learn({.moves = line_of("c4e3f6")}, Side::black);
  CHECK(exit_told(preparation, "f5d6c5") == "At move 3 you played c5, where you usually play c3.");
  CHECK(exit_told(preparation, "f5f6e6").empty());
}

}  // namespace
}  // namespace outflank::test
