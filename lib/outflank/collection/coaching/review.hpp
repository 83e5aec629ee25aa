#pragma once

// What the analysis of one game means for one of its players: the little that a season's report
// needs, so that hundreds of games can be summed up without analysing them again.

#include <optional>
#include <string>
#include <vector>

#include "outflank/analysis/report.hpp"
#include "outflank/puzzles/deck.hpp"

namespace outflank {

class ResultArchive;

struct Review {
  /// One of the player's mistakes or blunders.
  struct Mistake {
    int number = 0;
    std::optional<Concept> cause;
    int loss = 0;
    bool is_exact = false;
    bool is_avoidable = false;  ///< As `MoveReport::is_avoidable`.
    bool threw_win = false;     ///< It gave up a proved win.
    bool has_decided = false;   ///< It was the deciding move of the game.
  };
  /// A move that is worth a diagram.
  struct Highlight {
    int number;
    Line played;  ///< The move, and best play after it.
    Line best;    ///< Best play in place of it.
    Marks marks;
    std::string text;
  };

  std::optional<Outcome> outcome;  ///< For the player.
  std::string result;              ///< As `outcome_sentence` has it.
  std::string turning;             ///< The sentence on where the game turned.
  int loss = 0;                    ///< All the discs that the player lost.
  bool is_loss_exact = false;
  human::Strength strength;
  std::vector<Mistake> mistakes;
  std::optional<Highlight> turn;       ///< The move that `turning` speaks of, by either side.
  std::optional<Highlight> costliest;  ///< The player's worst mistake, unless that is the `turn`.
};

Review review_of(const GameReport& report, Side side);

/// The puzzles that the avoidable mistakes of `side` pose. A mistake that had several good
/// alternatives is set as a choice between one of them and the move that was played.
Deck puzzles_from(const Game& game, const GameReport& report, Side side, Solver& solver);

/// Lists what the collection keeps of a review.
void archive_parts(ResultArchive& archive, Review& review);

}  // namespace outflank
