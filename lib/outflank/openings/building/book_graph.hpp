#pragma once

// A book in the form in which it can be changed.

#include <bitset>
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
    /// As of the last `link`, whether they are among the `moves` or not. Bit 0 is a1.
    std::uint64_t leaves = 0;

    /// Adds `move` in place of any that has its square, whose count of games it keeps.
    void put(StoredMove move);
  };

  /// The position is added if it is new.
  Node& operator[](Key key);
  const std::unordered_map<Key, Node, KeyHash>& nodes() const { return nodes_; }

  /// Takes in all positions of `tables`. Where both have a move, the deeper value is kept.
  void merge(const Tables& tables);
  /// Finds the links to and from the positions that have been added since the last call.
  void link();
  /// Links, and gives the links their values by negamax.
  void back_up();
  Tables tables() const;
  /// About the memory that it takes, with the copies that are made to save it.
  std::size_t bytes() const;

private:
  std::unordered_map<Key, Node, KeyHash> nodes_;
  /// The numbers of empties at which a leaf may have become a link. To look for them again takes
  /// less than a second, where an index of all leaves would take most of the memory.
  std::bitset<66> unlinked_;
};

}  // namespace outflank::book_format
