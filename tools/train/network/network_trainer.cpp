// Generation N does two things side by side, both from network N - 1: it plays and labels games,
// and it fits network N to the games of the few generations before.

#include "train/network/network_trainer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <cstring>
#include <future>
#include <stdexcept>
#include <type_traits>
#include <unordered_set>

#include "outflank/store/envelope.hpp"
#include "outflank/system/atomic_file.hpp"
#include "train/network/game_files.hpp"
#include "train/network/network_fit.hpp"
#include "train/network/probe_errors.hpp"

namespace outflank::train {
namespace {

using namespace tuned;
using std::filesystem::path;

constexpr KeptFormat samples_format = {"samples", 1};
constexpr int generations_per_fit = 3;
/// ProbCut is measured again after each fit that is long enough to make that cheap. With a few
/// dozen games, chance would move its margins by a sixth.
constexpr std::size_t least_samples_to_measure = 5'000'000;
constexpr std::size_t measured_games = 600;
/// A network that starts from nothing is not yet worth deep searches, and its own values say less
/// than how the games went on. So its first generations play like this, with a fifth of the games.
/// It changes quickly then, so each of them waits for its own games, and learns from no others.
constexpr auto first_generations = std::to_array<SelfPlay>({{2, 1, false},
                                                            {2, 1, false},
                                                            {2, 0.95, false},
                                                            {2, 0.9, false},
                                                            {2, 0.9},
                                                            {2, 0.9},
                                                            {2, 0.85},
                                                            {3, 0.85},
                                                            {3, 0.8},
                                                            {3, 0.8}});

/// The games that a fit learns from.
struct TrainingSet {
  int newest;       ///< Generation.
  int generations;  ///< Counting back from it.
  double passes;
  bool is_last = false;  ///< No fit follows that could still learn the rare rows.
};

std::size_t count_of(const SamplesByStage& samples) {
  std::size_t total = 0;
  for (const std::vector<Sample>& stage : samples) total += stage.size();
  return total;
}

/// Searches read the rows at random, so huge pages make them quicker.
template <typename Net>
class NetworkInMemory {
public:
  Net& operator*() const { return *static_cast<Net*>(memory_.data()); }
  void read(const path& file) const { unpack_weights(read_kept_file(file), **this); }

private:
  HugePages memory_{sizeof(Net)};
};

template <typename Net>
class NetworkTrainer {
public:
  NetworkTrainer(const NetworkPlan& plan, int threads, std::uint64_t seed)
      : plan_(plan),
        threads_(threads),
        seed_(seed),
        openings_(read_openings(plan.openings)),
        tests_(read_scored_boards(plan.tests)) {
    for (const Paths paths : {Paths(plan.tests), Paths(plan.held_out)}) {
      for (const Board board : read_all_images(paths)) held_out_.insert(key_of(board));
    }
  }

  void run() const {
    begin();
    for (int generation = 1; generation <= plan_.generations; ++generation) {
      auto playing = std::async(threads_ > 1 ? std::launch::async : std::launch::deferred, [&] {
        if (!exists(games_file(generation))) play(generation);
      });
      if (is_early(generation)) playing.wait();
      if (!exists(network_file(generation))) {
        fit(generation - 1,
            is_early(generation) ? TrainingSet{generation, 1, 2}
                                 : TrainingSet{generation - 1, generations_per_fit, 1},
            network_file(generation));
      }
      playing.get();
    }
    if (plan_.last_passes > 0) {
      fit(plan_.generations, {plan_.generations, plan_.last_generations, plan_.last_passes, true},
          plan_.folder / (is_anti ? "anti-network.bin" : "network.bin"));
    }
  }

private:
  using OwnNetwork = NetworkInMemory<Net>;
  static constexpr bool is_anti = std::is_same_v<Net, AntiNetwork>;

  path network_file(int generation) const {
    return plan_.folder / fmt::format("network-{:03}.bin", generation);
  }
  path games_file(int generation) const {
    return plan_.folder / fmt::format("games-{:03}.bin", generation);
  }
  Workers workers(const OwnNetwork& network) const {
    Weights weights = built_in_weights();
    if constexpr (is_anti) {
      weights.anti_network = &*network;
    } else {
      weights.network = &*network;
    }
    return {weights, plan_.goal, threads_};
  }
  bool is_early(int generation) const {
    return !plan_.first_network && generation <= std::ssize(first_generations);
  }

  void begin() const {
    const OwnNetwork network;
    if (plan_.first_network) {
      network.read(*plan_.first_network);
    } else {
      Random random(seed_);
      randomize(*network, random);
    }
    const std::string weights = pack_weights(*network);
    if (!exists(network_file(0))) return write_file(network_file(0), weights);
    if (read_kept_file(network_file(0)) != weights)
      throw std::invalid_argument(plan_.folder.string() +
                                  " holds a run that began with another --from or --seed");
  }

  SelfPlay manner_of(int generation) const {
    // What a corner is worth shows late in a game. It has to be handed back a long way, and a slip
    // stops that.
    if (plan_.is_for_handicap)
      return {
          .depth = plan_.depth, .lambda = 0.98, .slips = generation % 3 == 0, .has_handicap = true};
    SelfPlay manner = is_early(generation) ? first_generations[generation - 1]
                                           : SelfPlay{.depth = plan_.depth, .has_variation = true};
    manner.openings = openings_;
    return manner;
  }

  void play(int generation) const {
    const OwnNetwork network;
    network.read(network_file(generation - 1));
    const SelfPlay self_play = manner_of(generation);
    std::vector<std::vector<Sample>> games(is_early(generation) ? plan_.games / 5 + 1
                                                                : plan_.games);
    workers(network).for_each(games.size(), Random(seed_, 2 * generation).next(),
                              [&](std::size_t game, Engine& engine, Random& random) {
                                games[game] = self_play.play(engine, random);
                              });
    std::string bytes;
    for (const std::vector<Sample>& game : games) {
      for (const Sample& sample : game) {
        if (!held_out_.contains(key_of(sample.board())))
          bytes.append(reinterpret_cast<const char*>(&sample), sizeof sample);
      }
    }
    write_file(games_file(generation), bytes.insert(0, envelope_for(samples_format, bytes)));
  }

  SamplesByStage read_samples(int first_generation, int last_generation) const {
    SamplesByStage samples;
    for (int generation = first_generation; generation <= last_generation; ++generation) {
      const std::string file = read_kept_file(games_file(generation));
      const auto bytes = open_envelope(samples_format, file, games_file(generation).string());
      for (std::size_t at = 0; at + sizeof(Sample) <= bytes.size(); at += sizeof(Sample)) {
        Sample sample{};
        std::memcpy(&sample, &bytes[at], sizeof sample);
        samples[Network::stage_of(count(sample.board().empties()))].push_back(sample);
      }
    }
    return samples;
  }

  /// Goes on from the network of `generation`.
  void fit(int generation, TrainingSet set, const path& result) const {
    const OwnNetwork network;
    network.read(network_file(generation));
    const auto samples = read_samples(std::max(set.newest - set.generations + 1, 1), set.newest);
    Random random(seed_, 2 * generation + 1);
    const double error = plan_.is_for_handicap ? fit_blank_rows(network, samples, set, random)
                                               : fit_all(network, samples, set, random);
    write_file(result, pack_weights(*network));
    const std::size_t total = count_of(samples);
    fmt::print(stderr, "{}: {}{}\n", result.filename().string(),
               total == 0 ? "unchanged, until there are games"
                          : fmt::format("errs by {:.3f} discs on its {} samples", error, total),
               test_errors(network));
  }

  /// This and the next return the error, as `fit_network` does.
  double fit_all(const OwnNetwork& network, const SamplesByStage& samples, TrainingSet set,
                 Random& random) const {
    const double error = fit_network(*network, samples, {set.passes, plan_.rate}, random);
    if (set.is_last) forget_rare_rows(*network, samples, random);
    if (count_of(samples) >= least_samples_to_measure)
      (*network).probe_errors =
          measure_probe_errors(workers(network), measured_games, random.next());
    return error;
  }

  double fit_blank_rows(const OwnNetwork& network, const SamplesByStage& samples, TrainingSet set,
                        Random& random) const {
    const OwnNetwork first;
    first.read(network_file(0));
    const FitSettings settings = {set.passes, plan_.rate, missing_rows(*first, samples, random)};
    return fit_network(*network, samples, settings, random);
  }

  std::string test_errors(const OwnNetwork& network) const {
    if (tests_.empty()) return "";
    const auto mean_error = [&](int depth) {
      std::atomic<std::int64_t> sum = 0;
      workers(network).for_each(tests_.size(), 0, [&](std::size_t i, Engine& engine, Random&) {
        sum += std::abs(search_value(engine, tests_[i].board, depth) - tests_[i].score * disc);
      });
      return static_cast<double>(sum) / disc / static_cast<double>(tests_.size());
    };
    return fmt::format("; on the tests it errs by {:.3f}, and by {:.3f} at depth 4", mean_error(0),
                       mean_error(4));
  }

  const NetworkPlan& plan_;
  int threads_;
  std::uint64_t seed_;
  std::vector<Board> openings_;
  std::vector<ScoredBoard> tests_;
  std::unordered_set<Key> held_out_;
};

}  // namespace

void train_network(const NetworkPlan& plan, int threads, std::uint64_t seed) {
  if (plan.goal == Goal::most_discs) {
    NetworkTrainer<Network>(plan, threads, seed).run();
  } else {
    NetworkTrainer<AntiNetwork>(plan, threads, seed).run();
  }
}

}  // namespace outflank::train
