// outflank-train: makes the weight files in data/ from self-play.

#include <fmt/core.h>

#include <CLI/CLI.hpp>
#include <exception>
#include <filesystem>
#include <fstream>
#include <stdexcept>
#include <thread>

#include "train/evaluation_trainer.hpp"
#include "train/ordering_trainer.hpp"

namespace {

template <typename Weights>
void save(const Weights& weights, const std::filesystem::path& path) {
  std::ofstream file(path, std::ios::binary);
  file.write(reinterpret_cast<const char*>(&weights), sizeof weights);
  if (!file.flush()) throw std::runtime_error(fmt::format("cannot write {}", path.string()));
}

int train(int argc, char** argv) {
  using namespace outflank;
  std::filesystem::path folder;
  std::uint64_t seed = 1;
  std::size_t games = 1'200'000;
  std::size_t proofs = 16'000;
  int threads = std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
  bool ordering_only = false;

  CLI::App app("Train Outflank's evaluation and move ordering from self-play.", "outflank-train");
  app.option_defaults()->always_capture_default();
  app.add_option("FOLDER", folder, "Where to write evaluation.bin and ordering.bin")
      ->required()
      ->check(CLI::ExistingDirectory);
  app.add_option("--seed", seed, "The same seed gives the same files");
  app.add_option("--games", games, "Self-play games for the evaluation")
      ->check(CLI::Range(400, 100'000'000));
  app.add_option("--proofs", proofs, "Proofs to measure for the ordering")
      ->check(CLI::Range(10, 10'000'000));
  app.add_option("--threads", threads, "Threads to search with")->check(CLI::Range(1, 1024));
  app.add_flag("--ordering-only", ordering_only, "Keep the built-in evaluation");
  CLI11_PARSE(app, argc, argv);

  train::Workshop workshop(threads);
  if (ordering_only) {
    workshop.evaluation() = *tuned::built_in_weights().evaluation;
  } else {
    train::train_evaluation(workshop, games, seed);
    save(workshop.evaluation(), folder / "evaluation.bin");
  }
  train::train_ordering(workshop, proofs, seed);
  save(workshop.ordering(), folder / "ordering.bin");
  return 0;
}

}  // namespace

int main(int argc, char** argv) {
  try {
    return train(argc, argv);
  } catch (const std::exception& error) {
    fmt::print(stderr, "outflank-train: {}\n", error.what());
    return 2;
  }
}
