#include "outflank/analysis/causes/key_replies.hpp"

namespace outflank::causes {
namespace {

/// The reply has a tactic after the played move, and after no good one.
bool has_new_tactic(const Case& facts, const Turn& reply) {
  const std::vector<Motif> worth = facts.worth_of(reply);
  return !worth.empty() && is_tactic(worth.front()) && worth.front().idea != Idea::runs_out &&
         facts.every_good([&](const ExpectedLine& line) {
           const Position after = line.position_for(facts.opponent, 1);
           return !after.try_move(reply.move) || !shows(worth.front().idea, {after, reply.move});
         });
}

/// The best line soon has the played move too, with the same reply. So only their timing is wrong.
bool is_only_put_off(const Case& facts, Square reply) {
  return facts.postponement() &&
         facts.best.ply_of(reply) == facts.best.ply_of(facts.played.move()).value_or(0) + 1;
}

/// The board shows why the opponent has this move after the played one and not after the better.
bool is_given(const Case& facts, Square square) {
  if (!facts.played.position(1).try_move(square) || is_only_put_off(facts, square)) return false;
  // A corner that the best line gives up too is no gift, unless its edges go with it.
  if (facts.is_complete() && facts.before().rules().corners().contains(square) &&
      facts.best.taker(square) == facts.opponent && !facts.corner_matters(square))
    return false;
  const ExpectedLine line = line_with(facts, square);
  const Turn reply(line, 1);
  if (has_new_tactic(facts, reply)) return true;
  if (facts.is_shared(reply)) return false;
  const double cost = facts.survey->good.front().replies.cost_of(square);
  const std::optional<Haul> haul = haul_of(facts, reply);
  // One more flip says little in the midgame, or of a reply that is still the best.
  if (haul && is_poisoned(facts, reply))
    return (facts.is_complete() && cost >= 1) || haul->in_best.size() > haul->in_played.size() + 1;
  // Late in a game, any change in its flips may spoil a move. So it may in any solved ending, if
  // the whole loss hangs on that move.
  const bool is_decisive =
      facts.is_complete() &&
      stake_in(facts, square).value_or(Stake{square}).discs >= facts.survey->loss;
  return cost >= std::clamp(facts.share(), 1.5, 4.0) &&
         (!haul || ((facts.is_late() || is_decisive) && haul->in_played != haul->in_best) ||
          parry_of(facts, reply));
}

/// Whether a punishment that plays `square` at a later `ply` has had that move in hand.
bool is_in_hand(const Case& facts, Square square, int ply) {
  const bool is_good_now = facts.survey->played.replies.cost_of(square) < facts.survey->loss / 2;
  const int anyway = facts.best.gains(facts.opponent, square).value_or(max_squares);
  if (facts.opens_later(square)) return false;
  if (is_good_now && ply <= soon && anyway > ply + 2) return true;
  // So is one that the better move keeps closed and leaves for the player.
  return ply <= soon && facts.best.taker(square) == facts.mover && square != facts.best.move() &&
         !facts.best.position(1).try_move(square);
}

/// The given move that `punishment` rests on: one of the `known` ones, or else its earliest.
std::optional<Square> key_of(const Case& facts, const ExpectedLine& punishment,
                             const std::vector<Square>& known) {
  std::optional<Square> earliest;
  for (int ply = 1; ply < std::min(soon + 3, punishment.length()); ++ply) {
    const Square square = punishment.square(ply);
    if (punishment.side(ply) != facts.opponent) continue;
    const bool counts = ply == 1 || is_in_hand(facts, square, ply);
    if ((counts || ply <= soon) && std::ranges::count(known, square) > 0) return square;
    if (counts && !earliest && is_given(facts, square)) earliest = square;
  }
  return earliest;
}

}  // namespace

KeyReplies key_replies(const Case& facts) {
  if (!facts.played.alternates(1)) return {};
  // A reply that is well ahead of all others is the key by itself.
  const Square main = facts.played.square(1);
  if (stake_in(facts, main) && is_given(facts, main)) return {{main}};
  KeyReplies keys;
  for (const ExpectedLine& punishment : facts.survey->punishments) {
    const std::optional<Square> key = key_of(facts, punishment, keys.squares);
    if (!key && keys.squares.empty()) return {};
    if (!key) ++keys.missed;
    if (key && std::ranges::count(keys.squares, *key) == 0) keys.squares.push_back(*key);
  }
  return keys;
}

ExpectedLine line_with(const Case& facts, Square reply) {
  for (const ExpectedLine& line : facts.survey->punishments) {
    if (line.square(1) == reply) return line;
  }
  return {facts.before(), {facts.played.move(), reply}};
}

std::optional<Stake> stake_in(const Case& facts, Square reply) {
  const Alternatives& replies = facts.survey->played.replies;
  const Position& position = facts.played.position(1);
  const double discs = replies.stake_in(reply);
  // A smaller lead of one reply over the others is within the error of an estimate.
  if (position.legal_moves().size() == 1 || discs < std::max(facts.share(), 4.0))
    return std::nullopt;
  return Stake{reply, discs, replies.is_exact,
               !replies.is_exact && motifs::safe_moves(position) == SquareSet{reply}};
}

std::optional<Haul> haul_of(const Case& facts, const Turn& reply) {
  const Position after_best = facts.best.position_for(facts.opponent, 1);
  if (!after_best.try_move(reply.move)) return std::nullopt;
  return Haul{{reply.side(), reply.move},
              reply.flips(),
              after_best.flips(reply.move),
              {facts.played.move()},
              {facts.best.move()}};
}

bool is_poisoned(const Case& facts, const Turn& reply) {
  const Position after_best = facts.best.position_for(facts.opponent, 1);
  return !motifs::poisoned_flips(reply.before, after_best, reply.move).empty() &&
         after_best.flips(reply.move).size() > reply.flips().size();
}

std::optional<Motif> parry_of(const Case& facts, const Turn& reply) {
  const std::optional<ExpectedLine>& parry = facts.survey->parry;
  if (!parry || parry->square(1) != reply.move) return std::nullopt;
  const Turn answer(*parry, 2);
  const auto motif = first_of(
      {Idea::takes_corner, Idea::wedge, Idea::captures_edge, Idea::quiet, Idea::answers}, answer);
  const bool is_shared =
      motif && reply.after.try_move(answer.move) &&
      (motif->idea == Idea::answers || shows(motif->idea, {reply.after, answer.move}));
  return is_shared ? std::nullopt : motif;
}

}  // namespace outflank::causes
