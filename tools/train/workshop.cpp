#include "train/workshop.hpp"

#include <algorithm>
#include <atomic>
#include <thread>
#include <vector>

namespace outflank::train {

using namespace tuned;

Workshop::Workshop(int threads)
    : threads_(threads),
      evaluation_(std::make_unique<EvaluationWeights>()),
      ordering_(std::make_unique<OrderingWeights>()) {
  for (OrderingWeights::Level& level : ordering_->by_empties) {
    level.traits[Trait::replies] = 64;
    level.traits[Trait::corner_reply] = 64;
    level.traits[Trait::odd_quadrant] = -32;
    level.traits[Trait::corner] = -32;
  }
}

void Workshop::for_each(std::size_t count, std::uint64_t seed, const Job& job) const {
  const std::size_t block = std::clamp<std::size_t>(count / 64, 1, 4096);
  std::atomic<std::size_t> next = 0;
  const auto work = [&] {
    for (std::size_t first = next.fetch_add(block); first < count; first = next.fetch_add(block)) {
      SharedTable table(0);
      const auto engine =
          make_engine(fastest_cpu(), {{evaluation_.get(), ordering_.get()}, &table, nullptr});
      for (std::size_t index = first; index < std::min(first + block, count); ++index) {
        Random random(seed, index);
        job(index, *engine, random);
      }
    }
  };
  std::vector<std::jthread> threads(threads_);
  for (std::jthread& thread : threads) thread = std::jthread(work);
}

Score solve(Engine& engine, Board board) {
  const Score guess = engine.estimate(board, 0, Pruning::none, {}).value / (2 * disc) * 2;
  return close_in({-max_score, max_score}, guess,
                  [&](Score threshold) { return engine.prove_board(board, threshold); });
}

}  // namespace outflank::train
