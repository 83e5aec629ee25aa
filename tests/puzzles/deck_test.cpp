#include "outflank/puzzles/deck.hpp"

#include <set>
#include <span>
#include <sstream>

#include "outflank/puzzles/mine.hpp"
#include "outflank/puzzles/mining/opening_puzzles.hpp"
#include "outflank/puzzles/practice/drill_files.hpp"
#include "outflank/puzzles/practice/schedule.hpp"
#include "outflank/render/json.hpp"
#include "outflank/store/envelope.hpp"
#include "outflank/system/atomic_file.hpp"
#include "support/catch.hpp"
#include "support/samples.hpp"
#include "support/scratch_folder.hpp"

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
  const auto mean_difficulty = [&](std::size_t quarter) {
    const auto part = std::span(deck).subspan(quarter * (deck.size() / 4), deck.size() / 4);
    double total = 0;
    for (const Puzzle& puzzle : part) total += puzzle.difficulty;
    return total / static_cast<double>(part.size());
  };
  for (std::size_t quarter = 1; quarter < 4; ++quarter)
    CHECK(mean_difficulty(quarter) > mean_difficulty(quarter - 1));
  CHECK(deck.front().level() == PuzzleLevel::beginner);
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
    CHECK(render::puzzle_json({}, puzzle).starts_with(fields));
    CHECK(puzzle.reasons->why_not.size() == puzzle.refutations.size());
  }
  CHECK(released.peek() == EOF);
}

TEST_CASE("A deck whose puzzle has an impossible target is refused", "[puzzles]") {
  Deck deck = {starter_deck().front()};
  deck.front().task.target = 66;
  CHECK_THROWS_WITH(unpack_deck(pack_deck(deck), "my.deck"),
                    "my.deck is damaged: one of its puzzles is not legal");
}

TEST_CASE("Merged progress has the later record of each puzzle", "[puzzles]") {
  const ScratchFolder folder;
  const auto card = [](int tries, int day) {
    return Card{.tries = tries, .answered = Moment(std::chrono::days(day))};
  };
  merge_cards(folder / "progress", {{"older", card(1, 10)}, {"newer", card(2, 30)}});
  merge_cards(folder / "progress", {{"older", card(3, 20)}, {"newer", card(4, 20)}});
  const Cards merged = load_cards(folder / "progress");
  CHECK(merged.at("older").tries == 3);
  CHECK(merged.at("newer").tries == 2);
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
  CHECK(missed.answered == missed.due);
  CHECK(solved.due - solved.answered == std::chrono::days(21) - std::chrono::hours(6));
}

TEST_CASE("Progress of format 2 opens whole", "[puzzles]") {
  const Cards cards = load_cards(OUTFLANK_FIXTURES "/kept/format-2.progress");
  const Puzzle opening = unpack_deck(read_fixture("kept/format-2.deck"), "deck").front();
  const Puzzle ending = unpack_deck(read_fixture("kept/format-1.deck"), "deck").front();
  REQUIRE(cards.size() == 2);
  const Card& solved = cards.at(card_key(opening));
  const Card& missed = cards.at(ending.id());
  CHECK(std::tuple(solved.tries, solved.solved, solved.step, solved.serial) ==
        std::tuple(1, 1, 4, 1));
  CHECK(std::tuple(missed.tries, missed.solved, missed.step, missed.serial) ==
        std::tuple(1, 0, 0, 2));
  CHECK(missed.answered == missed.due);
}

TEST_CASE("An opening's card of format 1 is kept, and is then tied to the move that was asked",
          "[puzzles]") {
  const Puzzle opening = unpack_deck(read_fixture("kept/format-2.deck"), "deck").front();
  const Moment now{std::chrono::days(20'000)};
  Cards cards = {{opening.id(), {.tries = 3, .solved = 2, .step = 2, .due = now}}};
  CHECK(progress_by_theme(now, {opening}, cards).back().learned == 1);
  add_try(cards, opening, true, now);
  REQUIRE(cards.size() == 1);
  const Card& card = cards.at(card_key(from_first_move(opening, 3)));
  CHECK(std::tuple(card.tries, card.solved, card.step) == std::tuple(4, 3, 3));

  Puzzle changed = opening;
  changed.task.answers = {opening.solution()};
  CHECK(card_of(changed, cards) == nullptr);
}

TEST_CASE("A missed puzzle comes back first, and then after ever longer waits", "[puzzles]") {
  using std::chrono::days;
  Deck deck = starter_deck();
  deck.erase(deck.begin() + 3, deck.end());
  Moment now{days(20'000)};
  Cards cards;
  add_try(cards, deck[2], false, now);
  add_try(cards, deck[0], true, now);
  CHECK(puzzles_for(now, deck, cards) == std::vector<const Puzzle*>{&deck[2], &deck[1]});

  for (const int wait : {1, 3, 7}) {
    add_try(cards, deck[2], true, now);
    add_try(cards, deck[2], true, now);  // Too soon to count.
    CHECK(puzzles_for(now + days(wait - 1), deck, cards).front() == &deck[1]);
    CHECK(puzzles_for(now += days(wait), deck, cards).front() == &deck[2]);
  }
  const ThemeProgress all = progress_by_theme(now, deck, cards).back();
  CHECK(std::tuple(all.puzzles, all.seen, all.learned, all.due) == std::tuple(3, 2, 2, 1));
}

TEST_CASE("Solving a puzzle straight after its answer was shown is not learning it", "[puzzles]") {
  using std::chrono::minutes;
  const Deck deck = {starter_deck().front()};
  const Moment now{std::chrono::days(20'000)};
  Cards cards;
  add_try(cards, deck[0], false, now);
  add_try(cards, deck[0], true, now + minutes(1));
  CHECK(progress_by_theme(now, deck, cards).back().learned == 0);
  CHECK(outlook_for(now + minutes(1), deck, cards).wait == minutes(10));
  add_try(cards, deck[0], true, now + minutes(11));
  CHECK(card_of(deck[0], cards)->step == 1);
}

TEST_CASE("Picking from a deck counts only what is given, and rates it for the pupil",
          "[puzzles]") {
  const Deck starters = starter_deck();
  const Deck deck = {starters[0], starters[1], starters[1], starters[2], starters[3]};
  const MiningOptions options = {
      .rules = {.pupil_rating = 1000},
      .count = 2,
      .with_reasons = true,
      .refuses = [&](const Puzzle& each) { return each.id() == starters[0].id(); }};
  std::vector<std::string> ids;
  const auto receive = [&](Puzzle&& puzzle) {
    CHECK((puzzle.reasons && puzzle.pupil_difficulty));
    ids.push_back(puzzle.id());
  };
  CHECK(pick_puzzles(deck, options, receive, {.threads = 1}) == PuzzleCondition::all_met);
  CHECK(ids == std::vector{starters[1].id(), starters[2].id()});
}

TEST_CASE("A folder has decks and pupils, and a damaged pupil is left out", "[puzzles]") {
  const ScratchFolder folder;
  record_try(folder / "ann.progress", starter_deck().front(), true, Moment());
  for (const char* file : {"week.DECK", "sheet.html", ".hidden", "bo"})
    write_file(folder / file, "text");
  DrillFiles files;
  files.add(folder / "");
  CHECK(files.decks == std::vector{folder / "week.DECK"});
  int faults = 0;
  const auto pupils = files.load_pupils([&](const std::string& /*fault*/) { ++faults; });
  CHECK((faults == 1 && pupils.size() == 1 && pupils.at("ann").size() == 1));
}

}  // namespace outflank::test
