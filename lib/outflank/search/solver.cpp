#include "outflank/search/solver.hpp"

#include <algorithm>
#include <atomic>
#include <exception>
#include <mutex>
#include <stdexcept>
#include <thread>
#include <utility>
#include <vector>

#include "outflank/search/solver_parts.hpp"

namespace outflank {
namespace {

std::shared_ptr<tuned::SharedTable> make_table(const SolverOptions& options, int threads) {
  const std::size_t bytes = options.memory_mb << 20;
  const ThreadMemory each(options, threads);
  const std::size_t own = threads * (tuned::engine_bytes + each.general_bytes + each.lasting_bytes);
  // A smaller table is slower, but better than none.
  for (std::size_t size = bytes - std::min(bytes, own);; size /= 4) {
    try {
      return std::make_shared<tuned::SharedTable>(size);
    } catch (const std::bad_alloc&) {
      if (size == 0) throw;
    }
  }
}

}  // namespace

Solver::Solver(const SolverOptions& options)
    : Solver(std::make_unique<Parts>(options, make_table(options, 1),
                                     std::make_shared<tuned::ThreadPool>(), 1)) {}

Solver::Solver(std::unique_ptr<Parts> parts) : parts_(std::move(parts)) {}

Solver::~Solver() = default;

SearchResult Solver::search(const Position& position, const Query& query) {
  return parts_->search(*this, position, query);
}

void Solver::for_each(std::size_t count, const std::function<void(std::size_t, Solver&)>& job) {
  tuned::Batch batch = {count, job};
  parts_->pool->run(batch, *this, parts_->help());
}

Score Solver::score(const Position& position) {
  return score(position, Bounds::widest(position.rules()));
}

Score Solver::score(const Position& position, Bounds window) {
  Assessment value = {Bounds::widest(position.rules())};
  return parts_->proof(position).narrow(position, window, value);
}

bool Solver::reaches(const Position& position, Score target) {
  return score(position, {target - 2, target}) == target;
}

Move Solver::first_best_move(const Position& position, Score score) {
  return parts_->proof(position).move_reaching(position, score,
                                               Proof::Choice::first_in_reading_order);
}

Line Solver::first_best_line(const Position& position, Score score) {
  Line line;
  parts_->proof(position).complete(line, position, score, Proof::Choice::first_in_reading_order);
  return line;
}

Estimate Solver::estimate(const Position& position, int depth, const Limits& limits) {
  const SearchResult result =
      parts_->estimate(*this, position, depth, {.budget = {.limits = limits}});
  return {result.value.score,
          result.line.empty() ? std::nullopt : std::optional(result.line.front()),
          result.depth.value_or(depth)};
}

std::uint64_t Solver::perft(const Position& position, int depth) const {
  if (tuned::is_tuned(position)) return parts_->engine->perft(tuned::to_board(position), depth);
  if (depth == 0 || position.is_over()) return 1;
  if (position.must_pass()) return perft(position.after(Move::pass()), depth - 1);
  std::uint64_t lines = 0;
  for (const Square move : position.legal_moves()) lines += perft(position.after(move), depth - 1);
  return lines;
}

void run_solvers(int threads, const SolverOptions& options,
                 const std::function<void(Solver&)>& job) {
  // Each thread's own tables have fixed sizes, and must leave room for the shared one.
  constexpr std::size_t least_mb_per_thread = 16;
  static_assert(tuned::engine_bytes < least_mb_per_thread << 20);
  const std::size_t affordable = options.memory_mb / least_mb_per_thread;
  threads = static_cast<int>(std::max<std::size_t>(std::min<std::size_t>(threads, affordable), 1));
  const auto table = make_table(options, threads);
  const auto pool = std::make_shared<tuned::ThreadPool>();
  std::vector<std::unique_ptr<Solver>> solvers;
  solvers.reserve(threads);
  for (int i = 0; i < threads; ++i) {
    solvers.emplace_back(
        new Solver(std::make_unique<Solver::Parts>(options, table, pool, threads)));
  }

  std::mutex failure_mutex;
  std::exception_ptr failure;
  std::atomic<int> working = 1;
  const auto work = [&](Solver& solver) {
    try {
      job(solver);
    } catch (...) {
      const std::lock_guard lock(failure_mutex);
      failure = std::current_exception();
    }
    if (--working == 0) pool->dismiss();
    pool->serve(solver, solver.parts_->help());
  };
  {
    std::vector<std::thread> others;
    others.reserve(threads);
    try {
      for (int i = 1; i < threads; ++i) {
        ++working;
        others.emplace_back([&, i] { work(*solvers[i]); });
      }
    } catch (const std::system_error&) {
      --working;  // The system has no more threads to give; those that started do the work.
    }
    work(*solvers.front());
    for (std::thread& other : others) other.join();
  }
  if (failure) std::rethrow_exception(failure);
}

}  // namespace outflank
