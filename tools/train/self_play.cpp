#include "train/self_play.hpp"

#include "outflank/search/tuned/kernels.hpp"

namespace outflank::train {
namespace {

using namespace tuned;
using portable::flips;
using portable::legal_moves;

/// Also makes the pass that may follow, so the side to move has no move only at the end.
Board after(Board board, int square) {
  const Board next = board.after(square, flips(board, square));
  return legal_moves(next) != 0 ? next : next.after_pass();
}

int random_move(Board board, Random& random) {
  Bits moves = legal_moves(board);
  for (int skip = random.below(count(moves)); skip > 0; --skip) moves &= moves - 1;
  return first_square(moves);
}

}  // namespace

std::vector<SelfPlayGame> SelfPlayGame::play(const Workshop& workshop, std::size_t count,
                                             std::uint64_t seed) {
  constexpr std::array<int, 4> depths = {2, 2, 2, 3};
  constexpr std::array<double, 7> slip_rates = {0, 0, 0, 0.01, 0.02, 0.05, 0.15};
  constexpr std::array<int, 5> random_openings = {6, 7, 8, 9, 10};
  std::vector<SelfPlayGame> games(count);
  std::vector<Board> boards(count, to_board(Position()));
  Random seeds(seed);
  // All games advance together, which keeps one phase of the evaluation in the cache.
  for (int ply = 0; ply < 60; ++ply) {
    workshop.for_each(count, seeds.next(), [&](std::size_t i, Engine& engine, Random& random) {
      Board& board = boards[i];
      if (legal_moves(board) == 0) return;
      const bool slips = ply < random_openings[i % random_openings.size()] ||
                         random.fraction() < slip_rates[i % slip_rates.size()];
      const int move =
          slips ? random_move(board, random)
                : engine.estimate(board, depths[i % depths.size()], Pruning::none, {}).move;
      games[i].moves_[games[i].length_++] = static_cast<std::uint8_t>(move);
      board = after(board, move);
    });
  }
  return games;
}

std::optional<Board> SelfPlayGame::at(int empties) const {
  if (60 - empties >= length_) return std::nullopt;
  Board board = to_board(Position());
  for (int ply = 0; ply < 60 - empties; ++ply) board = after(board, moves_[ply]);
  return board;
}

std::optional<Board> SelfPlayGame::sample(int empties, Random& random) const {
  constexpr double departure_rate = 0.2;
  if (random.fraction() >= departure_rate) return at(empties);
  const auto before = at(empties + 1);
  if (!before) return std::nullopt;
  const Board board = after(*before, random_move(*before, random));
  return legal_moves(board) != 0 ? std::optional(board) : std::nullopt;
}

}  // namespace outflank::train
