#include "outflank/search/tuned/exact_search.hpp"

#include <algorithm>
#include <mutex>
#include <utility>

#include "outflank/search/tuned/last_empties.hpp"
#include "outflank/search/tuned/tuning.hpp"

OUTFLANK_BEGIN_TARGET
namespace {

std::size_t local_index(Board board) {
  return board.hash() >> (64 - local_table_bits);
}

}  // namespace

ExactSearch::ExactSearch(const Workplace& workplace, EstimateSearch& estimates)
    : workplace_(workplace),
      estimates_(estimates),
      local_table_(std::size_t{1} << local_table_bits) {}

Score ExactSearch::search(Board board, Score threshold, int caution, const Limits& limits) {
  task_ = {caution, &limits, nullptr};
  abandoned_ = false;
  const Answer answer = any_tier(board, legal_moves(board), threshold, count(board.empties()));
  if (abandoned_) throw Interrupted();
  return answer.bound;
}

int ExactSearch::remembered_move(Board board) const {
  const LocalEntry& entry = local_table_[local_index(board)];
  return entry.board == board ? entry.move : workplace_.table->find(board).move;
}

Answer ExactSearch::any_tier(Board board, Bits moves, Score threshold, int empties) {
  if (empties >= (task_.caution == full_proof ? deep_from : selective_from))
    return deep(board, moves, threshold, empties);
  const Bits odd = odd_quadrants(board.empties());
  if (empties >= listed_from) return {shallow(board, moves, threshold, empties, odd), true};
  switch (empties) {
    case 0:
      return {board.final_score(), true};
    case 1:
      return {last_one(board, first_square(board.empties())), true};
    case 2:
      return {last_two(board, nodes_), true};
    case 3:
      return {last_few<3>(board, moves, threshold, odd, nodes_), true};
    case 4:
      return {last_few<4>(board, moves, threshold, odd, nodes_), true};
    default:
      static_assert(listed_from == 6);
      return {last_few<5>(board, moves, threshold, odd, nodes_), true};
  }
}

// The shallow tier.

inline Score ExactSearch::below_deep(Board board, Bits moves, Score threshold, int empties,
                                     Bits odd) {
  return empties < listed_from ? last_few<listed_from - 1>(board, moves, threshold, odd, nodes_)
                               : shallow(board, moves, threshold, empties, odd);
}

Score ExactSearch::shallow(Board board, Bits moves, Score threshold, int empties, Bits odd) {
  ++nodes_;
  if (moves == 0) [[unlikely]] {
    const Bits other_moves = legal_moves(board.after_pass());
    if (other_moves == 0) return board.final_score();
    return -shallow(board.after_pass(), other_moves, -threshold, empties, odd);
  }

  LocalEntry& slot = local_table_[local_index(board)];
  LocalEntry known = {board, -max_score, max_score, no_square};
  if (slot.board == board) {
    known = slot;
    if (known.lower > threshold) return known.lower;
    if (known.upper < threshold) return known.upper;
  }
  if (const Score bound = stability_bound(board, threshold, empties); bound < threshold)
    return bound;
  const auto keep = [&](Score bound, int square) {
    (bound > threshold ? known.lower : known.upper) = static_cast<std::int8_t>(bound);
    known.move = static_cast<std::uint8_t>(square);
    slot = known;
    return bound;
  };

  const OrderingWeights& ordering = *workplace_.weights.ordering;
  Children children(board, moves, odd, ordering.by_empties[empties]);
  // Transposition cut: the table may already hold a child that settles the board.
  for (int i = 0; i < children.size() && empties > listed_from; ++i) {
    const LocalEntry& child = local_table_[local_index(children.board(i))];
    if (child.board == children.board(i) && -child.upper > threshold)
      return keep(-child.upper, children.square(i));
  }
  if (empties >= patterns_from && children.size() > 1) children.weigh_patterns(ordering, empties);
  if (known.move != no_square) children.delay(count(moves & (bit(known.move) - 1)), -0x4000);

  Score best = no_move;
  for (int left = children.size(); left > 0; --left) {
    const int i = children.take_next();
    const int square = children.square(i);
    best = std::max(best, -below_deep(children.board(i), children.replies(i), -threshold,
                                      empties - 1, odd ^ quadrants[square]));
    if (best > threshold) return keep(best, square);
  }
  return keep(best, known.move);
}

// The deep tier.

Answer ExactSearch::deep(Board board, Bits moves, Score threshold, int empties) {
  ++nodes_;
  if (should_abandon(empties)) return {};
  if (moves == 0) {
    const Bits other_moves = legal_moves(board.after_pass());
    if (other_moves == 0) return {board.final_score(), true};
    return -deep(board.after_pass(), other_moves, -threshold, empties);
  }

  if (const Score bound = stability_bound(board, threshold, empties); bound < threshold)
    return {bound, true};
  const Knowledge known = workplace_.table->find(board);
  if (const auto answer = recall(known, threshold)) return *answer;
  if (const auto answer = selective_cut(board, moves, threshold, empties)) return *answer;

  // The remembered move usually settles the board, and then the others need no ordering.
  Tally tally;
  bool settled = false;
  if (known.move != no_square) {
    const Board child = board.after(known.move, flips(board, known.move));
    settled = tally.add(known.move, -any_tier(child, legal_moves(child), -threshold, empties - 1),
                        threshold);
    moves ^= bit(known.move);
  }
  if (!settled && !abandoned_ && moves != 0)
    search_children(board, moves, threshold, empties, tally);
  if (!abandoned_) remember(board, known, tally, threshold, empties);
  return tally.answer;
}

void ExactSearch::search_children(Board board, Bits moves, Score threshold, int empties,
                                  Tally& tally) {
  const OrderingWeights& ordering = *workplace_.weights.ordering;
  Children children(board, moves, odd_quadrants(board.empties()),
                    ordering.by_empties[std::min(empties, OrderingWeights::deepest)]);

  if (empties >= shared_cut_from) {
    for (int i = 0; i < children.size(); ++i) workplace_.table->prefetch(children.board(i));
    for (int i = 0; i < children.size(); ++i) {
      const Knowledge child = workplace_.table->find(children.board(i));
      // What a selective pass found is no proof, but good advice.
      if (child.likely_upper < -threshold) children.delay(i, -advice_weight);
      if (child.likely_lower > -threshold) children.delay(i, advice_weight);
      const auto answer = recall(child, -threshold);
      if (answer && answer->bound < -threshold) {
        tally.add(children.square(i), -*answer, threshold);
        return;
      }
    }
  }

  if (children.size() > 1) {
    children.weigh_patterns(ordering, empties);
    if (empties >= values_from) weigh_values(children, threshold, empties);
  }
  for (int left = children.size(); left > 0 && !abandoned_; --left) {
    if (workplace_.crew != nullptr && empties >= split_from && tally.move != no_square &&
        left > 1) {
      share(children, left, threshold, empties, tally);
      return;
    }
    const int i = children.take_next();
    const Answer answer =
        -any_tier(children.board(i), children.replies(i), -threshold, empties - 1);
    if (tally.add(children.square(i), answer, threshold)) return;
  }
}

void ExactSearch::weigh_values(Children& children, Score threshold, int empties) {
  const auto& leads =
      workplace_.weights.ordering->by_empties[std::min(empties, OrderingWeights::deepest)].leads;
  const int depth = look_ahead_depth(empties);
  const Value target = threshold * disc;
  for (int i = 0; i < children.size(); ++i) {
    const Value value = -estimates_.search(children.board(i), children.replies(i), depth,
                                           -target - look_window, -target + look_window);
    if (depth > 0) {
      children.delay(i,
                     -std::clamp(value - target, -look_window, look_window) * look_weight / disc);
    } else {
      const Lead lead(value, threshold);
      children.delay(
          i, (leads[lead.below] * (Lead::spacing - lead.past) + leads[lead.below + 1] * lead.past) /
                 Lead::spacing);
    }
  }
}

std::optional<Answer> ExactSearch::recall(const Knowledge& known, Score threshold) const {
  if (known.lower > threshold) return Answer{known.lower, true};
  if (known.upper < threshold) return Answer{known.upper, true};
  if (known.caution >= task_.caution) {  // Never so in a full proof.
    if (known.likely_lower > threshold) return Answer{known.likely_lower, false};
    if (known.likely_upper < threshold) return Answer{known.likely_upper, false};
  }
  return std::nullopt;
}

void ExactSearch::remember(Board board, Knowledge known, const Tally& tally, Score threshold,
                           int empties) {
  const auto bound = static_cast<std::int8_t>(tally.answer.bound);
  if (tally.answer.proved) {
    (bound > threshold ? known.lower : known.upper) = bound;
  } else {
    if (known.caution != task_.caution) {
      known.likely_lower = -max_score;
      known.likely_upper = max_score;
      known.caution = static_cast<std::uint8_t>(task_.caution);
    }
    (bound > threshold ? known.likely_lower : known.likely_upper) = bound;
  }
  if (bound > threshold) known.move = static_cast<std::uint8_t>(tally.move);
  known.empties = static_cast<std::uint8_t>(empties);
  workplace_.table->store(board, known);
}

/// ProbCut: in a selective search, trusts an estimate that clears the threshold by a wide margin.
std::optional<Answer> ExactSearch::selective_cut(Board board, Bits moves, Score threshold,
                                                 int empties) {
  if (task_.caution == full_proof) return std::nullopt;
  const Value margin = selective_passes[task_.caution - 1].margin;
  const Value lead = evaluate(*workplace_.weights.evaluation, board, moves) - threshold * disc;
  const int side = lead > 0 ? 1 : -1;
  if (lead * side < margin + margin_per_empty * (empties - selective_from)) {
    // The evaluation alone is not sure enough, but a short search may be.
    if (empties < probe_from || lead * side < margin / 2) return std::nullopt;
    const Value target = threshold * disc + side * margin;
    const bool is_above =
        estimates_.search(board, moves, endgame_probe_depth(empties), target - 1, target) >= target;
    if (is_above != (side > 0)) return std::nullopt;
  }
  return Answer{threshold + side, false};
}

// Sharing a board between threads.

void ExactSearch::share(Children& children, int left, Score threshold, int empties, Tally& tally) {
  Split split;
  split.task = task_;
  split.threshold = threshold;
  split.empties = empties;
  split.tally = tally;
  for (; split.size < left; ++split.size) {
    const int i = children.take_next();
    split.children[split.size] = {children.board(i), children.replies(i), children.square(i)};
  }

  workplace_.crew->offer(split);
  work_on(split);
  workplace_.crew->withdraw(split, [this](Split& other) { help(other); });
  nodes_ += split.helpers_nodes;
  tally = split.tally;
  abandoned_ = split.interrupted;
}

void ExactSearch::work_on(Split& split) {
  const Task own_task = std::exchange(task_, {split.task.caution, split.task.limits, &split});
  for (int i = split.next++; i < split.size; i = split.next++) {
    const Split::Child& child = split.children[i];
    const Answer answer =
        -any_tier(child.board, child.replies, -split.threshold, split.empties - 1);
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
  const std::uint64_t own_nodes = nodes_;
  work_on(split);
  const std::lock_guard lock(split.mutex);
  split.helpers_nodes += std::exchange(nodes_, own_nodes) - own_nodes;
}

void ExactSearch::serve() {
  abandoned_ = false;
  workplace_.crew->serve([this](Split& split) { help(split); });
}

bool ExactSearch::should_abandon(int empties) {
  abandoned_ = (task_.split != nullptr && task_.split->is_in_vain()) ||
               (empties >= clock_from && task_.limits->reached());
  return abandoned_;
}

OUTFLANK_END_TARGET
