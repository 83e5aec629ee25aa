#include "train/network/probe_errors.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include "train/network/self_play.hpp"

namespace outflank::train {
namespace {

using namespace tuned;

/// One board's value at each depth, in multiples of its volatility.
struct Measurement {
  int band;
  std::array<double, ProbeErrors::deepest + 1> values;
};

Measurement measure(Engine& engine, Board board) {
  Measurement measurement = {count(board.empties()) / ProbeErrors::empties_per_band, {}};
  Midgame& midgame = engine.midgame();
  midgame.begin({});
  const Evaluation evaluation = midgame.evaluate(board);
  tuned::Variation line;
  for (int depth = 0; depth <= ProbeErrors::deepest; ++depth) {
    const Value value = midgame.search(board, depth, -infinity, infinity, line);
    measurement.values[depth] = static_cast<double>(value) / evaluation.volatility;
  }
  return measurement;
}

}  // namespace

ProbeErrors measure_probe_errors(const Workers& workers, std::size_t games, std::uint64_t seed) {
  std::vector<std::vector<Measurement>> by_game(games);
  workers.for_each(games, seed, [&](std::size_t game, Engine& engine, Random& random) {
    const std::vector<Sample> samples = SelfPlay{.depth = 4}.play(engine, random);
    constexpr int spacing = ProbeErrors::empties_per_band;
    for (std::size_t i = random.below(spacing); i < samples.size(); i += spacing)
      by_game[game].push_back(measure(engine, samples[i].board()));
  });

  ProbeErrors errors{};
  for (int band = 0; band < std::ssize(errors.by_band); ++band) {
    const auto deviation = [&](int deeper, int shallower) {
      // A band that few games reach stays near this one made-up board, which errs by 2.
      double squares = 4;
      int boards = 1;
      for (const std::vector<Measurement>& game : by_game) {
        for (const Measurement& board : game) {
          if (board.band != band) continue;
          squares += std::pow(board.values[deeper] - board.values[shallower], 2);
          ++boards;
        }
      }
      return static_cast<std::uint8_t>(
          std::min(255.0, ProbeErrors::unit * std::sqrt(squares / boards)));
    };
    for (int depth = 1; depth <= ProbeErrors::deepest; ++depth)
      errors.by_band[band][depth] = {deviation(depth, 0), deviation(depth, probe_depth(depth))};
  }
  return errors;
}

}  // namespace outflank::train
