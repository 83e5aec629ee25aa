#include <algorithm>
#include <sstream>
#include <thread>

#include "outflank/analysis/analyze.hpp"
#include "outflank/puzzles/mine.hpp"
#include "outflank/records/write.hpp"
#include "outflank/validate/validate.hpp"
#include "support/catch.hpp"
#include "support/samples.hpp"

namespace outflank::test {
namespace {

std::string random_games(int count) {
  Random random(91);
  std::string games;
  for (int i = 0; i < count; ++i) games += transcript(random_moves(random, 0)) + '\n';
  return games;
}

}  // namespace

TEST_CASE("A stream and a string give the games that were written", "[batch]") {
  const Game game = {.moves = line_of(club_game), .black = "Ann", .white = "Bo"};
  std::istringstream stream(write_games({game}, "sgf"));
  GameReader games({Input::stream(stream, "first"), Input::text(write_games({game}), "second")});
  for (const std::string name : {"first", "second"}) {
    const Record record = games.next().value();
    CHECK(record.origin.file == name);
    CHECK(record.game.white == "Bo");
    CHECK(transcript(record.game.moves) == club_game);
  }
  CHECK(!games.next());
  CHECK_THROWS_AS(GameReader(Input::file("no such file")), std::runtime_error);
  CHECK_THROWS_AS(GameReader(Input::text(""), {.format = "chess"}), std::invalid_argument);
  CHECK_THROWS_AS(write_games({game}, "zebra"), std::invalid_argument);
}

TEST_CASE("A job gives its results in order, and its progress up to the end", "[batch][threads]") {
  std::vector<double> fractions;
  const BatchOptions batch = {.threads = 4,
                              .on_progress = [&](double done) { fractions.push_back(done); }};
  const auto checked = validate_games(GameReader(Input::text(random_games(1500))), {}, batch);
  REQUIRE(checked.size() == 1500);
  CHECK(std::ranges::is_sorted(checked, {},
                               [](const auto& game) { return game.record.origin.game; }));
  CHECK(std::ranges::is_sorted(fractions));
  CHECK(fractions.back() == 1);
}

TEST_CASE("Analyses and puzzles are the same on any number of threads", "[batch][threads]") {
  const Input games = Input::text(random_games(6));
  const auto results = [&](int threads) {
    std::vector<std::string> all;
    for (const AnalyzedGame& game : analyze_games(GameReader(games), {10, 2}, {threads}))
      all.push_back(
          std::to_string(game.report.value().performance(Side::black).total_loss().value()));
    for (const Puzzle& puzzle : mine_puzzles(GameReader(games), {{{"best"}}, {6, 10}}, {threads}))
      all.push_back(puzzle.id());
    return all;
  };
  const std::vector<std::string> alone = results(1);
  CHECK(alone.size() > 6);
  CHECK(results(3) == alone);
}

TEST_CASE("A checkpoint is refused without words for its job", "[batch]") {
  const BatchOptions batch = {.checkpoint = {.file = "unused"}};
  CHECK_THROWS_AS(validate_games(GameReader(Input::text("f5")), {}, batch), std::invalid_argument);
}

TEST_CASE("A job can be cancelled between games", "[batch][threads]") {
  std::atomic<bool> stop = false;
  int received = 0;
  GameReader games(Input::text(random_games(30)));
  const auto receive = [&](MinedGame&&) { stop = ++received >= 2; };
  CHECK_THROWS_AS(
      mine_puzzles(games, {.empties = {6, 8}}, receive, {.threads = 1, .solver = {.stop = &stop}}),
      Interrupted);
  CHECK(received == 2);
}

TEST_CASE("A job can be cancelled within a search that would take days", "[batch][threads]") {
  for (AnalysisOptions options : {AnalysisOptions{60, 0}, AnalysisOptions{0, 50}}) {
    options.book = Book();
    std::atomic<bool> stop = false;
    const std::jthread canceller([&] {
      std::this_thread::sleep_for(std::chrono::milliseconds(100));
      stop = true;
    });
    CHECK_THROWS_AS(analyze_games(GameReader(Input::text("f5d6c3")), options,
                                  {.threads = 2, .solver = {.stop = &stop}}),
                    Interrupted);
  }
}

}  // namespace outflank::test
