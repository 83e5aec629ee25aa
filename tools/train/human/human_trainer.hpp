#pragma once

#include <cstdint>
#include <filesystem>
#include <vector>

namespace outflank::train {

struct HumanPlan {
  std::filesystem::path folder;
  std::vector<std::filesystem::path> games;
  double passes = 3;  ///< How often the fit goes through the games.
  double share =
      1;  ///< Of the games that it learns from. Less is for measuring what more data gives.
};

/// Fits the model of human play, and writes it to human.bin in the plan's folder. The work is saved
/// as it goes, and a run that finds it there goes on to the same result.
void train_human_model(const HumanPlan& plan, int threads, std::uint64_t seed);

}  // namespace outflank::train
