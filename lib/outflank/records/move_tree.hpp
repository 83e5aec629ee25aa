#pragma once

// A game's moves and variations as a tree, which is the easier form to change.

#include <span>
#include <string>
#include <vector>

#include "outflank/records/game.hpp"

namespace outflank {

/// Legal moves from the start of a game. Passes are left out.
using Path = std::vector<Square>;

struct MoveNode {
  Square move;
  Annotation note;                 ///< Without variations, since those are the move's siblings.
  std::vector<MoveNode> children;  ///< The first goes on with the line.

  /// Nobody has added anything here: it is one line of moves, without notes.
  bool is_bare() const;
};

/// It holds legal moves only, and no two siblings have the same move.
class MoveTree {
public:
  /// A line of `game` that is not legal to its end keeps the rest as a comment.
  explicit MoveTree(const Game& game);

  const Position& start() const { return start_; }
  const std::vector<MoveNode>& first_moves() const { return root_.children; }
  /// The first move at every turn.
  Path main_line() const;

  /// Null if the tree lacks a move of `path`. An empty path gives the root, whose move means
  /// nothing and whose comment is that of the game.
  const MoveNode* find(std::span<const Square> path) const;
  /// Adds those moves of `path` that are new. Throws std::invalid_argument for an illegal one.
  MoveNode& add(std::span<const Square> path);
  /// Adds the moves and notes of `other`, which must have the same start. Nothing here is lost.
  void merge(const MoveTree& other);
  /// Takes out the last move of `path` and all that follows it, and returns a tree of those moves
  /// and the way to them. `path` must be in the tree, and not be empty.
  MoveTree cut(std::span<const Square> path);
  /// Moves the last move of `path` to that place among its siblings, from 0. It must be in the
  /// tree.
  void reorder(std::span<const Square> path, std::size_t place);
  /// Adds `path`, and makes it the start of the main line.
  void lead_with(std::span<const Square> path);

  /// Replaces the moves, the annotations and the comment of `game`. Its moves are the first
  /// `length` of the main line. Whatever follows becomes a variation of the last of them.
  void write_to(Game& game, std::size_t length) const;

private:
  Position start_;
  MoveNode root_;
};

/// Whether the main line of `game` was cut at an illegal move, and has the rest as a comment.
bool was_cut(const Game& game);

/// Both comments, each on lines of its own, unless one has the lines of the other already.
std::string joined_comments(const std::string& first, const std::string& second);
/// `comment` with `text` in place of its lines `old`. If it does not have those, the two are
/// joined.
std::string with_lines_replaced(const std::string& comment, const std::string& old,
                                const std::string& text);

}  // namespace outflank
