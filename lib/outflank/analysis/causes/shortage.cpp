// The fight for waiting moves: which side is the first that has to give up a corner.

#include "outflank/analysis/causes/rules.hpp"

namespace outflank::causes {
namespace {

constexpr int most_waiting_moves = 4;

/// The first move of the line that risks a corner, if it is played for want of a better one. A move
/// that takes the diagonal risks nothing for now.
std::optional<Motif> first_shortage(const Branch& branch) {
  for (const auto& [ply, good_moves] : branch.choices) {
    const Turn turn(branch.line, ply);
    if (shows(Idea::diagonal, turn)) continue;
    const auto shortage = detect(Idea::runs_out, turn.about(good_moves));
    // A side that has a corner to take, or a choice of waiting moves, does not look short of moves.
    const bool has_plenty = !motifs::corner_moves(turn.before).empty() ||
                            (shortage && shortage->area.size() > most_waiting_moves);
    return has_plenty ? std::nullopt : shortage;
  }
  return std::nullopt;
}

}  // namespace

std::optional<Motif> shortage_of(Side side, const Branch& branch, const Branch& other) {
  std::optional<Motif> shortage = first_shortage(branch);
  if (!shortage || shortage->side != side) return std::nullopt;
  const int same_move = other.line.gains(side, shortage->move).value_or(max_squares);
  if (same_move <= std::ssize(shortage->lead)) return std::nullopt;
  // The side may be as short of moves in the other line, or lose that corner as soon.
  const int ply = static_cast<int>(shortage->lead.size());
  if (other.line.alternates(ply) && other.line.side(ply) == side &&
      motifs::safe_moves(other.line.position(ply)).empty() &&
      !motifs::risked_corners(other.line.position(ply), other.line.square(ply)).empty())
    return std::nullopt;
  if (other.line.gains(opposite(side), shortage->squares.front()).value_or(max_squares) <= ply + 1)
    return std::nullopt;
  const std::optional<Motif> rival = first_shortage(other);
  const bool does_better = rival ? rival->side != side && std::ssize(rival->lead) < same_move
                                 : !other.line.gains(opposite(side), shortage->squares.front());
  return does_better ? shortage : std::nullopt;
}

/// The player soon runs out of good moves and gives up a corner, or after the better move the
/// opponent does.
Blamed lost_mobility(const Case& facts) {
  const int last_ply = facts.is_complete() ? soon + 2 : soon + 1;
  const bool is_missed = !facts.own_shortage;
  const std::optional<Motif>& shortage = is_missed ? facts.opposing_shortage : facts.own_shortage;
  if (!shortage || std::ssize(shortage->lead) > last_ply) return std::nullopt;
  Reason reason = missing_or_allowing(is_missed, *shortage);
  add(reason.remedy, facts.saving());
  return reason;
}

}  // namespace outflank::causes
