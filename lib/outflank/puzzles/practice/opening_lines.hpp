#pragma once

// The opening puzzles of a deck, joined into the lines of the repertoire that they came from.

#include <map>
#include <optional>
#include <set>
#include <vector>

#include "outflank/board/random.hpp"
#include "outflank/openings/opposition.hpp"
#include "outflank/puzzles/deck.hpp"

namespace outflank {

/// One puzzle follows another if an answer and a reply lead to its position. The replies are drawn
/// by how often the opponents have played them. Where those have played none of the replies in
/// question, the tournament games of the built-in book decide, and failing that all are alike.
class OpeningLines {
public:
  using Puzzles = std::set<const Puzzle*>;
  struct Step {
    const Puzzle* puzzle;
    Line reply;  ///< That leads to it. It is empty if the opponent has to pass.
  };

  /// `deck` has to outlive the object. An `opposition` without games stands for the book's.
  OpeningLines(const Deck& deck, Opposition opposition);

  /// The first puzzle of a line that leads to one of the `wanted`, of which there must be some.
  const Puzzle& draw_start(const Puzzles& wanted, Random& random) const;
  /// What follows the player's `answer` in `position`; nothing at the end of a line. If any replies
  /// lead on to `wanted` puzzles, it is one of those.
  std::optional<Step> draw_step(const Position& position, Square answer, const Puzzles& wanted,
                                Random& random) const;

  /// Whether one of the `wanted` comes after any of these `answers`.
  bool leads_to(const Position& position, SquareSet answers, const Puzzles& wanted) const;
  /// Lets later lines start after `puzzle`, since the player does not go from it to all that
  /// follow.
  void cut_after(const Puzzle& puzzle) { cuts_.insert(&puzzle); }

private:
  std::vector<Step> steps_after(const Position& position, Square answer) const;
  /// The `wanted`, and the puzzles from which lines go on to them.
  Puzzles with_ancestors(const Puzzles& wanted) const;
  /// The place of one of `count` things, in proportion to `weight(place, opposition)`.
  std::size_t draw(std::size_t count, const auto& weight, Random& random) const;

  std::vector<Opposition> sources_;  ///< The one that counts most comes first.
  std::map<Position, const Puzzle*> by_position_;
  std::map<const Puzzle*, Puzzles> parents_;
  Puzzles cuts_;
};

}  // namespace outflank
