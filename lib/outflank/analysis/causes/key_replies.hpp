#pragma once

// Which of the opponent's replies the loss of a move rests on, and why the better move does not
// allow them.

#include "outflank/analysis/causes/case.hpp"

namespace outflank::causes {

/// The replies that the punishments need, and that the better move takes, closes, poisons or
/// answers.
struct KeyReplies {
  std::vector<Square> squares;  ///< That of the played line comes first. None if it has none.
  int missed = 0;               ///< How many of the other punishments do without them.
};
KeyReplies key_replies(const Case& facts);

/// The played move and `reply`, with the play that follows if the survey has it.
ExpectedLine line_with(const Case& facts, Square reply);
/// What the opponent would lose by any other move than `reply`, if that is a fair share of the
/// loss.
std::optional<Stake> stake_in(const Case& facts, Square reply);

/// What the reply flips after each of the two moves, if the better one leaves it legal.
std::optional<Haul> haul_of(const Case& facts, const Turn& reply);
/// The reply is legal after the better move too, but would flip more, and be poisoned.
bool is_poisoned(const Case& facts, const Turn& reply);
/// The answer that the reply would meet after the better move, if that move makes it possible or
/// strong.
std::optional<Motif> parry_of(const Case& facts, const Turn& reply);

}  // namespace outflank::causes
