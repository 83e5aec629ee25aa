#include "outflank/search/general_prover.hpp"

#include <algorithm>
#include <utility>
#include <vector>

namespace outflank {
namespace {

/// Nearer the end than this, ordering the moves and reading the clock cost more than the search.
constexpr int careful_from = 6;

}  // namespace

Score GeneralProver::prove(const Position& position, Score threshold, const Limits& limits) {
  ++nodes_;
  const SquareSet moves = position.legal_moves();
  if (moves.empty()) {
    if (position.is_over()) return position.final_score();
    return -prove(position.after(Move::pass()), -threshold, limits);
  }

  const bool careful = position.empty_count() >= careful_from;
  if (careful && limits.reached()) throw Interrupted();
  std::vector<std::pair<int, Square>> fewest_replies_first;
  fewest_replies_first.reserve(moves.size());
  for (const Square move : moves) {
    fewest_replies_first.emplace_back(careful ? position.after(move).legal_moves().size() : 0,
                                      move);
  }
  std::sort(fewest_replies_first.begin(), fewest_replies_first.end());

  Score best = Bounds::widest(position.rules()).lower;
  for (const auto& [replies, move] : fewest_replies_first) {
    best = std::max(best, -prove(position.after(move), -threshold, limits));
    if (best > threshold) break;
  }
  return best;
}

}  // namespace outflank
