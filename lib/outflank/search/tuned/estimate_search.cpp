#include "outflank/search/tuned/estimate_search.hpp"

#include <algorithm>

#include "outflank/search/tuned/children.hpp"
#include "outflank/search/tuned/evaluation.hpp"

OUTFLANK_BEGIN_TARGET
namespace {

constexpr Value infinity = max_score * disc + 1;
constexpr int table_bits = 15;
/// Shallower searches end too soon to be worth a look at the clock.
constexpr int watched_from = 6;
/// A probe is trusted if it clears the window by this many standard deviations of its error.
constexpr int probcut_deviations = 2;

/// In a key, a reply counts as much as a disc of value, and a corner for the opponent as two.
constexpr auto mobility_order = [] {
  OrderingWeights::Level weights{};
  weights.traits[Trait::replies] = disc;
  weights.traits[Trait::corner_reply] = 2 * disc;
  weights.traits[Trait::corner] = -2 * disc;
  weights.traits[Trait::x_square] = 2 * disc;
  return weights;
}();

}  // namespace

EstimateSearch::EstimateSearch(const EvaluationWeights& weights)
    : weights_(weights), table_(std::size_t{1} << table_bits) {}

BoardEstimate EstimateSearch::estimate(Board board, int depth, Pruning pruning,
                                       const Limits& limits) {
  ++generation_;
  pruning_ = pruning;
  limits_ = limits;
  const Bits moves = legal_moves(board);
  BoardEstimate found;
  try {
    for (int reach = depth < 4 ? depth : 2 + depth % 2; reach <= depth; reach += 2) {
      // Unlike the one-ply shortcut, `search_deeper` leaves its best move in the table.
      const bool has_move = reach > 0 && moves != 0;
      found = {has_move ? search_deeper(board, moves, reach, -infinity, infinity)
                        : search(board, moves, reach, -infinity, infinity),
               reach};
      if (const Entry* entry = find(board)) found.move = entry->move;
    }
  } catch (const Interrupted&) {
    // The last depth that was finished stands.
  }
  pruning_ = Pruning::probcut;
  limits_ = {};
  return found;
}

Value EstimateSearch::search(Board board, Bits moves, int depth, Value alpha, Value beta) {
  ++nodes_;
  if (depth == 0) return evaluate(weights_, board, moves);
  if (moves == 0) {
    const Bits other_moves = legal_moves(board.after_pass());
    if (other_moves == 0) return board.final_score() * disc;
    return -search(board.after_pass(), other_moves, depth, -beta, -alpha);
  }
  return depth == 1 ? search_one_ply(board, moves, beta)
                    : search_deeper(board, moves, depth, alpha, beta);
}

Value EstimateSearch::search_one_ply(Board board, Bits moves, Value beta) {
  Children children(board, moves, 0, mobility_order);
  Value best = -infinity;
  for (int left = children.size(); left > 0 && best < beta; --left) {
    ++nodes_;
    const int i = children.take_next();
    best = std::max(best, -evaluate(weights_, children.board(i), children.replies(i)));
  }
  return best;
}

Value EstimateSearch::search_deeper(Board board, Bits moves, int depth, Value alpha, Value beta) {
  if (depth >= watched_from && limits_.reached()) throw Interrupted();
  int best_move = no_square;
  if (const Entry* entry = find(board)) {
    if (entry->depth >= depth) {
      if (entry->lower >= beta || entry->lower == entry->upper) return entry->lower;
      if (entry->upper <= alpha) return entry->upper;
    }
    best_move = entry->move;
  }
  if (const auto cut = probcut(board, moves, depth, alpha, beta)) return *cut;

  Value best = -infinity;
  if (best_move != no_square) {
    const Board child = board.after(best_move, flips(board, best_move));
    best = search_child(child, legal_moves(child), depth, alpha, beta, true);
    moves ^= bit(best_move);
  }
  if (best < beta && moves != 0) {
    Children children(board, moves, 0, mobility_order);
    for (int i = 0; i < children.size() && depth > 1 && (depth > 2 || beta - alpha > 1); ++i) {
      children.delay(i, search(children.board(i), children.replies(i), std::max(0, depth / 3 - 1),
                               -infinity, infinity));
    }
    for (int left = children.size(); left > 0 && best < beta; --left) {
      const int i = children.take_next();
      const Value value = search_child(children.board(i), children.replies(i), depth,
                                       std::max(alpha, best), beta, best == -infinity);
      if (value > best) {
        best = value;
        best_move = children.square(i);
      }
    }
  }

  slot_of(board) = {board,
                    generation_,
                    static_cast<std::int16_t>(best > alpha ? best : -infinity),
                    static_cast<std::int16_t>(best < beta ? best : infinity),
                    static_cast<std::uint8_t>(depth),
                    static_cast<std::uint8_t>(best_move)};
  return best;
}

/// Principal variation search: a later child is first only asked whether it is better.
Value EstimateSearch::search_child(Board child, Bits replies, int depth, Value alpha, Value beta,
                                   bool is_first) {
  if (!is_first && depth > 2) {
    const Value bound = -search(child, replies, depth - 1, -alpha - 1, -alpha);
    if (bound <= alpha || bound >= beta) return bound;
  }
  return -search(child, replies, depth - 1, -beta, -alpha);
}

/// Multi-ProbCut: trusts a shallow probe that clears a null window by a wide margin.
std::optional<Value> EstimateSearch::probcut(Board board, Bits moves, int depth, Value alpha,
                                             Value beta) {
  if (pruning_ == Pruning::none || depth < 3 || beta - alpha > 1) return std::nullopt;
  const Value error = weights_.probe_error[count(board.empties()) / 8]
                                          [std::min(depth, EvaluationWeights::deepest_measured)];
  const Value margin = probcut_deviations * error;
  const Value standing = evaluate(weights_, board, moves);
  const int probe = probe_depth(depth);
  if (const Value high = beta + margin; standing >= beta && high < infinity) {
    if (search(board, moves, probe, high - 1, high) >= high) return beta;
  }
  if (const Value low = alpha - margin; standing <= alpha && low > -infinity) {
    if (search(board, moves, probe, low, low + 1) <= low) return alpha;
  }
  return std::nullopt;
}

EstimateSearch::Entry& EstimateSearch::slot_of(Board board) {
  return table_[board.hash() >> (64 - table_bits)];
}

const EstimateSearch::Entry* EstimateSearch::find(Board board) {
  const Entry& entry = slot_of(board);
  return entry.board == board && entry.generation == generation_ ? &entry : nullptr;
}

OUTFLANK_END_TARGET
