#include "outflank/puzzles/difficulty.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "outflank/analysis/concepts/corners.hpp"
#include "outflank/analysis/concepts/regions.hpp"
#include "outflank/puzzles/kinds.hpp"

namespace outflank {
namespace {

/// What is known of a move. Losses are against the solution, in discs.
struct MoveFacts {
  const Position& before;
  Square move;
  bool is_solution;
  Score loss;
  std::array<Score, 3> shallow_loss;  ///< By searches of `shallow_depths`.
};
constexpr std::array shallow_depths = {0, 2, 4};

/// Rises with `discs`, but ever more slowly: to a player, one very bad move looks much like
/// another.
double compressed(Score discs) {
  return std::asinh(discs / 4.0);
}
double indicator(bool holds) {
  return holds ? 1 : 0;
}

struct AppealTrait {
  std::string_view name;
  double weight;  ///< As `outflank-fit-difficulty` prints it.
  double (*measure)(const MoveFacts&);
};

constexpr std::array<AppealTrait, appeal_trait_count> appeal_model = {{
    {"solution", 0.214, [](const MoveFacts& m) { return indicator(m.is_solution); }},
    {"solution by empties", 0.393,
     [](const MoveFacts& m) {
       return indicator(m.is_solution) * std::log(m.before.empty_count() / 10.0);
     }},
    {"loss", -0.050, [](const MoveFacts& m) { return compressed(m.loss); }},
    {"loss at a glance", -0.531, [](const MoveFacts& m) { return compressed(m.shallow_loss[0]); }},
    {"loss in two plies", -0.624, [](const MoveFacts& m) { return compressed(m.shallow_loss[1]); }},
    {"loss in four plies", -0.481,
     [](const MoveFacts& m) { return compressed(m.shallow_loss[2]); }},
    {"flips", 0.101,
     [](const MoveFacts& m) { return std::log(1.0 + m.before.flips(m.move).size()); }},
    {"replies", -0.486,
     [](const MoveFacts& m) {
       return std::log(1.0 + m.before.after(m.move).legal_moves().size());
     }},
    {"corner", 0.264,
     [](const MoveFacts& m) { return indicator(m.before.rules().corners().contains(m.move)); }},
    {"X-square", -0.030,
     [](const MoveFacts& m) {
       return indicator(concepts::x_square(m.before, m.move).has_value());
     }},
    {"C-square", -0.193,
     [](const MoveFacts& m) {
       return indicator(concepts::c_square(m.before, m.move).has_value());
     }},
    {"gives a corner", -0.599,
     [](const MoveFacts& m) {
       return indicator(!concepts::opened_corners(m.before, m.move).empty());
     }},
    {"odd region", 0.418,
     [](const MoveFacts& m) {
       return indicator(concepts::region_of(m.before, m.move).size() % 2 != 0);
     }},
    {"closed to the opponent", 0.120,
     [](const MoveFacts& m) { return indicator(!m.before.after(Move::pass()).try_move(m.move)); }},
}};

/// The chance of going wrong at each later move of a solution that is played out.
constexpr double later_slip = 0.015;

/// A goal such as a corner tells the player what to look for, so how good the moves look matters
/// far less than how much has to be read. No games show how often such a goal is missed: these
/// numbers are set by judgement.
double miss_by_reading(const Task& task, double miss_by_appeal) {
  const int plies = puzzle_kind(task.kind).traits.counts_moves ? 2 * (task.target - 1) : 1;
  return chance_of(-5.5 + 0.9 * plies + 0.6 * std::log(task.choices().size()) +
                   0.15 * log_odds(miss_by_appeal));
}

}  // namespace

std::array<std::string_view, appeal_trait_count> appeal_trait_names() {
  std::array<std::string_view, appeal_trait_count> all;
  std::ranges::transform(appeal_model, all.begin(), &AppealTrait::name);
  return all;
}

AppealTraits fitted_appeal_weights() {
  AppealTraits weights{};
  std::ranges::transform(appeal_model, weights.begin(), &AppealTrait::weight);
  return weights;
}

std::vector<AppealTraits> appeal_traits(const Position& position,
                                        const std::vector<AssessedMove>& moves, Square solution,
                                        Solver& solver) {
  const auto shallow_values = [&](Square move) {
    std::array<Score, shallow_depths.size()> values{};
    std::ranges::transform(shallow_depths, values.begin(), [&](int depth) {
      return -solver.estimate(position.after(move), depth).score;
    });
    return values;
  };
  const Score best = std::ranges::find(moves, solution, &AssessedMove::square)->value.score;
  const auto shallow_best = shallow_values(solution);

  std::vector<AppealTraits> all;
  for (const auto& [move, value] : moves) {
    MoveFacts facts{position, move, move == solution, best - value.score};
    if (move != solution)
      std::ranges::transform(shallow_best, shallow_values(move), facts.shallow_loss.begin(),
                             std::minus());
    std::ranges::transform(appeal_model, all.emplace_back().begin(),
                           [&](const AppealTrait& trait) { return trait.measure(facts); });
  }
  return all;
}

std::vector<double> pick_chances(const std::vector<AppealTraits>& moves,
                                 const AppealTraits& weights) {
  std::vector<double> chances;
  chances.reserve(moves.size());
  for (const AppealTraits& traits : moves)
    chances.push_back(
        std::exp(std::inner_product(traits.begin(), traits.end(), weights.begin(), 0.0)));
  const double total = std::accumulate(chances.begin(), chances.end(), 0.0);
  for (double& chance : chances) chance /= total;
  return chances;
}

double log_odds(double chance) {
  const double kept = std::clamp(chance, 0.005, 0.995);
  return std::log(kept / (1 - kept));
}

double chance_of(double log_odds) {
  return 1 / (1 + std::exp(-log_odds));
}

Rating rate(const Puzzle& puzzle, Solver& solver) {
  const Task& task = puzzle.task;
  std::vector<AssessedMove> offered = puzzle.moves;
  std::erase_if(offered,
                [&](const AssessedMove& move) { return !task.choices().contains(move.square); });
  const std::vector<double> chances = pick_chances(
      appeal_traits(task.position, offered, puzzle.solution(), solver), fitted_appeal_weights());
  double miss = 0;
  std::pair temptation = {-1.0, puzzle.solution()};
  for (std::size_t i = 0; i < chances.size(); ++i) {
    const Square move = offered[i].square;
    if (move == puzzle.solution() || task.answers.contains(move)) continue;
    miss += chances[i];
    if (chances[i] > temptation.first) temptation = {chances[i], move};
  }
  if (task.is_played_out()) {
    const int later_moves = (task.position.empty_count() - 1) / 2;
    miss = 1 - (1 - miss) * std::pow(1 - later_slip, later_moves);
  } else if (task.answers.empty()) {
    miss = miss_by_reading(task, miss);
  }
  return {std::round(1000 * miss) / 10,
          task.decoys.empty() ? temptation.second : task.decoys.front()};
}

std::string_view band_of(double difficulty) {
  std::string_view found = bands.front().name;
  for (const Band& band : bands) {
    if (difficulty >= band.from) found = band.name;
  }
  return found;
}

}  // namespace outflank
