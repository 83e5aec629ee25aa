#include "outflank/analysis/excuses.hpp"

#include <fmt/core.h>

#include "outflank/analysis/concepts/corners.hpp"
#include "outflank/analysis/concepts/edges.hpp"
#include "outflank/analysis/concepts/mobility.hpp"
#include "outflank/analysis/concepts/regions.hpp"

namespace outflank::excuses {
namespace {

using facts::Fact;

/// A corner that falls within this many plies was not kept safe.
constexpr int at_hand = 4;

/// What the mover gets along an edge of `corner`, once the opponent has taken that.
Fact exchange(const ExpectedLine& line, Square corner, int taken_at) {
  for (const concepts::Edge& edge : concepts::edges_of(line.before().rules())) {
    if (!edge.squares().contains(corner)) continue;
    const Square other = edge[edge[0] == corner ? edge.length - 1 : 0];
    for (int ply = taken_at + 1; ply < line.ply_of(other) && line.taker(other) == line.mover();
         ++ply) {
      const Square square = line.square(ply);
      if (line.side(ply) == line.mover() && edge.squares().contains(square) &&
          concepts::wedge(line.position(ply), square)) {
        return fmt::format("after {}, {} wedges at {} and gets {}", corner.name(),
                           name(line.mover()), square.name(), other.name());
      }
    }
  }
  return std::nullopt;
}

Fact last_move(const ExpectedLine& line) {
  const SquareSet region = concepts::region_of(line.before(), line.move());
  if (region.size() > 1 && line.last_in(region) == line.mover())
    return fmt::format("{} gets the last move in this region", name(line.mover()));
  return std::nullopt;
}

}  // namespace

Fact for_risking(const ExpectedLine& line, Square corner) {
  const Position& before = line.before();
  const std::string_view mover = name(line.mover());
  const std::string_view opponent = name(line.opponent());
  const bool is_open = before.after(line.move()).try_move(corner).has_value();
  const std::optional<int> lost_at = line.gains(line.opponent(), corner);

  if (auto won = lost_at ? exchange(line, corner, *lost_at) : std::nullopt) return won;
  if (!is_open && line.taker(corner) == line.mover())
    return fmt::format("{} goes on to take {}", mover, corner.name());
  if (!is_open && lost_at.value_or(at_hand) >= at_hand &&
      concepts::holds_diagonal(line.position(1), line.mover(), corner))
    return fmt::format("{} holds the diagonal", mover);
  if (before.after(Move::pass()).try_move(corner))
    return fmt::format("{} could take {} already", opponent, corner.name());
  if (auto last = last_move(line)) return last;

  if (line.side(1) == line.opponent() && concepts::safe_moves(line.position(1)).empty() && !is_open)
    return fmt::format("it leaves {} no safe move", opponent);
  if (is_open && line.taker(corner) == line.mover())
    return fmt::format("{} does best to leave {}", opponent, corner.name());
  if (line.is_complete() && line.side(line.length() - 1) == line.mover())
    return fmt::format("{} gets the last move of the game", mover);
  if (!is_open) return fmt::format("{} cannot take {} now", opponent, corner.name());
  return std::nullopt;
}

Fact for_leaving_corner(const ExpectedLine& line) {
  for (const Square corner : concepts::corner_moves(line.before())) {
    if (line.gains(line.mover(), corner))
      return fmt::format("{} can take {} later", name(line.mover()), corner.name());
  }
  return last_move(line);
}

}  // namespace outflank::excuses
