#pragma once

// More games help slowly, and a wider network hardly at all. On the games that are kept out, the
// log loss is 0.996 with 3% of the games, 0.967 with 20% and 0.955 with all. With 20%, a width of
// 16 gives 0.974, and one of 128 gives 0.966.
//
// Values at 8 plies would lower it by 0.005 and take 0.8 ms, and the moves that the player declined
// before by 0.002, so neither is used. What is missing is who is playing: the strength that the
// game has shown so far would lower it by 0.03.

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
