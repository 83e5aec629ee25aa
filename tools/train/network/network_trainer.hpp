#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <vector>

#include "outflank/board/rules.hpp"

namespace outflank::train {

struct NetworkPlan {
  Goal goal = Goal::most_discs;
  std::filesystem::path folder;
  std::optional<std::filesystem::path> first_network;  ///< Without one it starts from nothing.
  /// The games start with handicap corners, and only rows that are blank in the first network
  /// learn. Ordinary games hardly ever use those rows, so their values stay as they were.
  bool is_for_handicap = false;
  int generations = 30;
  std::size_t games = 100'000;  ///< In each generation.
  int depth = 5;
  double rate = 1;            ///< See `FitSettings`.
  int last_generations = 20;  ///< Whose games the last fit uses.
  double last_passes = 6;
  std::vector<std::filesystem::path> openings;
  std::vector<std::filesystem::path> tests;
  std::vector<std::filesystem::path> held_out;
};

/// Trains generation after generation, and ends with one long fit, which it writes to network.bin
/// or anti-network.bin. Every generation's games and network stay in the folder, and those found
/// there are not made again; the long fit always starts afresh. Prints each network's errors.
void train_network(const NetworkPlan& plan, int threads, std::uint64_t seed);

}  // namespace outflank::train
