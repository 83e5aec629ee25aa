#include "outflank/motifs/expected_line.hpp"

#include <algorithm>

namespace outflank {

Position ExpectedLine::position_for(Side player, int ply) const {
  return side(ply) == player ? position(ply) : position(ply).after(Move::pass());
}

bool ExpectedLine::alternates(int ply) const {
  if (ply >= length()) return false;
  return ply == 0 || (side(ply) != side(ply - 1) && alternates(ply - 1));
}

std::optional<int> ExpectedLine::ply_of(Square square) const {
  const auto found = std::ranges::find(played_.moves, square);
  if (found == played_.moves.end()) return std::nullopt;
  return static_cast<int>(found - played_.moves.begin());
}

std::optional<Side> ExpectedLine::taker(Square square) const {
  const auto ply = ply_of(square);
  return ply ? std::optional(side(*ply)) : std::nullopt;
}

std::optional<int> ExpectedLine::gains(Side gainer, Square wanted) const {
  if (const auto ply = ply_of(wanted)) return side(*ply) == gainer ? ply : std::nullopt;
  std::optional<int> since;
  int turns = 0;
  for (int ply = length(); ply > 0; --ply) {
    if (side(ply) != gainer) continue;
    if (!position(ply).try_move(wanted)) break;
    since = ply;
    ++turns;
  }
  return turns > 1 ? since : std::nullopt;
}

SquareSet ExpectedLine::lasting(int ply, int until) const {
  const Side owner = side(ply);
  SquareSet discs = position(ply + 1).discs(owner) - position(ply).discs(owner);
  for (int later = ply + 2; later <= std::min(until, length()); ++later)
    discs &= position(later).discs(owner);
  return discs;
}

Line ExpectedLine::turns_before(int ply) const {
  Line turns;
  for (int earlier = 0; earlier < ply; ++earlier) {
    turns.emplace_back(square(earlier));
    if (side(earlier + 1) == side(earlier)) turns.push_back(Move::pass());
  }
  return turns;
}

std::vector<Placement> ExpectedLine::placements(int first, int last) const {
  std::vector<Placement> all;
  for (int ply = first; ply < last; ++ply) all.push_back({side(ply), square(ply)});
  return all;
}

}  // namespace outflank
