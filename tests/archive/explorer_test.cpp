#include "outflank/archive/explorer.hpp"

#include <algorithm>
#include <map>

#include "outflank/records/notation/orientation.hpp"
#include "support/catch.hpp"
#include "support/samples.hpp"

namespace outflank::test {
namespace {

Index index_of(const std::vector<Game>& games) {
  IndexBuilder builder;
  int number = 0;
  for (const Game& game : games)
    builder.add({.origin = {"games", ++number}, .game = game}, replay(game));
  return {std::move(builder).finish(), "index"};
}

}  // namespace

TEST_CASE("An index finds just the games that a plain search does, in the asker's orientation",
          "[archive]") {
  Random random(70);
  std::vector<Game> games;
  for (int i = 0; i < 300; ++i) {
    const Rules rules =
        i % 3 == 0 ? Rules{} : Rules{4, i % 3 == 1 ? Goal::most_discs : Goal::fewest_discs};
    games.push_back({Position(rules), random_moves(random, random.below(3), rules)});
  }
  const Index index = index_of(games);
  std::multimap<Position, std::optional<Position>> sequels;
  for (const Game& game : games) {
    const std::vector<Position> positions = replay(game).positions;
    for (std::size_t i = 0; i < positions.size(); ++i)
      sequels.emplace(canonical(positions[i]), i + 1 < positions.size()
                                                   ? std::optional(canonical(positions[i + 1]))
                                                   : std::nullopt);
  }
  for (int i = 0; i < 300; ++i) {
    const Replay played = replay(games[i]);
    const Position asked = symmetries[random.below(8)](
        played.positions[random.below(i % 2 == 0 ? 5 : played.length())]);
    const Exploration found = explore(index, asked, {}, 0);
    const auto [first, last] = sequels.equal_range(canonical(asked));
    REQUIRE(found.results.games == std::distance(first, last));
    for (const Continuation& next : found.moves) {
      const Position after = canonical(asked.try_move(next.move).value().after_forced_pass());
      REQUIRE(next.results.games == std::count_if(first, last, [&](const auto& sequel) {
                return sequel.second == after;
              }));
    }
  }
}

TEST_CASE("Results are for the side to move, and games come back as they were recorded",
          "[archive]") {
  const Game finished{.moves = line_of(club_game),
                      .black = "Ann",
                      .white = "Bo",
                      .event = "Club",
                      .round = "2",
                      .date = "2020.01.02",
                      .result = {50, 14}};
  const Game resigned{.moves = line_of("f5d6c4"),
                      .white = "Ann",
                      .result = {.outcome = Outcome::loss, .ending = Ending::resignation}};
  const Index index = index_of({finished, resigned, {.moves = line_of("f5")}});
  const Exploration found = explore(index, after("f5"), {}, 5);
  CHECK(std::tuple(found.results.games, found.results.wins, found.results.losses) ==
        std::tuple(3, 1, 1));
  CHECK(std::pair(found.moves.at(0).move, found.moves[0].margin.value()) ==
        std::pair(square("d6"), std::optional(-36.0)));
  CHECK(found.examples.at(2).game == finished);
  CHECK(found.examples.at(1).game == resigned);
  CHECK(explore(index, Position(), {}, 0).moves.at(0).twins == squares("d3 c4 e6"));
  CHECK(explore(index, Position(), {.player = "ann"}, 0).results.games == 2);
  CHECK(
      explore(index, Position(), {.player = "ann", .years = Range{2019, 2020}}, 0).results.games ==
      1);
  CHECK(explore(index, Position(), {.event = "open"}, 0).results.games == 0);
}

TEST_CASE("A game leaves known play where no other has its position", "[archive]") {
  const Index index =
      index_of({{.moves = line_of("f5d6c3d3c4f4")}, {.moves = line_of("f5d6c3d3c4b3")}});
  const auto departure = [&](std::string_view moves) {
    return find_departure(index, replay(Position(), turned(line_of(moves), symmetries[3], 8)), 1);
  };
  CHECK(departure("f5d6c5").number == 3);
  CHECK(departure("f5d6c5").known.results.games == 2);
  CHECK(departure("f5d6c3d3c4f4").number == 6);
  CHECK(departure("f5d6c3d3c4f4").known.results.games == 1);
  CHECK(!departure("f5d6c3").number);
}

TEST_CASE("A player's games are explored for each side, the side to move first", "[archive]") {
  const Index index = index_of(
      {{.moves = line_of("f5d6"), .black = "Ann"}, {.moves = line_of("f5f6"), .white = "Ann"}});
  const std::vector<Exploration> both = explore_by_side(index, after("f5"), {.player = "Ann"}, 0);
  REQUIRE(both.size() == 2);
  CHECK((both[0].side == Side::white && both[0].moves.at(0).move == square("f6")));
  CHECK((both[1].side == Side::black && both[1].moves.at(0).move == square("d6")));
  CHECK(explore_by_side(index, after("f5"), {.player = "Ann", .side = Side::black}, 0).size() == 1);
  CHECK(explore_by_side(index, after("f5"), {}, 0).empty());
}

}  // namespace outflank::test
