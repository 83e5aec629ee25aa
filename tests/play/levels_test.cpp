#include "outflank/play/levels.hpp"

#include "outflank/play/match.hpp"
#include "support/catch.hpp"
#include "support/samples.hpp"

namespace outflank::test {
namespace {

using Player = std::function<Square(const Position&, Random&)>;

/// The games that `first` wins, with each colour in turn.
int wins_of(const Player& first, const Player& second, Rules rules, int games) {
  int wins = 0;
  for (int game = 0; game < games; ++game) {
    Random random(60, game);
    const Side side = game % 2 == 0 ? Side::black : Side::white;
    Position position(rules);
    while (!position.is_over())
      position = position.after((position.side() == side ? first : second)(position, random))
                     .after_forced_pass();
    wins += position.final_score() * (position.side() == side ? 1 : -1) > 0 ? 1 : 0;
  }
  return wins;
}

Player at_level(int number, Solver& solver) {
  return [number, &solver](const Position& position, Random& random) {
    return choose_move(position, std::nullopt, Level(number), Book::built_in(), random, solver);
  };
}

}  // namespace

TEST_CASE("Levels have numbers, three names, and rising ratings", "[play]") {
  CHECK(Level::parse("easy") == Level(1));
  CHECK(Level::parse("medium") == Level(5));
  CHECK(Level::parse("hard") == Level::parse("10"));
  CHECK(!Level::parse("11"));
  CHECK_THROWS_AS(Level(0), std::invalid_argument);
  for (int number = 2; number <= Level::count; ++number)
    CHECK(Level(number).rating() > Level(number - 1).rating());
}

TEST_CASE("A level beats the one below, and is sometimes beaten", "[play][slow]") {
  Solver solver;
  for (const int level : {2, 3, 4, 5}) {
    const int wins = wins_of(at_level(level, solver), at_level(level - 1, solver), {}, 60);
    CHECK((wins > 33 && wins < 57));
  }
  CHECK(wins_of(at_level(10, solver), at_level(6, solver), {}, 4) == 4);
  constexpr Rules small_anti = {6, Goal::fewest_discs};
  CHECK(wins_of(at_level(5, solver), at_level(1, solver), small_anti, 100) >= 70);
  CHECK(wins_of(at_level(10, solver), at_level(5, solver), small_anti, 20) >= 14);
}

TEST_CASE("The first level beats random play, and is a match for one who knows only about corners",
          "[play][slow]") {
  const Player beginner = [](const Position& position, Random& random) {
    const SquareSet moves = position.legal_moves();
    SquareSet liked = moves & position.rules().corners();
    for (const Square move : liked.empty() ? moves : SquareSet()) {
      if (!position.rules().corner_of_x_square(move)) liked.insert(move);
    }
    return random.pick(liked.empty() ? moves : liked);
  };
  const Player careless = [](const Position& position, Random& random) {
    return random.pick(position.legal_moves());
  };
  Solver solver;
  CHECK(wins_of(beginner, at_level(1, solver), {}, 100) >= 35);
  CHECK(wins_of(at_level(1, solver), careless, {}, 100) >= 70);
}

TEST_CASE("The first level takes most of the corners that it is offered", "[play]") {
  Random random(62);
  Solver solver;
  int offers = 0;
  int taken = 0;
  while (offers < 100) {
    const Position position = random_position(random, 20);
    const SquareSet corners = position.legal_moves() & position.rules().corners();
    if (corners.empty()) continue;
    ++offers;
    taken += corners.contains(at_level(1, solver)(position, random)) ? 1 : 0;
  }
  CHECK(taken >= 65);
}

TEST_CASE("A handicap is the usual corners, and under anti it burdens the other side", "[play]") {
  const SquareSet corners = Rules().corners();
  const Position two = handicap_start({}, Side::white, 2);
  CHECK((two.discs(Side::white) & corners) == SquareSet{square("a1"), square("h8")});
  CHECK(two.legal_moves() == Position().legal_moves());
  CHECK((handicap_start({8, Goal::fewest_discs}, Side::white, 4).discs(Side::black) & corners) ==
        corners);
}

TEST_CASE("An engine plays as its level does when told the last move, or passes", "[play]") {
  Solver solver;
  const Replay game = replay(Position(), line_of("f5d6c3d3c4"));
  Random one(61);
  Random other(61);
  for (int i = 0; i < 20; ++i) {
    CHECK(choose_engine_move(game.end(), game.positions, Level(2), {}, one, solver) ==
          choose_move(game.end(), square("c4"), Level(2), {}, other, solver));
  }
  const Replay whole = replay(Position(), line_of(club_game));
  CHECK(choose_engine_move(whole.end(), whole.positions, Level(2), {}, one, solver).is_pass());
}

}  // namespace outflank::test
