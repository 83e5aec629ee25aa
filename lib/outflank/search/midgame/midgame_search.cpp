#include "outflank/search/midgame/midgame_search.hpp"

#include <algorithm>

#include "outflank/search/evaluation/network.hpp"
#include "outflank/search/midgame/tuning.hpp"
#include "outflank/search/prover.hpp"

OUTFLANK_BEGIN_TARGET
namespace {

/// Of two moves that look alike, the one that leaves fewer replies has the smaller tree.
const auto mobility_order = [] {
  OrderingWeights::Level weights{};
  weights.traits[Trait::replies] = midgame::reply_weight;
  weights.traits[Trait::corner_reply] = midgame::reply_weight;
  return weights;
}();

}  // namespace

MidgameSearch::MidgameSearch(const Weights& weights, ShallowSearch& shallow,
                             std::size_t table_bytes)
    : weights_(weights),
      shallow_(shallow),
      own_table_(table_bytes),
      settings_{&own_table_},
      cache_(std::size_t{1} << midgame::cache_bits) {}

void MidgameSearch::set_goal(Goal goal) {
  goal_ = goal;
  std::ranges::fill(cache_, 0);
  begin({});
}

void MidgameSearch::begin(const Settings& settings) {
  settings_ = settings;
  if (settings.table != nullptr) return;
  settings_.table = &own_table_;
  own_table_.clear();
  history_ = {};
}

Value MidgameSearch::search(Board board, int depth, Value alpha, Value beta, Variation& line) {
  return principal(board, legal_moves(board), depth, alpha, beta, line);
}

Value MidgameSearch::scout(Board board, int depth, Value beta) {
  return scout(board, legal_moves(board), depth, beta);
}

Evaluation MidgameSearch::evaluate(Board board) {
  return cached_evaluation(board, legal_moves(board), key_of(board));
}

Value MidgameSearch::value(Board board, Bits moves, int depth, Value alpha, Value beta) {
  Variation unused;
  return principal(board, moves, depth, alpha, beta, unused);
}

// The principal variation.

Value MidgameSearch::principal(Board board, Bits moves, int depth, Value alpha, Value beta,
                               Variation& line) {
  ++nodes_;
  line.size = 0;
  if (moves == 0) {
    const Bits other_moves = legal_moves(board.after_pass());
    if (other_moves == 0) return board.final_score(goal_) * disc;
    return -principal(board.after_pass(), other_moves, depth, -beta, -alpha, line);
  }
  const int empties = count(board.empties());
  if (is_solved(empties, depth)) return solved_value(board, moves, empties, alpha, beta);
  const Key key = key_of(board);
  const Node node = {board, moves, depth, empties, key, cached_evaluation(board, moves, key)};
  if (depth == 0) return node.evaluation.value;

  // The table only orders here: a value taken from it would have no line.
  Children children(board, moves, 0, mobility_order);
  order(children, node, depth > 1);
  if (const int move = settings_.table->find(key).move; move != no_square)
    children.delay(count(moves & (bit(move) - 1)), -0x4000);

  Best best;
  Variation rest;
  for (int left = children.size(); left > 0 && best.value < beta; --left) {
    const int i = children.take_next();
    const Value floor = std::max(alpha, best.value);
    const bool is_scouted = best.move != no_square && depth > 1;
    Value value =
        is_scouted ? -scout(children.board(i), children.replies(i), depth - 1, -floor) : 0;
    rest.size = 0;
    if (!is_scouted || (value > floor && value < beta))
      value = -principal(children.board(i), children.replies(i), depth - 1, -beta, -floor, rest);
    if (value > best.value) {
      best = {value, children.square(i)};
      line.assign(best.move, rest);
    }
  }
  remember(node, best, alpha, beta);
  return best.value;
}

// Null windows.

Value MidgameSearch::scout(Board board, Bits moves, int depth, Value beta) {
  ++nodes_;
  if (moves == 0) {
    const Bits other_moves = legal_moves(board.after_pass());
    if (other_moves == 0) return board.final_score(goal_) * disc;
    return -scout(board.after_pass(), other_moves, depth, 1 - beta);
  }
  const int empties = count(board.empties());
  if (empties < Network::least_empties) return solved_bound(board, moves, beta);
  const Key key = key_of(board);
  if (depth == 0) return cached_evaluation(board, moves, key).value;
  if (depth >= midgame::clock_from && settings_.limits.reached()) throw Interrupted();

  if (depth >= midgame::table_from) settings_.table->prefetch(key);
  const Node node = {board, moves, depth, empties, key, cached_evaluation(board, moves, key)};
  if (depth >= midgame::table_from) {
    if (const MidgameTable::Entry entry = settings_.table->find(key); entry.depth >= depth) {
      if (entry.lower >= beta) return entry.lower;
      if (entry.upper < beta) return entry.upper;
    }
  }
  if (const auto bound = probcut(node, beta)) return *bound;
  if (is_solved(empties, depth)) return solved_bound(board, moves, beta);
  if (depth == 1) return scout_leaves(node, beta);

  // A probe may have left a move in the table.
  const Best best = scout_children(node, settings_.table->find(key).move, beta);
  remember(node, best, beta - 1, beta);
  return best.value;
}

/// ProbCut: trusts the evaluation, or else a shallow search, if it clears `beta` by a wide margin.
std::optional<Value> MidgameSearch::probcut(const Node& node, Value beta) {
  if (settings_.pruning == Pruning::none) return std::nullopt;
  const Value value = node.evaluation.value;
  const ProbeErrors::Errors errors = weights_.probe_errors_for(goal_).at(node.empties, node.depth);
  const int percent = 100 + midgame::widening_per_ply * spare_plies(node);
  const auto margin = [&](int error, int tenths) {
    return node.evaluation.volatility * error * tenths / 10 * percent / (100 * ProbeErrors::unit);
  };

  const Value least = value - margin(errors.of_evaluation, midgame::fail_high_margin(node.depth));
  if (least >= beta) return least;
  const Value most = value + margin(errors.of_evaluation, midgame::fail_low_margin(node.depth));
  if (most < beta) return most;
  if (node.depth < midgame::probe_from) return std::nullopt;

  // A probe is worth its time only if the evaluation is at least half way there.
  const Value narrow = margin(errors.of_probe, midgame::probe_margin);
  const int depth = probe_depth(node.depth);
  if (const Value high = beta + narrow; value >= beta + narrow / 2 && high < infinity) {
    if (scout(node.board, node.moves, depth, high) >= high) return beta;
  }
  if (const Value low = beta - narrow; value < beta - narrow / 2 && low > -infinity) {
    if (scout(node.board, node.moves, depth, low) < low) return beta - 1;
  }
  return std::nullopt;
}

MidgameSearch::Best MidgameSearch::scout_children(const Node& node, int first_move, Value beta) {
  Best best;
  Bits moves = node.moves;
  // The remembered move usually settles the board, and then the others need no ordering.
  if (first_move != no_square) {
    const Board child = node.board.after(first_move, flips(node.board, first_move));
    best = {-scout(child, legal_moves(child), node.depth - 1, 1 - beta), first_move};
    moves ^= bit(first_move);
    if (best.value >= beta || moves == 0) return best;
  }

  Children children(node.board, moves, 0, mobility_order);
  order(children, node, node.depth >= midgame::values_from);
  const auto try_child = [&](int i) {
    const Value value =
        best.move == no_square
            ? -scout(children.board(i), children.replies(i), node.depth - 1, 1 - beta)
            : scout_late_move(node, children.board(i), children.replies(i), beta);
    if (value > best.value) best = {value, children.square(i)};
  };
  const bool shares = settings_.is_shared && node.depth >= midgame::shared_from;
  Bits postponed = 0;
  for (int left = children.size(); left > 0 && best.value < beta; --left) {
    const int i = children.take_next();
    if (!shares || best.move == no_square) {
      try_child(i);
    } else if (const Key key = key_of(children.board(i)); settings_.table->is_busy(key)) {
      postponed |= bit(i);
    } else {
      settings_.table->set_busy(key, true);
      try_child(i);
      settings_.table->set_busy(key, false);
    }
  }
  for (; postponed != 0 && best.value < beta; postponed &= postponed - 1)
    try_child(first_square(postponed));
  return best;
}

/// Late-move reductions: a move after the first that looks too weak is searched in full
/// only if it passes a shorter search.
Value MidgameSearch::scout_late_move(const Node& node, Board child, Bits replies, Value beta) {
  // Children that were not evaluated to be ordered are too near the leaves to be reduced.
  if (node.depth >= midgame::values_from && replies != 0 && settings_.pruning != Pruning::none) {
    const auto [value, volatility] = cached_evaluation(child, replies, key_of(child));
    const int plies =
        midgame::reduction(node.depth, spare_plies(node), 10 * (beta + value) / volatility);
    if (plies > 0) {
      const Value bound = -scout(child, replies, node.depth - 1 - plies, 1 - beta);
      if (bound < beta) return bound;
    }
  }
  return -scout(child, replies, node.depth - 1, 1 - beta);
}

/// The last ply.
Value MidgameSearch::scout_leaves(const Node& node, Value beta) {
  Children children(node.board, node.moves, 0, mobility_order);
  order(children, node, false);
  Value best = -infinity;
  for (int left = children.size(); left > 0 && best < beta; --left) {
    const int i = children.take_next();
    const Value value = -leaf_value(children.board(i), children.replies(i));
    update_history(node, children.square(i), value);
    best = std::max(best, value);
  }
  return best;
}

// Ordering and the table.

/// Orders by the children's values, or else by how moves on their squares have fared of late.
void MidgameSearch::order(Children& children, const Node& node, bool by_value) {
  if (children.size() == 1) return;
  for (int i = 0; i < children.size(); ++i) {
    if (by_value) {
      const Value value = -leaf_value(children.board(i), children.replies(i));
      update_history(node, children.square(i), value);
      children.delay(i, -value);
    } else {
      children.delay(i, -history_[node.empties % 2][children.square(i)]);
    }
  }
}

inline void MidgameSearch::update_history(const Node& node, int square, Value value) {
  std::int16_t& gain = history_[node.empties % 2][square];
  gain = static_cast<std::int16_t>(gain + (value - node.evaluation.value - gain) /
                                              midgame::history_length);
}

void MidgameSearch::remember(const Node& node, Best best, Value alpha, Value beta) {
  MidgameTable::Entry entry = settings_.table->find(node.key);
  if (entry.depth > node.depth) return;
  // A selective search can contradict an earlier one, and then the later stands.
  if (entry.depth < node.depth || best.value < entry.lower) entry.lower = -infinity;
  if (entry.depth < node.depth || best.value > entry.upper) entry.upper = infinity;
  if (best.value > alpha) entry.lower = static_cast<std::int16_t>(best.value);
  if (best.value < beta) entry.upper = static_cast<std::int16_t>(best.value);
  if (best.value > alpha) entry.move = static_cast<std::uint8_t>(best.move);
  entry.depth = static_cast<std::uint8_t>(node.depth);
  settings_.table->store(node.key, entry);
}

// Leaves.

inline Value MidgameSearch::leaf_value(Board board, Bits moves) {
  if (moves == 0 || count(board.empties()) < Network::least_empties) [[unlikely]]
    return value(board, moves, 0, -infinity, infinity);
  ++nodes_;
  return cached_evaluation(board, moves, key_of(board)).value;
}

inline Evaluation MidgameSearch::cached_evaluation(Board board, Bits moves, Key key) {
  constexpr int value_bits = 13;
  constexpr int volatility_bits = 9;
  std::uint64_t& slot = cache_[key & ((1 << midgame::cache_bits) - 1)];
  if ((slot ^ key) >> (value_bits + volatility_bits) != 0) {
    const auto [value, volatility] = OUTFLANK_CPU::evaluate(weights_, goal_, board, moves);
    slot = key >> (value_bits + volatility_bits) << (value_bits + volatility_bits) |
           static_cast<std::uint64_t>(volatility << value_bits | (value + infinity));
  }
  return {static_cast<Value>(slot % (1 << value_bits)) - infinity,
          static_cast<Value>((slot >> value_bits) % (1 << volatility_bits))};
}

inline int MidgameSearch::spare_plies(const Node& node) const {
  return std::clamp(settings_.spare_plies(node.empties, node.depth), 0, midgame::solved_past_depth);
}

inline bool MidgameSearch::is_solved(int empties, int depth) const {
  return empties <= midgame::most_solved_empties && settings_.spare_plies(empties, depth) >= 0;
}

/// How far the exact search gets past a threshold depends on what it has searched before. So this
/// returns only the nearest score on the right side of `beta`.
Value MidgameSearch::solved_bound(Board board, Bits moves, Value beta) {
  const Score target = (beta + (max_score + 2) * disc - 1) / (2 * disc) * 2 - max_score;
  const bool is_reached =
      target <= -max_score ||
      (target <= max_score && shallow_.search(board, moves, target - 1) >= target);
  return (is_reached ? target : target - 2) * disc;
}

Value MidgameSearch::solved_value(Board board, Bits moves, int empties, Value alpha, Value beta) {
  const Bounds window = {
      std::max((alpha + (max_score + 2) * disc) / (2 * disc) * 2 - max_score - 2, -max_score),
      std::min((beta + (max_score + 2) * disc - 1) / (2 * disc) * 2 - max_score, max_score)};
  const Value guess = empties < Network::least_empties
                          ? (alpha + beta) / 2
                          : cached_evaluation(board, moves, key_of(board)).value;
  return disc * mtdf(window, guess / (2 * disc) * 2,
                     [&](Score threshold) { return shallow_.search(board, moves, threshold); });
}

OUTFLANK_END_TARGET
