// The best move is not the one to search first: the cheapest that settles the board is. So the keys
// are fitted, as a softmax over siblings, to the measured cost of each child's proof.

#include "train/ordering/ordering_trainer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <span>
#include <utility>
#include <vector>

#include "outflank/search/evaluation/children.hpp"
#include "outflank/search/evaluation/network.hpp"
#include "outflank/search/exact/tuning.hpp"
#include "train/ordering/proof_costs.hpp"
#include "train/ordering/twins.hpp"

namespace outflank::train {
namespace {

using namespace tuned;

/// A difference of one in the softmax is this much in a key.
constexpr float key_scale = 64;
constexpr int epochs = 4;
constexpr float learning_rate = 0.12F;
constexpr float pattern_decay = 0.001F;
/// A child's merit is the cheapest child's cost over its own, to this power.
constexpr float sharpness = 2;
/// A board's importance is its cost, for its level, to this power.
constexpr float emphasis = 0.5F;

// All weights stand in one vector: the two pattern tables, then each level's traits.
constexpr std::size_t levels_at = 2 * std::size_t{ordering_patterns.weight_count};
constexpr std::size_t level_size = OrderingWeights::trait_count;

struct Term {
  std::uint32_t place;
  float amount;
};

class Ranker {
public:
  explicit Ranker(const Workers& workers)
      : workers_(workers), twins_(ordering_patterns.weight_count) {
    std::iota(twins_.begin(), twins_.end(), 0);
    find_twins(ordering_patterns, 0, twins_);
  }

  /// One AdaGrad step on the loss -log(sum of each child's chance to be first, times its merit).
  void learn(const Choice& choice) {
    weigh(choice);
    const std::vector<float> costs = costs_of_trying_first(choice);
    const float least = *std::ranges::min_element(costs);
    const float lowest_key = *std::ranges::min_element(keys_);
    std::vector<float> chances(costs.size());
    std::vector<float> merits(costs.size());
    for (std::size_t i = 0; i < costs.size(); ++i) {
      chances[i] = std::exp(lowest_key - keys_[i]);
      merits[i] = chances[i] * std::pow(least / costs[i], sharpness);
    }
    const float all_chances = std::accumulate(chances.begin(), chances.end(), 0.0F);
    const float all_merits = std::accumulate(merits.begin(), merits.end(), 1e-20F);
    // A board that is dear for its level matters more.
    const float importance =
        std::pow(least / std::pow(2.0F, static_cast<float>(count(choice.node.board.empties())) - 3),
                 emphasis);

    for (std::size_t i = 0; i < costs.size(); ++i) {
      const float slope = importance * (merits[i] / all_merits - chances[i] / all_chances);
      for (const auto [place, amount] : terms_[i]) gradient_[place] += slope * amount;
    }
    for (std::size_t i = 0; i < costs.size(); ++i) {
      for (const Term term : terms_[i]) step(term.place);
    }
  }

  /// The cost of trying first the child with the least key, and the least such cost.
  std::pair<float, float> judge(const Choice& choice) {
    weigh(choice);
    const std::vector<float> costs = costs_of_trying_first(choice);
    return {costs[std::ranges::min_element(keys_) - keys_.begin()],
            *std::ranges::min_element(costs)};
  }

  void write(OrderingWeights& table) const {
    const auto rounded = [&](std::size_t place, long scale, long limit) {
      return std::clamp(std::lround(weights_[place] * key_scale / static_cast<float>(scale)),
                        -limit, limit);
    };
    for (std::size_t place = 0; place < levels_at; ++place) {
      const std::size_t index = place % twins_.size();
      table.patterns[place / twins_.size()][index] = static_cast<std::int8_t>(
          rounded(place - index + twins_[index], OrderingWeights::pattern_scale, 127));
    }
    std::size_t place = levels_at;
    for (OrderingWeights::Level& level : table.by_empties) {
      for (std::int64_t& weight : level.traits) weight = rounded(place++, 1, 512);
    }
  }

private:
  /// After a child that does not settle the board, a good one is assumed to follow.
  static std::vector<float> costs_of_trying_first(const Choice& choice) {
    float cheapest = HUGE_VALF;
    for (const ChildCost& child : choice.children) {
      if (child.settles) cheapest = std::min(cheapest, static_cast<float>(child.nodes));
    }
    std::vector<float> costs;
    for (const ChildCost& child : choice.children) {
      costs.push_back(static_cast<float>(child.nodes) + 4 + (child.settles ? 0 : 1.5F * cheapest));
    }
    return costs;
  }

  /// Finds each child's terms, as the search does, and sums them to its key.
  void weigh(const Choice& choice) {
    const Board board = choice.node.board;
    const int empties = count(board.empties());
    const auto level = static_cast<std::uint32_t>(levels_at + empties * level_size);
    Bits moves = portable::legal_moves(board);
    keys_.assign(choice.children.size(), 0);
    for (std::size_t i = 0; i < keys_.size(); ++i, moves &= moves - 1) {
      std::vector<Term>& terms = terms_[i];
      terms.clear();
      Bits move = bit(first_square(moves));
      const portable::LaneChildren lanes = portable::next_children(board, move);
      const auto add_trait = [&](int trait, int amount) {
        if (amount != 0) terms.push_back({level + trait, static_cast<float>(amount)});
      };
      portable::visit_traits(
          board, portable::odd_quadrants(board.empties()), lanes,
          [&](int trait, portable::Lanes set) { add_trait(trait, count(set[0])); },
          [&](int trait, portable::Lanes set) { add_trait(trait, set[0] != 0 ? 1 : 0); });
      const Board child = choice.children[i].board;
      if (empties >= patterns_from) {
        const auto indices = portable::ordering_digits(child.player | child.opponent) +
                             portable::ordering_digits(child.opponent);
        portable::visit_ordering_patterns(indices, [&](std::size_t place) {
          terms.push_back(
              {static_cast<std::uint32_t>(empties % 2 * twins_.size() + twins_[place]), 1});
        });
      }
      if (const GoalTuning& tuning = tuning_for(workers_.goal); empties >= tuning.values_from) {
        const Value lead = -value_of(child) - choice.node.threshold * disc;
        keys_[i] = static_cast<float>(tuning.delay_for_lead(lead)) / key_scale;
      }
      for (const auto [place, amount] : terms) keys_[i] += weights_[place] * amount;
    }
  }

  Value value_of(Board board) const {
    if (const Bits moves = portable::legal_moves(board); moves != 0)
      return portable::evaluate(workers_.weights, workers_.goal, board, moves).value;
    const bool is_over = portable::legal_moves(board.after_pass()) == 0;
    return is_over ? board.final_score(workers_.goal) * disc : -value_of(board.after_pass());
  }

  void step(std::uint32_t place) {
    float slope = std::exchange(gradient_[place], 0);
    if (slope == 0) return;
    if (place < levels_at) slope += pattern_decay * weights_[place];
    squares_[place] += slope * slope;
    weights_[place] -=
        (place < levels_at ? learning_rate : 0.1F) * slope / std::sqrt(squares_[place]);
  }

  const Workers& workers_;
  std::vector<std::uint32_t> twins_;
  std::vector<float> weights_ =
      std::vector<float>(levels_at + (OrderingWeights::deepest + 1) * level_size);
  std::vector<float> gradient_ = weights_;
  std::vector<float> squares_ = std::vector<float>(weights_.size(), 0.3F);
  std::array<std::vector<Term>, 64> terms_;
  std::vector<float> keys_;
};

void report(Ranker& ranker, std::span<const Choice> held_back) {
  std::array<std::pair<double, double>, OrderingWeights::deepest + 1> totals{};
  for (const Choice& choice : held_back) {
    const auto [chosen, least] = ranker.judge(choice);
    totals[count(choice.node.board.empties())].first += chosen;
    totals[count(choice.node.board.empties())].second += least;
  }
  for (int empties = listed_from; empties <= OrderingWeights::deepest; ++empties) {
    const auto [chosen, least] = totals[empties];
    if (least > 0)
      fmt::print(stderr, "  {:2} empties: the first choice costs {:.3f} times the cheapest\n",
                 empties, chosen / least);
  }
}

}  // namespace

std::unique_ptr<OrderingWeights> train_ordering(Goal goal, std::size_t roots, int threads,
                                                std::uint64_t seed) {
  auto ordering = std::make_unique<OrderingWeights>();
  // To begin with, the move that leaves the fewest replies comes first.
  for (OrderingWeights::Level& level : ordering->by_empties) {
    level.traits[Trait::replies] = 64;
    level.traits[Trait::corner_reply] = goal == Goal::most_discs ? 64 : -64;
    level.traits[Trait::odd_quadrant] = -32;
    level.traits[Trait::corner] = goal == Goal::most_discs ? -32 : 128;
  }
  Workers workers = {built_in_weights(), goal, threads};
  workers.weights.ordering = workers.weights.anti_ordering = ordering.get();
  Random seeds(seed, 1);
  // Costs depend on the ordering below, so a small round first makes them realistic.
  for (const std::size_t round_roots : {roots / 10, roots}) {
    fmt::print(stderr, "Ordering, from {} proofs\n", round_roots);
    const std::vector<Choice> choices = measure_choices(workers, round_roots, seeds.next());
    const std::size_t held_back = choices.size() / 20;
    Ranker ranker(workers);
    for (int epoch = 0; epoch < epochs; ++epoch) {
      for (const Choice& choice : std::span(choices).subspan(held_back)) ranker.learn(choice);
    }
    report(ranker, std::span(choices).first(held_back));
    ranker.write(*ordering);
  }
  return ordering;
}

}  // namespace outflank::train
