// outflank-train: makes the weight files in data/.

#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <exception>
#include <filesystem>

#include "outflank/system/atomic_file.hpp"
#include "outflank/system/resources.hpp"
#include "train/human/human_trainer.hpp"
#include "train/network/network_trainer.hpp"
#include "train/ordering/ordering_trainer.hpp"

namespace {

using namespace outflank;

void add_options(CLI::App& command, train::NetworkPlan& plan) {
  command.add_option("--from", plan.first_network, "Start from this network, not from nothing")
      ->check(CLI::ExistingFile);
  command.add_option("--generations", plan.generations, "The generation to stop after")
      ->check(CLI::Range(1, 999));
  command.add_option("--games", plan.games, "Self-play games in each generation")
      ->check(CLI::Range(1, 10'000'000));
  command.add_option("--depth", plan.depth, "Plies that they are played and labelled with")
      ->check(CLI::Range(2, 20));
  command.add_option("--rate", plan.rate, "Scales the learning rate")->check(CLI::Range(0.0, 2.0));
  command
      .add_option("--last-generations", plan.last_generations,
                  "The generations whose games the last fit uses")
      ->check(CLI::PositiveNumber);
  command.add_option("--last-passes", plan.last_passes, "How often it goes through them")
      ->check(CLI::Range(0.0, 1000.0));
  command.add_option("--openings", plan.openings, "Games whose openings self-play starts from");
  command
      .add_flag("--handicap", plan.is_for_handicap,
                "Teach that network handicap corners, and leave the rest as it is")
      ->needs("--from")
      ->excludes("--openings");
  command.add_option("--test", plan.tests, "WTHOR games, whose perfect scores judge each network");
  command.add_option("--hold-out", plan.held_out, "Positions never to learn from");
}

int run_trainer(int argc, char** argv) {
  train::NetworkPlan plan;
  std::uint64_t seed = 1;
  std::size_t proofs = 16'000;
  int threads = default_threads();

  CLI::App app("Train Outflank's weights.", "outflank-train");
  app.option_defaults()->always_capture_default();
  app.require_subcommand(1);
  CLI::App* network =
      app.add_subcommand("network", "Make network.bin. Run it again on the same folder to resume.");
  CLI::App* ordering = app.add_subcommand(
      "ordering", "Make ordering.bin, the exact solver's move ordering, for the built-in network.");
  CLI::App* people = app.add_subcommand(
      "human", "Make human.bin from people's games. Run it again on the same folder to resume.");
  for (CLI::App* command : {network, ordering, people}) {
    command->add_option("FOLDER", plan.folder, "Where the files go")->required();
    command->add_option("--seed", seed, "The same seed gives the same files");
    command->add_option("--threads", threads, "Threads to search with")->check(CLI::Range(1, 1024));
  }
  add_options(*network, plan);
  bool is_anti = false;
  const auto add_anti = [&](CLI::App* command) {
    return command->add_flag("--anti", is_anti,
                             "Train for anti; the file's name starts with anti-");
  };
  add_anti(network)->excludes("--test");  // Those scores are for standard play.
  add_anti(ordering);
  ordering->add_option("--proofs", proofs, "Proofs to measure")->check(CLI::Range(10, 10'000'000));
  train::HumanPlan human_plan;
  people
      ->add_option("GAMES", human_plan.games, "Files or folders of games, with or without ratings")
      ->required();
  people->add_option("--passes", human_plan.passes, "How often the fit goes through them")
      ->check(CLI::Range(0.01, 100.0));
  people->add_option("--share", human_plan.share, "The share of them that it learns from")
      ->check(CLI::Range(0.0, 1.0));
  CLI11_PARSE(app, argc, argv);

  plan.goal = is_anti ? Goal::fewest_discs : Goal::most_discs;
  create_directories(plan.folder);
  if (network->parsed()) {
    train::train_network(plan, threads, seed);
  } else if (people->parsed()) {
    human_plan.folder = plan.folder;
    train::train_human_model(human_plan, threads, seed);
  } else {
    write_file(plan.folder / (is_anti ? "anti-ordering.bin" : "ordering.bin"),
               tuned::pack_weights(*train::train_ordering(plan.goal, proofs, threads, seed)));
  }
  return 0;
}

}  // namespace

int main(int argc, char** argv) {
  try {
    return run_trainer(argc, argv);
  } catch (const std::exception& error) {
    fmt::print(stderr, "outflank-train: {}\n", error.what());
    return 2;
  }
}
