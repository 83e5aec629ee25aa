#include "outflank/search/exact/exact_search.hpp"

#include <algorithm>
#include <mutex>
#include <utility>

#include "outflank/search/exact/stability.hpp"
#include "outflank/search/exact/tuning.hpp"

OUTFLANK_BEGIN_TARGET

ExactSearch::ExactSearch(const SharedState& shared, ShallowSearch& shallow,
                         MidgameSearch& estimates)
    : shared_(shared), shallow_(shallow), estimates_(estimates) {}

Score ExactSearch::search(Goal goal, Board board, Score threshold, int confidence,
                          const Limits& limits) {
  task_ = {goal, confidence, &limits, nullptr};
  abandoned_ = false;
  const Answer answer =
      any_tier(board, legal_moves(board), threshold, count(board.empties()), NodeType::cut);
  if (abandoned_) throw Interrupted();
  return answer.bound;
}

int ExactSearch::remembered_move(Goal goal, Board board) const {
  const int square = shallow_.remembered_move(board);
  return square != no_square ? square : shared_.table->find(table_key(goal, board)).move;
}

Answer ExactSearch::any_tier(Board board, Bits moves, Score threshold, int empties, NodeType type) {
  if (empties >= (task_.confidence == full_proof ? tuning().deep_from : selective_from))
    return deep(board, moves, threshold, empties, type);
  return {shallow_.search(board, moves, threshold, type), true};
}

Answer ExactSearch::deep(Board board, Bits moves, Score threshold, int empties, NodeType type) {
  ++nodes_;
  if (should_abandon(empties)) return {};
  if (moves == 0) {
    const Bits other_moves = legal_moves(board.after_pass());
    if (other_moves == 0) return {board.final_score(task_.goal), true};
    return -deep(board.after_pass(), other_moves, -threshold, empties, child_type(type, true));
  }

  if (const Score bound = stability_bound(task_.goal, board, threshold, empties); bound < threshold)
    return {bound, true};
  const TableEntry known = shared_.table->find(table_key(task_.goal, board));
  if (const auto answer = recall(known, threshold)) return *answer;
  if (const auto answer = selective_cut(board, moves, threshold, empties)) return *answer;

  // The remembered move usually settles the board, and then the others need no ordering.
  Tally tally;
  bool settled = false;
  if (known.move != no_square) {
    const Board child = board.after(known.move, flips(board, known.move));
    settled = tally.add(
        known.move,
        -any_tier(child, legal_moves(child), -threshold, empties - 1, child_type(type, true)),
        threshold);
    moves ^= bit(known.move);
  }
  if (!settled && !abandoned_ && moves != 0)
    search_children(board, moves, threshold, empties, type, tally);
  if (!abandoned_) remember(board, known, tally, threshold, empties);
  return tally.answer;
}

void ExactSearch::search_children(Board board, Bits moves, Score threshold, int empties,
                                  NodeType type, Tally& tally) {
  const OrderingWeights& ordering = shared_.weights.ordering_for(task_.goal);
  Children children(board, moves, odd_quadrants(board.empties()),
                    ordering.by_empties[std::min(empties, OrderingWeights::deepest)]);
  // The patterns are weighed while the children's entries are on their way from memory.
  const bool looks_up = empties >= tuning().shared_cut_from;
  for (int i = 0; looks_up && i < children.size(); ++i)
    shared_.table->prefetch(table_key(task_.goal, children.board(i)));
  if (children.size() > 1) children.weigh_patterns(board, ordering);
  if (looks_up && transposition_cut(children, threshold, tally)) return;
  const bool needs_values =
      type == NodeType::cut ? empties >= tuning().values_from
                            : empties >= tuning().all_values_from && task_.confidence == full_proof;
  Bits unvalued = needs_values ? ~Bits{0} : 0;

  for (int left = children.size(); left > 0 && !abandoned_; --left) {
    const bool is_first = tally.move == no_square;
    if (shared_.pool != nullptr && empties >= split_from && left > 1 && !is_first) {
      share(children, unvalued, left, threshold, empties, tally);
      return;
    }
    const int i =
        left > 1 ? take_likeliest(children, unvalued, threshold, empties) : children.take_next();
    const Answer answer = -any_tier(children.board(i), children.replies(i), -threshold, empties - 1,
                                    child_type(type, is_first));
    if (tally.add(children.square(i), answer, threshold)) return;
  }
}

/// Whether the table already holds a child that settles the board. If not, what a selective pass
/// found of the children is no proof, but it improves their order.
bool ExactSearch::transposition_cut(Children& children, Score threshold, Tally& tally) const {
  for (int i = 0; i < children.size(); ++i) {
    const TableEntry child = shared_.table->find(table_key(task_.goal, children.board(i)));
    if (child.likely_upper < -threshold) children.delay(i, -advice_weight);
    if (child.likely_lower > -threshold) children.delay(i, advice_weight);
    const auto answer = recall(child, -threshold);
    if (answer && answer->bound < -threshold)
      return tally.add(children.square(i), -*answer, threshold);
  }
  return false;
}

/// Takes the next child, in an order that weighs the values of those in `unvalued` too. A value can
/// only delay a child, so just the ones that come to the front need to be evaluated.
int ExactSearch::take_likeliest(Children& children, Bits& unvalued, Score threshold, int empties) {
  for (int i = children.next(); (unvalued & bit(i)) != 0; i = children.next()) {
    unvalued ^= bit(i);
    const Value target = threshold * disc;
    const Value value =
        -estimates_.value(children.board(i), children.replies(i), look_ahead_depth(empties),
                          -(target + tuning().ample_lead), -(target + least_lead));
    children.delay(i, tuning().delay_for_lead(value - target));
  }
  return children.take_next();
}

std::optional<Answer> ExactSearch::recall(const TableEntry& known, Score threshold) const {
  if (known.lower > threshold) return Answer{known.lower, true};
  if (known.upper < threshold) return Answer{known.upper, true};
  if (known.confidence >= task_.confidence) {  // Never so in a full proof.
    if (known.likely_lower > threshold) return Answer{known.likely_lower, false};
    if (known.likely_upper < threshold) return Answer{known.likely_upper, false};
  }
  return std::nullopt;
}

void ExactSearch::remember(Board board, TableEntry known, const Tally& tally, Score threshold,
                           int empties) {
  const auto bound = static_cast<std::int8_t>(tally.answer.bound);
  if (tally.answer.proved) {
    (bound > threshold ? known.lower : known.upper) = bound;
  } else {
    if (known.confidence != task_.confidence) {
      known.likely_lower = -max_score;
      known.likely_upper = max_score;
      known.confidence = static_cast<std::uint8_t>(task_.confidence);
    }
    (bound > threshold ? known.likely_lower : known.likely_upper) = bound;
  }
  if (bound > threshold) known.move = static_cast<std::uint8_t>(tally.move);
  known.empties = static_cast<std::uint8_t>(empties);
  shared_.table->store(table_key(task_.goal, board), known);
}

/// ProbCut: in a selective search, trusts an estimate that clears the threshold by a wide margin.
std::optional<Answer> ExactSearch::selective_cut(Board board, Bits moves, Score threshold,
                                                 int empties) {
  if (task_.confidence == full_proof) return std::nullopt;
  const auto [value, volatility] = estimates_.evaluate(board);
  const Value margin =
      selective_passes[task_.confidence - 1].margin * volatility * tuning().margin_percent / 1000;
  const Value lead = value - threshold * disc;
  const int side = lead > 0 ? 1 : -1;
  if (lead * side < margin + extra_margin(empties) * volatility / 10) {
    // The evaluation alone is not sure enough, but a short search may be.
    if (empties < probe_from || lead * side < margin / 2) return std::nullopt;
    const Value target = threshold * disc + side * margin;
    const bool is_above =
        estimates_.scout(board, moves, endgame_probe_depth(empties), target) >= target;
    if (is_above != (side > 0)) return std::nullopt;
  }
  return Answer{threshold + side, false};
}

// Sharing a board between threads.

void ExactSearch::share(Children& children, Bits unvalued, int left, Score threshold, int empties,
                        Tally& tally) {
  Split split;
  split.task = task_;
  split.threshold = threshold;
  split.empties = empties;
  split.tally = tally;
  for (; split.size < left; ++split.size) {
    const int i = take_likeliest(children, unvalued, threshold, empties);
    split.children[split.size] = {children.board(i), children.replies(i), children.square(i)};
  }

  shared_.pool->offer(split);
  work_on(split);
  shared_.pool->withdraw(split, [this](Split& other) { help(other); });
  nodes_ += split.helpers_nodes;
  tally = split.tally;
  abandoned_ = split.interrupted;
}

void ExactSearch::work_on(Split& split) {
  const Task own_task =
      std::exchange(task_, {split.task.goal, split.task.confidence, split.task.limits, &split});
  for (int i = split.next++; i < split.size; i = split.next++) {
    const Split::Child& child = split.children[i];
    const Answer answer =
        -any_tier(child.board, child.replies, -split.threshold, split.empties - 1, NodeType::cut);
    const std::lock_guard lock(split.mutex);
    if (split.closed) break;
    split.interrupted = abandoned_;
    split.closed = abandoned_ || split.tally.add(child.square, answer, split.threshold);
    if (split.closed) break;
  }
  task_ = own_task;
  abandoned_ = false;
}

void ExactSearch::help(Split& split) {
  abandoned_ = false;
  const std::uint64_t own_nodes = nodes();
  work_on(split);
  const std::uint64_t given = nodes() - own_nodes;
  nodes_ -= given;
  const std::lock_guard lock(split.mutex);
  split.helpers_nodes += given;
}

bool ExactSearch::should_abandon(int empties) {
  abandoned_ = (task_.split != nullptr && task_.split->is_in_vain()) ||
               (empties >= clock_from && task_.limits->reached());
  return abandoned_;
}

OUTFLANK_END_TARGET
