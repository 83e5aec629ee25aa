#include "train/ordering/proof_costs.hpp"

#include <algorithm>
#include <utility>

#include "outflank/search/exact/tuning.hpp"
#include "outflank/search/kernels/kernels.hpp"
#include "train/network/self_play.hpp"

namespace outflank::train {
namespace {

using namespace tuned;

/// How often a real search tries a move in vain before the one that settles a board.
constexpr double false_start_rate = 0.15;

/// Levels double until 9 empties. Below that only traits are weighed, and they need few boards.
std::size_t boards_to_measure(std::size_t roots, int empties) {
  return roots << (empties >= 9 ? std::min(OrderingWeights::deepest - empties, 6) : 4);
}

template <typename Item>
void shuffle(std::vector<Item>& items, Random& random) {
  for (std::size_t i = items.size(); i > 1; --i) std::swap(items[i - 1], items[random.next() % i]);
}

std::vector<ProofNode> make_roots(const Workers& workers, std::size_t count, std::uint64_t seed) {
  std::vector<ProofNode> roots(count);
  workers.for_each(count, seed, [&](std::size_t i, Engine& engine, Random& random) {
    const std::vector<Sample> game = SelfPlay{.depth = 3}.play(engine, random);
    const auto root = std::ranges::find(game, OrderingWeights::deepest, [](const Sample& sample) {
      return tuned::count(sample.board().empties());
    });
    if (root == game.end()) return;
    // Deep inside a proof, a board's score often lies well to one side of the threshold.
    const Score near = root->label / (2 * disc) * 2;
    const Score threshold = near + 2 * (random.below(7) - random.below(8)) + 1;
    roots[i] = {root->board(), std::clamp(threshold, 1 - max_score, max_score - 1)};
  });
  std::erase_if(roots, [](const ProofNode& root) { return root.board == Board{}; });
  return roots;
}

Choice measure(ProofNode node, Engine& engine, Random& random) {
  if (portable::legal_moves(node.board) == 0) node = {node.board.after_pass(), -node.threshold};
  Choice choice{node, {}};
  for (Bits moves = portable::legal_moves(node.board); moves != 0; moves &= moves - 1) {
    const int square = first_square(moves);
    choice.children.push_back(
        {node.board.after(square, portable::flips(node.board, square)), false, 0});
  }
  // A later child gains from what its siblings left in the tables, so none may always be late.
  std::vector<ChildCost*> turns;
  for (ChildCost& child : choice.children) turns.push_back(&child);
  shuffle(turns, random);
  for (ChildCost* child : turns) {
    const std::uint64_t before = engine.nodes();
    child->settles = -engine.prove_board(child->board, -node.threshold) > node.threshold;
    child->nodes = static_cast<std::uint32_t>(engine.nodes() - before);
  }
  return choice;
}

}  // namespace

std::vector<Choice> measure_choices(const Workers& workers, std::size_t roots, std::uint64_t seed) {
  Random random(seed);
  std::vector<Choice> choices;
  std::vector<ProofNode> level = make_roots(workers, roots, random.next());
  for (int empties = OrderingWeights::deepest; empties >= listed_from; --empties) {
    shuffle(level, random);
    std::vector<Choice> measured(std::min(level.size(), boards_to_measure(roots, empties)));
    workers.for_each(measured.size(), random.next(),
                     [&](std::size_t i, Engine& engine, Random& own) {
                       measured[i] = measure(level[i], engine, own);
                     });

    level.clear();
    for (Choice& choice : measured) {
      const auto& children = choice.children;
      if (children.empty()) continue;
      const auto descend = [&](const ChildCost& child) {
        level.push_back({child.board, -choice.node.threshold});
      };
      const ChildCost& best = *std::ranges::min_element(children, {}, [](const ChildCost& child) {
        return std::pair(!child.settles, child.nodes);
      });
      if (!best.settles) {
        std::ranges::for_each(children, descend);
        continue;
      }
      descend(best);
      const ChildCost& other = children[random.next() % children.size()];
      if (&other != &best && random.fraction() < false_start_rate) descend(other);
      if (children.size() > 1) choices.push_back(std::move(choice));
    }
  }
  shuffle(choices, random);
  return choices;
}

}  // namespace outflank::train
