#include "outflank/openings/building/book_graph.hpp"

#include <algorithm>
#include <array>
#include <climits>

#include "outflank/search/kernels/board.hpp"

namespace outflank::book_format {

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
  node.leaves = tuned::to_bits(key.position().legal_moves());
  unlinked_.set(key.empty_count()).set(key.empty_count() + 1);
  return node;
}

void BookGraph::link() {
  for (auto& [key, node] : nodes_) {
    if (!unlinked_[key.empty_count()]) continue;
    const Position position = key.position();
    for (const Square move : squares_of(node.leaves)) {
      if (nodes_.contains(key_after(position, move))) node.leaves ^= tuned::to_bits({move});
    }
  }
  unlinked_.reset();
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
  link();
  // Every move fills a square, so if the fullest boards come first, one sweep is enough.
  std::array<std::vector<std::pair<const Key, Node>*>, 65> by_empties;
  for (auto& entry : nodes_) by_empties[entry.first.empty_count()].push_back(&entry);
  for (const auto& level : by_empties) {
    for (auto* entry : level) {
      auto& [key, node] = *entry;
      // Until its leaves have been searched, its links alone would give it a wrong value.
      if (node.moves.empty() && node.leaves != 0) continue;
      const Position position = key.position();
      for (const Square move : position.legal_moves() - squares_of(node.leaves)) {
        const Node& child = nodes_.at(key_after(position, move));
        if (child.moves.empty()) continue;
        const StoredMove reply = child.moves.front();
        const int value = position.after(move).must_pass() ? reply.value : -reply.value;
        node.put(stored_move(move, value, std::min(reply.depth + 1, UCHAR_MAX)));
      }
    }
  }
}

std::size_t BookGraph::bytes() const {
  constexpr std::size_t per_position = 300;  // As measured with the built-in book.
  return nodes_.size() * per_position;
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
