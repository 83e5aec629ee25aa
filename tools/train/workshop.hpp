#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>

#include "outflank/board/random.hpp"
#include "outflank/search/tuned/engine.hpp"

namespace outflank::train {

/// The weights in training, and the threads that search with them.
class Workshop {
public:
  /// The evaluation starts at zero, and the ordering as fastest-first.
  explicit Workshop(int threads);

  tuned::EvaluationWeights& evaluation() { return *evaluation_; }
  tuned::OrderingWeights& ordering() { return *ordering_; }

  using Job = std::function<void(std::size_t index, tuned::Engine&, Random&)>;
  /// Runs `job` for each index below `count`. Every fixed block of indices has a fresh engine, and
  /// every index its own random stream, so the results do not depend on the number of threads.
  void for_each(std::size_t count, std::uint64_t seed, const Job& job) const;

private:
  int threads_;
  std::unique_ptr<tuned::EvaluationWeights> evaluation_;
  std::unique_ptr<tuned::OrderingWeights> ordering_;
};

/// The exact score of `board`.
Score solve(tuned::Engine& engine, tuned::Board board);

}  // namespace outflank::train
