#pragma once

// Why one move is worse than another, as data. The analysis picks a reason, and words/ tells it.

#include <cstdint>
#include <optional>
#include <vector>

#include "outflank/motifs/motif.hpp"

namespace outflank {

/// The same thing, counted for the mover after each of the two moves.
struct Tally {
  enum class Of : std::uint8_t {
    safe_moves,    ///< Those of each side, after the first moves of the line.
    edge_discs,    ///< The discs on an edge at the end of the game.
    region_discs,  ///< The discs gained, less those lost, by the moves of both sides in a region.
    region_moves,  ///< The squares that it takes in a region.
    last_moves,    ///< The discs gained or lost by the moves with which one side ends the game.
    final_discs    ///< The discs at the end of the game: in the area, or else all.
  };
  struct Count {
    std::vector<Placement> moves;  ///< Those that were counted.
    int own = 0;
    int opposing = 0;  ///< For `safe_moves`.
    /// For `final_discs`: how many squares of the board stay empty, and the side that they count
    /// for. In a draw, there is none.
    int empties = 0;
    std::optional<Side> winner;
  };

  Of what;
  SquareSet area;
  Count played;
  Count best;

  /// By how much the better move comes out ahead.
  int swing() const { return (best.own - best.opposing) - (played.own - played.opposing); }
};

/// How much hangs on the opponent's reply to the worse move.
struct Stake {
  Square reply;
  double discs;  ///< By which any other is worse.
  bool is_exact;
  bool is_only_safe_move;  ///< Never said of a solved reply, whose discs say more.
};

/// A move that the same side makes in both lines, or could make, and the discs that it flips in
/// each.
struct Haul {
  Placement move;
  SquareSet in_played;
  SquareSet in_best;
  Line played_lead;  ///< The turns before it in each line.
  Line best_lead;
};

/// How a motif counts against the worse move.
enum class Blame : std::uint8_t {
  commits,  ///< That move itself shows it.
  allows,   ///< The opponent's play after it does.
  misses    ///< The play after the better move does.
};

struct Reason {
  std::optional<Concept> kind;  ///< None if no reason was found.
  Blame blame = Blame::commits;
  std::optional<Motif> motif;   ///< None if the first of the `tallies` is the reason.
  std::vector<Motif> evidence;  ///< From the play after the worse move, the weightiest first.
  std::vector<Motif> remedy;    ///< From the play after the better move.
  std::vector<Tally> tallies;   ///< What the difference comes to.
  std::optional<Stake> stake;   ///< Why the square that is blamed matters.
  std::optional<Haul> haul;     ///< A move that flips more in one line than in the other.
};

}  // namespace outflank
