#include "outflank/records/notation/orientation.hpp"

#include <utility>

namespace outflank {
namespace {

/// Whether the image of `game` under `a` has the earlier square where it first differs from that
/// under `b`. Squares are compared by column, from the right, which puts f5 before e6, d3 and c4.
bool opens_before(const Game& game, Symmetry a, Symmetry b) {
  const Rules& rules = game.start.rules();
  const auto rank = [&](Square square) { return std::pair(-square.column(), square.row()); };
  for (const Move move : game.moves) {
    if (move.is_pass() || !rules.squares().contains(move.square())) continue;
    const Square under_a = a(move.square(), rules.size);
    const Square under_b = b(move.square(), rules.size);
    if (under_a != under_b) return rank(under_a) < rank(under_b);
  }
  return false;
}

void turn(Line& moves, std::vector<Annotation>& annotations, Symmetry symmetry, int size) {
  moves = turned(moves, symmetry, size);
  for (Annotation& annotation : annotations) {
    for (Variation& variation : annotation.variations)
      turn(variation.moves, variation.annotations, symmetry, size);
  }
}

}  // namespace

Line turned(const Line& moves, Symmetry symmetry, int size) {
  const SquareSet board = Rules{.size = static_cast<std::uint8_t>(size)}.squares();
  Line image = moves;
  for (Move& move : image) {
    if (!move.is_pass() && board.contains(move.square())) move = symmetry(move.square(), size);
  }
  return image;
}

Symmetry to_usual_orientation(const Game& game) {
  Symmetry best = game.has_usual_start() ? Symmetry() : to_canonical(game.start);
  const Position start = best(game.start);
  for (const Symmetry symmetry : symmetries) {
    if (opens_before(game, symmetry, best) && symmetry(game.start) == start) best = symmetry;
  }
  return best;
}

Game in_usual_orientation(Game game) {
  const Symmetry symmetry = to_usual_orientation(game);
  return turned(std::move(game), symmetry);
}

Game turned(Game game, Symmetry symmetry) {
  game.start = symmetry(game.start);
  turn(game.moves, game.annotations, symmetry, game.start.rules().size);
  return game;
}

}  // namespace outflank
