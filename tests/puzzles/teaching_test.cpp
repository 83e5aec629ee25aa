#include <algorithm>
#include <regex>

#include "outflank/board/symmetry.hpp"
#include "outflank/puzzles/levels.hpp"
#include "outflank/puzzles/mining/posing.hpp"
#include "outflank/puzzles/mining/spoilers.hpp"
#include "outflank/puzzles/practice/hints.hpp"
#include "outflank/puzzles/themes.hpp"
#include "outflank/records/text/words.hpp"
#include "outflank/render/json.hpp"
#include "outflank/words/puzzles.hpp"
#include "support/catch.hpp"
#include "support/samples.hpp"

namespace outflank::test {
namespace {

Deck beginners_mistakes() {
  Random random(53);
  std::string text =
      "e6d6c6d7c3b6c5e3b7b8a8c7e7f3c8f7d3e8f2c4f5b2a6d8g7f1b5f4g5a5g1\n";  // g1 gives up h1.
  for (int game = 0; game < 2; ++game) text += transcript(random_moves(random, 0)) + '\n';
  MiningOptions options = suitable_options(PuzzleLevel::beginner, {}, true, {});
  options.empties.least = 28;  // Random endings are slow to solve.
  options.with_reasons = true;
  return mine_puzzles(GameReader(Input::text(text)), options);
}

}  // namespace

TEST_CASE("A beginner's mistakes become puzzles with reasons and hints, which a deck keeps",
          "[puzzles][slow]") {
  const Deck deck = beginners_mistakes();
  CHECK(std::ranges::any_of(deck,
                            [](const Puzzle& each) { return each.position().empty_count() > 28; }));
  Deck copy = unpack_deck(pack_deck(deck), "copy");
  Solver solver;
  int corners_lost = 0;
  for (std::size_t i = 0; i < deck.size(); ++i) {
    const Puzzle& puzzle = deck[i];
    const SquareSet choices = puzzle.task.choices();
    REQUIRE(puzzle.level() == PuzzleLevel::beginner);
    REQUIRE(goal_moves(puzzle.task, solver) == SquareSet{puzzle.solution()});
    REQUIRE((choices - SquareSet{puzzle.solution()}).contains(puzzle.source.played.value()));
    REQUIRE(puzzle.reasons->explanation.starts_with(puzzle.solution().name()));
    REQUIRE(puzzle.reasons->why_not.size() == puzzle.refutations.size());
    for (const auto& [move, words] : puzzle.reasons->why_not) {
      INFO(words);
      REQUIRE(
          !std::regex_search(words, std::regex("estimate|-square|frontier|tempo|stable| nets ")));
      const Line& line = puzzle.refutations.at(move);
      if (line.size() >= 2 && !line[1].is_pass() && Rules().corners().contains(line[1].square()) &&
          !puzzle.position().after(puzzle.solution()).try_move(line[1].square()) &&
          puzzle.task.kind != "corner") {
        ++corners_lost;
        REQUIRE(contains(words, "the corner " + line[1].name()));
      }
    }

    const std::vector<Hint> hints = hints_for(puzzle.task, puzzle.theme(), solver);
    const Hint& warning = hints.at(hints.size() - 2);
    REQUIRE(warning.text.ends_with("gives the move away."));
    REQUIRE((warning.area & choices).size() != 1);
    REQUIRE(hints.back().area == SquareSet{puzzle.solution()});

    add_reasons(copy[i], solver);
    REQUIRE(render::puzzle_json({}, copy[i]) == render::puzzle_json({}, puzzle));
  }
  CHECK(corners_lost > 0);
}

TEST_CASE("No hint before the last points at the only corner on offer", "[puzzles]") {
  Solver solver;
  int posed = 0;
  Random random(7);
  for (int game = 0; game < 40; ++game) {
    const Position position = replay(Position(), random_moves(random, 30)).end();
    const std::optional<Puzzle> puzzle =
        find_puzzle(position, {.kinds = {"corner"}, .corner_moves = {1, 1}}, solver);
    if (!puzzle) continue;
    ++posed;
    CHECK(!contains(hints_for(puzzle->task, "corner", solver).front().text, "corners"));
    // And no wrong move is better than the solution.
    CHECK(
        std::ranges::find(puzzle->moves, puzzle->solution(), &AssessedMove::square)->value.score ==
        puzzle->moves.front().value.score);
  }
  CHECK(posed > 0);
}

TEST_CASE("Every theme has a hint", "[puzzles]") {
  for (const std::string& theme : theme_names()) CHECK(!words::theme_hint({}, theme).empty());
}

TEST_CASE("A solved midgame puzzle has a lead of six discs, and a choice is between such moves",
          "[puzzles]") {
  Random random(54);
  Solver solver;
  int found = 0;
  for (int i = 0; i < 60; ++i) {
    const Position position = random_position(random, 9);
    const auto puzzle =
        find_puzzle(position, {.kinds = {i % 2 == 0 ? "midgame" : "choice"}}, solver);
    if (!puzzle) continue;
    ++found;
    const Score best = solver.score(position);
    REQUIRE(-solver.score(position.after(puzzle->solution())) == best);
    for (const Square move : puzzle->task.choices() - SquareSet{puzzle->solution()})
      REQUIRE(-solver.score(position.after(move)) <= best - 6);
  }
  CHECK(found >= 10);
}

TEST_CASE("Taking a corner is easy, and winning one in three moves is not", "[puzzles]") {
  Random random(55);
  Solver solver;
  for (const int moves : {1, 3}) {
    for (int found = 0; found < 3;) {
      const auto puzzle =
          find_puzzle(random_position(random, 12),
                      {.kinds = {"corner"}, .corner_moves = {moves, moves}}, solver);
      if (!puzzle) continue;
      ++found;
      REQUIRE((puzzle->difficulty < 10) == (moves == 1));
    }
  }
}

TEST_CASE("No diagram of a sheet comes up in the play after another", "[puzzles]") {
  const Deck deck = starter_deck();
  const Puzzle& first = *std::ranges::find_if(deck, [](const Puzzle& each) {
    return each.task.is_played_out() && each.position().empty_count() >= 12 &&
           each.line.size() >= 12;
  });
  const auto after = [&](const Line& line, int moves, Symmetry turn = {}) {
    Puzzle later = first;
    later.task.position = turn(replay(first.position(), line).positions.at(moves));
    later.line = {later.position().legal_moves().front()};
    return later;
  };
  const Line& wrong = first.refutations.begin()->second;
  for (const Puzzle& later :
       {after(first.line, 2), after(first.line, 9, symmetries[5]), after(wrong, 2)}) {
    SpoilerGuard forward;
    CHECK((forward.admit(first) && !forward.admit(later)));
    SpoilerGuard backward;
    CHECK((backward.admit(later) && !backward.admit(first)));
  }
  SpoilerGuard guard;
  CHECK((guard.admit(first) && guard.admit(after(wrong, 8))));
  CHECK(std::ranges::all_of(
      deck, [&](const Puzzle& each) { return &each == &first || guard.admit(each); }));
}

}  // namespace outflank::test
