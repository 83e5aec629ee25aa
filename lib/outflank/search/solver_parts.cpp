#include "outflank/search/solver_parts.hpp"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <utility>

#include "outflank/search/general/estimate.hpp"
#include "outflank/search/midgame/network_estimator.hpp"

namespace outflank {
namespace {

/// A solve that may run out of time follows an estimate that stops so many plies short of the end.
/// That takes a small part of the solve's time, and where even it cannot be finished, it is the
/// better use of the time.
constexpr int plies_left_to_proof = 8;
/// For an estimate beside a proof that stops short of the score.
constexpr int plies_after_proof = 4;

/// Searches this short stand in for what a person sees, so they solve no more than they have to.
constexpr int deepest_glance = 4;

/// A free opening is followed until the centre is full, where the best search for its rules takes
/// over.
class FreeOpeningEstimator final : public Estimator {
public:
  using Reply = std::function<SearchResult(const Position&, int depth)>;

  FreeOpeningEstimator(const Position& position, const Query& query, Reply reply)
      : position_(position), query_(query), reply_(std::move(reply)) {}

  void search(int depth) override {
    std::vector<ValuedLine> all;
    for (const Square move : position_.legal_moves()) {
      SearchResult reply = reply_(position_.after(move), depth - 1);
      if (reply.interrupted) throw Interrupted();
      reply.line.insert(reply.line.begin(), move);
      all.push_back({-reply.value, -reply.valuation, reply.line});
    }
    std::ranges::stable_sort(all, std::greater(),
                             [](const ValuedLine& move) { return move.valuation.estimate; });
    moves_.clear();
    for (const ValuedLine& move : all) {
      if (std::ssize(moves_) < query_.best_moves || query_.also.contains(move.line[0].square()))
        moves_.push_back(move);
    }
  }
  std::vector<ValuedLine> moves() const override { return moves_; }

private:
  Position position_;
  const Query& query_;
  Reply reply_;
  std::vector<ValuedLine> moves_;
};

struct SetOnExit {
  std::atomic<bool>& flag;
  ~SetOnExit() { flag = true; }
};

/// Moves an estimate within what has been proved.
void fit_to_bounds(SearchResult& result) {
  const Bounds bounds = result.value.bounds;
  const Valuation old = result.valuation;
  result.valuation = Valuation::with_error(std::clamp<double>(old.estimate, bounds.lower, bounds.upper),
                                           std::min(old.error, (bounds.upper - bounds.lower) / 2.0));
  result.valuation.win_chance =
      std::clamp(result.valuation.win_chance, Valuation::exact(bounds.lower).win_chance,
                 Valuation::exact(bounds.upper).win_chance);
}

}  // namespace

Solver::Parts::Parts(const SolverOptions& options, std::shared_ptr<tuned::SharedTable> shared_table,
                     std::shared_ptr<tuned::ThreadPool> shared_pool, int thread_count)
    : table(std::move(shared_table)),
      pool(std::move(shared_pool)),
      engine(tuned::make_engine(options.cpu, {tuned::built_in_weights(), table.get(),
                                              thread_count > 1 ? pool.get() : nullptr})),
      threads_(thread_count),
      memory_(options, thread_count),
      general_(memory_.general_bytes) {}

Proof Solver::Parts::proof(const Position& position, const Limits& limits) {
  if (tuned::is_standard(position)) return {*engine, limits};
  return {general_, limits};
}

tuned::ThreadPool::Help Solver::Parts::help() const {
  return [this](tuned::Split& split) { engine->help(split); };
}

SearchResult Solver::Parts::search(Solver& self, const Position& position, const Query& query) {
  const std::uint64_t nodes_before = nodes();
  Query counting = query;
  if (query.on_progress) {
    counting.on_progress = [&](SearchResult result) {
      result.nodes = nodes() - nodes_before;
      query.on_progress(result);
    };
  }
  SearchResult result = query.budget.solves(position)
                            ? solve(self, position, counting)
                            : estimate(self, position, query.budget.depth.value_or(0), counting);
  result.nodes = nodes() - nodes_before;
  return result;
}

SearchResult Solver::Parts::solve(Solver& self, const Position& position, const Query& query) {
  const Limits& limits = query.budget.limits;
  SearchResult result = {{{Bounds::widest(position.rules())}}};
  // An engine's answers are wanted as they come, and it may be stopped at any time.
  if ((limits.deadline || !query.is_repeatable) && !position.is_over()) {
    const int unseen = plies_left_to_proof * (tuned::is_standard(position) ? 1 : 2);
    result = estimate(self, position, std::max(position.empty_count() - unseen, 1), query);
    if (result.interrupted || (query.is_enough && query.is_enough(result))) return result;
  }

  try {
    proof(position, limits).solve(position, query, result);
  } catch (const Interrupted&) {
    result.interrupted = true;
  }
  if (!result.value.is_exact() && result.valuation.error == 0) {
    const SearchResult guess = estimate(self, position, plies_after_proof, {});
    result.valuation = guess.valuation;
    if (result.interrupted) result.valuation.estimate = result.value.score;  // The proof's guess.
    if (result.interrupted && result.line.empty()) result.line = guess.line;
  }
  if (result.value.is_exact()) result.depth.reset();
  fit_to_bounds(result);
  if (result.depth) result.value.score = static_cast<Score>(std::lround(result.valuation.estimate));
  return result;
}

SearchResult Solver::Parts::estimate(Solver& self, const Position& position, int depth,
                                     const Query& query) {
  if (position.is_over()) {
    const Score score = position.final_score();
    return {{{{score, score}, score}, Valuation::exact(score)}};
  }
  if (position.must_pass()) return estimate_after_pass(self, position, depth, query);
  if (!tuned::is_standard(position)) {
    if (depth <= 0) return {general::evaluate(position), {}, 0};
    if (!position.is_placing()) {
      general::AlphaBeta estimator(position, query, other_nodes_);
      return deepen(estimator, depth, query);
    }
    FreeOpeningEstimator estimator(position, query, [&](const Position& after, int plies) {
      return estimate(self, after, plies, {.budget = query.budget});
    });
    return deepen(estimator, depth, query);
  }

  if (depth > 0 && (!query.is_repeatable || query.budget.limits.deadline))
    return estimate_with_helpers(self, position, depth, query);
  tuned::Midgame::Settings settings = {.limits = query.budget.limits};
  if (depth <= deepest_glance) settings.solved_past_depth = tuned::Network::least_empties - 1;
  engine->midgame().begin(settings);
  if (depth <= 0) return {tuned::evaluate(engine->midgame(), position), {}, 0};
  tuned::NetworkEstimator estimator(engine->midgame(), position, to_canonical(position), query);
  return deepen(estimator, depth, query);
}

SearchResult Solver::Parts::estimate_after_pass(Solver& self, const Position& position, int depth,
                                                const Query& query) {
  const auto before_pass = [&](SearchResult result) {
    if (depth > 0) result.line.insert(result.line.begin(), Move::pass());
    return SearchResult{
        {-result.value, -result.valuation, result.line}, {}, result.depth, result.interrupted};
  };
  Query reply = {.budget = query.budget, .is_repeatable = query.is_repeatable};
  if (query.on_progress)
    reply.on_progress = [&](const SearchResult& result) { query.on_progress(before_pass(result)); };
  if (query.is_enough)
    reply.is_enough = [&](const SearchResult& result) {
      return query.is_enough(before_pass(result));
    };
  return before_pass(estimate(self, position.after(Move::pass()), depth, reply));
}

/// Idle threads run the same search on the same table, where they leave results for this one.
SearchResult Solver::Parts::estimate_with_helpers(Solver& self, const Position& position, int depth,
                                                  const Query& query) {
  tuned::MidgameTable& lasting =
      lasting_table_ ? *lasting_table_ : lasting_table_.emplace(memory_.lasting_bytes);
  lasting.grow_older();
  SearchResult result;
  std::atomic<bool> is_over = false;
  std::atomic<std::uint64_t> helpers_nodes = 0;
  const auto take_part = [&](Solver& solver, const Query& own) {
    tuned::Midgame& midgame = solver.parts_->engine->midgame();
    midgame.begin({.table = &lasting, .limits = own.budget.limits, .is_shared = threads_ > 1});
    tuned::NetworkEstimator estimator(midgame, position, {}, own);
    return deepen(estimator, depth, own);
  };
  self.for_each(threads_, [&](std::size_t index, Solver& solver) {
    if (index == 0) {
      const SetOnExit ends_help = {is_over};
      result = take_part(solver, query);
    } else if (!is_over) {
      const std::uint64_t before = solver.parts_->nodes();
      take_part(solver, {{.limits = {.stop = &is_over}}, query.best_moves, query.also});
      helpers_nodes += solver.parts_->nodes() - before;
    }
  });
  other_nodes_ += helpers_nodes;
  return result;
}

}  // namespace outflank
