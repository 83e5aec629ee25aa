// The engine for one instruction set.

#include <iterator>

#include "outflank/search/tuned/engine.hpp"
#include "outflank/search/tuned/estimate_search.hpp"
#include "outflank/search/tuned/exact_search.hpp"
#include "outflank/search/tuned/tuning.hpp"

OUTFLANK_BEGIN_TARGET
namespace {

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
  explicit TargetEngine(const Workplace& workplace)
      : table_(*workplace.table),
        estimates_(*workplace.weights.evaluation),
        exact_(workplace, estimates_) {}

  Score prove(const Position& position, Score threshold, const Limits& limits) override {
    return exact_.search(to_board(position), threshold, full_proof, limits);
  }

  void guess(const Position& position, Bounds window, const Limits& limits,
             const std::function<void(Score)>& report) override {
    const Board board = to_board(position);
    const int empties = count(board.empties());
    table_.prepare(empties);
    const Value value =
        estimates_.search(board, legal_moves(board), guess_depth(empties), -1000, 1000);
    Score score = (value + (max_score + 1) * disc) / (2 * disc) * 2 - max_score;
    report(score);
    for (int caution = 1; caution <= std::ssize(selective_passes); ++caution) {
      if (empties < selective_passes[caution - 1].from_empties) break;
      score = close_in(window, score, [&](Score threshold) {
        return exact_.search(board, threshold, caution, limits);
      });
      report(score);
    }
  }

  std::optional<Square> remembered_move(const Position& position) const override {
    const int square = exact_.remembered_move(to_board(position));
    return square == no_square ? std::nullopt : std::optional(to_square(square));
  }

  std::uint64_t nodes() const override { return exact_.nodes() + estimates_.nodes(); }

  BoardEstimate estimate(Board board, int depth, Pruning pruning, const Limits& limits) override {
    return estimates_.estimate(board, depth, pruning, limits);
  }

  Score prove_board(Board board, Score threshold) override {
    return exact_.search(board, threshold, full_proof, {});
  }

  std::uint64_t perft(Board board, int depth) const override {
    return depth == 0 ? 1 : count_lines(board, legal_moves(board), depth);
  }

  void serve() override { exact_.serve(); }

private:
  SharedTable& table_;
  EstimateSearch estimates_;
  ExactSearch exact_;
};

}  // namespace

std::unique_ptr<Engine> make_engine(const Workplace& workplace) {
  return std::make_unique<TargetEngine>(workplace);
}

OUTFLANK_END_TARGET
