#include "outflank/analysis/concepts/access.hpp"

#include "outflank/analysis/concepts/mobility.hpp"

namespace outflank::concepts {

SquareSet anchors(const Position& position, Square move) {
  const SquareSet flipped = position.flips(move);
  SquareSet ends;
  for (const int axis : axes) {
    for (const int step : {-axis, axis}) {
      SquareSet next = SquareSet{move}.shifted(step) & flipped;
      while (!(next & flipped).empty()) next = next.shifted(step);
      ends |= next;
    }
  }
  return ends;
}

SquareSet poison(const Position& clean, const Position& spoiled, Square move) {
  if (!is_roomy(clean) || clean.rules().corners().contains(move)) return {};
  const SquareSet few = frontier_flips(clean, move);
  const SquareSet many = frontier_flips(spoiled, move);
  return many.size() > few.size() && (many - few).size() <= 4 ? many - clean.flips(move)
                                                              : SquareSet();
}

SquareSet spoilers(const Position& position, Square square) {
  const Position unspoiled = position.after(Move::pass());
  if (!unspoiled.try_move(square)) return {square};
  SquareSet moves;
  for (const Square move : position.legal_moves()) {
    const Position after = position.after(move);
    if (!after.try_move(square) || !poison(unspoiled, after, square).empty()) moves.insert(move);
  }
  return moves;
}

}  // namespace outflank::concepts
