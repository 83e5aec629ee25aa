// The evaluation is fitted backward from the end of the game, in bands of four empties. The first
// bands are labelled exactly, and each later one by a four-ply search into the band before it.

#include "train/evaluation_trainer.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <thread>
#include <vector>

#include "outflank/search/tuned/evaluation.hpp"
#include "train/least_squares.hpp"
#include "train/self_play.hpp"
#include "train/twins.hpp"

namespace outflank::train {
namespace {

using namespace tuned;
using Table = EvaluationWeights;

constexpr int band_width = 4;
constexpr int exact_below = 12;
constexpr float stiffness = 25;
constexpr int iterations = 20;
constexpr std::size_t one_game_held_back_in = 53;
constexpr std::size_t bias_games = 4000;

/// The solver leans on the evaluation at 8 to 23 empties, so those bands use every game.
std::size_t games_for_band(int first_empties, std::size_t games) {
  return first_empties >= 8 && first_empties < 24 ? games : games / 4;
}

std::int8_t to_weight(double value) {
  return static_cast<std::int8_t>(std::clamp(std::lround(value), -127L, 127L));
}

std::vector<std::uint32_t> evaluation_twins() {
  std::vector<std::uint32_t> twins(Table::phase_size);
  std::iota(twins.begin(), twins.end(), 0);
  find_twins(disc_patterns, Table::discs_at, twins);
  find_twins(access_patterns, Table::access_at, twins);
  return twins;
}

/// The phases of one parity, fitted one after another, each with the last as its prior.
class PhaseChain {
public:
  explicit PhaseChain(const std::vector<std::uint32_t>& twins)
      : twins_(twins), prior_(twins.size()), weights_(twins.size()) {}

  void begin_band(bool starts_stage) {
    held_back_.clear();
    if (!starts_stage) return;
    prior_ = weights_;
    equations_.clear();
  }

  void add(Board board, Value label, bool hold_back) {
    Equation equation{{}, static_cast<float>(label) / disc};
    std::size_t next = 0;
    portable::visit_evaluation_terms(
        board, portable::legal_moves(board), portable::legal_moves(board.after_pass()),
        [&](std::size_t term) { equation.terms[next++] = twins_[term]; });
    (hold_back ? held_back_ : equations_).push_back(equation);
  }

  void fit(std::array<std::int8_t, Table::phase_size>& phase) {
    fit_least_squares(equations_, prior_, stiffness, iterations, weights_);
    for (std::size_t i = 0; i < phase.size(); ++i) {
      phase[i] = to_weight(weights_[twins_[i]] * disc);
    }
  }

  double mean_error() const {
    double sum = 0;
    for (const Equation& equation : held_back_)
      sum += std::abs(equation.label - equation.sum(weights_));
    return sum / static_cast<double>(std::max<std::size_t>(held_back_.size(), 1));
  }

private:
  const std::vector<std::uint32_t>& twins_;
  std::vector<float> prior_;
  std::vector<float> weights_;
  std::vector<Equation> equations_;
  std::vector<Equation> held_back_;
};

struct Labelled {
  std::optional<Board> board;
  Value label = 0;
};

/// One board for each game and each number of empties in the band, fewest empties first.
std::vector<Labelled> label_band(const Workshop& workshop, std::span<const SelfPlayGame> games,
                                 int first_empties, std::uint64_t seed) {
  std::vector<Labelled> labelled(games.size() * band_width);
  workshop.for_each(labelled.size(), seed, [&](std::size_t i, Engine& engine, Random& random) {
    const int empties = first_empties + static_cast<int>(i / games.size());
    const auto board = games[i % games.size()].sample(empties, random);
    if (!board) return;
    labelled[i] = {board, empties < exact_below
                              ? solve(engine, *board) * disc
                              : engine.estimate(*board, band_width, Pruning::none, {}).value};
  });
  return labelled;
}

/// A fit is right on average over boards, but a search picks the boards that look best, so its
/// values swing with odd and even depth. This shifts the evaluation at `empties` until searches
/// that end there agree, on average, with those that go one ply further.
void remove_search_bias(Workshop& workshop, std::span<const SelfPlayGame> games, int empties) {
  std::vector<Value> shortfalls(games.size());
  workshop.for_each(games.size(), 0, [&](std::size_t i, Engine& engine, Random& /*random*/) {
    const int depth = 3 + static_cast<int>(i % 2);
    const auto board = games[i].at(std::min(empties + depth, 60));
    if (!board) return;
    const Value shortfall = engine.estimate(*board, depth + 1, Pruning::none, {}).value -
                            engine.estimate(*board, depth, Pruning::none, {}).value;
    shortfalls[i] = depth % 2 == 0 ? shortfall : -shortfall;
  });
  const double mean = std::accumulate(shortfalls.begin(), shortfalls.end(), 0.0) /
                      static_cast<double>(games.size());
  std::int8_t& bias =
      workshop.evaluation().phases[Table::phase_of[empties]][Table::empties_at + empties];
  if (empties + 4 <= 60) bias = to_weight(bias + mean);
}

void fit_backward(Workshop& workshop, std::span<const SelfPlayGame> games, Random& seeds) {
  const std::vector<std::uint32_t> twins = evaluation_twins();
  std::array<PhaseChain, 2> chains = {PhaseChain(twins), PhaseChain(twins)};
  for (int first = 0; first < 60; first += band_width) {
    const std::size_t used = games_for_band(first, games.size());
    const auto labelled = label_band(workshop, games.first(used), first, seeds.next());
    const auto fit = [&](int parity) {
      PhaseChain& chain = chains[parity];
      chain.begin_band(std::ranges::count(Table::stages, first) != 0);
      for (std::size_t i = 0; i < labelled.size(); ++i) {
        const auto& [board, label] = labelled[i];
        if (!board || count(board->empties()) % 2 != parity) continue;
        chain.add(*board, label, i % used % one_game_held_back_in == 0);
      }
      chain.fit(workshop.evaluation().phases[Table::phase_of[first + parity]]);
    };
    std::jthread odd(fit, 1);
    fit(0);
    odd.join();
    // A refit also rewrites the biases of the stage's earlier bands.
    const int stage = Table::stages[Table::phase_of[first] / 2];
    for (int empties = std::max(stage, 1); empties < first + band_width; ++empties) {
      remove_search_bias(workshop, games.first(std::min(games.size() / 8, bias_games)), empties);
    }
    fmt::print(stderr, "  {:2} to {:2} empties: mean error {:.3f} at even, {:.3f} at odd\n", first,
               first + band_width - 1, chains[0].mean_error(), chains[1].mean_error());
  }
}

void measure_probe_errors(Workshop& workshop, std::span<const SelfPlayGame> games, Random& seeds) {
  using Values = std::array<Value, Table::deepest_measured + 1>;
  auto& errors = workshop.evaluation().probe_error;
  for (int row = 0; row < static_cast<int>(errors.size()); ++row) {
    std::vector<Values> values(std::min<std::size_t>(games.size() / 100 + 1, 400));
    workshop.for_each(
        values.size(), seeds.next(), [&](std::size_t i, Engine& engine, Random& random) {
          const auto board = games[i].sample(std::min(8 * row + random.below(8), 52), random);
          for (int depth = 0; board && depth <= Table::deepest_measured; ++depth) {
            values[i][depth] = engine.estimate(*board, depth, Pruning::none, {}).value;
          }
        });
    for (int depth = 0; depth <= Table::deepest_measured; ++depth) {
      double squares = 0;
      for (const Values& value : values)
        squares += std::pow(value[depth] - value[probe_depth(depth)], 2);
      errors[row][depth] = static_cast<std::uint8_t>(
          std::min(255.0, std::sqrt(squares / static_cast<double>(values.size()))));
    }
  }
}

}  // namespace

void train_evaluation(Workshop& workshop, std::size_t games, std::uint64_t seed) {
  Random seeds(seed);
  // Two small rounds first teach the players of the last round how to play.
  std::vector<SelfPlayGame> played;
  for (const std::size_t round_games : {games / 100, games / 20, games}) {
    fmt::print(stderr, "Evaluation, from {} games\n", round_games);
    played = SelfPlayGame::play(workshop, round_games, seeds.next());
    fit_backward(workshop, played, seeds);
  }
  measure_probe_errors(workshop, played, seeds);
}

}  // namespace outflank::train
