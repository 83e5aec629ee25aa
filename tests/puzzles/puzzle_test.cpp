#include "outflank/puzzles/puzzle.hpp"

#include <algorithm>

#include "outflank/board/symmetry.hpp"
#include "outflank/motifs/terms.hpp"
#include "outflank/puzzles/mine.hpp"
#include "outflank/puzzles/reasons.hpp"
#include "outflank/puzzles/themes.hpp"
#include "outflank/records/text/words.hpp"
#include "support/catch.hpp"
#include "support/naive_board.hpp"
#include "support/samples.hpp"

namespace outflank::test {
namespace {

SquareSet naive_moves_reaching(const Position& position, Score target) {
  SquareSet moves;
  for (const Square move : position.legal_moves()) {
    if (-NaiveBoard(position.after(move)).score() >= target) moves.insert(move);
  }
  return moves;
}

std::vector<Puzzle> some_puzzles(const PuzzleRules& rules, int empties, std::size_t count) {
  Random random(51);
  Solver solver;
  std::vector<Puzzle> puzzles;
  while (puzzles.size() < count) {
    if (auto puzzle = find_puzzle(random_position(random, empties), rules, solver))
      puzzles.push_back(std::move(*puzzle));
  }
  return puzzles;
}

/// Plays every move that `keeps_goal` accepts, against every defence, and expects a corner in time.
void require_corner(const Task& task, Solver& solver) {
  const SquareSet moves = goal_moves(task, solver);
  REQUIRE((task.target > 0 && !moves.empty()));
  for (const Square move : moves - task.position.rules().corners()) {
    for (std::vector<Position> open = {task.position.after(move)}; !open.empty();) {
      const Position position = open.back().after_forced_pass();
      open.pop_back();
      REQUIRE(!position.is_over());
      if (position.side() == task.position.side()) {
        require_corner({position, "corner", task.target - 1}, solver);
      } else {
        for (const Square reply : position.legal_moves()) open.push_back(position.after(reply));
      }
    }
  }
}

}  // namespace

TEST_CASE(
    "A win, draw or best puzzle is exactly a position where one move of three or more will do",
    "[puzzles]") {
  Random random(50);
  Solver solver;
  std::map<std::string, int> found;
  for (int i = 0; i < 300; ++i) {
    const Position position =
        random_position(random, 6, {.goal = i % 3 == 0 ? Goal::fewest_discs : Goal::most_discs});
    const Score score = NaiveBoard(position).score();
    for (const auto& [kind, is_posed, target] :
         {std::tuple("win", score > 0, 2), {"draw", score == 0, 0}, {"best", true, score - 2}}) {
      const SquareSet enough = naive_moves_reaching(position, target);
      const auto puzzle = find_puzzle(position, {.kinds = {kind}}, solver);
      REQUIRE(puzzle.has_value() ==
              (is_posed && enough.size() == 1 && position.legal_moves().size() >= 3));
      if (!puzzle) continue;
      ++found[kind];
      REQUIRE(puzzle->solution() == enough.front());
      REQUIRE(std::ssize(puzzle->refutations) == position.legal_moves().size() - 1);
      for (const auto& [move, refutation] : puzzle->refutations) {
        const Position end = replay(position, refutation).end();
        REQUIRE(end.final_score() * (end.side() == position.side() ? 1 : -1) ==
                -NaiveBoard(position.after(move)).score());
      }
      const Puzzle mirrored =
          find_puzzle(symmetries.back()(position), {.kinds = {kind}}, solver).value();
      REQUIRE(std::pair(mirrored.id(), mirrored.difficulty) ==
              std::pair(puzzle->id(), puzzle->difficulty));
    }
  }
  CHECK(found.size() == 3);
}

TEST_CASE("A strict puzzle has one good move at every turn", "[puzzles]") {
  for (const Puzzle& puzzle : some_puzzles({.strict = true}, 6, 8)) {
    for (const Position& position : replay(puzzle.position(), puzzle.line).positions) {
      if (position.side() == puzzle.position().side() && !position.is_over())
        REQUIRE(naive_moves_reaching(position, 2).size() == 1);
    }
  }
}

TEST_CASE("A corner is forced against every defence, and no sooner", "[puzzles]") {
  Solver solver;
  for (const Puzzle& puzzle : some_puzzles({.kinds = {"corner"}}, 12, 10)) {
    require_corner(puzzle.task, solver);
    REQUIRE(goal_moves(puzzle.task, solver) == SquareSet{puzzle.solution()});
    REQUIRE(goal_moves({puzzle.position(), "corner", puzzle.task.target - 1}, solver).empty());
    REQUIRE(puzzle.position().rules().corners().contains(puzzle.line.back().square()));
  }
}

TEST_CASE("The safe move is the only one that gives no corner, and keeps the result", "[puzzles]") {
  for (const Puzzle& puzzle : some_puzzles({.kinds = {"safe"}}, 7, 10)) {
    const Position& position = puzzle.position();
    for (const Square move : position.legal_moves())
      REQUIRE(motifs::corner_moves(position.after(move)).empty() == (move == puzzle.solution()));
    REQUIRE(outcome_of(-NaiveBoard(position.after(puzzle.solution())).score()) ==
            outcome_of(NaiveBoard(position).score()));
  }
}

TEST_CASE("The answer to a safe puzzle names the corner that the tempting move gives up",
          "[puzzles]") {
  Solver solver;
  for (const Puzzle& puzzle : some_puzzles({.kinds = {"safe"}}, 7, 5)) {
    const PuzzleReasons reasons = main_reasons(puzzle, solver);
    const Square corner = refute(puzzle.task, reasons.temptation, solver).back().square();
    REQUIRE(motifs::corner_moves(puzzle.position().after(reasons.temptation)).contains(corner));
    REQUIRE(contains(reasons.explanation, "The tempting " + reasons.temptation.name()));
    REQUIRE(contains(reasons.explanation, "the corner " + corner.name()));
  }
}

TEST_CASE("A theme needs the tempting move to lack it", "[puzzles]") {
  const Position position = from_rows("--OXXX OXXXXX XXXXXX XXXXXX XXXXXX XXXXO-");
  const ExpectedLine swindle(position, line_of("b1a1f6"));
  CHECK(std::ranges::count(themes_of(swindle, {position, line_of("f6")}), "swindle") == 1);
  CHECK(themes_of(swindle, swindle).empty());
}

TEST_CASE("Mining keeps one side's turns, or the results that were thrown away", "[puzzles]") {
  Random random(52);
  std::string games;
  for (int game = 0; game < 60; ++game) games += transcript(random_moves(random, 0)) + '\n';
  const Deck found = mine_puzzles(GameReader(Input::text(games)), {.rules = {.kinds = {"best"}},
                                                                   .empties = {4, 8},
                                                                   .player = {.side = Side::white},
                                                                   .only_mistakes = true});
  CHECK(found.size() >= 5);
  for (const Puzzle& puzzle : found) {
    REQUIRE(puzzle.position().side() == Side::white);
    REQUIRE(replay(puzzle.source.game).end() == puzzle.position());
    const Position after = puzzle.position().after(puzzle.source.played.value());
    REQUIRE(outcome_of(-NaiveBoard(after).score()) < outcome_of(puzzle.task.target));
  }
}

}  // namespace outflank::test
