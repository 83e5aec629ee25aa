#include "outflank/analysis/explain.hpp"

#include <regex>
#include <set>
#include <sstream>

#include "outflank/analysis/analyze.hpp"
#include "outflank/analysis/expected_line.hpp"
#include "outflank/analysis/notes.hpp"
#include "outflank/analysis/story.hpp"
#include "outflank/records/text/words.hpp"
#include "support/catch.hpp"
#include "support/samples.hpp"

namespace outflank::test {
namespace {

const Budget quick = {8, 12};

const std::string first_fifty =
    "f5d6c3d3c4f4e6f6e3c5g5h4h6g3g4h3g6f3b6b5a6b4b3f2d2e2c2c1f1d1e1h5b1f7h2g2h7g7c7d7c8a5a4d8g8e8h8"
    "e7c6b8";

GameReport solved(const std::string& moves) {
  Solver solver;
  return analyze({Position(), line_of(moves)}, {.exact_empties = 16, .depth = 0}, solver);
}

std::ptrdiff_t words_in(const std::string& text) {
  return std::ranges::count(text, ' ') + 1;
}

}  // namespace

TEST_CASE("Each kind of cause is found in its position", "[analysis]") {
  std::istringstream cases(read_fixture("causes.txt"));
  Solver solver;
  std::set<std::string> kinds;
  for (std::string kind, board, side, move, text;
       cases >> kind >> board >> side >> move >> std::ws;) {
    std::getline(cases, text);
    const Explanation why =
        explain(from_obf(board.append(" ").append(side)), square(move), solver, quick);
    CHECK(why.text == text);
    CHECK((why.cause ? name(*why.cause) : "none") == kind);
    kinds.insert(kind);
  }
  for (int kind = 0; kind <= static_cast<int>(Concept::stable_discs); ++kind) {
    // An odd gap is noted, but the cause is the wedge that it allows.
    if (Concept(kind) != Concept::gap) CHECK(kinds.contains(std::string(name(Concept(kind)))));
  }
}

TEST_CASE("Any legal move can be explained, with what to mark", "[analysis]") {
  const Position position = after(first_fifty);
  Solver solver;
  const Explanation bad = explain(position, square("b7"), solver);
  CHECK(bad.cause == Concept::x_square);
  CHECK(bad.verdict == "b7 loses 18 discs and the win");
  CHECK(bad.marks.moves == std::vector<Placement>{{Side::white, square("a8")}});
  CHECK(explain(position, square("f8"), solver)
            .text.starts_with("f8 is best. The next best move g1 loses 6 discs and the win: "));
  CHECK(explain(Position(), square("f5"), solver, quick)
            .text.starts_with("f5 seems about as good as any other move"));
  CHECK(explain(after(club_game.substr(0, club_game.size() - 2)), square("g7"), solver).text ==
        "g7 is the only legal move.");
  CHECK_THROWS_AS(explain(position, square("a1"), solver), std::invalid_argument);
}

TEST_CASE("No cause is found for a loss that is not there", "[analysis]") {
  Random random(3);
  Solver solver;
  int pairs = 0;
  while (pairs < 20) {
    const Position position = random_position(random, 10);
    const auto moves = solver.solve(position, {.all_moves = true}).moves;
    if (moves.size() < 2 || moves[0].value.score != moves[1].value.score) continue;
    const auto line = [&](Square move) {
      return solver.search(position, {.required_moves = {move}}).line_from(move).line;
    };
    const Comparison pretended = {0, 8, true, line(moves[1].square), line(moves[0].square)};
    CHECK(!explain_loss(position, pretended, solver, 12).cause);
    ++pairs;
  }
}

TEST_CASE("A game has a story, and the only move that holds is praised", "[analysis]") {
  const GameReport report = solved(first_fifty + "b7a8a7f8g1h1a2a3a1b2");
  CHECK(story_of(report) ==
        "The game began with the Leader's Tiger. It turned on move 51, where Black's b7 loses 18 "
        "discs and the win: this X-square gives up the corner a8; f8 was better. White wins 39-25. "
        "For Black to practise: before playing an X-square, check whether the opponent can reach "
        "its diagonal.");
  CHECK(story_of(report, Side::white).ends_with("White wins 39-25."));
  CHECK(report.moves.at(44).praise.starts_with("Well found: g8 is the only move that wins."));
  CHECK(report.moves.at(46).praise.empty());
}

TEST_CASE("Only a move that looks wrong is called sound, and an unsearched one is not judged",
          "[analysis]") {
  MoveReport move = solved(first_fifty).moves.back();
  CHECK(move.notes.at(0).text == "C-square beside the empty corner a8");
  CHECK(move.notes.at(0).is_routine);
  move.comparison.reset();
  CHECK(notes_on(move).at(0).text == "C-square beside the empty corner a8 (unverified)");

  Solver solver;
  const GameReport report = analyze({Position(), line_of(first_fifty)}, {.only_move = 36}, solver);
  CHECK(report.moves.at(35).notes.at(0).text.starts_with(
      "X-square beside the empty corner h1 (seems sound"));
}

TEST_CASE("What an explanation says is true of the board", "[analysis]") {
  const std::regex keeps_out(R"(keeps (?:Black|White) out of ([a-h][1-8]))");
  const std::regex lets_in(R"((?:lets (?:Black|White) play|can take) ([a-h][1-8])(?:,| at once))");
  const std::regex flipping(R"(Flipping ([a-h][1-8]))");
  Random random(42);
  Solver solver;
  int repeats = 0;
  for (int game = 0; game < 20; ++game) {
    const GameReport report = analyze({Position(), random_moves(random, 0)}, {10, 2}, solver);
    for (const MoveReport& move : report.moves) {
      if (!move.explanation) continue;
      const auto& [cause, text, verdict, idea, evidence, remedy, marks, earlier] =
          *move.explanation;
      const Square best = move.comparison->best();
      INFO(text);
      REQUIRE(text.starts_with(move.move.name() + " loses "));
      REQUIRE(contains(remedy, best.name()));
      REQUIRE(contains(text, "estimated") == !move.comparison->exact);
      REQUIRE(words_in(text) <= 60);
      REQUIRE((marks.discs & move.before.empties() - SquareSet{move.move, best}).size() <= 1);
      for (const Placement later : marks.moves)
        REQUIRE(move.before.empties().contains(later.square));
      if (std::smatch said; std::regex_search(text, said, keeps_out))
        REQUIRE(!move.before.after(best).try_move(square(said.str(1))));
      if (std::smatch said; std::regex_search(evidence, said, lets_in))
        REQUIRE(move.before.after(move.move).try_move(square(said.str(1))));
      if (std::smatch said; std::regex_search(text, said, flipping))
        REQUIRE(move.before.flips(move.move).contains(square(said.str(1))));
      if (!earlier) continue;
      ++repeats;
      REQUIRE(report.moves.at(*earlier - 1).comparison->best() == best);
      REQUIRE(contains(text, "move " + std::to_string(*earlier)));
    }
  }
  CHECK(repeats > 0);
}

}  // namespace outflank::test
