#include "outflank/puzzles/deck.hpp"

#include <set>
#include <sstream>

#include "outflank/puzzles/schedule.hpp"
#include "outflank/puzzles/skill.hpp"
#include "outflank/render/json.hpp"
#include "outflank/store/envelope.hpp"
#include "support/catch.hpp"
#include "support/samples.hpp"

namespace outflank::test {

TEST_CASE("The starter deck is sound, distinct, and runs from easy to hard", "[puzzles]") {
  const Deck deck = starter_deck();
  Solver solver;
  std::set<std::string> ids;
  for (const Puzzle& puzzle : deck) {
    ids.insert(puzzle.id());
    REQUIRE(goal_moves(puzzle.task, solver) == SquareSet{puzzle.solution()});
  }
  CHECK(ids.size() == deck.size());
  CHECK(std::ranges::is_sorted(deck, {}, &Puzzle::level));
  CHECK(deck.front().task.text().ends_with("take a corner"));
}

TEST_CASE("A deck of format 1 opens whole, and is written back the same", "[puzzles]") {
  const Deck deck = unpack_deck(read_fixture("kept/format-1.deck"), "deck");
  std::istringstream released(read_fixture("kept/format-1.deck.jsonl"));
  Solver solver;
  for (Puzzle& puzzle : unpack_deck(pack_deck(deck), "copy")) {
    std::string fields;
    std::getline(released, fields);
    fields.back() = ',';  // Later fields follow.
    add_reasons(puzzle, solver);
    CHECK(render::puzzle_json(puzzle).starts_with(fields));
    CHECK(puzzle.reasons->why_not.size() == puzzle.refutations.size());
  }
  CHECK(released.peek() == EOF);
}

TEST_CASE("Progress of format 1 opens whole", "[puzzles]") {
  const Cards cards = load_cards(OUTFLANK_FIXTURES "/kept/format-1.progress");
  const Deck deck = unpack_deck(read_fixture("kept/format-1.deck"), "deck");
  REQUIRE(cards.size() == 2);
  const Card& solved = cards.at(deck[0].id());
  const Card& missed = cards.at(deck[1].id());
  CHECK(std::tuple(solved.tries, solved.solved, solved.step) == std::tuple(1, 1, 4));
  CHECK(std::tuple(missed.tries, missed.solved, missed.step) == std::tuple(1, 0, 0));
  CHECK(solved.due - missed.due > std::chrono::days(20));
}

TEST_CASE("A missed puzzle comes back first, and then after ever longer waits", "[puzzles]") {
  using std::chrono::days;
  Deck deck = starter_deck();
  deck.erase(deck.begin() + 3, deck.end());
  Moment now{days(20'000)};
  Cards cards;
  cards[deck[0].id()].record(true, now);
  Card& missed = cards[deck[2].id()];
  missed.record(false, now);
  CHECK(puzzles_for(now, deck, cards) == std::vector<const Puzzle*>{&deck[2], &deck[1]});

  for (const int wait : {1, 3, 7}) {
    missed.record(true, now);
    missed.record(true, now);  // Too soon to count.
    CHECK(puzzles_for(now + days(wait - 1), deck, cards).front() == &deck[1]);
    CHECK(puzzles_for(now += days(wait), deck, cards).front() == &deck[2]);
  }
  const ThemeProgress all = progress_by_theme(now, deck, cards).back();
  CHECK(std::tuple(all.puzzles, all.seen, all.learned, all.due) == std::tuple(3, 2, 2, 1));
}

TEST_CASE("Puzzles follow a pupil up to about three successes in four", "[puzzles]") {
  const Deck deck = starter_deck();
  const auto drill = [&](double hardest_solved) {
    Skill skill(deck, {});
    std::vector<const Puzzle*> left = puzzles_for({}, deck, {});
    std::pair<int, double> solved_and_last;
    for (int turn = 0; turn < 60; ++turn) {
      const auto next = left.begin() + static_cast<std::ptrdiff_t>(skill.choose(left, {}));
      const bool is_solved = (*next)->difficulty <= hardest_solved;
      if (turn == 0) REQUIRE((*next)->level() == PuzzleLevel::beginner);
      skill.record(**next, is_solved);
      solved_and_last = {solved_and_last.first + (turn >= 20 && is_solved ? 1 : 0),
                         (*next)->difficulty};
      left.erase(next);
    }
    return solved_and_last;
  };
  const auto [weak_solved, weak_last] = drill(3);
  const auto [strong_solved, strong_last] = drill(25);
  CHECK((Range{26, 34}.contains(weak_solved) && Range{26, 34}.contains(strong_solved)));
  CHECK(strong_last > weak_last);
}

}  // namespace outflank::test
