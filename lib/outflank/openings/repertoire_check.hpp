#pragma once

// What is wrong with a repertoire, and how it fares against the moves that opponents play.

#include <vector>

#include "outflank/openings/opposition.hpp"
#include "outflank/openings/repertoire.hpp"

namespace outflank {

struct LosingMove {
  const Repertoire::Entry* entry;
  ValuedLine played;
  ValuedLine best;

  double loss() const { return best.valuation.estimate - played.valuation.estimate; }
};

struct UnansweredReply {
  const Repertoire::Entry* entry;
  ValuedLine reply;  ///< With the book's answer to it.
  int games;         ///< Those of the opponents that have it.
  double share;      ///< Of their games from that position.
  double chance;     ///< Of meeting it in a game, if opponents choose as in those games.
  Line usual_line;   ///< The reply, and then the most played move at each turn of those games.
};

/// A position to which the repertoire leads, and in which the opponents have had to move.
struct Meeting {
  Repertoire::Entry entry;  ///< It has no moves if the repertoire's line ends here.
  PlayedMoves replies;
  SquareSet prepared;  ///< Those of the replies that the repertoire has an answer to.
  double chance;       ///< Of getting there in a game.
};

/// It points into the repertoire.
struct RepertoireCheck {
  Side side;
  std::string opponent;  ///< As `Opposition::player`.
  int own_moves = 0;
  std::vector<LosingMove> losing;           ///< The costliest first.
  std::vector<UnansweredReply> unanswered;  ///< The likeliest first.
  std::vector<Meeting> meetings;            ///< The likeliest first.
};

/// Of one player's replies, every one needs an answer; of many players', only the common ones do.
RepertoireCheck check_repertoire(const Repertoire& repertoire, Side side,
                                 const Opposition& opposition, const Book& book, Solver& solver);

}  // namespace outflank
