#include "outflank/analysis/analyze.hpp"

#include <algorithm>

#include "outflank/analysis/explain.hpp"
#include "outflank/analysis/grade.hpp"
#include "outflank/analysis/searches/hindsight.hpp"
#include "outflank/analysis/turning_points.hpp"
#include "outflank/openings/names.hpp"
#include "outflank/openings/xot.hpp"
#include "outflank/records/notation/orientation.hpp"
#include "outflank/search/estimator.hpp"
#include "support/catch.hpp"
#include "support/naive_board.hpp"
#include "support/samples.hpp"

namespace outflank::test {
namespace {

GameReport analysed(const Line& moves, const AnalysisOptions& options) {
  Solver solver;
  return analyze({Position(), moves}, options, solver);
}

}  // namespace

TEST_CASE("A wipe-out in the midgame leaves no doubt, nor does the move that allows it",
          "[analysis]") {
  const Line game = line_of("d3c3b3d2e1d6d7e3f4");
  const GameReport report = analysed(game, {.depth = 4});
  CHECK(report.moves.at(8).comparison.value().valuation.error == 0);
  const Comparison allowing =
      analysed(game, {.depth = 4, .only_move = 8}).moves.at(7).comparison.value();
  for (const Comparison& each : {allowing, report.moves.at(7).comparison.value()}) {
    CHECK_FALSE(each.exact);  // The better move has only an estimate.
    CHECK(std::pair(each.valuation.estimate, each.valuation.error) == std::pair(-64.0, 0.0));
  }

  Solver solver;
  CHECK(point_of(report.moves.at(8).before, game.back().square(), solver, Budget::quick({})) ==
        "f4 flips all that White has left, and ends the game.");
  const GameReport anti =
      analyze({Position({.goal = Goal::fewest_discs}), game}, {.depth = 2, .only_move = 9}, solver);
  CHECK(anti.moves.at(8).explanation.value().cause == Concept::wipe_out);
}

TEST_CASE("Grades go by the change of result first", "[analysis]") {
  const auto graded = [](Score value, Score best) { return grade({value, best, true}); };
  CHECK(graded(4, 4) == Grade::best);
  CHECK(graded(-2, 2) == Grade::blunder);
  CHECK(graded(0, 2) == Grade::mistake);
  CHECK(graded(2, 4) == Grade::good);
  CHECK(graded(2, 12) == Grade::mistake);
  CHECK(graded(30, 40) == Grade::inaccuracy);
  CHECK(graded(-40, -30) == Grade::inaccuracy);
  CHECK(graded(-64, -20) == Grade::mistake);
}

TEST_CASE("The grade of an estimate allows for its error", "[analysis]") {
  const auto graded = [](double value, double best, double error) {
    return grade(Comparison::of(estimated({}, value, error), estimated({}, best, error)));
  };
  CHECK(graded(-1, 2, 2) == Grade::good);
  CHECK(graded(-3, 2, 2) == Grade::inaccuracy);
  CHECK(graded(-3, 2, 9) == Grade::good);
  CHECK(graded(-6, 6, 2) == Grade::blunder);
  CHECK(graded(-6, 6, 9) == Grade::mistake);
  CHECK(graded(-60, -20, 5) == Grade::mistake);
}

TEST_CASE("A flagged estimate comes from a deeper search than was asked for", "[analysis]") {
  Solver solver;
  int flagged = 0;
  for (const MoveReport& move :
       analysed(line_of(club_game), {.exact_empties = 10, .depth = 4, .book = Book()}).moves) {
    if (move.grade < Grade::inaccuracy || move.comparison->exact) continue;
    const auto value_at = [&](int depth) {
      const Query query = {.budget = {depth}, .required_moves = {move.move}};
      return solver.search(move.before, query).line_from(move.move).valuation.estimate;
    };
    // Alone, the move keeps the value of its own search.
    const MoveReport alone =
        analysed(line_of(club_game),
                 {.exact_empties = 10, .depth = 4, .only_move = move.number, .book = Book()})
            .moves.at(move.number - 1);
    if (alone.grade < Grade::inaccuracy) continue;
    ++flagged;
    const double value = alone.comparison->valuation.estimate;
    CHECK((value == value_at(6) || value == value_at(8)));
  }
  CHECK(flagged > 5);
}

TEST_CASE("A move is worth what the position after it is, so proofs correct the estimates",
          "[analysis]") {
  Random random(43);
  for (int game = 0; game < 6; ++game) {
    const Rules rules = {.goal = game % 3 == 0 ? Goal::fewest_discs : Goal::most_discs};
    Solver solver;
    const GameReport report = analyze({Position(rules), random_moves(random, 0)},
                                      {.exact_empties = 10, .depth = 2, .book = Book()}, solver);
    for (std::size_t index = 1; index < report.moves.size(); ++index) {
      const MoveReport& move = report.moves[index - 1];
      const MoveReport& next = report.moves[index];
      const Comparison& values = move.comparison.value();
      REQUIRE(values.valuation.estimate == (next.side() == move.side() ? 1 : -1) *
                                               next.comparison.value().best_valuation.estimate);
      REQUIRE(values.fractional_loss() >= 0);
      REQUIRE((values.valuation.error == 0) == values.exact);
      REQUIRE(!replay(move.before, values.played_line).illegal);
    }
  }
}

TEST_CASE("A correction may show that another move was better, or that none was", "[analysis]") {
  const Position before = after("f5d6");
  const auto corrected = [&](double searched, double rival, Score proved) {
    const ValuedLine played = estimated({}, searched, 2, line_of("c3"));
    const ValuedLine other = estimated({}, rival, 2, line_of("c5"));
    Finding finding = {.comparison = Comparison::of(played, rival > searched ? other : played),
                       .rival = other};
    correct(finding, before, {-proved, -proved, true, line_of("d3"), line_of("d3")}, 0.5);
    return finding.comparison.value();
  };
  const Comparison refuted = corrected(4, 2, -8);
  CHECK(std::tuple(refuted.value, refuted.best_value, refuted.best()) ==
        std::tuple(-8, -4, square("c5")));
  const Comparison cleared = corrected(-4, 0, 6);
  CHECK(std::tuple(cleared.value, cleared.loss(), cleared.best()) ==
        std::tuple(6, 0, square("c3")));
  // A rival that is close leaves the position's value in more doubt than one that is far behind.
  CHECK(cleared.best_valuation.error > 2 * corrected(6, -20, 6).best_valuation.error);
}

TEST_CASE("No estimated loss within the noise decides a game", "[analysis]") {
  Random random(42);
  int decided = 0;
  for (int game = 0; game < 20; ++game) {
    const GameReport report = analysed(random_moves(random, 30), {0, 2});
    const MoveReport* decider = deciding_move(report);
    if (decider == nullptr) continue;
    ++decided;
    CHECK(decider->comparison->fractional_loss() >= 2 * decider->comparison->error());
  }
  CHECK(decided > 5);
}

TEST_CASE("Exact losses agree with minimax, and a best move is never warned against",
          "[analysis]") {
  Random random(40);
  for (int game = 0; game < 25; ++game) {
    // Some games stop early, so that the last value needs a search of its own.
    for (const MoveReport& move : analysed(random_moves(random, game % 4), {6, 0}).moves) {
      REQUIRE(move.comparison.has_value() == (move.before.empty_count() <= 6));
      const bool is_warned = std::ranges::any_of(move.notes, &Note::warning);
      REQUIRE((!is_warned || move.comparison.value().loss() > 0));
      if (!move.comparison) continue;
      REQUIRE(move.comparison->exact);
      REQUIRE(move.comparison->best_value == NaiveBoard(move.before).score());
      REQUIRE(move.comparison->value == -NaiveBoard(move.before.after(move.move)).score());
      REQUIRE(move.comparison->best_value ==
              -NaiveBoard(move.before.after(move.comparison->best())).score());
      for (const auto& [line, value] :
           {std::pair(move.comparison->played_line, move.comparison->value),
            {move.comparison->best_line, move.comparison->best_value}}) {
        const Position end = replay(move.before, line).end();
        REQUIRE(end.is_over());
        REQUIRE(end.final_score() == (end.side() == move.side() ? value : -value));
      }
    }
  }
}

TEST_CASE("A report has counts, estimates before the endgame, and warnings", "[analysis]") {
  const GameReport report = analysed(line_of(club_game), {10, 4});
  REQUIRE(report.moves.size() == 59);
  const MoveReport& first = report.moves.front();
  CHECK(std::tuple(first.flips(), first.mobility(), first.opponent_mobility()) ==
        std::tuple(1, 4, 3));
  for (const MoveReport& move : report.moves) {
    CHECK(move.comparison.value().loss() >= 0);
    CHECK(move.comparison->exact == (move.number > 50));
    CHECK(move.grade.has_value() == (move.mobility() > 1));
  }
  const MoveReport& g8 = report.moves[56];
  CHECK(g8.comparison->loss() == 22);
  CHECK(g8.notes.at(0).kind == Concept::c_square);
  CHECK(g8.notes.at(0).warning);
  CHECK(report.performance(Side::white).exact_loss == 22);
  CHECK(report.performance(Side::white).total_loss() > 22);
}

TEST_CASE("Assigned moves are neither graded nor counted", "[analysis]") {
  const GameReport report = analysed(line_of("f5f6e6f4g7h8e3d6c5"), {.depth = 2, .is_xot = true});
  CHECK(report.moves[4].comparison.value().loss() > 0);
  CHECK(!report.moves[4].grade);
  CHECK(std::ranges::none_of(report.moves[4].notes, &Note::warning));
  CHECK(!report.performance(Side::white).total_loss());
  CHECK(report.moves.at(8).grade);
  CHECK(assigned_moves({.other_tags = {{"Variant", "XOT"}}}, false) == 8);
  CHECK(assigned_moves({.other_tags = {{"Opponent", "Xoto"}, {"XOT", "no"}}}, false) == 0);
}

TEST_CASE("An opening is known by its position", "[analysis]") {
  const auto name_of = [](const Line& moves) { return opening_name(replay(Position(), moves)); };
  CHECK(name_of(line_of("f5d6c3d3c4")) == "Tiger");
  CHECK(name_of(line_of("f5d6c4d3c3")) == "Tiger");
  CHECK(name_of(turned(line_of("f5d6c3d3c4f4f6b5"), symmetries[4], 8)) == "Stephenson");
  CHECK(!name_of(line_of("f5")));
}

TEST_CASE("The deciding move is the last that changed the result", "[analysis]") {
  Random random(41);
  int decided = 0;
  for (int game = 0; game < 30; ++game) {
    const GameReport report = analysed(random_moves(random, 0), {8, 0});
    const MoveReport* decider = deciding_move(report);
    for (const MoveReport& move : report.moves) {
      if (!move.comparison || (decider != nullptr && move.number < decider->number)) continue;
      REQUIRE((outcome_of(move.comparison->value) != outcome_of(move.comparison->best_value)) ==
              (&move == decider));
    }
    if (decider == nullptr) continue;
    ++decided;
    REQUIRE(std::ranges::count(turning_points(report), decider) == 1);
  }
  CHECK(decided > 5);
}

}  // namespace outflank::test
