#include "outflank/analysis/expected_line.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace outflank {

Position ExpectedLine::position_for(Side player, int ply) const {
  return side(ply) == player ? position(ply) : position(ply).after(Move::pass());
}

SquareSet ExpectedLine::changed_by(int ply) const {
  return position(ply + 1).discs(side(ply)) - position(ply).player();
}

bool ExpectedLine::alternates(int ply) const {
  if (ply >= length()) return false;
  return ply == 0 || (side(ply) != side(ply - 1) && alternates(ply - 1));
}

bool ExpectedLine::stays_legal(int first, int ply) const {
  for (int earlier = first; earlier < ply; ++earlier) {
    if (side(earlier) == side(ply) && !position(earlier).try_move(square(ply))) return false;
  }
  return true;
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

std::optional<int> ExpectedLine::last_ply_in(SquareSet squares) const {
  if (!(squares & end().empties()).empty()) return std::nullopt;
  for (int ply = length() - 1; ply >= 0; --ply) {
    if (squares.contains(square(ply))) return ply;
  }
  return std::nullopt;
}

std::optional<Side> ExpectedLine::last_in(SquareSet squares) const {
  const auto ply = last_ply_in(squares);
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

std::optional<int> ExpectedLine::first_pass(Side passer) const {
  for (int ply = 1; ply < length(); ++ply) {
    if (side(ply) != passer && side(ply - 1) != passer) return ply;
  }
  return std::nullopt;
}

int ExpectedLine::moves_by(Side player) const {
  int moves = 0;
  for (int ply = 0; ply < length(); ++ply) moves += side(ply) == player ? 1 : 0;
  return moves;
}

std::vector<Placement> ExpectedLine::placements(int first, int last) const {
  std::vector<Placement> all;
  for (int ply = first; ply < last; ++ply) all.push_back(placement(ply));
  return all;
}

std::string ExpectedLine::lead_in(int ply) const {
  constexpr int most_told = 3;
  if (ply <= 1) return "";
  return ply - 1 > most_told ? "later, " : fmt::format("after {}, ", told(1, ply));
}

std::string ExpectedLine::told(int first, int last) const {
  std::string text;
  for (int ply = first; ply < last; ++ply) {
    if (ply > first) text += ply == last - 1 ? " and " : ", ";
    text += fmt::format("{}'s {}", name(side(ply)), square(ply).name());
  }
  return text;
}

}  // namespace outflank
