// The engine for one instruction set.

#include <iterator>
#include <utility>

#include "outflank/search/engine.hpp"
#include "outflank/search/evaluation/network.hpp"
#include "outflank/search/exact/exact_search.hpp"
#include "outflank/search/exact/tuning.hpp"
#include "outflank/search/midgame/midgame_search.hpp"

OUTFLANK_BEGIN_TARGET
namespace {

/// Estimates depend on these sizes, so they are fixed, whatever memory there is.
constexpr std::size_t midgame_table_bytes = std::size_t{4} << 20;
constexpr std::size_t ordering_table_bytes = std::size_t{1} << 20;

std::uint64_t count_lines(Board board, Bits moves, int depth) {
  if (moves == 0) {
    const Bits other_moves = legal_moves(board.after_pass());
    return other_moves == 0 || depth == 1 ? 1
                                          : count_lines(board.after_pass(), other_moves, depth - 1);
  }
  if (depth == 1) return count(moves);
  std::uint64_t lines = 0;
  for (; moves != 0; moves &= moves - 1) {
    const int square = first_square(moves);
    const Board child = board.after(square, flips(board, square));
    lines += count_lines(child, legal_moves(child), depth - 1);
  }
  return lines;
}

class TargetEngine final : public Engine {
public:
  explicit TargetEngine(const SharedState& shared)
      : table_(*shared.table),
        shallow_(shared.weights),
        midgame_(shared.weights, shallow_, midgame_table_bytes),
        estimates_(shared.weights, shallow_, ordering_table_bytes),
        exact_(shared, shallow_, estimates_) {}

  void set_goal(Goal goal) override {
    if (std::exchange(goal_, goal) == goal) return;
    shallow_.set_goal(goal);
    midgame_.set_goal(goal);
    estimates_.set_goal(goal);
  }

  Score prove(const Position& position, Score threshold, const Limits& limits) override {
    return exact_.search(goal_, to_board(position), threshold, full_proof, limits);
  }

  void guess(const Position& position, Bounds window, const Limits& limits,
             const std::function<void(Score)>& report) override {
    const Board board = to_board(position);
    const int empties = count(board.empties());
    table_.prepare(empties);
    const Value value =
        estimates_.value(board, legal_moves(board), guess_depth(empties), -infinity, infinity);
    Score score = (value + (max_score + 1) * disc) / (2 * disc) * 2 - max_score;
    report(score);
    for (int confidence = 1; confidence <= std::ssize(selective_passes); ++confidence) {
      if (empties < selective_passes[confidence - 1].from_empties) break;
      score = mtdf(window, score, [&](Score threshold) {
        return exact_.search(goal_, board, threshold, confidence, limits);
      });
      report(score);
    }
  }

  std::optional<Square> remembered_move(const Position& position) const override {
    const int square = exact_.remembered_move(goal_, to_board(position));
    return square == no_square ? std::nullopt : std::optional(to_square(square));
  }

  std::uint64_t nodes() const override { return exact_.nodes() + midgame_.nodes(); }

  Midgame& midgame() override { return midgame_; }

  Score prove_board(Board board, Score threshold) override {
    return exact_.search(goal_, board, threshold, full_proof, {});
  }

  std::uint64_t perft(Board board, int depth) const override {
    return depth == 0 ? 1 : count_lines(board, legal_moves(board), depth);
  }

  void help(Split& split) override {
    set_goal(split.task.goal);
    exact_.help(split);
  }

private:
  Goal goal_ = Goal::most_discs;
  SharedTable& table_;
  ShallowSearch shallow_;
  MidgameSearch midgame_;
  MidgameSearch estimates_;  ///< For the exact search to order and cut by.
  ExactSearch exact_;
};

}  // namespace

std::unique_ptr<Engine> make_engine(const SharedState& shared) {
  return std::make_unique<TargetEngine>(shared);
}

Evaluation evaluate_alone(Goal goal, Board board) {
  return evaluate(built_in_weights(), goal, board, legal_moves(board));
}

OUTFLANK_END_TARGET
