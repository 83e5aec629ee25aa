#include "outflank/openings/book_graph.hpp"

#include <algorithm>
#include <array>
#include <climits>

namespace outflank::book_format {

Key key_after(const Position& position, Square move) {
  return orient(position.after(move).after_forced_pass()).key;
}

void BookGraph::Node::put(StoredMove move) {
  if (const auto old = std::ranges::find(moves, move.square(), &StoredMove::square);
      old != moves.end()) {
    move.games = std::max(move.games, old->games);
    moves.erase(old);
  }
  const auto rank = [](StoredMove each) { return std::pair(-each.value, int{each.bit}); };
  moves.insert(std::ranges::lower_bound(moves, rank(move), {}, rank), move);
}

BookGraph::Node& BookGraph::operator[](Key key) {
  const auto [entry, is_new] = nodes_.try_emplace(key);
  Node& node = entry->second;
  if (!is_new) return node;
  const Position position = key.position();
  for (const Square move : position.legal_moves()) {
    const Position next = position.after(move).after_forced_pass();
    if (next.side() == position.side()) node.forcing_pass.insert(move);
    const Key child = orient(next).key;
    if (const auto found = nodes_.find(child); found != nodes_.end()) {
      node.links.emplace_back(move, &found->second);
    } else {
      node.leaves.insert(move);
      leaves_.emplace(child, std::pair(&node, move));
    }
  }
  for (auto [leaf, end] = leaves_.equal_range(key); leaf != end; leaf = leaves_.erase(leaf)) {
    const auto [parent, move] = leaf->second;
    parent->leaves = parent->leaves - SquareSet{move};
    parent->links.emplace_back(move, &node);
  }
  return node;
}

void BookGraph::merge(const Tables& tables) {
  for (std::size_t i = 0; i < tables.keys.size(); ++i) {
    Node& node = (*this)[tables.keys[i]];
    const SquareSet legal = tables.keys[i].position().legal_moves();
    for (const StoredMove move : tables.moves_at(i)) {
      const auto old = std::ranges::find(node.moves, move.square(), &StoredMove::square);
      if (legal.contains(move.square()) && (old == node.moves.end() || old->depth < move.depth))
        node.put(move);
    }
  }
}

void BookGraph::back_up() {
  // Every move fills a square, so if the fullest boards come first, one sweep is enough.
  std::array<std::vector<Node*>, 65> by_empties;
  for (auto& [key, node] : nodes_) by_empties[key.empty_count()].push_back(&node);
  for (const std::vector<Node*>& level : by_empties) {
    for (Node* node : level) {
      // Until its leaves have been searched, its links alone would give it a wrong value.
      if (node->moves.empty() && !node->leaves.empty()) continue;
      for (const auto& [move, child] : node->links) {
        if (child->moves.empty()) continue;
        const StoredMove reply = child->moves.front();
        const int value = node->forcing_pass.contains(move) ? reply.value : -reply.value;
        node->put(stored_move(move, value, std::min(reply.depth + 1, UCHAR_MAX)));
      }
    }
  }
}

Tables BookGraph::tables() const {
  Tables tables;
  tables.keys.reserve(nodes_.size());
  for (const auto& [key, node] : nodes_) tables.keys.push_back(key);
  std::ranges::sort(tables.keys);
  for (const Key key : tables.keys) {
    const std::vector<StoredMove>& moves = nodes_.at(key).moves;
    tables.moves.insert(tables.moves.end(), moves.begin(), moves.end());
    tables.ends.push_back(static_cast<std::uint32_t>(tables.moves.size()));
  }
  return tables;
}

}  // namespace outflank::book_format
