// outflank-fit-difficulty: fits the network of puzzles/appeal.hpp to the moves that players made in
// the puzzles of their games, by maximum likelihood, and prints it for data/appeal.txt.

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <exception>

#include "outflank/board/random.hpp"
#include "outflank/puzzles/appeal.hpp"
#include "outflank/puzzles/mine.hpp"
#include "outflank/records/read.hpp"

namespace {

using namespace outflank;

/// Midgame puzzles are slow to find, so each file gives only so many.
constexpr int midgame_puzzles_per_file = 150;
/// Games from this year on count as today's.
constexpr int present_year = 2020;

constexpr int epochs = 40;
constexpr double first_rate = 0.006;
/// The pull of every weight towards zero, at each decision.
constexpr double decay = 4e-4;

struct Decision {
  std::vector<AppealTraits> moves;
  std::size_t picked;
};

void add_decisions(const Deck& puzzles, std::vector<Decision>& decisions, Solver& solver) {
  for (const Puzzle& puzzle : puzzles) {
    const auto picked =
        std::ranges::find(puzzle.moves, puzzle.source.played, &AssessedMove::square);
    if (picked == puzzle.moves.end()) continue;
    decisions.push_back({appeal_traits(puzzle.position(), puzzle.moves, puzzle.solution(), solver),
                         static_cast<std::size_t>(picked - puzzle.moves.begin())});
    const long year = std::strtol(puzzle.source.game.date.c_str(), nullptr, 10);
    for (AppealTraits& traits : decisions.back().moves)
      traits[era_trait] =
          year > 0 ? std::max(present_year - static_cast<double>(year), 0.0) / 10 : 0;
  }
}

std::vector<Decision> decisions_in(const std::vector<std::string>& files) {
  const MiningOptions endings = {.unique = false};
  const MiningOptions midgames = {
      .rules = {.kinds = {"midgame"}}, .empties = {15, 48}, .count = midgame_puzzles_per_file};
  Solver solver;
  std::vector<Decision> decisions;
  for (const std::string& file : files) {
    for (const MiningOptions& options : {endings, midgames})
      add_decisions(mine_puzzles(GameReader(Input::file(file)), options), decisions, solver);
  }
  return decisions;
}

/// One step of stochastic gradient descent.
void learn(AppealNetwork& network, const Decision& decision, double rate) {
  const AppealNetwork before = network;
  for (AppealTraits& row : network.rows) {
    for (double& weight : row) weight *= 1 - rate * decay;
  }
  const std::vector<double> chances = before.pick_chances(decision.moves);
  for (std::size_t move = 0; move < chances.size(); ++move) {
    const double surprise = (move == decision.picked ? 1 : 0) - chances[move];
    const AppealTraits& traits = decision.moves[move];
    const auto slopes = before.slopes(traits);
    for (std::size_t row = 0; row < slopes.size(); ++row) {
      for (std::size_t i = 0; i < traits.size(); ++i)
        network.rows[row][i] += rate * surprise * slopes[row] * traits[i];
    }
  }
}

AppealNetwork fit(const std::vector<Decision>& decisions) {
  Random random(1);
  AppealNetwork network;
  for (AppealTraits& row : network.rows) {
    for (double& weight : row) weight = (random.fraction() - 0.5) / 10;
  }
  const int count = static_cast<int>(decisions.size());
  for (int step = 0; step < epochs * count; ++step) {
    const double left = 1 - static_cast<double>(step) / (epochs * count);
    learn(network, decisions[random.below(count)], first_rate * left * left);
  }
  return network;
}

}  // namespace

int main(int argc, char** argv) {
  try {
    if (argc < 2 || argv[1][0] == '-')
      throw std::invalid_argument("name files of tournament games");
    const std::vector<Decision> decisions = decisions_in({argv + 1, argv + argc});
    for (const AppealTraits& row : fit(decisions).rows) fmt::print("{:.3f}\n", fmt::join(row, " "));
    fmt::print(stderr, "from {} decisions\n", decisions.size());
    return 0;
  } catch (const std::exception& error) {
    fmt::print(stderr, "outflank-fit-difficulty: {}\n", error.what());
    return 2;
  }
}
