#pragma once

// What people play: the chance of each legal move, for a player of any strength.

#include <cstdint>
#include <map>
#include <optional>
#include <vector>

#include "outflank/board/random.hpp"
#include "outflank/human/network.hpp"
#include "outflank/human/rating.hpp"

namespace outflank::human {

/// The chance of each legal move. They add up to 1.
using Chances = std::map<Square, double>;

/// The chance that one of `moves` is played.
double chance_of(const Chances& chances, SquareSet moves);
/// The first in reading order of the moves with the highest chance.
Square likeliest(const Chances& chances);
Square draw_move(const Chances& chances, Random& random);

/// Whether the model was fitted to such positions, which are those of standard 8x8 play. In any
/// other, chances come from a shallow search and noise, and say nothing about people.
bool is_modelled(const Position& position);

/// One position as people see it. Making it takes the time; asking it is quick. It is the same on
/// every instruction set, and whatever `solver` has searched before.
class Choice {
public:
  /// The side to move must have a move. People tend to answer near the `last_move`, so give it if
  /// it is known.
  Choice(const Position& position, std::optional<Square> last_move, Solver& solver,
         Look look = Look::careful);
  /// For the trainer, which has a model of its own and keeps its glances.
  Choice(const Position& position, const Circumstances& circumstances,
         std::span<const Glance> glances, const Model& model);

  Chances chances(double rating) const;
  /// The same for a tournament player whose rating is not known.
  Chances typical_chances() const;
  Chances chances_for(std::optional<int> rating) const {
    return rating ? chances(*rating) : typical_chances();
  }
  /// The value of a legal move in discs, by the deepest of the glances. It is a rough estimate.
  double glanced_value(Square move) const;

private:
  SquareSet moves_;
  std::vector<Glance> glances_;
  std::vector<Appeal> appeals_;  ///< Empty unless the position is modelled.
};

}  // namespace outflank::human
