#include <algorithm>
#include <atomic>
#include <stdexcept>
#include <vector>

#include "outflank/records/replay.hpp"
#include "support/catch.hpp"
#include "support/naive_board.hpp"
#include "support/samples.hpp"

namespace outflank::test {
namespace {

constexpr std::array<Rules, 4> some_rules = {Rules{}, Rules{6}, Rules{8, Goal::fewest_discs},
                                             Rules{8, Goal::most_discs, Opening::free}};

/// Runs `job` on one thread of three, while the others are idle.
void with_idle_threads(const std::function<void(Solver&)>& job) {
  std::atomic<bool> is_taken = false;
  run_solvers(3, {.memory_mb = 64}, [&](Solver& solver) {
    if (!is_taken.exchange(true)) job(solver);
  });
}

}  // namespace

TEST_CASE("A budget solves by its empties, or where its depth reaches the end", "[search]") {
  Solver solver;
  Random random(70);
  const Position position = random_position(random, 10).after_forced_pass();
  const SearchResult estimate = solver.search(position, {{9, 9}});
  CHECK(!estimate.value.is_exact());
  CHECK(estimate.depth == 9);
  CHECK(estimate.valuation.error > 0);
  for (const Budget& budget : {Budget{}, Budget{10, 0}, Budget{1, 10}}) {
    const SearchResult exact = solver.search(position, {budget});
    CHECK(exact.value.is_exact());
    CHECK(!exact.depth);
    CHECK(exact.valuation.estimate == exact.value.score);
    CHECK(exact.valuation.error == 0);
  }
}

TEST_CASE("A solve that is stopped while it ranks the moves estimates the others",
          "[search][slow]") {
  Random random(72);
  const Position position = random_position(random, 22).after_forced_pass();
  for (const bool outcome_only : {false, true}) {
    Solver solver;
    std::atomic<bool> stop = false;
    Query query = {.budget = {.limits = {.stop = &stop}},
                   .best_moves = Query::all_moves,
                   .outcome_only = outcome_only};
    query.on_progress = [&](const SearchResult& so_far) { stop = !so_far.moves.empty(); };
    const SearchResult result = solver.search(position, query);
    REQUIRE(result.interrupted);
    CHECK(std::ssize(result.moves) == position.legal_moves().size());
    for (const ValuedLine& move : result.moves) {
      const Score score = -solver.score(position.after(move.line.front()));
      CHECK(move.value.bounds.clamp(score) == score);
    }
  }
}

TEST_CASE("The chance of winning follows the estimate and its error", "[search]") {
  CHECK(Valuation::exact(2).win_chance == 1);
  CHECK(Valuation::exact(0).win_chance == 0.5);
  CHECK(Valuation::exact(-2).win_chance == 0);
  CHECK(Valuation::with_error(3, 1).win_chance > Valuation::with_error(3, 2).win_chance);
  CHECK(Valuation::with_error(3, 2).win_chance > Valuation::with_error(2, 2).win_chance);
  CHECK(Valuation::with_error(0.7, 0.3).win_chance < 0.6);  // Most likely a draw.
  CHECK((-Valuation::with_error(3, 2)).win_chance < 0.5);
}

TEST_CASE("A solve ranks the best moves and those asked for as minimax does", "[search]") {
  Solver solver;
  Random random(71);
  for (int i = 0; i < 80; ++i) {
    const Position position = random_position(random, 8, some_rules[i % 3]);
    if (position.legal_moves().empty()) continue;
    std::vector<Score> scores;
    for (const Square move : position.legal_moves())
      scores.push_back(-NaiveBoard(position.after(move)).score());
    std::ranges::sort(scores, std::greater());

    const Square asked = random.pick(position.legal_moves());
    const int best = std::min(1 + i % 4, position.legal_moves().size());
    const SearchResult result = solver.search(
        position, {.best_moves = best, .required_moves = {asked}, .is_repeatable = i % 2 == 0});
    REQUIRE(std::ssize(result.moves) <= best + 1);
    for (int rank = 0; rank < best; ++rank)
      REQUIRE(result.moves.at(rank).value.score == scores[rank]);
    REQUIRE(result.line_from(asked).value.score == -NaiveBoard(position.after(asked)).score());
    for (const ValuedLine& each : {ValuedLine(result), result.line_from(asked)}) {
      const Position end = replay(position, each.line).end();
      REQUIRE(end.is_over());
      REQUIRE(end.final_score() * (end.side() == position.side() ? 1 : -1) == each.value.score);
    }
  }
}

TEST_CASE("An estimate gives the wanted moves, best first, with legal lines", "[search]") {
  Solver solver;
  Random random(72);
  for (int i = 0; i < 120; ++i) {
    const Rules rules = some_rules[i % 4];
    const int empties = Position(rules).empty_count() - (i < 12 ? i / 4 : random.below(26));
    const Position position = random_position(random, empties, rules).after_forced_pass();
    if (position.is_over()) continue;
    const Square asked = random.pick(position.legal_moves());
    const int best = std::min(1 + i % 5, position.legal_moves().size());
    const SearchResult result = solver.search(position, {{1 + i % 3}, best, {asked}});
    REQUIRE(std::ssize(result.moves) >= best);
    REQUIRE(std::ssize(result.moves) <= best + 1);
    REQUIRE(result.line == result.moves.front().line);
    REQUIRE(result.line_from(asked).valuation.estimate <= result.valuation.estimate);
    REQUIRE(std::ranges::is_sorted(result.moves, std::greater(),
                                   [](const ValuedLine& each) { return each.valuation.estimate; }));
    for (const ValuedLine& each : result.moves) REQUIRE(!replay(position, each.line).illegal);
  }
}

TEST_CASE("A search reports each depth, and ends when it has had enough", "[search]") {
  std::vector<int> depths;
  const SearchResult result = Solver().search(
      Position(), {.budget = {30},
                   .on_progress = [&](const SearchResult& it) { depths.push_back(*it.depth); },
                   .is_enough = [](const SearchResult& it) { return it.depth == 8; }});
  CHECK(depths == std::vector{2, 4, 6, 8});
  CHECK(result.depth == 8);
  CHECK(!result.interrupted);
  CHECK(result.line.size() == 8);
}

TEST_CASE("A search has a move however soon it is stopped", "[search]") {
  const std::atomic<bool> stop = true;
  Random random(62);
  Solver solver;
  for (const Rules rules : some_rules) {
    for (int i = 0; i < 8; ++i) {
      const int empties = i < 4 ? 30 : Position(rules).empty_count();
      const Position position = random_position(random, empties, rules).after_forced_pass();
      const SearchResult result = solver.search(
          position, {.budget = {25, i % 2 * 64, {.stop = &stop}}, .is_repeatable = i % 4 < 2});
      CHECK(position.try_move(result.line.at(0).square()));
      CHECK(result.interrupted);
      CHECK(result.valuation.error > 0);
    }
  }
}

TEST_CASE("A solve that is stopped keeps the deep estimate that came before it", "[search]") {
  Random random(73);
  const Position position = random_position(random, 24).after_forced_pass();
  std::atomic<bool> stop = false;
  const SearchResult result = Solver().search(
      position, {.budget = {60, 0, {.stop = &stop}},
                 .is_repeatable = false,
                 .on_progress = [&](const SearchResult& it) { stop = it.depth >= 16; }});
  CHECK(result.interrupted);
  CHECK(result.depth == 16);
  CHECK(result.line.size() > 8);
}

TEST_CASE("Moves that are proved equal come in reading order", "[search]") {
  Solver solver;
  Random random(76);
  for (int i = 0; i < 60; ++i) {
    const Query query = {.best_moves = Query::all_moves, .outcome_only = i % 2 == 0};
    const SearchResult solution = solver.search(random_position(random, 9), query);
    REQUIRE(std::ranges::is_sorted(first_moves(solution.moves), {}, [](const AssessedMove& move) {
      return std::pair(-move.value.score, move.square);
    }));
  }
}

TEST_CASE("Only what is exact has no error, in results and in reports", "[search]") {
  const auto check = [](const SearchResult& result) {
    for (const ValuedLine& each : result.moves)
      REQUIRE((each.valuation.error == 0) == each.value.is_exact());
    REQUIRE((result.valuation.error == 0) == result.value.is_exact());
  };
  Solver solver;
  Random random(77);
  for (int i = 0; i < 24; ++i) {
    check(solver.search(random_position(random, 12, some_rules[i % 3]),
                        {.best_moves = i % 4, .outcome_only = i % 2 == 0, .on_progress = check}));
  }
}

TEST_CASE("The moves of a solve that is stopped agree with what it proved", "[search]") {
  Random random(79);
  for (int i = 0; i < 6; ++i) {
    const Position position = random_position(random, 20).after_forced_pass();
    std::atomic<bool> stop = false;
    const SearchResult result =
        Solver().search(position, {.budget = {.limits = {.stop = &stop}},
                                   .best_moves = Query::all_moves,
                                   .is_repeatable = false,
                                   .on_progress = [&](const SearchResult& it) {
                                     stop = stop || it.value.bounds != Bounds::widest({});
                                   }});
    if (result.value.is_exact()) continue;
    CHECK(std::ssize(result.moves) == position.legal_moves().size());
    CHECK(result.moves.at(0).line == result.line);
    for (const ValuedLine& each : result.moves) CHECK(each.value.score <= result.value.score);
  }
}

TEST_CASE("A distant deadline does not change an estimate", "[search]") {
  Solver solver;
  Random random(80);
  for (int i = 0; i < 10; ++i) {
    const Position position = random_position(random, 30 + 2 * i);
    CHECK(solver.search(position, {{8, 0, {Limits::in(1e6)}}}).valuation.estimate ==
          solver.search(position, {{8}}).valuation.estimate);
  }
}

TEST_CASE("A solve with a deadline tries the proof before any deep estimate", "[search]") {
  Random random(81);
  const SearchResult result =
      Solver().search(random_position(random, 16),
                      {.budget = {.limits = {Limits::in(1e6)}},
                       .on_progress = [](const SearchResult& it) { CHECK(!it.depth); }});
  CHECK(result.value.is_exact());
}

TEST_CASE("Threads that share an estimate come near the value of one alone", "[search][threads]") {
  Random random(74);
  for (const int empties : {26, 38, 50}) {
    const Position position = random_position(random, empties).after_forced_pass();
    SearchResult shared;
    with_idle_threads([&](Solver& solver) {
      shared = solver.search(position, {.budget = {12}, .is_repeatable = false});
    });
    const Valuation alone = Solver().search(position, {{12}}).valuation;
    CHECK(std::abs(shared.valuation.estimate - alone.estimate) < 2 * alone.error);
    CHECK(!replay(position, shared.line).illegal);
  }
}

TEST_CASE("The lasting table saves work from one search to the next", "[search]") {
  const Position position = replay(Position(), line_of(club_game)).positions.at(20);
  const auto nodes_again = [&](bool is_repeatable) {
    Solver solver;
    const Query query = {.budget = {14}, .is_repeatable = is_repeatable};
    solver.search(position, query);
    return solver.search(position, query).nodes;
  };
  CHECK(2 * nodes_again(false) < nodes_again(true));
}

TEST_CASE("Idle threads share jobs, each job runs once, and a failure comes out",
          "[search][threads]") {
  std::vector<std::atomic<int>> runs(500);
  bool has_thrown = false;
  with_idle_threads([&](Solver& solver) {
    solver.for_each(runs.size(), [&](std::size_t index, Solver&) { ++runs[index]; });
    try {
      solver.for_each(9, [](std::size_t index, Solver&) {
        if (index == 5) throw std::range_error("job");
      });
    } catch (const std::range_error&) {
      has_thrown = true;
    }
  });
  CHECK(std::count(runs.begin(), runs.end(), 1) == 500);
  CHECK(has_thrown);
}

}  // namespace outflank::test
