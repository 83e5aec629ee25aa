#include "outflank/board/symmetry.hpp"

namespace outflank {

SquareSet Symmetry::operator()(SquareSet squares, int size) const {
  SquareSet image;
  for (const Square square : squares) image.insert((*this)(square, size));
  return image;
}

Position Symmetry::operator()(const Position& position) const {
  const int size = position.rules().size;
  return {(*this)(position.discs(Side::black), size), (*this)(position.discs(Side::white), size),
          position.side(), position.rules()};
}

SquareSet with_mirror_moves(const Position& position, SquareSet moves) {
  const int size = position.rules().size;
  for (const Symmetry symmetry : symmetries) {
    if (symmetry(position.player(), size) == position.player() &&
        symmetry(position.opponent(), size) == position.opponent())
      moves |= symmetry(moves, size);
  }
  return moves;
}

Square usual_mirror_move(const Position& position, Square move) {
  for (const Square twin : with_mirror_moves(position, {move})) {
    if (std::pair(twin.column(), twin.row()) > std::pair(move.column(), move.row())) move = twin;
  }
  return move;
}

Symmetry to_canonical(const Position& position) {
  Symmetry best;
  Position least = position;
  for (const Symmetry symmetry : symmetries) {
    if (const Position image = symmetry(position); image < least) {
      least = image;
      best = symmetry;
    }
  }
  return best;
}

}  // namespace outflank
