#include "outflank/openings/book_graph.hpp"

#include <algorithm>
#include <climits>
#include <tuple>
#include <utility>

namespace outflank::book_format {

Key key_after(const Position& position, Square move) {
  return orient(position.after(move).after_forced_pass()).key;
}

void put(BookGraph::Moves& moves, StoredMove move) {
  std::erase_if(moves, [&](StoredMove old) { return old.bit == move.bit; });
  const auto rank = [](StoredMove each) { return std::pair(-each.value, int{each.bit}); };
  moves.insert(std::ranges::lower_bound(moves, rank(move), {}, rank), move);
}

void BookGraph::merge(const Tables& tables) {
  for (std::size_t i = 0; i < tables.keys.size(); ++i) {
    Moves& moves = positions_[tables.keys[i]];
    const SquareSet legal = tables.keys[i].position().legal_moves();
    for (const StoredMove move : tables.moves_at(i)) {
      const auto old = std::ranges::find(moves, move.square(), &StoredMove::square);
      if (legal.contains(move.square()) && (old == moves.end() || old->depth < move.depth))
        put(moves, move);
    }
  }
}

void BookGraph::back_up() {
  // Every move adds a disc, so the fullest boards come first, and one sweep is enough.
  std::vector<std::pair<Key, Moves*>> order;
  order.reserve(positions_.size());
  for (auto& [key, moves] : positions_) order.emplace_back(key, &moves);
  std::ranges::sort(order, std::greater(), [](const auto& each) {
    return std::popcount(each.first.player | each.first.opponent);
  });
  for (const auto& [key, moves] : order) {
    const Position position = key.position();
    // Until a position has been searched, its links alone would give it a wrong value.
    if (moves->empty() && moves_within(key) != position.legal_moves()) continue;
    for (const Square move : position.legal_moves()) {
      const auto child = positions_.find(key_after(position, move));
      if (child == positions_.end() || child->second.empty()) continue;
      const StoredMove reply = child->second.front();
      const int sign = position.after(move).must_pass() ? 1 : -1;
      put(*moves, stored_move(move, sign * reply.value, std::min(reply.depth + 1, UCHAR_MAX)));
    }
  }
}

Tables BookGraph::tables() const {
  Tables tables;
  for (const auto& [key, moves] : positions_) tables.keys.push_back(key);
  std::ranges::sort(tables.keys);
  for (const Key key : tables.keys) {
    const Moves& moves = positions_.at(key);
    tables.moves.insert(tables.moves.end(), moves.begin(), moves.end());
    tables.ends.push_back(static_cast<std::uint32_t>(tables.moves.size()));
  }
  return tables;
}

SquareSet BookGraph::moves_within(Key key) const {
  const Position position = key.position();
  SquareSet within;
  for (const Square move : position.legal_moves()) {
    if (positions_.contains(key_after(position, move))) within.insert(move);
  }
  return within;
}

}  // namespace outflank::book_format
