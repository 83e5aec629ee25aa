#pragma once

// A book in the form in which it can be changed.

#include <unordered_map>
#include <vector>

#include "outflank/openings/book_format.hpp"

namespace outflank::book_format {

/// A move is a link if it leads to a position of the book, and otherwise a leaf. A leaf has the
/// value of a search, and a link that of the best move after it.
class BookGraph {
public:
  struct Node {
    std::vector<StoredMove> moves;  ///< Best first; none until it has been searched.
    SquareSet leaves;               ///< Whether they are among the `moves` or not.
    std::vector<std::pair<Square, const Node*>> links;
    SquareSet forcing_pass;  ///< The moves after which the same side moves again.

    /// Adds `move` in place of any that has its square, whose count of games it keeps.
    void put(StoredMove move);
  };

  /// The position is added if it is new, with all links to and from it.
  Node& operator[](Key key);
  const std::unordered_map<Key, Node, KeyHash>& nodes() const { return nodes_; }

  /// Takes in all positions of `tables`. Where both have a move, the deeper value is kept.
  void merge(const Tables& tables);
  /// Gives the links their values, by negamax.
  void back_up();
  Tables tables() const;

private:
  std::unordered_map<Key, Node, KeyHash> nodes_;
  /// By the position that they lead to, so that one which is added is linked at once.
  std::unordered_multimap<Key, std::pair<Node*, Square>, KeyHash> leaves_;
};

/// Where `move` leads, after any forced pass.
Key key_after(const Position& position, Square move);

}  // namespace outflank::book_format
