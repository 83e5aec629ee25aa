#include "outflank/search/solver_parts.hpp"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <cmath>
#include <utility>

#include "outflank/built_in.hpp"
#include "outflank/search/general/estimate.hpp"
#include "outflank/search/midgame/network_estimator.hpp"

namespace outflank {
namespace {

/// A solve that may run out of time is prepared by an estimate, whose depth is the number of
/// empties less this. That takes a small part of the proof's time, and leaves a good answer if the
/// proof is not finished.
constexpr int plies_left_to_proof = 8;
/// With this many empties or fewer, a proof is too quick to need one.
constexpr int instant_empties = 10;
/// In a one-sided position the proof is often quicker than that estimate, so it is tried first, for
/// this share of the time.
constexpr double first_try_share = 1.0 / 8;
constexpr double first_try_share_for_outcome = 1.0 / 2;

/// Searches up to this depth model what a person sees, so they solve no more than they have to.
constexpr int deepest_human_search = 4;

/// A free opening is followed until the centre is full, where the best search for its rules takes
/// over.
class FreeOpeningEstimator final : public Estimator {
public:
  using Reply = std::function<SearchResult(const Position&, int depth)>;

  FreeOpeningEstimator(const Position& position, const Query& query, Reply reply)
      : position_(position), query_(query), reply_(std::move(reply)) {}

  void search(int depth) override {
    std::vector<ValuedLine> all;
    for (const Square move : query_.candidates(position_)) {
      SearchResult reply = reply_(position_.after(move), depth - 1);
      if (reply.interrupted) throw Interrupted();
      reply.line.insert(reply.line.begin(), move);
      all.push_back({-reply.value, -reply.valuation, reply.line});
    }
    sort_best_first(all);
    moves_.clear();
    for (const ValuedLine& move : all) {
      if (std::ssize(moves_) < query_.best_moves || query_.required_moves.contains(move.move()))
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

/// `limits` must have a deadline.
Limits share_of(Limits limits, double share) {
  const auto now = std::chrono::steady_clock::now();
  const std::chrono::duration<double> left = limits.deadline.value_or(now) - now;
  limits.deadline = Limits::in(left.count() * share);
  return limits;
}

/// A line that wins every square, and in which the opponent never has a choice, is a proof.
void prove_by_line(const Position& position, ValuedLine& result) {
  Position end = position;
  for (const Move move : result.line) {
    if (end.side() != position.side() && end.legal_moves().size() > 1) return;
    end = end.after(move);
  }
  const Score most = Bounds::widest(position.rules()).upper;
  if (!end.is_over() || end.final_score() != (end.side() == position.side() ? most : -most)) return;
  result.value = {{most, most}, most};
  result.valuation = Valuation::exact(most);
}

/// No move is worth more than the position that it is played in.
Valuation capped(const Valuation& move, const Valuation& position) {
  return Valuation::with_error(std::min(move.estimate, position.estimate), move.error);
}

/// Makes the moves of an estimate agree with a proof that came after it, and was not finished.
void reconcile_moves(SearchResult& result) {
  if (result.moves.empty()) return;
  std::erase_if(result.moves,
                [&](const ValuedLine& move) { return move.line.front() == result.line.front(); });
  for (ValuedLine& move : result.moves) {
    move.value.score = std::min(move.value.score, result.value.score);
    move.valuation = capped(move.valuation, result.valuation);
  }
  result.moves.insert(result.moves.begin(), ValuedLine(result));
}

/// Fills up the moves of a proof that was cut short with their estimates.
void add_unsolved_moves(std::vector<ValuedLine> estimated, const Query& query,
                        SearchResult& result) {
  std::vector<ValuedLine>& moves = result.moves;
  if (moves.empty() && !estimated.empty() && !result.line.empty()) moves.push_back(result);
  for (ValuedLine& move : estimated) {
    const auto is_same = [&](const ValuedLine& other) {
      return other.line.front() == move.line.front();
    };
    if (std::ssize(moves) >= query.best_moves || std::ranges::any_of(moves, is_same)) continue;
    move.valuation = capped(move.valuation, result.valuation);
    move.value.score = static_cast<Score>(std::lround(move.valuation.estimate));
    moves.push_back(std::move(move));
  }
  if (!query.outcome_only) sort_best_first(moves);
}

}  // namespace

Solver::Parts::Parts(const SolverOptions& options, std::shared_ptr<tuned::SharedTable> shared_table,
                     std::shared_ptr<tuned::ThreadPool> shared_pool, int thread_count)
    : table(std::move(shared_table)),
      pool(std::move(shared_pool)),
      engine(tuned::make_engine(options.cpu, {tuned::built_in_weights(), table.get(),
                                              thread_count > 1 ? pool.get() : nullptr})),
      stop_(options.stop),
      threads_(thread_count),
      memory_(options, thread_count),
      general_(memory_.general_bytes) {}

Proof Solver::Parts::proof(const Position& position, const Limits& limits) {
  if (tuned::is_tuned(position)) return {engine_for(position), stoppable(limits)};
  return {general_, stoppable(limits)};
}

tuned::Engine& Solver::Parts::engine_for(const Position& position) const {
  if (position.rules().goal == Goal::fewest_discs) built_in::load_anti_network();
  engine->set_goal(position.rules().goal);
  return *engine;
}

Limits Solver::Parts::stoppable(Limits limits) const {
  if (limits.stop == nullptr) limits.stop = stop_;
  return limits;
}

tuned::ThreadPool::Help Solver::Parts::help() const {
  return [this](tuned::Split& split) { engine->help(split); };
}

SearchResult Solver::Parts::search(Solver& self, const Position& position, const Query& query) {
  const std::uint64_t nodes_before = nodes();
  Query counting = query;
  counting.budget.limits = stoppable(query.budget.limits);
  counting.best_moves = std::max(query.best_moves, 1);
  // Only a search of a ply or more values moves.
  const int least_depth = query.best_moves > 1 && !position.must_pass() ? 1 : 0;
  const int depth = std::max(query.budget.depth.value_or(0), least_depth);
  if (query.on_progress) {
    counting.on_progress = [&](SearchResult result) {
      result.nodes = nodes() - nodes_before;
      query.on_progress(result);
    };
  }
  SearchResult result = query.budget.solves(position) ? solve(self, position, counting)
                                                      : estimate(self, position, depth, counting);
  if (result.depth) {
    prove_by_line(position, result);
    for (ValuedLine& move : result.moves) prove_by_line(position, move);
  }
  if (stoppable({}).reached()) throw Interrupted();
  result.nodes = nodes() - nodes_before;
  return result;
}

SearchResult Solver::Parts::solve(Solver& self, const Position& position, const Query& query) {
  const Limits& limits = query.budget.limits;
  const Bounds unknown = Bounds::widest(position.rules());
  SearchResult result = {{{unknown}}};
  // A search that need not be repeatable is an engine's, which may be stopped at any time.
  const bool may_be_cut_short =
      (limits.deadline || !query.is_repeatable) && position.empty_count() > instant_empties;
  // A caller that ends the search between depths has no time to spare for a first try.
  if (may_be_cut_short && limits.deadline && !query.is_enough &&
      !Budget::is_out_of_reach(position)) {
    const double share = query.outcome_only ? first_try_share_for_outcome : first_try_share;
    prove(self, position, query, share_of(limits, share), result);
    if (!result.interrupted) return result;
  }
  const Bounds proved = result.value.bounds;
  const bool has_proved_move = proved.lower > unknown.lower || proved.is_exact();
  if (may_be_cut_short && !has_proved_move && !position.is_over()) {
    const int unseen = plies_left_to_proof * (tuned::is_tuned(position) ? 1 : 2);
    result = estimate(self, position, std::max(position.empty_count() - unseen, 1), query);
    result.value.bounds = proved;
    estimate_the_rest(self, position, query, result);
    if (result.interrupted || (query.is_enough && query.is_enough(result))) return result;
  }
  std::vector<ValuedLine> estimated = result.depth ? result.moves : std::vector<ValuedLine>();
  prove(self, position, query, limits, result);
  if (result.interrupted && !result.depth && query.best_moves > 1) {
    if (estimated.empty())
      estimated =
          estimate(self, position, Query::margin_depth, {.best_moves = query.best_moves}).moves;
    add_unsolved_moves(std::move(estimated), query, result);
  }
  return result;
}

void Solver::Parts::prove(Solver& self, const Position& position, const Query& query,
                          const Limits& limits, SearchResult& result) {
  Query reporting = query;
  if (query.on_progress) {
    reporting.on_progress = [&](SearchResult so_far) {
      so_far.interrupted = false;
      estimate_the_rest(self, position, query, so_far);
      query.on_progress(so_far);
    };
  }
  try {
    proof(position, limits).solve(position, reporting, result);
    result.interrupted = false;
  } catch (const Interrupted&) {
    result.interrupted = true;
  }
  estimate_the_rest(self, position, query, result);
}

void Solver::Parts::estimate_the_rest(Solver& self, const Position& position, const Query& query,
                                      SearchResult& result) {
  if (result.value.is_exact()) {
    result.depth.reset();
  } else if (!result.depth) {
    const SearchResult guess = estimate(self, position, Query::margin_depth, {});
    result.valuation = guess.valuation;
    // The proof's guess is the better one, unless it only had to guess the outcome.
    if (result.interrupted && !query.outcome_only) result.valuation.estimate = result.value.score;
    if (result.interrupted && result.line.empty()) result.line = guess.line;
  }
  result.valuation = result.valuation.within(result.value.bounds);
  if (result.depth) {
    result.value.score = static_cast<Score>(std::lround(result.valuation.estimate));
    return reconcile_moves(result);
  }
  for (ValuedLine& move : result.moves) {
    if (move.value.is_exact()) continue;
    const SearchResult reply =
        estimate(self, position.after(move.line.front()), Query::margin_depth - 1, {});
    move.valuation = (-reply.valuation).within(move.value.bounds);
  }
  std::ranges::sort(result.moves, {}, [](const ValuedLine& move) {
    return std::pair(-move.value.score, move.move());
  });
}

SearchResult Solver::Parts::estimate(Solver& self, const Position& position, int depth,
                                     const Query& query) {
  if (position.is_over()) {
    const Score score = position.final_score();
    return {{{{score, score}, score}, Valuation::exact(score)}};
  }
  if (position.must_pass()) return estimate_after_pass(self, position, depth, query);
  if (!tuned::is_tuned(position)) {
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

  if (depth > 0 && !query.is_repeatable) return estimate_with_helpers(self, position, depth, query);
  tuned::Midgame::Settings settings = {.limits = query.budget.limits};
  if (depth <= deepest_human_search) settings.solved_past_depth = tuned::Network::least_empties - 1;
  tuned::Midgame& midgame = engine_for(position).midgame();
  midgame.begin(settings);
  if (depth <= 0) return {tuned::evaluate(midgame, position), {}, 0};
  tuned::NetworkEstimator estimator(midgame, position, to_canonical(position), query);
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
  if (std::exchange(lasting_goal_, position.rules().goal) != position.rules().goal) lasting.clear();
  lasting.new_generation();
  SearchResult result;
  std::atomic<bool> stop_helpers = false;
  std::atomic<std::uint64_t> helpers_nodes = 0;
  const auto take_part = [&](Solver& solver, const Query& own) {
    tuned::Midgame& midgame = solver.parts_->engine_for(position).midgame();
    midgame.begin({.table = &lasting, .limits = own.budget.limits, .is_shared = threads_ > 1});
    tuned::NetworkEstimator estimator(midgame, position, {}, own);
    return deepen(estimator, depth, own);
  };
  const tuned::Batch::Job job = [&](std::size_t index, Solver& solver) {
    if (index == 0) {
      const SetOnExit ends_help = {stop_helpers};
      result = take_part(solver, query);
    } else if (!stop_helpers) {
      const std::uint64_t before = solver.parts_->nodes();
      take_part(solver, {.budget = {.limits = {.stop = &stop_helpers}},
                         .best_moves = query.best_moves,
                         .required_moves = query.required_moves,
                         .excluded_moves = query.excluded_moves});
      helpers_nodes += solver.parts_->nodes() - before;
    }
  };
  tuned::Batch batch = {static_cast<std::size_t>(threads_), job};
  pool->run(batch, self, nullptr);  // Helping with another's proof could outlast the deadline.
  other_nodes_ += helpers_nodes;
  return result;
}

}  // namespace outflank
