#include "outflank/search/solver.hpp"

#include <atomic>
#include <set>
#include <stdexcept>

#include "outflank/search/general/prover.hpp"
#include "support/catch.hpp"
#include "support/naive_board.hpp"
#include "support/samples.hpp"

namespace outflank::test {
namespace {

Score general_score(const Position& position) {
  general::Prover prover(1 << 18);
  return mtdf(Bounds::widest(position.rules()), 0,
              [&](Score threshold) { return prover.prove(position, threshold, {}); });
}

/// Whether the general prover, which shares no code with the tuned search, confirms `score`.
bool general_confirms(const Position& position, Score score) {
  general::Prover prover(1 << 24);
  return prover.prove(position, score - 1, {}) >= score &&
         prover.prove(position, score + 1, {}) <= score;
}

constexpr Rules anti_rules = {.goal = Goal::fewest_discs};

/// The same board, with the fewest discs to win.
Position under_anti(const Position& position) {
  return {position.discs(Side::black), position.discs(Side::white), position.side(), anti_rules};
}

/// The final score of `line` for the side that starts it. Every pass must be written, and forced.
Score score_of_line(Position position, const Line& line) {
  const Side side = position.side();
  for (const Move move : line) {
    REQUIRE(
        (move.is_pass() ? position.must_pass() : position.legal_moves().contains(move.square())));
    position = position.after(move);
  }
  REQUIRE(position.is_over());
  return position.side() == side ? position.final_score() : -position.final_score();
}

SearchResult solve_together(int threads, const Position& position, const Query& query = {}) {
  SearchResult solution;
  std::atomic<bool> is_taken = false;
  run_solvers(threads, {}, [&](Solver& solver) {
    if (!is_taken.exchange(true)) solution = solver.search(position, query);
  });
  return solution;
}

}  // namespace

TEST_CASE("The general solver agrees with plain minimax under all rules", "[search]") {
  Random random(5);
  for (const std::uint8_t size : {4, 6, 8, 10}) {
    for (int i = 0; i < 20; ++i) {
      const Rules rules{size, i % 2 == 0 ? Goal::most_discs : Goal::fewest_discs};
      const Position position = random_position(random, random.below(7), rules);
      REQUIRE(general_score(position) == NaiveBoard(position).score());
    }
  }
}

TEST_CASE("White wins the 4x4 game by ten", "[search]") {
  const Position start(Rules{.size = 4});
  const SearchResult solution = Solver().solve(start);
  CHECK(solution.value.bounds == Bounds{-10, -10});
  CHECK(score_of_line(start, solution.line) == -10);
}

TEST_CASE("The tuned solver agrees with the general one, and its line reaches the score",
          "[search]") {
  Random random(6);
  Solver solver;
  for (int i = 0; i < 400; ++i) {
    // Strewn boards are rich in passes, wipe-outs and stable discs.
    const int empties = random.below(i % 20 < 2 ? 15 : 12);
    const Position position =
        i % 2 == 0 ? random_position(random, empties) : strewn_position(random, empties);
    // One solver takes the same board under both goals, so its tables must keep them apart.
    for (const Position& each : {position, under_anti(position)}) {
      const SearchResult solution = solver.solve(each);
      REQUIRE(solution.value.is_exact());
      REQUIRE(solution.value.score == general_score(each));
      REQUIRE(score_of_line(each, solution.line) == solution.value.score);
    }
  }
}

TEST_CASE("The general solver confirms scores that took selective passes, on any number of threads",
          "[search][slow]") {
  Random random(7);
  for (const int empties : {15, 15, 16, 16, 16, 16, 17, 17, 17, 18, 18, 19, 20}) {
    const Position position = random_position(random, empties);
    const Score score = Solver().score(position);
    REQUIRE(general_confirms(position, score));
    CHECK(Solver({.memory_mb = 1}).score(position) == score);
    for (const int threads : {2, 5, 16}) {
      const SearchResult shared = solve_together(threads, position);
      CHECK(shared.value.bounds == Bounds{score, score});
      CHECK(score_of_line(position, shared.line) == score);
    }
  }
}

TEST_CASE("The general solver confirms anti scores that took selective passes", "[search][slow]") {
  Random random(14);
  Solver solver;
  for (const int empties : {15, 16, 16, 16, 17}) {
    const Position position = random_position(random, empties);
    solver.score(position);  // This fills the shared table with the other goal's scores.
    REQUIRE(general_confirms(under_anti(position), solver.score(under_anti(position))));
  }
}

TEST_CASE("Threads that share a proof find the score of one alone", "[search][threads]") {
  Random random(93);
  Solver alone;
  for (const int threads : {2, 3, 8}) {
    const Position position = random_position(random, 17);
    for (const Position& each : {position, under_anti(position)})
      CHECK(solve_together(threads, each).value.score == alone.score(each));
  }
}

TEST_CASE("Every move can be scored, exactly or by its outcome", "[search]") {
  Random random(8);
  Solver solver;
  for (int i = 0; i < 40; ++i) {
    const Position position = random_position(random, 9);
    const SearchResult exact = solver.search(position, {.best_moves = Query::all_moves});
    const SearchResult outcomes =
        solver.search(position, {.best_moves = Query::all_moves, .outcome_only = true});
    REQUIRE(std::ssize(exact.moves) == position.legal_moves().size());
    REQUIRE(outcomes.moves.size() == exact.moves.size());
    REQUIRE(outcomes.value.bounds.outcome() == outcome_of(exact.value.score));
    for (const auto& [move, value] : first_moves(exact.moves))
      REQUIRE(value.score == -general_score(position.after(move)));
    for (const auto& [move, value] : first_moves(outcomes.moves)) {
      const Score score = -general_score(position.after(move));
      REQUIRE(value.bounds.outcome() == outcome_of(score));
      REQUIRE(value.bounds.clamp(score) == score);
    }
  }
}

TEST_CASE("A window clamps the score", "[search]") {
  Random random(9);
  Solver solver;
  for (int i = 0; i < 100; ++i) {
    const Position position = strewn_position(random, 8);
    const Score score = general_score(position);
    const Score lower = 2 * random.below(64) - 64;
    const Bounds window = {lower, std::min(64, lower + 2 * random.below(8))};
    REQUIRE(solver.score(position, window) == window.clamp(score));
    REQUIRE(solver.reaches(position, score));
    REQUIRE(!solver.reaches(position, score + 2));
  }
}

TEST_CASE("The first best line does not depend on earlier searches", "[search]") {
  Random random(10);
  Solver used;
  for (int i = 0; i < 20; ++i) {
    const Position position = random_position(random, 12);
    const Score score = used.search(position, {.best_moves = Query::all_moves}).value.score;
    const Line line = used.first_best_line(position, score);
    CHECK(line == Solver().first_best_line(position, score));
    CHECK(score_of_line(position, line) == score);
  }
}

TEST_CASE("All instruction sets visit the same nodes", "[search]") {
  std::set<std::pair<Score, std::uint64_t>> results;
  std::set<std::uint64_t> perfts;
  for (const Cpu cpu : all_cpus) {
    if (!is_supported(cpu)) continue;
    Solver solver({.cpu = cpu});
    Random random(11);
    std::pair<Score, std::uint64_t> total;
    for (const int empties : {3, 8, 13, 16, 18, 20}) {
      const SearchResult solution = solver.solve(random_position(random, empties));
      total = {total.first + solution.value.score, total.second + solution.nodes};
    }
    total.second += solver.search(random_position(random, 40), {{.depth = 7}}).nodes;
    total.second += solver.solve(random_position(random, 17, anti_rules)).nodes;
    total.second += solver.search(random_position(random, 40, anti_rules), {{.depth = 7}}).nodes;
    results.insert(total);
    perfts.insert(solver.perft(Position(), 9));
  }
  CHECK(results.size() == 1);
  CHECK(perfts == std::set<std::uint64_t>{3'005'288});
}

TEST_CASE("No more threads run than the memory has room for", "[search][threads]") {
  for (const auto& [memory_mb, expected] : {std::pair{1U, 1}, {31U, 1}, {48U, 3}, {1024U, 8}}) {
    std::atomic<int> started = 0;
    run_solvers(8, {.memory_mb = memory_mb}, [&](Solver&) { ++started; });
    CHECK(started == expected);
  }
}

TEST_CASE("An interrupted solve keeps only what it proved, and spoils no later one",
          "[search][threads]") {
  Random random(13);
  const Position position = random_position(random, 20);
  const Score score = Solver().score(position);
  for (int steps = 1; steps <= 4; ++steps) {
    std::atomic<bool> stop = false;
    std::atomic<bool> is_taken = false;
    int left = steps;
    const Query query{.budget = {.limits = {.stop = &stop}},
                      .on_progress = [&](const SearchResult&) { stop = --left <= 0; }};
    SearchResult partial;
    Score afterwards = 0;
    run_solvers(2, {}, [&](Solver& solver) {
      if (is_taken.exchange(true)) return;
      partial = solver.search(position, query);
      afterwards = solver.score(position);
    });
    CHECK((partial.interrupted || steps > 1));
    CHECK(partial.value.bounds.clamp(score) == score);
    CHECK(afterwards == score);
  }
}

TEST_CASE("A deadline ends a solve that would take years", "[search]") {
  for (const Rules rules : {Rules{}, Rules{.size = 10}}) {
    const Limits limits{std::chrono::steady_clock::now() + std::chrono::milliseconds(50)};
    const SearchResult solution = solve_together(2, Position(rules), {{.limits = limits}});
    CHECK(solution.interrupted);
    CHECK(!solution.value.is_exact());
  }
}

TEST_CASE("A job's exception comes out of run_solvers", "[search][threads]") {
  CHECK_THROWS_AS(run_solvers(3, {}, [](Solver&) { throw std::range_error("job"); }),
                  std::range_error);
}

}  // namespace outflank::test
