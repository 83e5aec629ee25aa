#include "outflank/puzzles/difficulty.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "outflank/analysis/concepts/corners.hpp"
#include "outflank/analysis/concepts/regions.hpp"

namespace outflank {
namespace {

/// What is known of a move. Losses are against the solution, in discs.
struct Sight {
  const Position& before;
  Square move;
  bool is_solution;
  Score loss;
  std::array<Score, 3> seen_loss;  ///< By searches of `sight_depths`.
};
constexpr std::array sight_depths = {0, 2, 4};

/// Rises with `discs`, but ever more slowly: one bad move is much like another.
double felt(Score discs) {
  return std::asinh(discs / 4.0);
}
double if_so(bool holds, double amount = 1) {
  return holds ? amount : 0;
}

struct AppealTrait {
  std::string_view name;
  double weight;  ///< As `outflank-fit-difficulty` prints it.
  double (*measure)(const Sight&);
};

constexpr std::array<AppealTrait, appeal_trait_count> appeal_model = {{
    {"solution", 0.214, [](const Sight& s) { return if_so(s.is_solution); }},
    {"solution by empties", 0.393,
     [](const Sight& s) { return if_so(s.is_solution, std::log(s.before.empty_count() / 10.0)); }},
    {"loss", -0.050, [](const Sight& s) { return felt(s.loss); }},
    {"loss at a glance", -0.531, [](const Sight& s) { return felt(s.seen_loss[0]); }},
    {"loss in two plies", -0.624, [](const Sight& s) { return felt(s.seen_loss[1]); }},
    {"loss in four plies", -0.481, [](const Sight& s) { return felt(s.seen_loss[2]); }},
    {"flips", 0.101, [](const Sight& s) { return std::log(1.0 + s.before.flips(s.move).size()); }},
    {"replies", -0.486,
     [](const Sight& s) { return std::log(1.0 + s.before.after(s.move).legal_moves().size()); }},
    {"corner", 0.264,
     [](const Sight& s) { return if_so(s.before.rules().corners().contains(s.move)); }},
    {"X-square", -0.030,
     [](const Sight& s) { return if_so(concepts::x_square(s.before, s.move).has_value()); }},
    {"C-square", -0.193,
     [](const Sight& s) { return if_so(concepts::c_square(s.before, s.move).has_value()); }},
    {"gives a corner", -0.599,
     [](const Sight& s) { return if_so(!concepts::opened_corners(s.before, s.move).empty()); }},
    {"odd region", 0.418,
     [](const Sight& s) { return if_so(concepts::region_of(s.before, s.move).size() % 2 != 0); }},
    {"closed to the opponent", 0.120,
     [](const Sight& s) { return if_so(!s.before.after(Move::pass()).try_move(s.move)); }},
}};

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
  const auto seen_values = [&](Square move) {
    std::array<Score, sight_depths.size()> values{};
    std::ranges::transform(sight_depths, values.begin(), [&](int depth) {
      return -solver.estimate(position.after(move), depth).score;
    });
    return values;
  };
  const Score best = std::ranges::find(moves, solution, &AssessedMove::square)->value.score;
  const auto seen_best = seen_values(solution);

  std::vector<AppealTraits> all;
  for (const auto& [move, value] : moves) {
    Sight sight{position, move, move == solution, best - value.score};
    if (move != solution)
      std::ranges::transform(seen_best, seen_values(move), sight.seen_loss.begin(), std::minus());
    std::ranges::transform(appeal_model, all.emplace_back().begin(),
                           [&](const AppealTrait& trait) { return trait.measure(sight); });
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

std::string_view band_of(double difficulty) {
  std::string_view found = bands.front().name;
  for (const Band& band : bands) {
    if (difficulty >= band.from) found = band.name;
  }
  return found;
}

}  // namespace outflank
