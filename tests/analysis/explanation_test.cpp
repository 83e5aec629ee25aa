#include "outflank/analysis/explanation.hpp"

#include <regex>
#include <set>

#include "outflank/analysis/analyze.hpp"
#include "outflank/analysis/expected_line.hpp"
#include "outflank/analysis/notes.hpp"
#include "outflank/records/text/words.hpp"
#include "support/catch.hpp"
#include "support/samples.hpp"

namespace outflank::test {
namespace {

/// The report on the last of `moves`, solved.
MoveReport solved(std::string_view moves) {
  const Replay game = replay(Position(), line_of(moves));
  const Position& before = game.positions[game.length() - 1];
  Solver solver;
  return analyze({before, {game.moves.back()}}, {.exact_empties = 12, .depth = 0}, solver)
      .moves.at(0);
}

const std::string first_fifty =
    "f5d6c3d3c4f4e6f6e3c5g5h4h6g3g4h3g6f3b6b5a6b4b3f2d2e2c2c1f1d1e1h5b1f7h2g2h7g7c7d7c8a5a4d8g8e8h8"
    "e7c6b8";

}  // namespace

TEST_CASE("A mistake is explained by its punishment and the better move", "[analysis]") {
  const Explanation why = solved(first_fifty + "b7").explanation.value();
  CHECK(why.cause == Concept::x_square);
  CHECK(why.text ==
        "b7 loses 18 discs and the win: it is an X-square, and White takes a8 at once. "
        "f8 gets a8 for Black instead, and wins by 4.");
  CHECK(!solved(first_fifty + "f8").explanation);
}

TEST_CASE("A sound move against the rule of thumb says why, and an unsearched one does not judge",
          "[analysis]") {
  MoveReport move = solved(first_fifty);
  CHECK(move.notes.at(0).text ==
        "C-square beside the empty corner a8 (sound: after a8, White wedges at a7 and gets a1)");
  move.comparison.reset();
  CHECK(notes_on(move).at(0).text == "C-square beside the empty corner a8 (unverified)");
}

TEST_CASE("What an explanation says is true of its lines", "[analysis]") {
  const std::regex takes(R"((?:after ([a-h1-8ps ]+) )?(Black|White) takes ([a-h][18]))");
  const std::regex keeps(R"(keeps (?:Black|White) to (\d+) moves?)");
  Random random(42);
  Solver solver;
  std::set<std::optional<Concept>> causes;
  for (int game = 0; game < 60; ++game) {
    for (const MoveReport& move :
         analyze({Position(), random_moves(random, 0)}, {10, 2}, solver).moves) {
      if (!move.explanation) continue;
      const std::string& text = move.explanation->text;
      const ExpectedLine played(move.before, move.comparison->played_line);
      const ExpectedLine best(move.before, move.comparison->best_line);
      INFO(text);
      causes.insert(move.explanation->cause);
      REQUIRE(text.starts_with(move.move.name() + " loses "));
      REQUIRE(contains(text, ". " + best.move().name()));
      REQUIRE(contains(text, "estimated") == !move.comparison->exact);
      if (std::smatch said; std::regex_search(text, said, takes)) {
        const Square corner = square(said.str(3));
        REQUIRE(name(played.taker(corner).value()) == said.str(2));
        REQUIRE(played.text(1, played.ply_of(corner).value()) == said.str(1));
        REQUIRE(best.taker(corner) != played.taker(corner));
      }
      if (std::smatch said; std::regex_search(text, said, keeps))
        REQUIRE(move.before.after(best.move()).legal_moves().size() == std::stoi(said.str(1)));
    }
  }
  CHECK(causes.size() >= 11);
}

}  // namespace outflank::test
