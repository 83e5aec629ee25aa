#include "outflank/puzzles/practice/sitting.hpp"

#include <unistd.h>

#include <algorithm>
#include <map>

#include "outflank/archive/explorer.hpp"
#include "outflank/puzzles/difficulty.hpp"
#include "outflank/puzzles/mine.hpp"
#include "outflank/puzzles/mining/opening_puzzles.hpp"
#include "outflank/records/notation/orientation.hpp"
#include "outflank/records/read.hpp"
#include "support/catch.hpp"
#include "support/shortcut_runs.hpp"

namespace outflank::test {
namespace {

constexpr Moment practice_day{std::chrono::days(20'000)};

/// A pupil with a file of progress, which starts empty.
struct Pupil {
  Pupil() { create_directories(folder); }
  ~Pupil() {
    std::error_code ignored;
    remove_all(folder, ignored);
  }

  Sitting sit(const Deck& deck, SittingOptions options = {}) const {
    options.progress = CardStore::in_file(folder / "progress");
    return {deck, options, practice_day};
  }
  void forget() const { remove(folder / "progress"); }

  /// Solves (s), misses (m) or skips (-) each puzzle as the `script` says. Returns their places in
  /// the deck, and then a full stop if the sitting is over.
  std::string go_through(const Deck& deck, std::string_view script,
                         const SittingOptions& options = {}) {
    Sitting sitting = sit(deck, options);
    std::string places;
    for (const char step : script) {
      if (!sitting.advance(solver)) return places + '.';
      places += std::to_string(
          std::ranges::find(deck, sitting.current()->puzzle.id(), &Puzzle::id) - deck.begin());
      if (step != '-') sitting.record(step == 's', practice_day);
    }
    return places + (sitting.advance(solver) ? "" : ".");
  }

  /// Answers every puzzle of a repertoire with its solution. Returns the lines, each opening f5.
  std::vector<std::string> play_lines(const Deck& deck, const SittingOptions& options = {}) {
    std::vector<std::string> lines;
    for (Sitting sitting = sit(deck, options); sitting.advance(solver);) {
      const Puzzle& puzzle = sitting.current()->puzzle;
      sitting.record(true, practice_day);
      if (sitting.follow(puzzle.solution())) continue;
      Game way = puzzle.source.game;
      REQUIRE(replay(way).end() == puzzle.position());
      way.moves.emplace_back(puzzle.solution());
      lines.push_back(transcript(in_usual_orientation(way).moves));
    }
    return lines;
  }

  /// The new puzzles of an adapting sitting, each with whether the pupil `solves` it. Repeats are
  /// all solved.
  std::vector<std::pair<Puzzle, bool>> adapt(const Deck& deck, int count, const auto& solves) {
    std::vector<std::pair<Puzzle, bool>> set;
    for (Sitting sitting = sit(deck, {.count = count, .adapts = true}); sitting.advance(solver);) {
      const Assignment& assignment = *sitting.current();
      const bool is_new = assignment.kind == Assignment::Kind::first;
      if (is_new) set.emplace_back(assignment.puzzle, solves(assignment.puzzle));
      sitting.record(!is_new || set.back().second, practice_day);
    }
    return set;
  }

  std::filesystem::path folder =
      std::filesystem::temp_directory_path() / ("outflank-pupil-" + std::to_string(getpid()));
  Solver solver;
};

Deck first_starters(std::ptrdiff_t count) {
  const Deck deck = starter_deck();
  return {deck.begin(), deck.begin() + count};
}

Deck black_repertoire(const std::string& lines, Solver& solver) {
  Repertoire repertoire;
  GameReader games(Input::text(lines));
  while (const std::optional<Record> record = games.next())
    repertoire.add(*record, {.side = Side::black});
  return opening_puzzles(repertoire, Book::built_in(), solver).puzzles;
}

}  // namespace

TEST_CASE("A missed puzzle comes back after three others, or at the end, until it is solved",
          "[puzzles]") {
  Pupil pupil;
  const Deck deck = first_starters(6);
  CHECK(pupil.go_through(deck, "mssssmmsms") == "0123045455.");
  pupil.forget();
  CHECK(pupil.go_through(deck, "smsss", {.count = 2}) == "011.");
}

TEST_CASE("A skipped puzzle comes back once, and what is still left is told", "[puzzles]") {
  Pupil pupil;
  const Deck deck = first_starters(4);
  CHECK(pupil.go_through(deck, "-sm--s-") == "0123203.");
  const Outlook outlook = pupil.sit(deck).outlook(practice_day);
  CHECK(std::pair(outlook.due, outlook.unseen) == std::pair(1, 1));
}

TEST_CASE("A new sitting does not begin with the answer that was just shown", "[puzzles]") {
  Pupil pupil;
  const Deck deck = first_starters(5);
  CHECK(pupil.go_through(deck, "m") == "0");
  CHECK(pupil.go_through(deck, "sssss") == "12304.");
  CHECK(pupil.sit(deck).progress(practice_day).learned == 5);
}

TEST_CASE("New puzzles follow a pupil to about three successes in four, with no run of a shortcut",
          "[puzzles][slow]") {
  Pupil pupil;
  const Deck deck = starter_deck();
  constexpr int pupils = 3;
  constexpr std::size_t settled = 50;  // The last puzzles, by when the pupil's rating is known.
  Random random(56);
  std::vector<double> difficulties;
  for (const int rating : {900, 1900}) {
    const auto chance = [&](const Puzzle& puzzle) {
      return 1 - Pitfalls(puzzle, pupil.solver).miss_chance(rating);
    };
    double expected = 0;
    double& difficulty = difficulties.emplace_back();
    for (int each = 0; each < pupils; ++each) {
      pupil.forget();
      const auto set = pupil.adapt(
          deck, 70, [&](const Puzzle& puzzle) { return random.fraction() < chance(puzzle); });
      CHECK(set.front().first.level() == PuzzleLevel::beginner);
      std::vector<Shortcuts> series;
      series.reserve(set.size());
      for (const auto& [puzzle, is_solved] : set) series.push_back(shortcuts_to(puzzle));
      CHECK(most_solved_by_a_shortcut(series) <= 3);
      for (const auto& [puzzle, is_solved] : std::span(set).last(settled)) {
        expected += chance(puzzle) / (pupils * settled);
        difficulty += puzzle.difficulty;
      }
    }
    INFO(rating << " solves " << expected);
    CHECK(std::abs(expected - 0.75) < 0.1);
  }
  CHECK(difficulties[1] > 1.5 * difficulties[0]);
}

TEST_CASE("A theme that a pupil misses comes more often, also in the next sitting",
          "[puzzles][slow]") {
  Pupil pupil;
  const Deck deck = starter_deck();
  const auto share_after_missing = [&](std::string_view missed, std::string_view counted) {
    pupil.forget();
    const auto solves = [&](const Puzzle& puzzle) { return puzzle.theme() != missed; };
    // The pupil has met both themes.
    for (const std::string_view theme : {"parity", "quiet"})
      pupil.adapt(select_puzzles(deck, {.main_themes = {std::string(theme)}}), 2, solves);
    return std::ranges::count(pupil.adapt(deck, 12, solves), counted,
                              [](const auto& each) { return each.first.theme(); });
  };
  CHECK(share_after_missing("parity", "parity") >= share_after_missing("quiet", "parity") + 3);
  CHECK(share_after_missing("quiet", "quiet") >= share_after_missing("parity", "quiet") + 3);
}

TEST_CASE("A repertoire is set as whole lines, until each of its positions has come up",
          "[puzzles]") {
  Pupil pupil;
  const Deck deck = black_repertoire(
      "1. f5 d6 (1... f4 2. e3 f6 3. d3) 2. c3 d3 (2... g5 3. c6) 3. c4 f4 4. c5 *", pupil.solver);
  std::vector<std::string> lines = pupil.play_lines(deck);
  std::ranges::sort(lines);
  CHECK(lines == std::vector<std::string>{"f5d6c3d3c4f4c5", "f5d6c3g5c6", "f5f4e3f6d3"});
  CHECK(pupil.sit(deck).progress(practice_day).learned == std::ssize(deck));
  CHECK(pupil.play_lines(deck).empty());
}

TEST_CASE("The line of an answer that the pupil never chooses is set from its fork", "[puzzles]") {
  Pupil pupil;
  const Deck deck = black_repertoire("1. f5 d6 2. c3 (2. c5 f4 3. e3) d3 3. c4 *", pupil.solver);
  CHECK(pupil.play_lines(deck) == std::vector<std::string>{"f5d6c3d3c4", "f5d6c5f4e3"});
}

TEST_CASE("Replies are drawn as often as the opponents play them", "[puzzles]") {
  Pupil pupil;
  const Deck deck =
      black_repertoire("1. f5 d6 (1... f4 2. e3) 2. c3 d3 (2... g5 3. c6) 3. c4 *", pupil.solver);
  std::string pgn;
  for (const auto& [white, moves] :
       std::vector<std::pair<std::string, std::string>>{{"Ann", "f5f4e3"},
                                                        {"Ann", "e6d6c5"},
                                                        {"Ann", "f5f4e3f6"},
                                                        {"Ann", "f5d6c3g5"},
                                                        {"Bo", "f5d6c3d3"}})
    pgn.append("[Black \"Cy\"]\n[White \"")
        .append(white)
        .append("\"]\n\n")
        .append(moves)
        .append(" *\n\n");
  IndexBuilder builder;
  GameReader games(Input::text(pgn));
  while (const std::optional<Record> record = games.next())
    builder.add(*record, replay(record->game));
  const Index index(std::move(builder).finish(), "index");

  const auto first_lines = [&](const Opposition& opposition) {
    std::map<std::string, int> counts;
    for (std::uint64_t seed = 0; seed < 100; ++seed) {
      pupil.forget();
      ++counts[pupil.play_lines(deck, {.count = 1, .seed = seed, .opposition = opposition}).at(0)];
    }
    return counts;
  };
  auto against_ann = first_lines(opposition_in(index, "Ann"));
  CHECK(Range{63, 87}.contains(against_ann["f5f4e3"]));
  CHECK(against_ann["f5d6c3d3c4"] == 0);
  CHECK(Range{10, 32}.contains(first_lines(opposition_in(index, ""))["f5d6c3d3c4"]));
  CHECK(first_lines({})["f5d6c3d3c4"] >= 90);
}

TEST_CASE("A try is recorded once a response settles it, or the pupil gives up", "[puzzles]") {
  Pupil pupil;
  const Deck deck = first_starters(3);
  Sitting sitting = pupil.sit(deck);
  REQUIRE(sitting.advance(pupil.solver));
  sitting.take({Response::Kind::aside}, practice_day);
  sitting.take({Response::Kind::right, deck[0].line, deck[0].task}, practice_day);
  CHECK(sitting.tried() == 0);
  CHECK(!sitting.take({Response::Kind::right, deck[0].line}, practice_day));
  REQUIRE(sitting.advance(pupil.solver));
  sitting.take({Response::Kind::wrong}, practice_day);
  REQUIRE(sitting.advance(pupil.solver));
  sitting.give_up(practice_day);
  CHECK((sitting.tried() == 3 && sitting.solved() == 1));
}

}  // namespace outflank::test
