#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>

#include "outflank/board/random.hpp"
#include "outflank/search/engine.hpp"

namespace outflank::train {

/// Threads that search with weights other than the built-in ones.
struct Workers {
  tuned::Weights weights;
  Goal goal;
  int threads;

  using Job = std::function<void(std::size_t index, tuned::Engine&, Random&)>;
  /// Runs `job` for each index below `count`. Every fixed block of indices has a fresh engine, and
  /// every index its own random stream, so the results do not depend on the number of threads.
  void for_each(std::size_t count, std::uint64_t seed, const Job& job) const;
};

/// The value of a midgame search of `depth` plies.
tuned::Value search_value(tuned::Engine& engine, tuned::Board board, int depth);

}  // namespace outflank::train
