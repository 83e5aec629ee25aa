#include "outflank/analysis/expected_line.hpp"

#include <algorithm>

namespace outflank {

std::optional<int> ExpectedLine::ply_of(Square square) const {
  const auto found = std::ranges::find(played_.moves, square);
  if (found == played_.moves.end()) return std::nullopt;
  return static_cast<int>(found - played_.moves.begin());
}

std::optional<Side> ExpectedLine::taker(Square square) const {
  const auto ply = ply_of(square);
  return ply ? std::optional(side(*ply)) : std::nullopt;
}

std::optional<Side> ExpectedLine::last_in(SquareSet squares) const {
  if (!(squares & end().empties()).empty()) return std::nullopt;
  for (int ply = length() - 1; ply >= 0; --ply) {
    if (squares.contains(square(ply))) return side(ply);
  }
  return std::nullopt;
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

std::string ExpectedLine::text(int first, int last) const {
  Line line;
  for (int ply = first; ply < std::min(last, length()); ++ply) {
    if (ply > 0 && side(ply) == side(ply - 1)) line.push_back(Move::pass());
    line.emplace_back(square(ply));
  }
  return names(line);
}

}  // namespace outflank
