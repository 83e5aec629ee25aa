#pragma once

// A book in the form in which it can be changed.

#include <optional>
#include <unordered_map>
#include <vector>

#include "outflank/openings/book_format.hpp"

namespace outflank::book_format {

/// A move is a link if it leads to a position that has values, and otherwise a leaf. A leaf has the
/// value of a search, and a link that of the best move after it.
class BookGraph {
public:
  using Moves = std::vector<StoredMove>;

  /// Takes in all positions of `tables`. Where both have a move, the deeper value is kept.
  void merge(const Tables& tables);
  /// Lists all links, also those by transposition, and gives them their values by negamax.
  void back_up();
  Tables tables() const;

  /// The moves of a position, which is added if it is new.
  Moves& operator[](Key key) { return positions_[key]; }
  const std::unordered_map<Key, Moves, KeyHash>& positions() const { return positions_; }

  /// The moves of the position `key` that lead to one of the book, whether searched yet or not.
  SquareSet moves_within(Key key) const;

private:
  std::unordered_map<Key, Moves, KeyHash> positions_;
};

/// Where `move` leads, after any forced pass.
Key key_after(const Position& position, Square move);

/// Adds `move` to `moves`, in place of any that has its square.
void put(BookGraph::Moves& moves, StoredMove move);

}  // namespace outflank::book_format
