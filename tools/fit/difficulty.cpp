// outflank-fit-difficulty: fits the weights of puzzles/difficulty.cpp to the moves that players
// made in the `win` puzzles of their games, by maximum likelihood.

#include "outflank/puzzles/difficulty.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <exception>

#include "outflank/puzzles/mine.hpp"
#include "outflank/records/read.hpp"

namespace {

using namespace outflank;

struct Decision {
  std::vector<AppealTraits> moves;
  std::size_t picked;
};

std::vector<Decision> decisions_in(const std::vector<std::string>& files) {
  Solver solver;
  std::vector<Decision> decisions;
  for (const std::string& file : files) {
    for (const Puzzle& puzzle : mine_puzzles(GameReader(Input::file(file)), {.unique = false})) {
      const auto picked =
          std::ranges::find(puzzle.moves, puzzle.source.played, &AssessedMove::square);
      if (picked == puzzle.moves.end()) continue;
      decisions.push_back(
          {appeal_traits(puzzle.position(), puzzle.moves, puzzle.solution(), solver),
           static_cast<std::size_t>(picked - puzzle.moves.begin())});
    }
  }
  return decisions;
}

/// Newton's method, on one weight at a time.
AppealTraits fit(const std::vector<Decision>& decisions) {
  constexpr int sweeps = 200;
  AppealTraits weights{};
  for (std::size_t step = 0; step < sweeps * weights.size(); ++step) {
    const std::size_t trait = step % weights.size();
    // A slight pull towards zero keeps a trait that hardly varies from running away.
    double slope = -weights[trait];
    double curvature = 1;
    for (const auto& [moves, picked] : decisions) {
      const std::vector<double> chances = pick_chances(moves, weights);
      double mean = 0;
      for (std::size_t i = 0; i < moves.size(); ++i) mean += chances[i] * moves[i][trait];
      for (std::size_t i = 0; i < moves.size(); ++i)
        curvature += chances[i] * (moves[i][trait] - mean) * (moves[i][trait] - mean);
      slope += moves[picked][trait] - mean;
    }
    weights[trait] += std::clamp(slope / curvature, -0.5, 0.5);
  }
  return weights;
}

}  // namespace

int main(int argc, char** argv) {
  try {
    if (argc < 2 || argv[1][0] == '-')
      throw std::invalid_argument("name files of tournament games");
    const std::vector<Decision> decisions = decisions_in({argv + 1, argv + argc});
    const AppealTraits weights = fit(decisions);
    for (std::size_t i = 0; i < weights.size(); ++i)
      fmt::print("{:<24}{:7.3f}\n", appeal_trait_names()[i], weights[i]);
    fmt::print("from {} decisions\n", decisions.size());
    return 0;
  } catch (const std::exception& error) {
    fmt::print(stderr, "outflank-fit-difficulty: {}\n", error.what());
    return 2;
  }
}
