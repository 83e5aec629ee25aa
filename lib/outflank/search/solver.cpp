#include "outflank/search/solver.hpp"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <exception>
#include <mutex>
#include <stdexcept>
#include <thread>
#include <utility>
#include <vector>

#include "outflank/board/symmetry.hpp"
#include "outflank/search/forecast.hpp"
#include "outflank/search/general/estimate.hpp"
#include "outflank/search/general/prover.hpp"
#include "outflank/search/proof.hpp"
#include "outflank/search/tuned/engine.hpp"

namespace outflank {

struct Solver::Parts {
  Parts(Cpu cpu, std::shared_ptr<tuned::SharedTable> shared_table, tuned::Crew* crew,
        std::size_t general_bytes)
      : table(std::move(shared_table)),
        engine(tuned::make_engine(cpu, {tuned::built_in_weights(), table.get(), crew})),
        general(general_bytes) {}

  Proof proof(const Position& position, const Limits& limits = {}) {
    if (tuned::is_standard(position)) return {*engine, limits};
    return {general, limits};
  }
  std::uint64_t nodes() const { return engine->nodes() + general.nodes() + estimate_nodes; }

  std::shared_ptr<tuned::SharedTable> table;
  std::unique_ptr<tuned::Engine> engine;
  general::Prover general;
  std::uint64_t estimate_nodes = 0;  ///< Of the general search.
};

namespace {

/// For one thread's general table.
std::size_t general_bytes(const SolverOptions& options, int threads) {
  return (options.memory_mb << 20) / 4 / threads;
}

std::shared_ptr<tuned::SharedTable> make_table(const SolverOptions& options, int threads) {
  const std::size_t bytes = options.memory_mb << 20;
  const std::size_t own = threads * (tuned::engine_bytes + general_bytes(options, threads));
  // A smaller table is slower, but better than none.
  for (std::size_t size = bytes - std::min(bytes, own);; size /= 4) {
    try {
      return std::make_shared<tuned::SharedTable>(size);
    } catch (const std::bad_alloc&) {
      if (size == 0) throw;
    }
  }
}

/// A free opening is followed until the centre is full, where the best search for its rules takes
/// over.
Estimate estimate_placing(Solver& solver, const Position& position, int depth,
                          const Limits& limits) {
  Estimate best{.depth = depth};
  for (const Square move : position.legal_moves()) {
    const Estimate reply = solver.estimate(position.after(move), depth - 1, limits);
    if (!best.move || -reply.score > best.score) best = {-reply.score, move, best.depth};
    best.depth = std::min(best.depth, reply.depth + 1);
  }
  return best;
}

}  // namespace

Solver::Solver(const SolverOptions& options)
    : Solver(std::make_unique<Parts>(options.cpu, make_table(options, 1), nullptr,
                                     general_bytes(options, 1))) {}

Solver::Solver(std::unique_ptr<Parts> parts) : parts_(std::move(parts)) {}

Solver::~Solver() = default;

Solution Solver::solve(const Position& position, const Request& request) {
  const std::uint64_t nodes_before = parts_->nodes();
  Solution solution{{Bounds::widest(position.rules())}};
  if (!request.depth || *request.depth >= position.empty_count() || position.is_over()) {
    try {
      parts_->proof(position, request.limits).solve(position, request, solution);
    } catch (const Interrupted&) {
      solution.interrupted = true;
    }
  } else {
    solution = forecast(position, request, *this);
  }
  std::stable_sort(solution.moves.begin(), solution.moves.end(),
                   [](const auto& a, const auto& b) { return a.value.score > b.value.score; });
  solution.nodes = parts_->nodes() - nodes_before;
  return solution;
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

Reach Solver::quick_reach(const Position& position) {
  const Rules& rules = position.rules();
  return rules.size == 8 && rules.goal == Goal::most_discs ? Reach{10, 20} : Reach{4, 14};
}

Estimate Solver::estimate(const Position& position, int depth, const Limits& limits) {
  if (position.is_placing() && depth > 0) return estimate_placing(*this, position, depth, limits);
  if (position.must_pass()) {
    const Estimate reply = estimate(position.after(Move::pass()), depth, limits);
    return {-reply.score, depth > 0 ? std::optional(Move::pass()) : std::nullopt, reply.depth};
  }
  if (!tuned::is_standard(position))
    return general::estimate(position, depth, limits, parts_->estimate_nodes);
  // ProbCut depends on the order of the moves, so all mirror images are searched as one.
  const Symmetry symmetry = to_canonical(position);
  const tuned::BoardEstimate found = parts_->engine->estimate(
      tuned::to_board(symmetry(position)), depth, tuned::Pruning::probcut, limits);
  Estimate estimate{
      static_cast<Score>(std::lround(found.value / double{tuned::disc})), {}, found.depth};
  if (found.move != tuned::no_square)
    estimate.move = symmetry.inverse()(tuned::to_square(found.move), 8);
  return estimate;
}

std::uint64_t Solver::perft(const Position& position, int depth) const {
  if (tuned::is_standard(position)) return parts_->engine->perft(tuned::to_board(position), depth);
  if (depth == 0 || position.is_over()) return 1;
  if (position.must_pass()) return perft(position.after(Move::pass()), depth - 1);
  std::uint64_t lines = 0;
  for (const Square move : position.legal_moves()) lines += perft(position.after(move), depth - 1);
  return lines;
}

void run_solvers(int threads, const SolverOptions& options,
                 const std::function<void(Solver&)>& job) {
  const auto table = make_table(options, threads);
  tuned::Crew crew;
  std::vector<std::unique_ptr<Solver>> solvers;
  solvers.reserve(threads);
  for (int i = 0; i < threads; ++i) {
    solvers.emplace_back(new Solver(std::make_unique<Solver::Parts>(
        options.cpu, table, threads > 1 ? &crew : nullptr, general_bytes(options, threads))));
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
    if (--working == 0) crew.dismiss();
    if (threads > 1) solver.parts_->engine->serve();
  };
  {
    std::vector<std::jthread> others;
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
  }
  if (failure) std::rethrow_exception(failure);
}

}  // namespace outflank
